#include "wire/queuechanges.h"

#include "base/bytes.h"

namespace mqdesk {

namespace {

// The name carries the version: a broker that does not know it answers the plain way.
const QString ChangeRunProperty = u"mqdeskChanges1"_s;

void addChangeCursor(Properties& properties, const ChangeCursor& cursor)
{
    properties.set(ChangeRunProperty, cursor.run);
    properties.set(u"mqdeskOldest"_s, cursor.oldest);
    properties.set(u"mqdeskNewest"_s, cursor.newest);
    properties.set(u"mqdeskDepartures"_s, cursor.departures);
}

ChangeCursor changeCursorOf(const Properties& properties)
{
    return {properties.number(ChangeRunProperty), properties.number(u"mqdeskOldest"),
            properties.number(u"mqdeskNewest"), properties.number(u"mqdeskDepartures")};
}

} // namespace

QueueChanges QueueChanges::wholeList(std::vector<MessageId> ids)
{
    const qint64 total = std::ssize(ids);
    return {.startsOver = true, .arrivals = std::move(ids), .total = total};
}

Properties QueueChanges::replyProperties() const
{
    Properties properties{{u"mqdeskStartsOver"_s, startsOver}, {u"mqdeskTotal"_s, total}, {u"mqdeskLatest"_s, latest}};
    addChangeCursor(properties, cursor);
    return properties;
}

/// The number of arrivals (int32), the position (int64) and id of each, and then the ids of the departures.
QByteArray QueueChanges::replyBody() const
{
    QByteArray body;
    appendBigEndian(body, qint32(arrivals.size()));
    for (size_t index = 0; index < arrivals.size(); ++index) {
        appendBigEndian(body, positions[index]);
        body.append(arrivals[index].bytes());
    }
    return body + encodeMessageIds(departures);
}

Result<QueueChanges> QueueChanges::ofReply(const Packet& reply)
{
    const Properties given = reply.properties();
    if (!given.contains(ChangeRunProperty)) {
        MQ_LET(ids, decodeMessageIds(reply.rawBody()));
        return wholeList(std::move(ids));
    }
    return parseBytes(reply.rawBody(), [&](ByteReader& in) {
        QueueChanges changes{.startsOver = given.flag(u"mqdeskStartsOver"),
                             .total = given.number(u"mqdeskTotal"),
                             .latest = given.number(u"mqdeskLatest"),
                             .cursor = changeCursorOf(given)};
        for (auto left = in.read<qint32>(); left > 0; --left) {
            changes.positions.push_back(in.read<qint64>());
            changes.arrivals.emplace_back(in.take(MessageId::Size));
        }
        while (!in.atEnd())
            changes.departures.emplace_back(in.take(MessageId::Size));
        return changes;
    });
}

void ChangeRequest::addTo(Properties& browse) const
{
    addChangeCursor(browse, cursor);
    browse.set(u"mqdeskLimit"_s, limit);
}

std::optional<ChangeRequest> ChangeRequest::of(const Properties& browse)
{
    if (!browse.contains(ChangeRunProperty))
        return {};
    return ChangeRequest{changeCursorOf(browse), browse.number(u"mqdeskLimit")};
}

} // namespace mqdesk
