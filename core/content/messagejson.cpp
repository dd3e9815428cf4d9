#include "content/messagejson.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "content/draftedit.h"
#include "content/javascalar.h"
#include "content/valuejson.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "message/body.h"

namespace mqdesk {

namespace {

constexpr std::array<std::pair<QStringView, Item>, 4> TextFields{{{u"destination", Item::Destination},
                                                                  {u"correlationId", Item::CorrelationId},
                                                                  {u"type", Item::Type},
                                                                  {u"replyTo", Item::ReplyTo}}};
constexpr std::array<std::pair<QStringView, quint16>, 3> FlagFields{{{u"persistent", PacketFlag::Persistent},
                                                                     {u"redelivered", PacketFlag::Redelivered},
                                                                     {u"compressed", PacketFlag::Compressed}}};
constexpr std::array<std::pair<QStringView, Item>, 2> NumberFields{
    {{u"deliveryTime", Item::DeliveryTime}, {u"deliveryCount", Item::DeliveryCount}}};
constexpr quint16 NamedFlags =
    PacketFlag::Queue | PacketFlag::Persistent | PacketFlag::Redelivered | PacketFlag::Compressed;

/// In the order of BodyType.
QStringList bodyTypeWords()
{
    return u"text bytes map stream object none"_s.split(u' ');
}

/// In the order of DestinationType.
QStringList destinationTypeWords()
{
    return {u"queue"_s, u"topic"_s};
}

/// An integer that even a reader with only doubles keeps.
QJsonValue exactIntegerJson(qint64 number)
{
    constexpr qint64 Exact = qint64(1) << 53;
    return number > -Exact && number < Exact ? QJsonValue(number) : QJsonValue(QString::number(number));
}

/// Takes fields out of an object, so that what is left at the end is unknown. The first fault is kept.
class FieldReader
{
public:
    explicit FieldReader(QJsonObject json) : m_json(std::move(json)) {}

    bool has(QStringView key) const { return m_json.contains(key) && !m_json[key].isNull(); }
    void skip(QStringView key) { m_json.remove(key); }

    template <typename T, typename Parser>
    T take(QStringView key, T absent, const Parser& parse)
    {
        const bool present = has(key);
        const QJsonValue value = m_json.take(key);
        if (!present)
            return absent;
        const Result<T> parsed = parse(value);
        check(key, parsed);
        return parsed ? *parsed : absent;
    }

    QString text(QStringView key) { return take(key, QString(), textFromJson); }

    qint64 integer(QStringView key, qint64 absent = 0, qint64 least = std::numeric_limits<qint64>::min(),
                   qint64 most = std::numeric_limits<qint64>::max())
    {
        return take(key, absent, [&](const QJsonValue& value) { return integerFromJson(value, least, most); });
    }

    bool flag(QStringView key, bool absent)
    {
        return take(key, absent, [](const QJsonValue& value) -> Result<bool> {
            if (value.isBool())
                return value.toBool();
            return Error{ErrorCode::Invalid, Tr::tr("Write true or false, without quotes.")};
        });
    }

    /// The enumerator whose word is given; enumerators count from 1.
    template <typename Enum>
    Enum choice(QStringView key, const QStringList& words, Enum absent)
    {
        return take(key, absent, [&](const QJsonValue& value) -> Result<Enum> {
            if (const qsizetype index = words.indexOf(value.toString().trimmed().toLower()); index >= 0)
                return Enum(index + 1);
            return Error{ErrorCode::Invalid, Tr::tr("Use one of: %1.").arg(words.join(u", "))};
        });
    }

    template <typename T>
    void check(QStringView key, const Result<T>& result)
    {
        if (!result && m_outcome)
            m_outcome = inField(key.toString(), result.error());
    }

    Result<void> finish() const
    {
        if (m_outcome && !m_json.isEmpty())
            return inField(m_json.begin().key(), {ErrorCode::Invalid, Tr::tr("A message has no such field.")});
        return m_outcome;
    }

private:
    QJsonObject m_json;
    Result<void> m_outcome;
};

Result<MessageId> idFromJson(const QJsonValue& json)
{
    if (const auto id = MessageId::fromText(json.toString().trimmed()))
        return *id;
    return Error{ErrorCode::Invalid, Tr::tr("This is not an Open MQ message id. Leave it out to get a new one.")};
}

void readHeaders(FieldReader& fields, PacketDraft& draft)
{
    draft.id = fields.take(u"id", MessageId(), idFromJson);
    draft.priority = quint8(fields.integer(u"priority", 4, 0, 9));
    draft.expiration = fields.integer(u"expiration");
    for (const auto& [key, flag] : FlagFields)
        draft.setFlag(flag, fields.flag(key, flag == PacketFlag::Persistent));
    draft.setNumber(Item::DeliveryTime, fields.integer(u"deliveryTime"));
    draft.setNumber(Item::DeliveryCount, fields.integer(u"deliveryCount", 0, std::numeric_limits<qint32>::min(),
                                                        std::numeric_limits<qint32>::max()));
    QMap<Item, QString> texts;
    for (const auto& [key, item] : TextFields) {
        texts[item] = fields.text(key);
        fields.check(key, setWholeText(draft, item, texts[item]));
    }
    draft.setDestination(
        {fields.choice(u"destinationType", destinationTypeWords(), DestinationType::Queue), texts[Item::Destination]});
    const auto replyType = fields.choice(u"replyToType", destinationTypeWords(), DestinationType::Queue);
    if (!texts[Item::ReplyTo].isEmpty())
        draft.setReplyTo({replyType, texts[Item::ReplyTo]});
}

QJsonObject headersJson(const Packet& message)
{
    QJsonObject json{{u"id"_s, message.id().text()},
                     {u"priority"_s, message.priority()},
                     {u"expiration"_s, exactIntegerJson(message.expiration())},
                     {u"destinationType"_s, destinationTypeWords()[int(message.destination().type) - 1]}};
    for (const auto& [key, flag] : FlagFields) {
        if (message.has(flag) || flag == PacketFlag::Persistent)
            json[key] = message.has(flag);
    }
    for (const auto& [key, item] : NumberFields) {
        if (const qint64 number = message.number(item);
            number != 0 && (item == Item::DeliveryTime || std::in_range<qint32>(number)))
            json[key] = exactIntegerJson(number);
    }
    for (const auto& [key, item] : TextFields) {
        // Text that could not be written back travels in "wire" alone.
        PacketDraft trial;
        if (const QString text = message.text(item); !text.isEmpty() && setWholeText(trial, item, text))
            json[key] = textJson(text);
    }
    if (const auto replyTo = message.replyTo())
        json[u"replyToType"] = destinationTypeWords()[int(replyTo->type) - 1];
    return json;
}

/// Whatever the named headers do not give back.
QJsonObject wireJson(const Packet& message, const QJsonObject& headers)
{
    PacketDraft implied;
    FieldReader fields(headers);
    readHeaders(fields, implied);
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
    if (const int flags = message.flags() & ~NamedFlags)
        wire[u"flags"] = flags;
    if (message.consumerId() != 0)
        wire[u"consumerId"] = QString::number(message.consumerId());
    return wire;
}

Result<QJsonObject> objectFromJson(const QJsonValue& json)
{
    if (json.isObject())
        return json.toObject();
    return Error{ErrorCode::Invalid, Tr::tr("A JSON object is expected.")};
}

Result<void> readWire(const QJsonObject& wire, PacketDraft& draft)
{
    FieldReader fields(wire);
    draft.flags |= quint16(fields.integer(u"flags", 0, 0, 0xffff) & ~NamedFlags);
    draft.consumerId = fields.integer(u"consumerId");
    const QJsonObject items = fields.take(u"items", QJsonObject(), objectFromJson);
    for (auto item = items.begin(); item != items.end(); ++item) {
        MQ_LET(number, integerFromJson(item.key(), 1, 0xffff));
        draft.items.remove(Item(number));
        if (item.value().isNull())
            continue;
        MQ_LET(bytes, bytesFromJson(item.value()));
        if (bytes.size() > limits::UtfBytes)
            return Error{ErrorCode::TooLarge, Tr::tr("A header holds at most %L1 bytes.").arg(limits::UtfBytes)};
        draft.items.insert(Item(number), bytes);
    }
    return fields.finish();
}

Result<QByteArray> mapBodyFromJson(const QJsonValue& json)
{
    MQ_LET(values, propertiesFromJson(json));
    JavaEntries entries;
    for (const auto& [name, value] : values) {
        entries.emplace_back(name, std::visit(
                                       []<typename T>(const T& held) -> JavaValue {
                                           if constexpr (std::is_same_v<T, SerializedObject>)
                                               return held.bytes;
                                           else
                                               return held;
                                       },
                                       value));
    }
    return writeJavaStream({javaHashMap(entries)});
}

Result<QByteArray> plainBodyFromJson(BodyType type, const QJsonValue& json)
{
    if (type == BodyType::Map)
        return mapBodyFromJson(json);
    if (type != BodyType::Text && type != BodyType::Bytes)
        return Error{ErrorCode::Invalid, Tr::tr("This type of body needs “bodyBase64”.")};
    if (!json.isString()) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("Write the body as text in double quotes, or set “bodyType” to “map”.")};
    }
    return encodeText(json.toString(), "UTF-8");
}

void readBody(FieldReader& fields, PacketDraft& draft)
{
    const bool isRaw = fields.has(u"bodyBase64");
    const bool isPlain = fields.has(u"body");
    const BodyType type = fields.choice(u"bodyType", bodyTypeWords(),
                                        isPlain ? BodyType::Text
                                        : isRaw ? BodyType::Bytes
                                                : BodyType::None);
    draft.type = quint16(type);
    draft.body = fields.take(u"bodyBase64", emptyBody(type), bytesFromJson);
    const QByteArray plain = fields.take(u"body", draft.body, [&](const QJsonValue& json) -> Result<QByteArray> {
        if (isRaw)
            return Error{ErrorCode::Invalid, Tr::tr("Give either this or “bodyBase64”, not both.")};
        return plainBodyFromJson(type, json);
    });
    if (!isRaw)
        setPlainBody(draft, plain);
}

void addBodyJson(const Packet& message, QJsonObject& json)
{
    const BodyType type = message.bodyType();
    const QByteArrayView raw = message.rawBody();
    const bool isCompressed = message.has(PacketFlag::Compressed);
    json[u"bodyType"] = bodyTypeWords().value(int(type) - 1);
    if (type == BodyType::None && raw.isEmpty() && !isCompressed)
        return;
    if (!isCompressed && (type == BodyType::Text || (type == BodyType::Bytes && readableText(raw)))) {
        const QString text = QString::fromUtf8(raw);
        if (survivesJson(text) && QByteArrayView(text.toUtf8()) == raw) {
            json[u"body"] = text;
            return;
        }
    }
    json[u"bodyBase64"] = bytesJson(raw);
    if (const QString preview = bodyPreview(message); !preview.isEmpty() && survivesJson(preview))
        json[u"bodyPreview"] = preview;
}

} // namespace

QJsonObject messageJson(const Packet& message)
{
    QJsonObject json = headersJson(message);
    if (const QJsonObject wire = wireJson(message, json); !wire.isEmpty())
        json[u"wire"] = wire;
    json[u"sent"] = instantText(message.id().timestamp());
    json[u"properties"] = propertiesJson(message.properties());
    addBodyJson(message, json);
    return json;
}

Result<Packet> messageFromJson(const QJsonObject& json)
{
    if (json.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("The message has no fields. Give it at least a “body”.")};
    FieldReader fields(json);
    PacketDraft draft;
    readHeaders(fields, draft);
    fields.check(u"wire", readWire(fields.take(u"wire", QJsonObject(), objectFromJson), draft));
    draft.properties = fields.take(u"properties", Properties(), propertiesFromJson);
    readBody(fields, draft);
    // These two are only for people to read.
    fields.skip(u"sent");
    fields.skip(u"bodyPreview");
    MQ_TRY(fields.finish());
    return draft.encode();
}

} // namespace mqdesk
