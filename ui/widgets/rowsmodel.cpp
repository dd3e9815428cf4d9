#include "ui/widgets/rowsmodel.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

namespace mqdesk {

void RowsModel::setRows(qsizetype count, Cells cells)
{
    beginResetModel();
    m_count = int(count);
    m_cells = std::move(cells);
    endResetModel();
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = m_cells(index.row()).value(index.column());
    return role == Qt::DisplayRole ? oneLine(text, 70'000) : plainToolTip(text);
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_heading.value(section) : QVariant();
}

} // namespace mqdesk
