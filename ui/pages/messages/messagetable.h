#pragma once

#include "ui/pages/messages/messagemodel.h"

#include <QSettings>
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
    void restart(bool showsDeaths, bool showsBrokers = false, bool showsPlaces = false);
    /// Takes on the columns that the user chose for the messages of an origin, and stores later choices there.
    void useColumnsOf(QSettings& settings, const QString& origin);
    void addColumn(const QString& field);
    /// Those on show, but for the fields, which follow them.
    QList<int> fixedColumns() const;
    /// The field that a column shows; empty if it is none.
    QString fieldOf(int column) const;

    const MessageRows& rows() const { return m_model->rows(); }
    ChosenRows selected() const;
    qsizetype selectedCount() const;
    /// The selected message that has the cursor, or null.
    SummaryPtr current() const;
    bool select(const MessageId& id);
    /// After `restart`: shows how each message stands, in the column of places.
    void showStandings(const QString& title, bool withDestinations);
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
    void hideColumns();
    void storeColumns();
    void noteRowsOnShow();
    void copySelection();

    MessageModel* m_model;
    MessageSelection* m_selection;
    QMenu* m_columnMenu;
    QStringList m_fieldNames;
    QStringList m_columns;
    QSet<int> m_meaningless; ///< In this source.
    QSet<int> m_constant;
    QVariantMap m_chosen; ///< Whether the user wants a column, by its name.
    QSettings* m_settings = nullptr;
    QString m_origin;
    bool m_showsDestinations = false;
    bool m_isRefreshing = false;
};

} // namespace mqdesk
