#include "ui/widgets/columnfit.h"

#include "base/text.h"

#include <QEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

#include <map>

namespace mqdesk {

namespace {

/// Around a column's text, for as long as there is room.
constexpr int ColumnPadding = 8;
constexpr int HeadingMargins = 6;

class ColumnFitter final : public QObject
{
public:
    static ColumnFitter& of(QTableView& table)
    {
        auto* known = table.findChild<QObject*>(u"columnFitter"_s, Qt::FindDirectChildrenOnly);
        return known ? static_cast<ColumnFitter&>(*known) : *new ColumnFitter(table);
    }

    void want(int column, int width) { m_columns[column].wanted = std::max(m_columns[column].wanted, width); }

    void fit()
    {
        if (m_isFitting)
            return;
        const QScopedValueRollback fitting(m_isFitting, true);
        int room = m_table.viewport()->width();
        std::vector<Range> ranges;
        for (int column = 0; column < m_header.count(); ++column) {
            const auto known = m_columns.find(column);
            if (known == m_columns.end() || (known->second.isSetByUser && !isLast(column)))
                room -= m_table.columnWidth(column);
            else if (!m_table.isColumnHidden(column))
                ranges.push_back(rangeOf(column, known->second.wanted));
        }
        const auto fits = [&](int widest) {
            int sum = 0;
            for (const Range& range : ranges)
                sum += std::clamp(widest, range.least, range.most);
            return sum <= room;
        };
        const bool canFit = fits(0);
        int widest = room;
        while (canFit && !fits(widest))
            --widest;
        for (const Range& range : ranges) {
            const int width = canFit ? std::clamp(widest, range.least, range.most) : range.most;
            // The last one is stretched, so its width does not tell what it was given.
            if (std::exchange(m_columns[range.column].given, width) != width)
                m_table.setColumnWidth(range.column, width);
        }
    }

protected:
    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

private:
    struct Column
    {
        int wanted = 0;
        int given = 0;
        bool isSetByUser = false;
    };
    struct Range
    {
        int column = 0;
        int least = 0;
        int most = 0;
    };

    explicit ColumnFitter(QTableView& table) : QObject(&table), m_table(table), m_header(*table.horizontalHeader())
    {
        setObjectName(u"columnFitter"_s);
        table.viewport()->installEventFilter(this);
        connect(&m_header, &QHeaderView::sectionResized, this, [this](int column, int before, int width) {
            const auto known = m_columns.find(column);
            // A width of 0 is that of a hidden column.
            if (!m_isFitting && known != m_columns.end() && before > 0 && width > 0 && !isLast(column))
                known->second.isSetByUser = width != known->second.given;
        });
    }

    bool isLast(int column) const
    {
        for (int later = m_header.visualIndex(column) + 1; later < m_header.count(); ++later) {
            if (!m_header.isSectionHidden(m_header.logicalIndex(later)))
                return false;
        }
        return true;
    }

    Range rangeOf(int column, int wanted) const
    {
        const QFontMetrics metrics = m_header.fontMetrics();
        // Only the sorted column gets room for the arrow. With it in each, wide tables would not fit.
        const bool hasArrow = m_header.isSortIndicatorShown() && m_header.sortIndicatorSection() == column;
        const int heading = metrics.horizontalAdvance(m_table.model()->headerData(column, Qt::Horizontal).toString())
                            + HeadingMargins + (hasArrow ? metrics.height() : 0);
        // The first column names the row.
        const int readable = column == 0 ? wanted : 20 * metrics.averageCharWidth();
        return {column, std::max(heading, std::min(wanted, readable)), std::max(heading, wanted) + ColumnPadding};
    }

    QTableView& m_table;
    QHeaderView& m_header;
    std::map<int, Column> m_columns;
    bool m_isFitting = false;
};

} // namespace

void widenColumn(QTableView& table, int column, int width)
{
    ColumnFitter& fitter = ColumnFitter::of(table);
    fitter.want(column, width);
    fitter.fit();
}

void widenColumnsToContents(QTableView& table)
{
    ColumnFitter& fitter = ColumnFitter::of(table);
    const int widest = 70 * table.fontMetrics().averageCharWidth();
    const int last = table.model()->columnCount() - 1;
    // The last one takes what is left, so it need only ask for the room of a keyword.
    for (int column = 0; column <= last; ++column)
        fitter.want(column, std::min(column == last ? widest * 2 / 5 : widest,
                                     static_cast<QAbstractItemView&>(table).sizeHintForColumn(column)));
    fitter.fit();
}

} // namespace mqdesk
