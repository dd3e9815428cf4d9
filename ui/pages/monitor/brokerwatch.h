#pragma once

#include "monitor/brokermonitor.h"
#include "monitor/countersampler.h"
#include "monitor/deathreader.h"
#include "ui/shell/brokersession.h"

class QSettings;

namespace mqdesk {

/// Feeds a session's polls of its broker to a monitor. It is a child of the session.
class BrokerWatch : public QObject
{
    Q_OBJECT

public:
    /// The alerts and the history are kept in a file in `folder`.
    BrokerWatch(BrokerSession& session, QSettings& settings, QString folder);
    ~BrokerWatch() override;
    /// Null for a null session.
    static BrokerWatch* of(const BrokerSession* session);

    BrokerMonitor& monitor() { return *m_monitor; }
    /// Keeps them for the next start too.
    void setRules(const AlertRules& rules);
    /// The destination whose counters are read at every poll.
    void setFocus(const std::optional<DestinationKey>& key) { m_focus = key; }

signals:
    void updated();

private:
    /// What the jobs use, each in one thread.
    struct Readers
    {
        CounterSampler counters;
        DeathReader deaths;
    };

    void updateForSession();
    void poll();
    void readDeaths(const BrokerReading& reading);
    QString rulesGroup() const;
    void load();
    /// Absent if the file has it all.
    std::optional<MonitorFile> takeUnsaved();
    void saveInBackground();
    void saveAndLetGo();

    BrokerSession& m_session;
    QSettings& m_settings;
    QString m_folder;
    QString m_path; ///< Empty if the file must be left alone.
    std::pair<EpochMs, std::vector<Alert>> m_saved;
    QTimer m_saving;
    int m_savesUnderWay = 0;
    bool m_hasFailedToSave = false;
    SystemClock m_clock;
    QString m_rulesGroup;
    std::unique_ptr<BrokerMonitor> m_monitor;
    std::optional<DestinationKey> m_focus;
    std::optional<BrokerAccess> m_access;
    std::shared_ptr<Readers> m_readers;
    DeathRound m_deaths; ///< Read, and waiting for the next reading.
    bool m_isCounting = false;
    bool m_isReadingDeaths = false;
    bool m_wasInterrupted = false;
    /// Browsing can take long.
    std::unique_ptr<Worker> m_browser;
};

} // namespace mqdesk
