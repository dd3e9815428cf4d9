#pragma once

#include "openmq/channel.h"
#include "schema/destinationschema.h"
#include "schema/fault.h"
#include "wire/adminrecords.h"
#include "wire/tracepage.h"

namespace mqdesk {

/// Administration of one broker, as imqcmd does it. Values are checked here first, since real brokers check little.
class AdminClient
{
public:
    /// With a connection of its own. An AdminPool shares one.
    static Result<std::unique_ptr<AdminClient>> open(const BrokerAccess& access, const CancelFlag& abort);
    virtual ~AdminClient() = default;
    virtual bool isBroken() const = 0;
    /// Such as `5.1.4` or `4.5.2 Patch 1`.
    virtual const QString& version() const = 0;
    /// False where that is not known.
    virtual bool isClusterServiceOff() const = 0;

    /// Any request of `AdminType`. Returns the reply's body, which is null where it has none.
    virtual Result<JavaValue> ask(qint32 type, Properties properties = {}, const JavaValue& body = {}) = 0;
    Result<void> tell(qint32 type, Properties properties = {}, const JavaValue& body = {});

    /// Until `takeChanges`, `update` and `updateBroker` first read the values that they replace.
    void noteChanges() { m_changes.emplace(); }
    /// Each as a SettingChange's line.
    QStringList takeChanges() { return std::exchange(m_changes, {}).value_or(QStringList()); }

    /// Without the broker's internal ones.
    Result<std::vector<DestinationStatus>> destinations();
    Result<DestinationStatus> destination(const DestinationKey& key);
    Result<void> create(const DestinationKey& key, const Settings& typed);
    Result<void> update(const DestinationKey& key, const Settings& typed);
    /// When a real broker resumes a destination it also resumes all paused services.
    Result<void> setPause(const DestinationKey& key, PauseState state);
    Result<void> purge(const DestinationKey& key);
    Result<void> destroy(const DestinationKey& key);
    Result<Figures> metrics(const DestinationKey& key);
    /// How many messages have entered the destination since the broker started.
    Result<qint64> arrivals(const DestinationKey& key);

    Result<Settings> brokerProperties();
    Result<void> updateBroker(const Settings& typed);
    /// Of the whole broker if `service` is empty.
    Result<Figures> serviceMetrics(const QString& service = {});
    /// A quiesced broker takes no new connections from applications.
    Result<void> setQuiesced(bool quiesced);
    Result<void> shutDown();
    /// The broker's launcher starts it again, if it has one.
    Result<void> restart();
    Result<std::vector<ClusterMember>> clusterMembers();

    /// Those that are configured but not active too.
    Result<std::vector<ServiceStatus>> services();
    /// Without a name, all services for applications, which is what pausing the broker means.
    Result<void> setServicePaused(const QString& service, bool paused);
    struct ServiceChange
    {
        std::optional<qint32> port;
        std::optional<qint32> minThreads;
        std::optional<qint32> maxThreads;
    };
    Result<void> updateService(const QString& service, const ServiceChange& change);

    /// Of all services if `service` is empty.
    Result<std::vector<ConnectionStatus>> connections(const QString& service = {});
    Result<void> closeConnection(qint64 id);
    Result<std::vector<ConsumerStatus>> consumers(const DestinationKey& key);

    /// The first `most` that a destination holds in any state, also those of a topic or a temporary queue.
    Result<std::vector<MessageStatus>> heldMessages(const DestinationKey& key, qint64 most, bool needsHeaders);

    /// These are the built-in broker's own, and fail as NotSupported on any other without asking it.
    Result<std::vector<ProducerStatus>> producers(const DestinationKey& key);
    /// Moves a message to the dead message queue, even if a consumer has it.
    Result<void> killMessage(const DestinationKey& key, const MessageId& id);
    /// The events after that number of that run, or from the oldest on. With `of`, only those of this message and of
    /// its request or replies.
    Result<TracePage> trace(qint64 run, qint64 after, const std::optional<MessageId>& of = {});
    /// For the first of these ids, and at least one. Null where the trace has no content.
    Result<std::vector<Packet>> tracedMessages(const std::vector<MessageId>& ids);
    Result<void> requireTestBroker();
    /// Returns how many connections it has closed, because they held messages.
    Result<qint64> clearBroker();
    Result<void> advanceTime(qint64 ms);
    /// Returns its number. Faults are listed among the broker's properties.
    Result<qint64> createFault(const Fault& fault);
    /// All of them for 0.
    Result<void> destroyFault(qint64 number);
    Result<bool> isBuiltIn();
    /// What works on a real broker in place of `killMessage`.
    static QString stuckMessageAdvice();

    /// Of all topics if `topic` is empty. Where a broker would fail to list them, they come without their backlog.
    Result<std::vector<DurableStatus>> durables(const QString& topic = {});
    Result<void> purgeDurable(const QString& name, const QString& clientId);
    Result<void> destroyDurable(const QString& name, const QString& clientId);

    Result<std::vector<TransactionStatus>> transactions();
    Result<void> commitTransaction(qint64 id);
    Result<void> rollBackTransaction(qint64 id);
    /// How many sends the broker has entered in an open transaction.
    Result<qint64> sendsInTransaction(qint64 transaction);

private:
    template <typename Record>
    Result<std::vector<Record>> list(qint32 type, Properties properties = {});
    Result<std::vector<DurableStatus>> durablesAroundActiveOnes(const QString& topic);
    Result<void> requireBuiltIn(const QString& otherwise);

    std::optional<QStringList> m_changes;
    bool m_failsOnActiveDurables = false;
    bool m_failsOnAllDurables = false;
    std::optional<bool> m_isBuiltIn;
};

} // namespace mqdesk
