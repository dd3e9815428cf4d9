#include "content/messagejson.h"

#include "base/limits.h"
#include "content/draftedit.h"
#include "content/exportmarks.h"
#include "content/javascalar.h"
#include "content/valuejson.h"
#include "message/body.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace mqdesk {

namespace {

/// An integer that even a reader with only doubles keeps.
QJsonValue exactIntegerJson(qint64 number)
{
    constexpr qint64 Exact = qint64(1) << 53;
    return number > -Exact && number < Exact ? QJsonValue(number) : QJsonValue(QString::number(number));
}

QString destinationTypeWord(DestinationType type)
{
    return QString::fromLatin1(exportmark::DestinationTypeWords.at(int(type) - 1));
}

/// `implied` gets the items that a reader makes of these headers.
QJsonObject headersJson(const Packet& message, PacketDraft& implied)
{
    const DestinationType type = message.destination().type;
    QJsonObject json{{u"id"_s, message.id().text()},
                     {u"priority"_s, message.priority()},
                     {u"expiration"_s, exactIntegerJson(message.expiration())},
                     {u"destinationType"_s, destinationTypeWord(type)}};
    for (const auto& [key, flag] : exportmark::FlagFields) {
        if (message.has(flag) || flag == PacketFlag::Persistent)
            json[QLatin1StringView(key)] = message.has(flag);
    }
    for (const auto& [key, item] :
         {std::pair{u"deliveryTime"_s, Item::DeliveryTime}, {u"deliveryCount"_s, Item::DeliveryCount}}) {
        if (const qint64 number = message.number(item);
            number != 0 && (item == Item::DeliveryTime || std::in_range<qint32>(number))) {
            json[key] = exactIntegerJson(number);
            implied.setNumber(item, number);
        }
    }
    for (const auto& [key, item] : exportmark::TextFields) {
        // Text that could not be written back travels in "wire" alone.
        if (const QString text = message.text(item); !text.isEmpty() && setWholeText(implied, item, text))
            json[QLatin1StringView(key)] = textJson(text);
    }
    implied.setDestination({type, implied.destination().name});
    if (const auto replyTo = message.replyTo()) {
        json[u"replyToType"] = destinationTypeWord(replyTo->type);
        if (implied.items.contains(Item::ReplyTo))
            implied.setReplyTo(*replyTo);
    }
    return json;
}

/// Whatever the named headers do not give back.
QJsonObject wireJson(const Packet& message, const PacketDraft& implied)
{
    const QMap<Item, QByteArray> actual = message.draft().items;
    QJsonObject items;
    for (const auto& [item, bytes] : actual.asKeyValueRange()) {
        if (!implied.items.contains(item) || implied.items[item] != bytes)
            items[QString::number(quint16(item))] = bytesJson(bytes);
    }
    for (const Item item : implied.items.keys()) {
        if (!actual.contains(item))
            items[QString::number(quint16(item))] = QJsonValue::Null;
    }
    QJsonObject wire;
    if (!items.isEmpty())
        wire[u"items"] = items;
    if (const int flags = message.flags() & ~exportmark::NamedFlags)
        wire[u"flags"] = flags;
    if (message.consumerId() != 0)
        wire[u"consumerId"] = QString::number(message.consumerId());
    return wire;
}

/// A multiple of three, so that the parts' Base64 can be joined.
constexpr qsizetype BodyPartBytes = 192 * limits::KiB;

template <typename Visitor>
Result<void> forEachPart(QByteArrayView bytes, const Visitor& visit)
{
    for (qsizetype at = 0; at < bytes.size(); at += BodyPartBytes)
        MQ_TRY(visit(bytes.sliced(at, std::min(BodyPartBytes, bytes.size() - at))));
    return {};
}

bool hasTextBody(const Packet& message)
{
    const QByteArrayView raw = message.rawBody();
    if (message.has(PacketFlag::Compressed) || raw.startsWith("\xef\xbb\xbf") || !raw.isValidUtf8())
        return false;
    QStringDecoder decoder(QStringDecoder::Utf8);
    const auto isReadable = [&](QByteArrayView part) {
        return std::ranges::any_of(QString(decoder(part)), [](QChar c) { return isControl(c) && !c.isSpace(); })
                   ? Result<void>(Error())
                   : Result<void>();
    };
    return message.bodyType() == BodyType::Text
           || (message.bodyType() == BodyType::Bytes && forEachPart(raw, isReadable));
}

} // namespace

Result<void> writeMessageJson(const Packet& message, const QJsonObject& more,
                              const std::function<Result<void>(const QByteArray&)>& write)
{
    PacketDraft implied;
    QJsonObject json = headersJson(message, implied);
    if (const QJsonObject wire = wireJson(message, implied); !wire.isEmpty())
        json[u"wire"] = wire;
    json[u"sent"] = instantText(message.id().timestamp());
    json[u"properties"] = propertiesJson(message.properties());
    json[u"bodyType"] =
        message.isMessage() ? QString::fromLatin1(exportmark::BodyTypeWords.at(message.type() - 1)) : QString();
    for (auto field = more.begin(); field != more.end(); ++field)
        json.insert(field.key(), field.value());
    const QByteArrayView raw = message.rawBody();
    if (message.bodyType() == BodyType::None && raw.isEmpty() && !message.has(PacketFlag::Compressed))
        return write(QJsonDocument(json).toJson(QJsonDocument::Compact));

    const bool isText = hasTextBody(message);
    if (const QString preview = isText ? QString() : bodyPreview(message); !preview.isEmpty() && survivesJson(preview))
        json[u"bodyPreview"] = preview;
    MQ_TRY(write(QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1)
                 + (isText ? R"(,"body":")" : R"(,"bodyBase64":")")));
    QStringDecoder decoder(QStringDecoder::Utf8);
    MQ_TRY(forEachPart(raw, [&](QByteArrayView part) {
        if (!isText)
            return write(QByteArray::fromRawData(part.data(), part.size()).toBase64());
        // The blank keeps a U+FEFF at the start of a part from being taken for a byte order mark.
        const QByteArray list = QJsonDocument(QJsonArray{u' ' + QString(decoder(part))}).toJson(QJsonDocument::Compact);
        return write(list.sliced(3, list.size() - 5));
    }));
    return write("\"}");
}

} // namespace mqdesk
