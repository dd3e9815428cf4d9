#include "broker/broker.h"
#include "message/body.h"
#include "message/death.h"

namespace mqdesk {

namespace {

constexpr qint64 BlocksPerTrace = 16;
/// What a message takes in a block's index.
constexpr qint64 TraceIndexBytes = 56;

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
    if (entry.destination->internal || (repeats && how.delivery % EveryDelivery != 0))
        return;
    startBlockIfFull();
    const Packet& content = message.isNull() ? entry.bytes : message;
    const bool isKept = entry.tracedIn != 0 && quint16(m_blockNumber - entry.tracedIn) <= 1;
    if (!isKept && !content.isNull())
        entry.tracedIn = m_blockNumber;
    static const Packet none;
    record(kind, entry.id, entry.destination->key, how, isKept ? none : content);
}

qint64 Trace::run() const
{
    return m_broker.run() + m_clearings;
}

void Trace::clear()
{
    while (!m_blocks.empty())
        dropOldest();
    m_latest = m_dropped = 0;
    ++m_clearings;
}

void Trace::noteArrival(Kind kind, const Packet& message, ConnectionId sender, const QString& detail)
{
    if (!isOn())
        return;
    startBlockIfFull();
    record(kind, message.id(), message.destination(),
           {.connection = sender, .transaction = TransactionId(message.number(Item::Transaction)), .detail = detail},
           message);
}

void Trace::startBlockIfFull()
{
    const qint64 size = m_capacity / BlocksPerTrace;
    if (!m_blocks.empty() && m_blocks.back().bytes < size)
        return;
    Block block{.first = m_latest + 1};
    // The oldest would have to go before this one is full, and its memory is quicker to fill than new pages are.
    if (m_blocks.size() > 2 && m_bytes + size > m_capacity) {
        block.records = std::move(m_blocks.front().records);
        block.contents = std::move(m_blocks.front().contents);
        block.records.clear();
        block.contents.clear();
        dropOldest();
        // A block that held a huge message would keep that memory for ever.
        if (qint64(block.contents.capacity()) > 2 * size)
            block.contents.shrink_to_fit();
    }
    m_blocks.push_back(std::move(block));
    ++m_blockNumber;
}

void Trace::record(Kind kind, const MessageId& id, const DestinationKey& place, const Circumstances& how,
                   const Packet& message)
{
    Block& block = m_blocks.back();
    const size_t start = block.contents.size();
    if (!message.isNull()) {
        // One huge message must not cost the whole trace. Of one that was too large to read, only the header is known.
        const bool isWhole = message.size() <= m_capacity / 4 && !place.name.isEmpty();
        const QByteArray bytes = (isWhole ? message : withoutBody(message, id, place)).bytes();
        block.contents.insert(block.contents.end(), bytes.begin(), bytes.end());
        grow(TraceIndexBytes + bytes.size());
    }
    block.records.push_back({id, m_broker.now(), how.connection, how.transaction, start, block.contents.size() - start,
                             kind, how.delivery, namesFor(place, how)});
    ++m_latest;
    grow(sizeof(Record));
    makeRoom();
}

quint32 Trace::namesFor(const DestinationKey& place, const Circumstances& how)
{
    static const QString none;
    const Connection* connection = m_broker.connections().find(how.connection);
    const Transaction* transaction = connection ? nullptr : m_broker.transactions().find(how.transaction);
    const Feed* feed = place.isQueue() ? nullptr : m_broker.feeds().find(how.feed);
    const QString& clientId = connection ? connection->clientId : transaction ? transaction->clientId : none;
    const QString& peer = connection ? connection->peer : none;
    const QString& subscription = feed ? feed->terms.name : none;

    constexpr size_t MostCompared = 8;
    std::vector<Names>& known = m_blocks.back().names;
    for (size_t index = known.size(); index-- > 0 && known.size() - index <= MostCompared;) {
        const Names& names = known[index];
        if (names.peer == peer && names.destination == place && names.clientId == clientId
            && names.subscription == subscription && names.detail == how.detail)
            return quint32(index);
    }
    known.push_back({place, clientId, peer, subscription, how.detail});
    // They are mostly shared with the broker's own, but the trace may be the last to hold one.
    grow(qint64(sizeof(Names))
         + 2 * (place.name.size() + clientId.size() + peer.size() + subscription.size() + how.detail.size()));
    return quint32(known.size() - 1);
}

void Trace::grow(qint64 bytes)
{
    m_blocks.back().bytes += bytes;
    m_bytes += bytes;
}

void Trace::makeRoom()
{
    while (m_bytes > m_capacity)
        dropOldest();
}

void Trace::dropOldest()
{
    m_bytes -= m_blocks.front().bytes;
    m_blocks.pop_front();
    // The next one's events go too, since their content may have been here. It stays for that of the one after it.
    m_dropped = m_blocks.size() < 2 ? m_latest : m_blocks[1].first - 1;
    if (m_blocks.empty())
        m_blockNumber += 2;
}

std::vector<TraceEvent> Trace::events(qint64 after, size_t most, const QSet<MessageId>& wanted) const
{
    std::vector<TraceEvent> found;
    for (const Block& block : m_blocks) {
        for (qint64 index = std::max<qint64>(0, std::max(after, m_dropped) + 1 - block.first);
             index < std::ssize(block.records) && found.size() < most; ++index) {
            const Record& record = block.records[index];
            const Names& names = block.names[record.names];
            if (wanted.isEmpty() || wanted.contains(record.id))
                found.push_back({block.first + index, record.time, record.kind, record.delivery, record.id,
                                 names.destination, qint64(record.connection), qint64(record.transaction),
                                 names.clientId, names.peer, names.subscription, names.detail});
        }
    }
    return found;
}

const Trace::Record* Trace::Block::find(const MessageId& id) const
{
    for (; indexed < records.size(); ++indexed) {
        const auto known = index.constFind(records[indexed].id);
        if (known == index.cend() || records[*known].contentSize == 0)
            index.insert(records[indexed].id, indexed);
    }
    const auto found = index.constFind(id);
    return found == index.cend() ? nullptr : &records[*found];
}

Packet Trace::Block::contentOf(const Record& record) const
{
    const auto message =
        Packet::parse(QByteArray(contents.data() + record.contentStart, qsizetype(record.contentSize)));
    return message ? *message : withoutBody({}, record.id, names[record.names].destination);
}

Packet Trace::content(const MessageId& id) const
{
    Packet standIn;
    for (const Block& block : m_blocks) {
        const Record* record = block.find(id);
        if (record && record->contentSize > 0)
            return block.contentOf(*record);
        standIn = record ? block.contentOf(*record) : standIn;
    }
    return standIn;
}

std::vector<MessageId> Trace::partnersOf(const MessageId& id) const
{
    const Packet own = content(id);
    std::vector<MessageId> partners;
    if (own.isNull() || (!own.item(Item::ReplyTo) && !own.item(Item::CorrelationId)))
        return partners;
    for (const Block& block : m_blocks) {
        for (const Record& record : block.records) {
            const Packet other = record.contentSize > 0 && record.id != id ? block.contentOf(record) : Packet();
            if (!other.isNull() && (answersRequest(other, own) || answersRequest(own, other)))
                partners.push_back(record.id);
        }
    }
    return partners;
}

} // namespace mqdesk
