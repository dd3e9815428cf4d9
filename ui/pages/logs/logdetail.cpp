#include "ui/pages/logs/logdetail.h"

#include "ui/pages/logs/logtable.h"
#include "ui/pages/logs/pagedlogmodel.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace mqdesk {

class LogDetail::Neighbours : public LogColumns
{
public:
    using LogColumns::LogColumns;

    void setRows(std::vector<LogRow> rows)
    {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return index.isValid() ? cell(m_rows[index.row()].record, index.column(), role) : QVariant();
    }

private:
    std::vector<LogRow> m_rows;
};

LogDetail::LogDetail(PagedLogModel& source)
    : m_source(source), m_text(new QPlainTextEdit), m_neighbours(new Neighbours(this)),
      m_table(new LogTable(m_neighbours, u"logNeighbours"_s, tr("Records before and after")))
{
    setObjectName(u"logDetail"_s);
    setDocumentMode(true);
    m_text->setObjectName(u"logRecordText"_s);
    m_text->setAccessibleName(tr("Record"));
    m_text->setPlaceholderText(tr("Select a record to read it in full."));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    addTab(m_text, tr("Record"));
    addTab(m_table, tr("Before and After"));
    connect(this, &QTabWidget::currentChanged, this, &LogDetail::fetchNeighbours);
}

void LogDetail::setTimeStyle(LogTimeStyle style)
{
    m_neighbours->setTimeStyle(style);
}

void LogDetail::display(const LogRow* row)
{
    const qint64 number = row ? row->number : -1;
    const QString text = row ? row->record.text : QString();
    if (number == m_number && text == m_shown)
        return;
    m_number = number;
    m_shown = text;
    m_text->setPlainText(text);
    setTabText(0, row ? tr("Record in %1").arg(QFileInfo(row->file).fileName().replace(u'&', u"&&"_s)) : tr("Record"));
    fetchNeighbours();
}

void LogDetail::fetchNeighbours()
{
    constexpr int Reach = 25;
    m_neighbours->setRows({});
    if (m_number < 0 || currentWidget() != m_table)
        return;
    m_source.fetchAround(m_number, Reach, [this, number = m_number](const Result<std::vector<LogRow>>& rows) {
        if (number != m_number || !rows || rows->empty())
            return;
        m_neighbours->setRows(*rows);
        m_table->selectRow(int(number - rows->front().number));
        m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
    });
}

} // namespace mqdesk
