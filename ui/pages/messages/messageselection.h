#pragma once

#include "ui/pages/messages/messagemodel.h"

#include <QItemSelectionModel>

namespace mqdesk {

/// The selection as one bit for each message, so that it costs the same whether it is one range or half a million, as
/// after a sort. Qt's own ranges only mirror the rows around those on show: read the selection from `chosen`.
class MessageSelection : public QItemSelectionModel
{
    Q_OBJECT

public:
    explicit MessageSelection(MessageModel* model);

    /// A set of the model's rows.
    const QBitArray& chosen() const { return m_chosen; }
    qsizetype count() const { return m_count; }
    void setRowsOnShow(int first, int last);
    /// Calls `change`, which gives the model other rows, and keeps those messages selected that are still listed.
    void keepThrough(const std::function<void()>& change);

    using QItemSelectionModel::select;
    void select(const QItemSelection& selection, QItemSelectionModel::SelectionFlags command) override;

signals:
    /// Not for `keepThrough`.
    void chosenChanged();

private:
    void mirror();

    MessageModel* m_model;
    QBitArray m_chosen;
    QBitArray m_settled; ///< Without the last command's rows, which a command with the flag Current replaces.
    qsizetype m_count = 0;
    int m_firstMirrored = 0;
    int m_lastMirrored = -1;
    bool m_isChanging = false;
};

} // namespace mqdesk
