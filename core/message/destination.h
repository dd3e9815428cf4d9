#pragma once

#include "base/text.h"

#include <QHash>

namespace mqdesk {

enum class DestinationType { Queue = 1, Topic = 2 };

inline const QString DeadMessageQueueName = u"mq.sys.dmq"_s;
inline const QString TemporaryPrefix = u"temporary_destination://"_s;

/// Names a destination. A queue and a topic may share a name.
struct DestinationKey
{
    DestinationType type = DestinationType::Queue;
    QString name;

    static DestinationKey queue(const QString& name) { return {DestinationType::Queue, name}; }
    static DestinationKey topic(const QString& name) { return {DestinationType::Topic, name}; }
    static DestinationKey deadMessageQueue() { return queue(DeadMessageQueueName); }

    /// Reads a queue's name, or a name behind `Q:` or `T:`.
    static DestinationKey parse(const QString& text)
    {
        if (text.startsWith(u"T:", Qt::CaseInsensitive))
            return topic(text.mid(2));
        return queue(text.startsWith(u"Q:", Qt::CaseInsensitive) ? text.mid(2) : text);
    }

    bool isQueue() const { return type == DestinationType::Queue; }
    bool isDeadMessageQueue() const { return isQueue() && name == DeadMessageQueueName; }
    bool isTemporary() const { return name.startsWith(TemporaryPrefix); }
    bool isWildcard() const { return !isTemporary() && (name.contains(u'*') || name.contains(u'>')); }
    /// The one of the other type that has this name.
    DestinationKey namesake() const { return isQueue() ? topic(name) : queue(name); }
    /// `Q:name` or `T:name`, as logs write it.
    QString uid() const { return (isQueue() ? u"Q:"_s : u"T:"_s) + name; }

    bool operator==(const DestinationKey&) const = default;
    bool operator<(const DestinationKey& other) const
    {
        return type != other.type ? type < other.type : name < other.name;
    }
};

inline size_t qHash(const DestinationKey& key, size_t seed = 0)
{
    return qHashMulti(seed, int(key.type), key.name);
}

/// Which flows of a destination an administrator has paused. The numbers are Open MQ's.
enum class PauseState { Running = 0, Consumers = 1, Producers = 2, All = 3 };

/// `flow` is `Consumers` or `Producers`.
constexpr bool pausesFlow(PauseState state, PauseState flow)
{
    return (int(state) & int(flow)) != 0;
}

} // namespace mqdesk
