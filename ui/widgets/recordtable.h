#pragma once

#include "ui/widgets/tablerow.h"

#include <QTableView>

#include <functional>

namespace mqdesk {

struct TableColumn
{
    QString title;
    bool isNumeric = false;
    QString help;
};

/// A sortable, filterable table whose rows are replaced as a whole. Selection and scroll position follow the keys.
class RecordTable : public QTableView
{
    Q_OBJECT

public:
    RecordTable(std::vector<TableColumn> columns, const QString& name, const QString& accessibleName);

    /// Null empties the table.
    void setRows(const std::shared_ptr<const TableRows>& rows);
    /// All words must occur in a row's text.
    void setFilter(const QString& text);
    void setStale(bool stale);

    int totalCount() const;
    int selectedCount() const;
    /// In the order shown, and valid until the rows are replaced.
    std::vector<const TableRow*> selectedRows() const;

signals:
    /// Not sent for selected rows that only move.
    void selectionEdited();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;
    void rearrange(const std::function<void()>& change);

    Model* m_model;
    bool m_isRearranging = false;
};

} // namespace mqdesk
