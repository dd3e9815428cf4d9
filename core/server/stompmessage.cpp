#include "server/stompmessage.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "message/body.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

Result<qint64> numericHeader(const StompFrame& frame, QStringView name, qint64 absent, qint64 maximum)
{
    const auto text = frame.header(name);
    bool isNumber = true;
    const qint64 number = text ? text->toLongLong(&isNumber) : absent;
    if (!isNumber || number < 0 || number > maximum)
        return Error{ErrorCode::Invalid,
                     u"The header %1 must be a number from 0 to %2."_s.arg(name, QString::number(maximum))};
    return number;
}

} // namespace

QString StompMapping::ownPrefix(DestinationType type) const
{
    return TemporaryPrefix
           + u"%1/stomp/%2/"_s.arg(type == DestinationType::Queue ? u"queue"_s : u"topic"_s,
                                   QString::number(m_connection));
}

Result<DestinationKey> StompMapping::destination(const QString& name) const
{
    static const QRegularExpression form(uR"(\A/(temp-)?(queue|topic)/(.{1,1000})\z)"_s);
    const auto match = form.match(name.trimmed());
    if (!match.hasMatch())
        return Error{
            ErrorCode::Invalid,
            u"'%1' is no destination. Start it with /queue/, /topic/, /temp-queue/ or /temp-topic/."_s.arg(name)};
    DestinationKey key{match.captured(2) == u"queue" ? DestinationType::Queue : DestinationType::Topic,
                       match.captured(3)};
    if (match.capturedLength(1) > 0 && !key.isTemporary())
        key.name.prepend(ownPrefix(key.type));
    return key;
}

QString StompMapping::name(const DestinationKey& key) const
{
    return u"/%1%2/%3"_s.arg(key.isTemporary() ? u"temp-"_s : QString(), key.isQueue() ? u"queue"_s : u"topic"_s,
                             owns(key) ? key.name.mid(ownPrefix(key.type).size()) : key.name);
}

Result<PacketDraft> StompMapping::message(const StompFrame& frame, EpochMs now) const
{
    static const QStringList ownHeaders =
        u"destination receipt transaction content-length expires priority type persistent reply-to "
        "correlation-id message-id subscription ack timestamp redelivered"_s.split(u' ');
    // Open MQ's bridge reads `expires` as a lifetime and other brokers as a time; no real time is as small as this.
    constexpr qint64 LongestLifetimeMs = 100'000'000'000;
    MQ_LET(to, destination(frame.header(u"destination").value_or(QString())));
    MQ_LET(priority, numericHeader(frame, u"priority", 4, 9));
    MQ_LET(expires, numericHeader(frame, u"expires", 0, std::numeric_limits<qint64>::max()));

    PacketDraft draft =
        PacketDraft::message(frame.header(u"content-length") ? BodyType::Bytes : BodyType::Text, to, frame.body);
    draft.priority = quint8(priority);
    draft.expiration = expires > 0 && expires < LongestLifetimeMs ? now + expires : expires;
    draft.setFlag(PacketFlag::Persistent, frame.header(u"persistent").value_or(QString()).toLower() == u"true");
    draft.setText(Item::Type, frame.header(u"type").value_or(QString()));
    draft.setText(Item::CorrelationId, frame.header(u"correlation-id").value_or(QString()));
    if (const auto replyName = frame.header(u"reply-to")) {
        MQ_LET(replyTo, destination(*replyName));
        draft.setReplyTo(replyTo);
    }
    for (const auto& [header, value] : frame.headers) {
        const bool isOwn = ownHeaders.contains(header);
        if (std::max(toModifiedUtf8(header).size(), toModifiedUtf8(value).size())
            > (isOwn ? limits::ItemBytes : limits::UtfBytes))
            return Error{ErrorCode::TooLarge,
                         u"The header %1 is too long for a JMS message."_s.arg(oneLine(header, 40))};
        if (!isOwn && !draft.properties.contains(header))
            draft.properties.set(header, value);
    }
    return draft;
}

StompFrame StompMapping::frame(const Packet& message, std::vector<std::pair<QString, QString>> headers) const
{
    const auto plain = plainBody(message);
    StompFrame frame{u"MESSAGE"_s, std::move(headers), plain ? *plain : message.rawBody().toByteArray()};
    const auto add = [&](const QString& header, const QString& value) { frame.headers.emplace_back(header, value); };
    add(u"destination"_s, name(message.destination()));
    add(u"message-id"_s, message.id().text());
    add(u"timestamp"_s, QString::number(message.id().timestamp()));
    add(u"expires"_s, QString::number(message.expiration()));
    add(u"priority"_s, QString::number(message.priority()));
    if (message.item(Item::Type))
        add(u"type"_s, message.text(Item::Type));
    if (message.item(Item::CorrelationId))
        add(u"correlation-id"_s, message.text(Item::CorrelationId));
    if (const auto replyTo = message.replyTo())
        add(u"reply-to"_s, name(*replyTo));

    const BodyType type = message.bodyType();
    if (type == BodyType::Map || type == BodyType::Stream || type == BodyType::Object)
        add(u"content-type"_s, u"application/x-java-serialized-object"_s);
    if (!plain)
        add(u"content-encoding"_s, u"deflate"_s);
    if ((type != BodyType::Text && type != BodyType::None) || frame.body.contains('\0'))
        add(u"content-length"_s, QString::number(frame.body.size()));
    // A property must not be mistaken for one of the protocol's headers.
    const StompFrame own{.headers = frame.headers};
    for (const auto& [property, value] : message.properties()) {
        if (!own.header(property) && property != u"content-length" && property != u"ack")
            add(property, propertyText(value));
    }
    return frame;
}

} // namespace mqdesk
