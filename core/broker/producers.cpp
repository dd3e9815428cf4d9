#include "broker/broker.h"
#include "message/wildcard.h"

namespace mqdesk {

Result<const Producer*> Producers::add(ConnectionId connection, SessionId session, const DestinationKey& destination)
{
    if (destination.isWildcard()) {
        MQ_TRY(checkWildcard(destination));
    } else {
        MQ_LET(target, m_broker.destinations().ensure(destination));
        MQ_TRY(Admission::checkOpenToClients(*target));
        const qint64 limit = settingNumber(target->settings, DestinationProperty::MaxProducers);
        if (limit >= 0 && countOn(destination) >= limit)
            return Error{ErrorCode::Conflict, u"[B4183]: %1 has its limit of %2 producers (maxNumProducers)."_s.arg(
                                                  destination.uid(), QString::number(limit))};
    }
    const auto id = m_broker.nextId<ProducerId>();
    m_byDestination[destination].insert(id);
    m_broker.connections().find(connection)->producers.insert(id);
    return &(m_producers[id] = {id, connection, session, destination, allowanceFor(destination)});
}

void Producers::remove(const Producer& producer)
{
    const ProducerId id = producer.id;
    m_broker.connections().find(producer.connection)->producers.erase(id);
    const auto siblings = m_byDestination.find(producer.destination);
    siblings->second.erase(id);
    if (siblings->second.empty())
        m_byDestination.erase(siblings);
    m_producers.erase(id);
}

qint64 Producers::countOn(const DestinationKey& destination) const
{
    const auto* producers = findIn(m_byDestination, destination);
    return producers ? std::ssize(*producers) : 0;
}

QMap<QString, int> Producers::wildcardsOver(const DestinationKey& topic) const
{
    QMap<QString, int> counts;
    for (auto next = m_byDestination.lower_bound(DestinationKey::topic({}));
         !topic.isQueue() && next != m_byDestination.end(); ++next) {
        if (next->first.isWildcard() && matchesWildcard(next->first, topic))
            counts.insert(next->first.name, int(next->second.size()));
    }
    return counts;
}

qint32 Producers::allowanceFor(const DestinationKey& key) const
{
    constexpr qint64 Batch = 1000;
    const Destination* destination = m_broker.destinations().find(key);
    if (destination && destination->pauses(PauseState::Producers))
        return 0;
    if (!destination || destination->limitBehavior != LimitBehavior::FlowControl)
        return Batch;
    if (destination->isFull())
        return 0;
    qint64 room = destination->maxMessages > 0 ? destination->maxMessages - destination->count()
                                               : std::numeric_limits<qint64>::max();
    if (const qint64 largest = destination->counters.largestMessage; destination->maxBytes > 0)
        room = std::min(room, largest > 0 ? (destination->maxBytes - destination->bytes) / largest : 1);
    return qint32(std::clamp<qint64>(room / std::max<qint64>(1, countOn(key)), 1, Batch));
}

void Producers::usedAllowance(ConnectionId connection, ProducerId id)
{
    if (Producer* producer = findIn(m_producers, id); producer && producer->connection == connection) {
        producer->allowance = 0;
        recheck(producer->destination);
    }
}

void Producers::holdIfBlocked(const Destination& destination)
{
    const bool isBlocked = destination.pauses(PauseState::Producers)
                           || (destination.limitBehavior == LimitBehavior::FlowControl && destination.isFull());
    const auto* producers = isBlocked ? findIn(m_byDestination, destination.key) : nullptr;
    if (!producers)
        return;
    for (const ProducerId id : *producers) {
        if (Producer& producer = m_producers.at(id); std::exchange(producer.allowance, 0) != 0)
            m_broker.events().allowProducer(producer.connection, id, destination.key, 0);
    }
}

void Producers::grantAllowances()
{
    for (const DestinationKey& key : std::exchange(m_toRecheck, {})) {
        const auto* producers = findIn(m_byDestination, key);
        const qint32 allowance = producers ? allowanceFor(key) : 0;
        if (allowance == 0)
            continue;
        for (const ProducerId id : *producers) {
            if (Producer& producer = m_producers.at(id); producer.allowance == 0) {
                producer.allowance = allowance;
                m_broker.events().allowProducer(producer.connection, id, key, allowance);
            }
        }
    }
}

} // namespace mqdesk
