#pragma once

#include "log/logbrowser.h"
#include "ui/pages/logs/logcolumns.h"
#include "ui/shell/worker.h"

#include <QCache>
#include <QTimer>

namespace mqdesk {

/// The rows of a `LogBrowser`, which works in a thread of its own. Only the pages that were on show are in memory.
class PagedLogModel : public LogColumns
{
    Q_OBJECT

public:
    using RowsHandler = std::function<void(const Result<std::vector<LogRow>>&)>;

    PagedLogModel(const QString& archivePath, QObject* parent);

    /// An empty path closes the log.
    void open(const QString& path, const LogOptions& options, bool includesRotated);
    void setFilter(const LogFilter& filter, qint64 marked = -1);
    /// The disk is looked at only while this is on.
    void setActive(bool active);

    const LogStatus& status() const { return m_status; }
    /// Null while the row is being fetched.
    const LogRow* rowAt(int row) const;
    void fetch(int first, int count, const RowsHandler& done);
    void fetchAround(qint64 number, int reach, const RowsHandler& done);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_status.rows; }
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void statusChanged();

private:
    void advance();
    void take(const LogStatus& status);
    void reset(const LogStatus& status);
    void request(int page);

    std::shared_ptr<LogBrowser> m_browser;
    LogFilter m_filter;
    LogStatus m_status;
    int m_generation = 0; ///< Answers to an earlier log, filter or layout are dropped.
    bool m_isAdvancing = false;
    bool m_lacksPages = false;
    QCache<int, std::vector<LogRow>> m_pages;
    QSet<int> m_requested;
    QTimer m_poll;
    Worker m_worker;
};

} // namespace mqdesk
