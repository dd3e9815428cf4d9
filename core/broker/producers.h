#pragma once

#include "base/result.h"
#include "broker/ids.h"
#include "message/destination.h"

#include <QMap>

#include <map>
#include <set>

namespace mqdesk {

class Broker;
struct Destination;

struct Producer
{
    ProducerId id{};
    ConnectionId connection{};
    SessionId session{};
    DestinationKey destination; ///< May be a wildcard.
    qint32 allowance = 0;       ///< As last granted; 0 while it waits for more.
};

/// Producers and their flow control, which is voluntary: a client sends as many messages as it was last allowed.
class Producers
{
public:
    explicit Producers(Broker& broker) : m_broker(broker) {}

    Result<const Producer*> add(ConnectionId connection, SessionId session, const DestinationKey& destination);
    void remove(const Producer& producer);
    const Producer* find(ProducerId id) const { return findIn(m_producers, id); }
    const std::map<ProducerId, Producer>& all() const { return m_producers; }
    qint64 countOn(const DestinationKey& destination) const;
    QMap<QString, int> wildcardsOver(const DestinationKey& topic) const;

    /// The producer has sent the last message that it was allowed.
    void usedAllowance(ConnectionId connection, ProducerId id);
    /// Stops the producers of a destination that is paused, or full under FLOW_CONTROL.
    void holdIfBlocked(const Destination& destination);
    /// Has the next `grantAllowances` look at this destination.
    void recheck(const DestinationKey& destination) { m_toRecheck.insert(destination); }
    void grantAllowances();
    /// How many messages one producer may send to it now.
    qint32 allowanceFor(const DestinationKey& key) const;

private:
    Broker& m_broker;
    std::map<ProducerId, Producer> m_producers;
    std::map<DestinationKey, std::set<ProducerId>> m_byDestination;
    std::set<DestinationKey> m_toRecheck;
};

} // namespace mqdesk
