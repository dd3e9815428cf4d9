#pragma once

#include "broker/admission.h"
#include "broker/backgroundtasks.h"
#include "broker/config.h"
#include "broker/connections.h"
#include "broker/consumers.h"
#include "broker/deadmessages.h"
#include "broker/destinations.h"
#include "broker/dispatcher.h"
#include "broker/faults.h"
#include "broker/feeds.h"
#include "broker/journal.h"
#include "broker/messages.h"
#include "broker/producers.h"
#include "broker/trace.h"
#include "broker/transactions.h"

namespace mqdesk {

/// A message broker without sockets, threads or a wall clock: the same calls give the same run.
///
/// Call `recover` first. Then call any operations of its parts, and `settle` after each batch of them and again at
/// `nextWake`. Operations only change state; `settle` writes the store, completes what waited for it, and delivers.
class Broker
{
public:
    /// Without `storage` nothing outlives the broker. Ids count up from `firstId`, or from above those in the store.
    Broker(const Clock& clock, BrokerEvents& events, Storage* storage, Config config, qint64 firstId);
    Q_DISABLE_COPY_MOVE(Broker)

    void settle();
    EpochMs nextWake() const;

    Config& config() { return m_config; }
    Result<void> updateConfig(const Settings& typed);

    /// Takes the present properties, destinations and durable subscriptions as those that `clear` returns to.
    void markStart();
    /// Whether a client has messages of its own that `clear` could not take back. Close such connections first.
    bool holdsMessages(ConnectionId connection);
    /// Removes all messages, prepared transactions, faults and the trace, and undoes all changes since `markStart`.
    /// What connected clients use stays, empty.
    void clear();
    /// Parts of that. The second also rolls back prepared transactions.
    void resetProperties(const Config& config);
    void removeMessages();
    void removeIdleSubscriptions();

    Admission& admission() { return m_admission; }
    BackgroundTasks& backgroundTasks() { return m_backgroundTasks; }
    Connections& connections() { return m_connections; }
    Consumers& consumers() { return m_consumers; }
    DeadMessages& deadMessages() { return m_deadMessages; }
    Destinations& destinations() { return m_destinations; }
    Dispatcher& dispatcher() { return m_dispatcher; }
    Faults& faults() { return m_faults; }
    Feeds& feeds() { return m_feeds; }
    Journal& journal() { return m_journal; }
    Messages& messages() { return m_messages; }
    Producers& producers() { return m_producers; }
    Trace& trace() { return m_trace; }
    Transactions& transactions() { return m_transactions; }

    EpochMs now() const { return m_clock.now(); }
    /// Differs from one start to the next.
    qint64 run() const { return m_run; }
    BrokerEvents& events() { return m_events; }
    Storage* storage() { return m_storage; }
    /// What dead messages name as their broker.
    const QString& address() const { return m_address; }
    void setAddress(const QString& address) { m_address = address; }

    template <typename Id>
    Id nextId()
    {
        return Id(++m_lastId);
    }
    void reserveIds(qint64 upTo) { m_lastId = std::max(m_lastId, upTo); }
    MessageId nextMessageId() { return m_messageIds.next(now()); }

private:
    EpochMs nextSweep() const;
    void resetDestinations();

    const Clock& m_clock;
    BrokerEvents& m_events;
    Storage* m_storage;
    Config m_config;
    Config m_startConfig{m_config};
    std::map<DestinationKey, StoredDestination> m_startDestinations;
    std::vector<SubscriptionTerms> m_startSubscriptions;
    QString m_address;
    qint64 m_run;
    qint64 m_lastId;
    MessageIdSource m_messageIds;
    EpochMs m_lastSweep = 0;
    EpochMs m_lastReap = 0;

    Admission m_admission{*this};
    BackgroundTasks m_backgroundTasks;
    Connections m_connections{*this};
    Consumers m_consumers{*this};
    DeadMessages m_deadMessages{*this};
    Destinations m_destinations{*this};
    Dispatcher m_dispatcher{*this};
    Faults m_faults;
    Feeds m_feeds{*this};
    Journal m_journal{*this};
    Messages m_messages{*this};
    Producers m_producers{*this};
    Trace m_trace{*this};
    Transactions m_transactions{*this};
};

/// Fills a new broker from its store, and gives it the dead message queue.
Result<void> recover(Broker& broker);

} // namespace mqdesk
