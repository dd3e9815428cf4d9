#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace mqdesk {

/// A read-only table whose text is built on demand from a list that someone else holds.
class RowsModel : public QAbstractTableModel
{
public:
    using Cells = std::function<QStringList(int row)>;

    RowsModel(QStringList heading, QObject* parent) : QAbstractTableModel(parent), m_heading(std::move(heading)) {}
    void setRows(qsizetype count, Cells cells);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_heading.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_heading;
    int m_count = 0;
    Cells m_cells;
};

} // namespace mqdesk
