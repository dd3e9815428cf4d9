#pragma once

#include "ui/messages/messagemodel.h"

#include <QTableView>

namespace mqdesk {

/// The table of messages. Selection and scroll position follow their messages through every refresh.
class MessageTable : public QTableView
{
    Q_OBJECT

public:
    explicit MessageTable(QWidget* parent = nullptr);

    void display(const Listing& listing);
    /// Back to no rows, the default order and no property columns.
    void restart(bool showsDeaths);
    const Summaries& rows() const { return m_model->rows(); }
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

private:
    void fillColumnMenu();
    void fitColumns();
    void reselect(const Summaries& wanted, const SummaryPtr& cursor);

    MessageModel* m_model;
    QMenu* m_columnMenu;
    QStringList m_propertyNames;
    QStringList m_columns;
    bool m_isRefreshing = false;
};

} // namespace mqdesk
