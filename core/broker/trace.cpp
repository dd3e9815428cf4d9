#include "broker/broker.h"
#include "message/body.h"
#include "message/death.h"

namespace mqdesk {

namespace {

/// What a map's node and an allocation add to a message's own bytes.
constexpr qint64 TracedContentOverhead = 128;

/// Names are mostly shared with the broker's own, but an event may be the last to hold one.
qint64 tracedSize(const TraceEvent& event)
{
    return qint64(sizeof event)
           + 2
                 * (event.detail.size() + event.destination.name.size() + event.clientId.size()
                    + event.subscription.size());
}

/// Marked as a dead message without its body is, so that nobody sends it again unawares.
Packet withoutBody(const Packet& message, const MessageId& id, const DestinationKey& place)
{
    PacketDraft draft = message.isNull() ? PacketDraft::message(BodyType::None, place) : message.draft();
    draft.id = id;
    draft.body = emptyBody(BodyType(draft.type));
    draft.setFlag(PacketFlag::Compressed, false);
    draft.properties.set(DmqProperty::BodyTruncated, true);
    return draft.encode();
}

/// The two ways in which applications correlate: by the request's id, or by a correlation id that both carry.
bool answersRequest(const Packet& reply, const Packet& request)
{
    const auto correlation = reply.item(Item::CorrelationId);
    if (!correlation || !request.item(Item::ReplyTo) || request.replyTo() != reply.destination())
        return false;
    return correlation == request.item(Item::CorrelationId)
           || MessageId::fromText(reply.text(Item::CorrelationId)) == request.id();
}

} // namespace

void Trace::resize()
{
    m_capacity = std::max<qint64>(0, m_broker.config().number(BrokerProperty::TraceSize));
    makeRoom();
}

void Trace::noteEntry(Kind kind, const Entry& entry, const Circumstances& how, const Packet& message)
{
    // One message in a redelivery loop would otherwise push all others out within seconds.
    constexpr qint32 EveryDelivery = 100;
    const bool repeats = (kind == Kind::Delivered || kind == Kind::RolledBack) && how.delivery > EveryDelivery;
    if (!entry.destination->internal && !(repeats && how.delivery % EveryDelivery != 0))
        record(kind, entry.id, entry.destination->key, how, message.isNull() ? entry.bytes : message);
}

void Trace::noteRefusal(const Packet& message, ConnectionId sender, const QString& cause)
{
    if (isOn())
        record(Kind::Refused, message.id(), message.destination(),
               {.connection = sender, .transaction = TransactionId(message.number(Item::Transaction)), .detail = cause},
               message);
}

void Trace::record(Kind kind, const MessageId& id, const DestinationKey& place, const Circumstances& how,
                   const Packet& message)
{
    TraceEvent& event = m_events.emplace_back(TraceEvent{.number = ++m_latest,
                                                         .time = m_broker.now(),
                                                         .kind = kind,
                                                         .delivery = how.delivery,
                                                         .id = id,
                                                         .destination = place,
                                                         .connection = qint64(how.connection),
                                                         .transaction = qint64(how.transaction),
                                                         .detail = how.detail});
    if (const Connection* connection = m_broker.connections().find(how.connection)) {
        event.clientId = connection->clientId;
        event.peer = connection->peer;
    } else if (const Transaction* transaction = m_broker.transactions().find(how.transaction)) {
        event.clientId = transaction->clientId;
    }
    if (const Feed* feed = place.isQueue() ? nullptr : m_broker.feeds().find(how.feed))
        event.subscription = feed->terms.name;
    m_bytes += tracedSize(event);

    Content& content = m_contents[id];
    if (content.events++ == 0) {
        // One huge message must not cost the whole trace. Of one that was too large to read, only the header is known.
        const bool isWhole = !message.isNull() && message.size() <= m_capacity / 4 && !place.name.isEmpty();
        content.message = isWhole ? message : withoutBody(message, id, place);
        m_bytes += TracedContentOverhead + content.message.size();
    }
    makeRoom();
}

void Trace::makeRoom()
{
    for (; m_bytes > m_capacity; m_events.pop_front()) {
        m_bytes -= tracedSize(m_events.front());
        if (const auto content = m_contents.find(m_events.front().id); --content->second.events == 0) {
            m_bytes -= TracedContentOverhead + content->second.message.size();
            m_contents.erase(content);
        }
    }
}

Packet Trace::content(const MessageId& id) const
{
    const Content* found = findIn(m_contents, id);
    return found ? found->message : Packet();
}

std::vector<MessageId> Trace::partnersOf(const MessageId& id) const
{
    const Packet own = content(id);
    std::vector<MessageId> partners;
    if (own.isNull() || (!own.item(Item::ReplyTo) && !own.item(Item::CorrelationId)))
        return partners;
    for (const auto& [otherId, other] : m_contents) {
        if (otherId != id && (answersRequest(other.message, own) || answersRequest(own, other.message)))
            partners.push_back(otherId);
    }
    return partners;
}

} // namespace mqdesk
