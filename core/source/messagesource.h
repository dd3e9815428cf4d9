#pragma once

#include "source/brokeraccess.h"
#include "wire/queuechanges.h"

#include <functional>
#include <memory>

namespace mqdesk {

class MessageSource;

/// Names something that holds messages. It can go to another thread, unlike the MessageSource that it stands for.
struct SourceRef
{
    enum class Kind { Queue, Archive, Originals, File, Cluster, Everywhere, Held, Trace, Watch };
    /// Brokers, each with its name.
    using Members = std::vector<std::pair<QString, BrokerAccess>>;

    Kind kind = Kind::Queue;
    QString name;     ///< Of the queue, or the path of the export.
    qint64 entry = 0; ///< Of the history, for originals.
    Members members;
    DestinationType type = DestinationType::Queue;
    std::shared_ptr<MessageSource> watch; ///< Unlike other sources, it serves any thread.

    static SourceRef queue(const QString& name) { return {Kind::Queue, name}; }
    /// All that a destination holds, whatever its state. Only an administrator can list it, and nobody can take from
    /// it.
    static SourceRef held(const DestinationKey& key)
    {
        return {.kind = Kind::Held, .name = key.name, .type = key.type};
    }
    /// Browsing reaches neither a topic nor another connection's temporary queue.
    static SourceRef of(const DestinationKey& key)
    {
        return key.isQueue() && !key.isTemporary() ? queue(key.name) : held(key);
    }
    static SourceRef trace() { return {Kind::Trace, u"trace"_s}; }
    static SourceRef archive() { return {Kind::Archive, u"archive"_s}; }
    static SourceRef originals(qint64 entry) { return {Kind::Originals, u"history #%1"_s.arg(entry), entry}; }
    static SourceRef file(const QString& path) { return {Kind::File, path}; }
    /// The dead messages of these brokers.
    static SourceRef cluster(Members members) { return {Kind::Cluster, DeadMessageQueueName, 0, std::move(members)}; }

    /// All queues of these brokers, the archive and the kept originals.
    static SourceRef everywhere(Members members) { return {Kind::Everywhere, u"everywhere"_s, 0, std::move(members)}; }
    /// The part of everywhere that a message's whereabouts name.
    static SourceRef partNamed(const QString& broker, const QString& place)
    {
        return !broker.isEmpty()         ? of(DestinationKey::parse(place))
               : place == archive().name ? archive()
                                         : originals(place.section(u'#', 1).toLongLong());
    }

    bool isQueue() const { return kind == Kind::Queue; }
    /// Its messages can be read and copied, but not moved.
    bool isView() const { return kind == Kind::Held || kind == Kind::Trace || kind == Kind::Watch; }
    bool isOnBroker() const { return isQueue() || isView(); }
    bool isDeadMessageQueue() const { return isQueue() && key().isDeadMessageQueue(); }
    bool isInArchiveFile() const { return kind == Kind::Archive || kind == Kind::Originals; }
    DestinationKey key() const { return {type, name}; }
    bool operator==(const SourceRef&) const = default;
};

/// What a reader of changes keeps between calls. A new reader starts with the default.
struct ChangeTracker
{
    ChangeRequest request;
    qint64 total = 0;
    /// The queue's counts of arrivals and of messages when it was last listed.
    std::optional<std::pair<qint64, qint64>> listedAt;
    bool mayAskAdministrator = true;
    struct Standing
    {
        QString text;
        qint64 since = 0; ///< In the source's own terms.
    };
    /// From a source that knows how each message stands. One whose standing has changed arrives again.
    QHash<MessageId, Standing> standings;
};

/// Messages that can be listed and read: a queue, the archive, an export, or several of them together. For one thread.
class MessageSource
{
public:
    using Visitor = std::function<Result<void>(const MessageId& id, const Packet& message)>;

    virtual ~MessageSource() = default;

    virtual Result<std::vector<MessageId>> ids() = 0;
    /// Visits those that still exist, in the order asked. Outside a broker `id` may differ from the message's own.
    virtual Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) = 0;
    /// What has changed since the tracker's last call. The arrivals may include known messages.
    virtual Result<QueueChanges> changes(ChangeTracker& /*tracker*/)
    {
        MQ_LET(all, ids());
        return QueueChanges::wholeList(std::move(all));
    }
    /// If not empty, which of its parts were missing when it was last listed and read.
    virtual QString problem() const { return {}; }
    /// Filled where the source has several of either.
    struct Whereabouts
    {
        QString broker; ///< That it is on, or came from.
        QString place;  ///< The name of a SourceRef.
    };
    virtual Result<Whereabouts> whereIs(const MessageId& /*id*/) { return Whereabouts(); }
};

/// Opens sources, in one thread.
class Sources
{
public:
    virtual ~Sources() = default;

    virtual Result<std::shared_ptr<MessageSource>> open(const SourceRef& source) = 0;
    /// Whether this message is known to have had a death that it no longer has.
    virtual bool hasSeenDead(const Packet& message) = 0;

    Result<std::vector<MessageId>> ids(const SourceRef& source);
    Result<void> read(const SourceRef& source, const std::vector<MessageId>& ids, const MessageSource::Visitor& visit);
    /// Null if it is gone.
    Result<Packet> read(const SourceRef& source, const MessageId& id);
};

} // namespace mqdesk
