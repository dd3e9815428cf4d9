#include "broker/broker.h"

namespace mqdesk {

Entry& Messages::add(Destination& destination, const Packet& message)
{
    const auto key = m_broker.nextId<EntryKey>();
    Entry& entry = m_entries[key];
    entry.key = key;
    m_byId.emplace(message.id(), &entry);
    fill(entry, destination, message);
    return entry;
}

void Messages::move(Entry& entry, Destination& destination, const Packet& message)
{
    unlink(entry);
    fill(entry, destination, message);
}

void Messages::fill(Entry& entry, Destination& destination, const Packet& message)
{
    const EpochMs now = m_broker.now();
    const EpochMs deliveryTime = message.number(Item::DeliveryTime);
    entry.destination = &destination;
    entry.order = order::of(message.priority(), m_broker.nextId<qint64>());
    entry.id = message.id();
    entry.arrival = now;
    entry.expiration = destination.isDmq ? 0 : message.expiration();
    entry.deliveryTime = !destination.isDmq && deliveryTime > now ? deliveryTime : 0;
    entry.size = message.size();
    entry.persistent = message.has(PacketFlag::Persistent);
    entry.bytes = message;
    entry.bytesAreStored = false;
    link(entry);
    entry.spills = m_residentBytes > m_broker.config().number(BrokerProperty::BodyMemory);
    destination.counters.countArrival(entry.size, destination.count(), destination.bytes);
    m_broker.journal().touch(entry);
}

Entry& Messages::restore(Destination& destination, const StoredMessage& stored)
{
    Entry& entry = m_entries[stored.key];
    entry = {.key = stored.key,
             .destination = &destination,
             .order = stored.order,
             .id = stored.id,
             .arrival = stored.arrival,
             .expiration = stored.expiration,
             .deliveryTime = stored.deliveryTime,
             .size = stored.size,
             .sentIn = stored.sentIn,
             .persistent = stored.persistent,
             .hasDeadCopy = stored.hasDeadCopy,
             .spills = true,
             .mayHaveRow = true,
             .bytesAreStored = true};
    m_byId.emplace(entry.id, &entry);
    link(entry);
    return entry;
}

void Messages::link(Entry& entry)
{
    Destination& destination = *entry.destination;
    destination.messages.emplace_hint(destination.messages.end(), entry.order, &entry);
    destination.bytes += entry.size;
    m_bytes += entry.size;
    m_residentBytes += entry.bytes.size();
    if (entry.expiration != 0)
        m_expiring.emplace(entry.expiration, entry.key);
    if (entry.deliveryTime != 0) {
        m_delayed.emplace(entry.deliveryTime, entry.key);
        destination.delayed.add(1, entry.size);
    }
}

void Messages::unlink(Entry& entry)
{
    Destination& destination = *entry.destination;
    m_broker.feeds().withdraw(entry);
    destination.messages.erase(entry.order);
    destination.bytes -= entry.size;
    ++destination.counters.messagesOut;
    destination.counters.bytesOut += entry.size;
    m_bytes -= entry.size;
    m_residentBytes -= entry.bytes.size();
    if (entry.expiration != 0)
        m_expiring.erase({entry.expiration, entry.key});
    if (entry.deliveryTime != 0) {
        m_delayed.erase({entry.deliveryTime, entry.key});
        destination.delayed.add(-1, -entry.size);
    }
    if (destination.limitBehavior == LimitBehavior::FlowControl)
        m_broker.producers().reconsider(destination.key);
}

void Messages::remove(Entry& entry, Removal why)
{
    DestinationCounters& counters = entry.destination->counters;
    counters.acknowledged += why == Removal::Consumed ? 1 : 0;
    counters.purged += why == Removal::Purged ? 1 : 0;
    counters.rolledBack += why == Removal::RolledBack ? 1 : 0;
    unlink(entry);
    m_broker.journal().forget(entry);
    m_broker.events().removed(entry.id, why);

    auto sameId = m_byId.equal_range(entry.id).first;
    while (sameId->second != &entry)
        ++sameId;
    m_byId.erase(sameId);
    m_entries.erase(EntryKey(entry.key));
}

Entry* Messages::find(const MessageId& id, const Destination* destination)
{
    Entry* oldest = nullptr;
    for (auto [candidate, end] = m_byId.equal_range(id); candidate != end; ++candidate) {
        Entry* entry = candidate->second;
        if ((!destination || entry->destination == destination) && (!oldest || entry->key < oldest->key))
            oldest = entry;
    }
    return oldest;
}

Result<Packet> Messages::bytesOf(const Entry& entry)
{
    if (!entry.bytes.isNull())
        return entry.bytes;
    auto stored = m_broker.storage()->read(entry.key);
    if (!stored)
        m_broker.events().log(Severity::Error,
                              u"Cannot read message %1: %2"_s.arg(entry.id.logText(), stored.error().message));
    return stored;
}

void Messages::releaseBytes(Entry& entry)
{
    if (m_residentBytes <= m_broker.config().number(BrokerProperty::BodyMemory))
        return;
    m_residentBytes -= entry.bytes.size();
    entry.bytes = {};
    entry.spills = true;
}

Result<std::vector<MessageId>> Messages::browse(const DestinationKey& queue, const QString& selector)
{
    MQ_LET(destination, m_broker.destinations().require(queue));
    MQ_LET(filter, Selector::parse(selector));
    const EpochMs now = m_broker.now();
    std::vector<MessageId> ids;
    for (const auto& [order, entry] : destination->messages) {
        if (!entry->isVisible() || entry->hasExpired(now))
            continue;
        if (!filter.selectsAll()) {
            MQ_LET(message, bytesOf(*entry));
            if (!filter.matches(message))
                continue;
        }
        ids.push_back(entry->id);
    }
    return ids;
}

void Messages::releaseDelayed()
{
    while (!m_delayed.empty() && m_delayed.begin()->first <= m_broker.now()) {
        Entry& entry = *find(m_delayed.begin()->second);
        m_delayed.erase(m_delayed.begin());
        entry.destination->delayed.add(-1, -entry.size);
        entry.deliveryTime = 0;
        m_broker.feeds().publish(entry);
    }
}

void Messages::sweepExpired()
{
    const EpochMs now = m_broker.now();
    std::vector<EntryKey> due;
    for (auto next = m_expiring.begin(); next != m_expiring.end() && next->first <= now; ++next)
        due.push_back(next->second);
    std::ranges::sort(due);
    for (const EntryKey key : due) {
        if (Entry* entry = find(key); entry && entry->isFree())
            m_broker.deadMessages().kill(*entry, {DeathCause::ExpiredInSweep});
    }
}

} // namespace mqdesk
