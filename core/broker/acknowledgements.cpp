// Acknowledging, rejecting and redelivering messages. consumers.cpp adds and closes consumers.

#include "broker/broker.h"

namespace mqdesk {

Hold* Consumers::holdOf(const Consumer& consumer, Entry* entry) const
{
    Hold* hold = entry ? entry->holdOf(consumer.feed) : nullptr;
    return hold && hold->consumer == consumer.id ? hold : nullptr;
}

Result<Consumers::Listed> Consumers::requireOutstanding(Consumer& consumer, const MessageId& message)
{
    for (auto [listed, end] = consumer.unacknowledged.equal_range(message); listed != end; ++listed) {
        const Hold* hold = holdOf(consumer, m_broker.messages().find(listed->second.key));
        if (!hold || !isSet(hold->acknowledgedIn))
            return listed;
    }
    return Error{ErrorCode::Conflict,
                 u"Message %1 is not waiting for this consumer's acknowledgement."_s.arg(message.logText())};
}

Result<void> Consumers::acknowledge(Consumer& consumer, const MessageId& message, TransactionId transaction)
{
    MQ_LET(joined, m_broker.transactions().forAcknowledgement(consumer.connection, transaction));
    MQ_LET(listed, requireOutstanding(consumer, message));
    const EntryKey key = listed->second.key;
    Entry* entry = m_broker.messages().find(key);
    Hold* hold = holdOf(consumer, entry);
    // As in Open MQ. A tool that works on a full dead message queue has to cope with this.
    if (joined && !entry && consumer.feed == m_broker.destinations().deadMessageQueue().feeds.front()) {
        joined->hasRefusedAcknowledgement = true;
        return Error{ErrorCode::Conflict,
                     u"[B1261]: Message %1 has left the dead message queue, so no transaction can take it."_s.arg(
                         message.logText())};
    }
    consumer.lastAcknowledged = m_broker.now();
    if (joined)
        joined->acknowledgements.push_back({key, message, consumer.feed, consumer.id});
    if (joined && hold) {
        // It stays listed, because a client asks for its redelivery before it rolls back.
        hold->acknowledgedIn = transaction;
        hold->seen = true;
        return {};
    }
    if (hold) {
        m_broker.trace().note(Trace::Kind::Acknowledged, *entry,
                              {consumer.connection, {}, consumer.feed, hold->redeliveries + 1});
        m_broker.feeds().dropHold(*entry, consumer.feed, Removal::Consumed);
    }
    consumer.unacknowledged.erase(listed);
    eraseIfDone(consumer);
    return {};
}

Result<void> Consumers::reject(Consumer& consumer, const MessageId& message)
{
    MQ_LET(listed, requireOutstanding(consumer, message));
    Entry* entry = m_broker.messages().find(listed->second.key);
    consumer.unacknowledged.erase(listed);
    if (Hold* hold = holdOf(consumer, entry))
        giveBackOne(consumer, *entry, *hold, true);
    eraseIfDone(consumer);
    return {};
}

Result<void> Consumers::giveUp(Consumer& consumer, const MessageId& message, const DeathReport& report)
{
    // A container may give up a message that it has acknowledged in a transaction which is still open.
    const auto listed = consumer.unacknowledged.find(message);
    if (listed == consumer.unacknowledged.end())
        return requireOutstanding(consumer, message).error();
    Entry* entry = m_broker.messages().find(listed->second.key);
    if (Hold* hold = holdOf(consumer, entry)) {
        MQ_TRY(m_broker.transactions().takeBackAcknowledgement(*entry, *hold));
        if (!m_broker.deadMessages().giveUp(*entry, consumer.feed, report))
            return Error{ErrorCode::Io, u"Message %1 cannot be read from the store."_s.arg(message.logText())};
    }
    consumer.unacknowledged.erase(listed);
    eraseIfDone(consumer);
    return {};
}

void Consumers::redeliver(Consumer& consumer, const std::vector<MessageId>& messages, bool markRedelivered,
                          TransactionId undone)
{
    for (auto message = messages.rbegin(); message != messages.rend(); ++message) {
        const auto listed = consumer.unacknowledged.find(*message);
        if (listed == consumer.unacknowledged.end())
            continue;
        Entry* entry = m_broker.messages().find(listed->second.key);
        Hold* hold = holdOf(consumer, entry);
        const TransactionId transaction = hold && isSet(hold->acknowledgedIn) ? hold->acknowledgedIn : undone;
        if (hold && !m_broker.transactions().takeBackAcknowledgement(*entry, *hold))
            continue;
        consumer.unacknowledged.erase(listed);
        if (hold && (consumer.closed || consumer.request.maxAttempts > 0)) {
            giveBackOne(consumer, *entry, *hold, markRedelivered, transaction);
        } else if (hold) {
            traceReturn(consumer, *entry, *hold, markRedelivered, transaction);
            hold->redeliveries += std::exchange(hold->seen, false) || markRedelivered ? 1 : 0;
            consumer.toRedeliver.push_front(entry->key);
        }
    }
    m_broker.dispatcher().wake(consumer.feed);
    eraseIfDone(consumer);
}

void Consumers::forget(ConsumerId id, const MessageId& message, EntryKey key)
{
    Consumer* consumer = find(id);
    if (!consumer)
        return;
    for (auto [listed, end] = consumer->unacknowledged.equal_range(message); listed != end; ++listed) {
        if (listed->second.key == key) {
            consumer->unacknowledged.erase(listed);
            break;
        }
    }
    eraseIfDone(*consumer);
}

} // namespace mqdesk
