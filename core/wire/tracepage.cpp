#include "wire/tracepage.h"

#include "base/bytes.h"

namespace mqdesk {

/// One byte array, because a Java map for each event would be ten times the size.
JavaValue TracePage::encode() const
{
    QByteArray out;
    for (const qint64 number : {run, dropped, latest})
        appendBigEndian(out, number);
    for (const TraceEvent& event : events) {
        appendBigEndian(out, event.number);
        appendBigEndian(out, event.time);
        appendBigEndian(out, quint8(event.kind));
        appendBigEndian(out, event.delivery);
        out.append(event.id.bytes());
        appendUtf(out, event.destination.uid());
        appendBigEndian(out, event.connection);
        appendBigEndian(out, event.transaction);
        for (const QString* text : {&event.clientId, &event.peer, &event.subscription, &event.detail})
            appendUtf(out, *text);
    }
    return out;
}

Result<TracePage> TracePage::decode(const JavaValue& reply)
{
    const auto* bytes = std::get_if<QByteArray>(&reply);
    return parseBytes(bytes ? *bytes : QByteArray(), [](ByteReader& in) {
        TracePage page{in.read<qint64>(), in.read<qint64>(), in.read<qint64>()};
        while (!in.atEnd()) {
            page.events.push_back({in.read<qint64>(), in.read<qint64>(), TraceEvent::Kind(in.read<quint8>()),
                                   in.read<qint32>(), MessageId(in.take(MessageId::Size)),
                                   DestinationKey::parse(in.readUtf()), in.read<qint64>(), in.read<qint64>(),
                                   in.readUtf(), in.readUtf(), in.readUtf(), in.readUtf()});
            if (page.events.back().kind > TraceEvent::Kind::Fault)
                in.fail(u"an unknown kind of event"_s);
        }
        return page;
    });
}

} // namespace mqdesk
