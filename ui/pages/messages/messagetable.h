#pragma once

#include "ui/pages/messages/messagemodel.h"

#include <QTableView>

namespace mqdesk {

class MessageSelection;

/// The table of messages. Selection and scroll position follow their messages through every refresh.
class MessageTable : public QTableView
{
    Q_OBJECT

public:
    explicit MessageTable(QWidget* parent = nullptr);

    /// Takes the same few milliseconds for a million rows.
    void display(const CompactListing& listing);
    /// Back to no rows, the default order and no property columns.
    void restart(bool showsDeaths, bool showsBrokers = false);

    const MessageRows& rows() const { return m_model->rows(); }
    /// In no order. They lack preview and property columns.
    Summaries selected() const;
    qsizetype selectedCount() const;
    /// The selected message that has the cursor, or null.
    SummaryPtr current() const;
    bool select(const MessageId& id);
    /// Fills in the order and the property columns.
    void describe(MessageQuery& query) const;
    QMenu* columnMenu() const { return m_columnMenu; }

signals:
    void queryChanged();
    void picked();

protected:
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fillColumnMenu();
    void fitColumns();
    void noteRowsOnShow();
    void copySelection();

    MessageModel* m_model;
    MessageSelection* m_selection;
    QMenu* m_columnMenu;
    QStringList m_propertyNames;
    QStringList m_columns;
    bool m_isRefreshing = false;
};

} // namespace mqdesk
