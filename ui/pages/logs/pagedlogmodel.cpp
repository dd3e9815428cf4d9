#include "ui/pages/logs/pagedlogmodel.h"

namespace mqdesk {

namespace {
constexpr int LogRowsPerPage = 50;
constexpr int CachedLogPages = 40;
} // namespace

PagedLogModel::PagedLogModel(const QString& archivePath, QObject* parent)
    : LogColumns(parent), m_pages(CachedLogPages), m_worker(archivePath)
{
    m_poll.setInterval(std::chrono::milliseconds(500));
    connect(&m_poll, &QTimer::timeout, this, &PagedLogModel::advance);
}

void PagedLogModel::open(const QString& path, const LogOptions& options, bool includesRotated)
{
    m_browser = path.isEmpty() ? nullptr : std::make_shared<LogBrowser>(path, options, includesRotated);
    reset({});
    setFilter(m_filter);
}

void PagedLogModel::setFilter(const LogFilter& filter, qint64 marked)
{
    m_filter = filter;
    LogStatus waiting = m_status;
    waiting.rows = 0;
    waiting.markedRow = -1;
    waiting.hasMore = m_browser != nullptr;
    reset(waiting);
    if (m_browser) {
        const auto change = [browser = m_browser, filter, marked](AdminContext&) {
            browser->setFilter(filter, marked);
            return true;
        };
        m_worker.run(this, change, [](bool) {});
        advance();
    }
    emit statusChanged();
}

void PagedLogModel::setActive(bool active)
{
    active ? m_poll.start() : m_poll.stop();
    advance();
}

void PagedLogModel::advance()
{
    if (!m_browser || !m_poll.isActive() || std::exchange(m_isAdvancing, true))
        return;
    m_worker.run(
        this, [browser = m_browser](AdminContext&) { return browser->advance(); },
        [this, generation = m_generation](const LogStatus& status) {
            m_isAdvancing = false;
            if (generation == m_generation && status.revision != m_status.revision)
                take(status);
            if (m_status.hasMore)
                advance();
        });
}

void PagedLogModel::reset(const LogStatus& status)
{
    beginResetModel();
    ++m_generation;
    m_status = status;
    m_pages.clear();
    m_requested.clear();
    endResetModel();
}

void PagedLogModel::take(const LogStatus& status)
{
    const int formerRows = m_status.rows;
    if (status.layout != m_status.layout || status.rows < formerRows) {
        reset(status);
    } else if (status.rows > formerRows) {
        beginInsertRows({}, formerRows, status.rows - 1);
        m_status = status;
        endInsertRows();
    } else {
        m_status = status;
    }
    // The record that was last may have been half written.
    if (const int page = (formerRows - 1) / LogRowsPerPage; m_pages.contains(page))
        request(page);
    if (std::exchange(m_lacksPages, false))
        announceRows(0, rowCount() - 1);
    emit statusChanged();
}

void PagedLogModel::fetch(int first, int count, const RowsHandler& done)
{
    m_worker.run(
        this,
        [browser = m_browser, layout = m_status.layout, first, count](AdminContext&) {
            return browser->rows(layout, first, count);
        },
        done);
}

void PagedLogModel::fetchAround(qint64 number, int reach, const RowsHandler& done)
{
    m_worker.run(
        this, [browser = m_browser, number, reach](AdminContext&) { return browser->around(number, reach); }, done);
}

void PagedLogModel::request(int page)
{
    if (m_requested.contains(page))
        return;
    m_requested.insert(page);
    const int first = page * LogRowsPerPage;
    fetch(first, LogRowsPerPage,
          [this, page, first, generation = m_generation](const Result<std::vector<LogRow>>& rows) {
              if (generation != m_generation)
                  return;
              m_requested.remove(page);
              m_lacksPages = m_lacksPages || !rows;
              if (!rows)
                  return;
              m_pages.insert(page, new std::vector<LogRow>(*rows));
              announceRows(first, std::min(first + LogRowsPerPage, rowCount()) - 1);
          });
}

const LogRow* PagedLogModel::rowAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return nullptr;
    const std::vector<LogRow>* page = m_pages.object(row / LogRowsPerPage);
    if (page && row % LogRowsPerPage < std::ssize(*page))
        return &(*page)[row % LogRowsPerPage];
    const_cast<PagedLogModel*>(this)->request(row / LogRowsPerPage); // Qt asks through a const function.
    return nullptr;
}

QVariant PagedLogModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole)
        return {};
    const LogRow* row = rowAt(index.row());
    return row ? cell(row->record, index.column(), role) : QVariant();
}

} // namespace mqdesk
