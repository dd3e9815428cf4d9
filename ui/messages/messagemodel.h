#pragma once

#include "triage/messageindex.h"

#include <QAbstractTableModel>

namespace mqdesk {

/// The rows of a listing. They come sorted and filtered; text is built on demand.
class MessageModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static inline const QString MimeType = u"application/x-mqdesk-messages"_s;

    using QAbstractTableModel::QAbstractTableModel;

    /// Inserts and removes rows where that is enough, and otherwise resets.
    void setRows(const Summaries& rows, const QStringList& propertyColumns);
    void setShowsDeaths(bool showsDeaths);
    const Summaries& rows() const { return m_rows; }
    /// -1 if it is not listed.
    int rowOf(const MessageId& id) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {MimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    bool update(const Summaries& rows);
    QString text(const MessageSummary& message, int column) const;

    Summaries m_rows;
    QStringList m_propertyColumns;
    bool m_showsDeaths = true;
};

} // namespace mqdesk
