#include "broker/broker.h"
#include "broker/selectedids.h"

namespace mqdesk {

Entry& Messages::create(EntryKey key, const MessageId& id)
{
    Entry& entry = m_entries[key];
    entry.key = key;
    entry.id = id;
    entry.nextWithIdHash = std::exchange(m_byIdHash[std::hash<MessageId>()(id)], &entry);
    return entry;
}

Entry& Messages::add(Destination& destination, const Packet& message)
{
    Entry& entry = create(m_broker.nextId<EntryKey>(), message.id());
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
    Entry& entry = create(stored.key, stored.id);
    entry = {.key = stored.key,
             .destination = &destination,
             .order = stored.order,
             .id = stored.id,
             .arrival = stored.arrival,
             .expiration = stored.expiration,
             .deliveryTime = stored.deliveryTime,
             .size = stored.size,
             .sentIn = stored.sentIn,
             .nextWithIdHash = entry.nextWithIdHash,
             .persistent = stored.persistent,
             .hasDeadCopy = stored.hasDeadCopy,
             .spills = true,
             .mayHaveRow = true,
             .bytesAreStored = true};
    link(entry);
    return entry;
}

void Messages::link(Entry& entry)
{
    Destination& destination = *entry.destination;
    destination.messages.insert(entry.order, &entry);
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
    if (destination.departures)
        destination.departures->add(entry.id, destination.messages.size());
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
        m_broker.producers().recheck(destination.key);
}

void Messages::remove(Entry& entry, Removal why)
{
    DestinationCounters& counters = entry.destination->counters;
    counters.acknowledged += why == Removal::Consumed ? 1 : 0;
    counters.purged += why == Removal::Purged ? 1 : 0;
    counters.rolledBack += why == Removal::RolledBack ? 1 : 0;
    unlink(entry);
    m_broker.journal().forget(entry);

    const auto chain = m_byIdHash.find(std::hash<MessageId>()(entry.id));
    Entry** pointer = &*chain;
    while (*pointer != &entry)
        pointer = &(*pointer)->nextWithIdHash;
    *pointer = entry.nextWithIdHash;
    if (!*chain)
        m_byIdHash.erase(chain);
    m_entries.erase(EntryKey(entry.key));
}

Entry* Messages::find(const MessageId& id, const Destination& destination)
{
    return findIf(id, [&](const Entry& entry) { return entry.destination == &destination; });
}

Entry* Messages::findIf(const MessageId& id, const std::function<bool(const Entry&)>& accepts)
{
    // A chain starts with its newest entry.
    Entry* oldest = nullptr;
    for (Entry* entry = m_byIdHash.value(std::hash<MessageId>()(id)); entry; entry = entry->nextWithIdHash) {
        if (entry->id == id && accepts(*entry))
            oldest = entry;
    }
    return oldest;
}

std::optional<std::vector<Entry*>> Messages::namedBy(const Selector& selector, const Destination& queue)
{
    const auto ids = selectedIds(selector);
    if (!ids)
        return {};
    std::vector<Entry*> named;
    for (const MessageId& id : *ids) {
        // The dead message queue can hold an id twice.
        for (Entry* entry = m_byIdHash.value(std::hash<MessageId>()(id)); entry; entry = entry->nextWithIdHash) {
            if (entry->id == id && entry->destination == &queue)
                named.push_back(entry);
        }
    }
    std::ranges::sort(named, std::less(), &Entry::order);
    named.erase(std::unique(named.begin(), named.end()), named.end());
    return named;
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

void Messages::age(qint64 ms)
{
    for (const auto& [times, field] :
         {std::pair(&m_expiring, &Entry::expiration), {&m_delayed, &Entry::deliveryTime}}) {
        for (const auto& [time, key] : std::exchange(*times, {})) {
            Entry& entry = *find(key);
            // 0 would mean never.
            entry.*field = std::max<EpochMs>(1, time - ms);
            times->emplace_hint(times->end(), entry.*field, key);
            m_broker.journal().touch(entry);
        }
    }
    releaseDelayed();
    for (const auto& [time, key] : std::vector(m_expiring.begin(), m_expiring.lower_bound({m_broker.now() + 1, {}}))) {
        if (Entry* entry = find(key); entry && entry->isFree())
            m_broker.deadMessages().kill(*entry, {DeathCause::ExpiredInSweep});
    }
}

void Messages::sweepExpired()
{
    if (m_isSweeping)
        return;
    m_broker.backgroundTasks().start([this,
                                      last = std::pair(std::numeric_limits<EpochMs>::min(), EntryKey())]() mutable {
        const EpochMs now = m_broker.now();
        std::vector<EntryKey> due;
        for (auto next = m_expiring.upper_bound(last);
             next != m_expiring.end() && next->first <= now && due.size() < BackgroundTasks::MessagesPerStep; ++next) {
            due.push_back(next->second);
            last = *next;
        }
        std::ranges::sort(due);
        for (const EntryKey key : due) {
            if (Entry* entry = find(key); entry && entry->isFree())
                m_broker.deadMessages().kill(*entry, {DeathCause::ExpiredInSweep});
        }
        m_isSweeping = due.size() == BackgroundTasks::MessagesPerStep;
        return m_isSweeping;
    });
}

} // namespace mqdesk
