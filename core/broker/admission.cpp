#include "broker/broker.h"
#include "message/propertycount.h"
#include "message/wildcard.h"

namespace mqdesk {

namespace {

Error overLimit(ErrorCode code, QStringView logCode, const Packet& message, const Destination& destination,
                const QString& cause)
{
    return {code, u"[%1]: Message %2 does not fit into %3: %4."_s.arg(logCode, message.id().logText(),
                                                                      destination.key.uid(), cause)};
}

Result<void> checkDestinationLimits(const Destination& destination, const Packet& message)
{
    if (destination.maxMessageBytes > 0 && message.size() > destination.maxMessageBytes) {
        return overLimit(
            ErrorCode::TooLarge, u"B4122", message, destination,
            fillIn(u"it has %1 bytes, and maxBytesPerMsg is %2"_s, message.size(), destination.maxMessageBytes));
    }
    if (destination.maxMessages > 0 && destination.count() >= destination.maxMessages)
        return overLimit(ErrorCode::Full, u"B4120", message, destination,
                         u"maxNumMsgs is %1"_s.arg(destination.maxMessages));
    if (destination.maxBytes > 0 && destination.bytes + message.size() > destination.maxBytes)
        return overLimit(ErrorCode::Full, u"B4121", message, destination,
                         u"maxTotalMsgBytes is %1"_s.arg(destination.maxBytes));
    return {};
}

} // namespace

Result<void> Admission::checkOpenToClients(const Destination& destination)
{
    if (destination.isDmq)
        return Error{ErrorCode::Conflict, u"[B4183]: Nobody can send to the dead message queue."_s};
    if (destination.internal)
        return Error{ErrorCode::Forbidden, u"Only the broker sends to %1."_s.arg(destination.key.uid())};
    return {};
}

bool Admission::send(ConnectionId sender, const Packet& message, Completion done)
{
    if (message.has(PacketFlag::AllowanceUsed))
        m_broker.producers().usedAllowance(sender, ProducerId(message.number(Item::Producer)));
    std::vector<EntryKey> admitted;
    const Result<void> outcome = admitAll(sender, message, admitted);
    if (!outcome)
        logRefusal(sender, message, outcome.error());

    // A transaction's messages are stored when it commits.
    if (!message.has(PacketFlag::Persistent) || admitted.empty() || message.number(Item::Transaction) != 0) {
        m_broker.journal().afterPendingReplies([outcome, done = std::move(done)] { done(outcome); });
        return outcome.ok();
    }
    m_broker.journal().afterStore(
        [this, sender, message, admitted, outcome, done = std::move(done)](const Result<void>& stored) {
            if (stored)
                return done(outcome);
            for (const EntryKey key : admitted) {
                if (Entry* entry = m_broker.messages().find(key))
                    m_broker.messages().remove(*entry, Removal::Other);
            }
            logRefusal(sender, message, stored.error());
            done(stored);
        });
    return outcome.ok();
}

void Admission::refuse(ConnectionId sender, const Packet& message, const Error& error)
{
    if (message.has(PacketFlag::AllowanceUsed))
        m_broker.producers().usedAllowance(sender, ProducerId(message.number(Item::Producer)));
    logRefusal(sender, message, error);
}

void Admission::logRefusal(ConnectionId sender, const Packet& message, const Error& error)
{
    m_broker.trace().noteArrival(Trace::Kind::Refused, message, sender, error.message);
    // A sender that asked for no reply learns nothing, so the log is the only record of the refusal.
    if (!message.has(PacketFlag::WantsReply) || m_broker.config().flag(BrokerProperty::LogDeadMessages))
        m_broker.events().log(Severity::Warning,
                              u"[B2011]: Refused message %1: %2"_s.arg(message.id().logText(), error.message));
}

Result<void> Admission::admitAll(ConnectionId sender, const Packet& message, std::vector<EntryKey>& admitted)
{
    MQ_TRY(checkPropertyCount(message));
    const DestinationKey key = message.destination();
    if (Destination* destination = m_broker.destinations().find(key)) {
        MQ_LET(entry, admit(sender, *destination, message));
        admitted.push_back(entry);
        return {};
    }
    if (!key.isWildcard())
        return Error{ErrorCode::Failed, u"The destination %1 does not exist."_s.arg(key.uid())};

    // Each matching topic gets a copy with an id of its own. One that is full does not keep it from the others.
    Result<void> outcome;
    PacketDraft copy = message.draft();
    for (auto& [name, topic] : m_broker.destinations().all()) {
        if (!matchesWildcard(key, name))
            continue;
        if (const auto entry = admit(sender, topic, copy.encode()))
            admitted.push_back(*entry);
        else
            outcome = entry.error();
        copy.id = m_broker.nextMessageId().withTimestamp(message.id().timestamp());
    }
    return outcome;
}

Result<EntryKey> Admission::admit(ConnectionId sender, Destination& destination, const Packet& message)
{
    MQ_TRY(checkOpenToClients(destination));
    MQ_LET(transaction, m_broker.transactions().forSend(sender, TransactionId(message.number(Item::Transaction))));
    if (m_broker.messages().find(message.id(), destination))
        return Error{ErrorCode::Duplicate, u"%1 already holds a message with this id."_s.arg(destination.key.uid())};

    const bool hasExpired = message.expiration() != 0 && message.expiration() <= m_broker.now();
    Result<void> room = checkBrokerLimits(destination, message);
    if (room && !hasExpired)
        room = makeRoom(destination, message);
    if (!room) {
        ++destination.counters.rejected;
        return room.error();
    }

    const bool wasFull = destination.isFull();
    Entry& entry = m_broker.messages().add(destination, message);
    const EntryKey key = entry.key;
    entry.sender = sender;
    if (transaction) {
        entry.sentIn = transaction->id;
        transaction->sends.push_back(key);
    }
    m_broker.trace().note(Trace::Kind::Sent, entry,
                          {.connection = sender,
                           .transaction = entry.sentIn,
                           .detail = entry.deliveryTime == 0 ? QString() : u"with a delivery delay"_s});
    if (hasExpired)
        m_broker.deadMessages().kill(entry, {DeathCause::ExpiredOnArrival});
    else
        m_broker.feeds().publish(entry);

    if (destination.limitBehavior == LimitBehavior::FlowControl && destination.isFull()) {
        m_broker.producers().holdIfBlocked(destination);
        if (!wasFull && m_broker.config().flag(BrokerProperty::LogDeadMessages))
            m_broker.events().log(Severity::Info, DeadMessages::limitText(destination) + u"; its producers wait"_s);
    }
    return key;
}

void Admission::post(PacketDraft draft)
{
    draft.id = m_broker.nextMessageId();
    const Packet message = draft.encode();
    if (Destination* destination = m_broker.destinations().find(message.destination());
        destination && !destination->isDmq)
        m_broker.feeds().publish(m_broker.messages().add(*destination, message));
}

Result<void> Admission::checkBrokerLimits(const Destination& destination, const Packet& message) const
{
    const qint64 maxMessages = m_broker.config().number(BrokerProperty::MaxMessages);
    if (maxMessages > 0 && m_broker.messages().count() >= maxMessages)
        return overLimit(ErrorCode::Full, u"B4024", message, destination,
                         u"imq.system.max_count is %1"_s.arg(maxMessages));
    const qint64 maxBytes = m_broker.config().number(BrokerProperty::MaxTotalBytes);
    if (maxBytes > 0 && m_broker.messages().bytes() + message.size() > maxBytes)
        return overLimit(ErrorCode::Full, u"B4025", message, destination, u"imq.system.max_size is %1"_s.arg(maxBytes));
    return {};
}

Result<void> Admission::makeRoom(Destination& destination, const Packet& newcomer)
{
    if (destination.limitBehavior == LimitBehavior::RejectNewest)
        return checkDestinationLimits(destination, newcomer);
    // As in Open MQ, eviction starts only when the destination is full already, so one message can overshoot a byte
    // limit.
    if (destination.limitBehavior == LimitBehavior::FlowControl || !destination.isFull())
        return {};
    const bool takesOldest = destination.limitBehavior == LimitBehavior::RemoveOldest;
    while (destination.isFull()
           || (destination.maxBytes > 0 && destination.bytes + newcomer.size() >= destination.maxBytes)) {
        Entry* victim = evictionCandidate(destination);
        if (!victim
            || !m_broker.deadMessages().kill(*victim, {takesOldest ? DeathCause::Oldest : DeathCause::LowPriority}))
            break;
    }
    return {};
}

Entry* Admission::evictionCandidate(const Destination& destination) const
{
    // Looks at the oldest message of each priority, from the highest priority down.
    const auto& messages = destination.messages;
    Entry* victim = nullptr;
    for (auto next = messages.begin(); next != messages.end();) {
        Entry* head = next->second;
        if (m_broker.transactions().pins(*head)) {
            ++next;
            continue;
        }
        if (!victim || destination.limitBehavior == LimitBehavior::RemoveLowPriority
            || order::sequence(head->order) < order::sequence(victim->order))
            victim = head;
        next = messages.lower_bound(order::bandStart(order::band(head->order) + 1));
    }
    return victim;
}

} // namespace mqdesk
