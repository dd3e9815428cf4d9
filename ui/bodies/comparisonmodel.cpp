#include "ui/bodies/comparisonmodel.h"

#include "content/textparts.h"
#include "ui/widgets/style.h"

namespace mqdesk {

void ComparisonModel::setComparison(Comparison comparison)
{
    beginResetModel();
    m_comparison = std::move(comparison);
    selectRows();
    endResetModel();
}

void ComparisonModel::setOnlyDifferences(bool only)
{
    beginResetModel();
    m_onlyDifferences = only;
    selectRows();
    endResetModel();
}

void ComparisonModel::selectRows()
{
    m_shown.clear();
    for (size_t index = 0; index < m_comparison.rows.size(); ++index) {
        if (!m_onlyDifferences || m_comparison.rows[index].kind != ComparisonRow::Kind::Same)
            m_shown.push_back(index);
    }
}

int ComparisonModel::nextDifference(int row) const
{
    for (int step = 1; step <= rowCount(); ++step) {
        const int candidate = (row + step) % rowCount();
        // A heading comes first, so a difference always has a row before it.
        if (shownRow(candidate).isDifference() && !m_comparison.rows[m_shown[candidate] - 1].isDifference())
            return candidate;
    }
    return -1;
}

int ComparisonModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ComparisonModel::cellText(int row, int column) const
{
    const ComparisonRow& shown = shownRow(row);
    if (column == MarkColumn)
        return QStringList{{}, {}, u"≠"_s, u"<"_s, u">"_s}[int(shown.kind)];
    if (column != LabelColumn)
        return withVisibleControls(column == LeftColumn ? shown.left : shown.right);
    const bool continues = row > 0 && shownRow(row - 1).kind != ComparisonRow::Kind::Heading
                           && shownRow(row - 1).label == shown.label && shownRow(row - 1).line == shown.line;
    if (continues && shown.kind != ComparisonRow::Kind::Heading)
        return {};
    return shown.line > 0 ? tr("Line %L1").arg(shown.line) : oneLine(shown.label, 200);
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const
{
    using Kind = ComparisonRow::Kind;
    if (!index.isValid())
        return {};
    const ComparisonRow& row = shownRow(index.row());
    const bool isMark = index.column() == MarkColumn;
    switch (role) {
    case Qt::DisplayRole:
        return cellText(index.row(), index.column());
    case Qt::AccessibleTextRole:
    case Qt::ToolTipRole:
        if (isMark)
            return QStringList{
                {}, tr("Same"), tr("Different"), tr("Only in the first"), tr("Only in the second")}[int(row.kind)];
        return {};
    case Qt::TextAlignmentRole:
        return isMark ? QVariant(Qt::AlignCenter) : QVariant();
    case Qt::BackgroundRole:
        if (row.kind == Kind::Same)
            return {};
        return style::wash(row.kind == Kind::Heading ? style::Blue : style::Amber);
    case Qt::FontRole: {
        QFont font = index.column() == LabelColumn ? QFont() : style::fixedFont();
        font.setBold(row.kind == Kind::Heading || isMark);
        return font;
    }
    default:
        return {};
    }
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{{}, tr("First message"), {}, tr("Second message")}.value(section);
}

} // namespace mqdesk
