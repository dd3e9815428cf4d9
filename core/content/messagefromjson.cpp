#include "base/limits.h"
#include "content/draftedit.h"
#include "content/exportmarks.h"
#include "content/messagejson.h"
#include "content/valuejson.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "message/body.h"

#include <QVarLengthArray>

namespace mqdesk {

namespace {

/// Takes fields out of an object, so that what is left at the end is unknown. The first fault is kept.
class FieldReader
{
public:
    explicit FieldReader(const simdjson::dom::object& json)
    {
        for (const auto [key, value] : json)
            m_fields.emplace_back(key, value);
    }

    /// Absent for null. Of a key that is there twice, the last counts.
    std::optional<JsonElement> take(std::string_view key)
    {
        std::optional<JsonElement> found;
        for (auto& [name, value] : m_fields) {
            // The first letter rules most names out without a call.
            if (value && name.starts_with(key.front()) && name == key)
                found = std::exchange(value, {});
        }
        return found && !found->is_null() ? found : std::nullopt;
    }

    template <typename T, typename Parser>
    T take(std::string_view key, T absent, const Parser& parse)
    {
        const auto value = take(key);
        if (!value)
            return absent;
        Result<T> parsed = parse(*value);
        check(key, parsed);
        return parsed ? std::move(*parsed) : std::move(absent);
    }

    qint64 integer(std::string_view key, qint64 absent = 0, qint64 least = std::numeric_limits<qint64>::min(),
                   qint64 most = std::numeric_limits<qint64>::max())
    {
        return take(key, absent, [&](JsonElement value) { return integerFromJson(value, least, most); });
    }

    bool flag(std::string_view key, bool absent)
    {
        return take(key, absent, [](JsonElement value) -> Result<bool> {
            if (value.is_bool())
                return value.get_bool().value_unsafe();
            return Error{ErrorCode::Invalid, Tr::tr("Write true or false, without quotes.")};
        });
    }

    /// The enumerator whose word is given; enumerators count from 1.
    template <typename Enum>
    Enum choice(std::string_view key, std::span<const char* const> words, Enum absent)
    {
        return take(key, absent, [&](JsonElement value) -> Result<Enum> {
            for (size_t index = 0; index < words.size(); ++index) {
                if (stringBytes(value).trimmed().compare(words[index], Qt::CaseInsensitive) == 0)
                    return Enum(index + 1);
            }
            return Error{ErrorCode::Invalid,
                         Tr::tr("Use one of: %1.")
                             .arg(QString::fromLatin1(QByteArrayList(words.begin(), words.end()).join(", ")))};
        });
    }

    template <typename T>
    void check(std::string_view key, const Result<T>& result)
    {
        if (!result && m_outcome)
            m_outcome = inField(QString::fromUtf8(QByteArrayView(key)), result.error());
    }

    Result<void> finish()
    {
        for (const auto& [name, value] : m_fields) {
            if (value)
                check(name, Result<void>(Error{ErrorCode::Invalid, Tr::tr("A message has no such field.")}));
        }
        return m_outcome;
    }

private:
    QVarLengthArray<std::pair<std::string_view, std::optional<JsonElement>>, 24> m_fields;
    Result<void> m_outcome;
};

Result<MessageId> idFromJson(JsonElement json)
{
    if (const auto id = MessageId::fromBytes(stringBytes(json).trimmed()))
        return *id;
    return Error{ErrorCode::Invalid, Tr::tr("This is not an Open MQ message id. Leave it out to get a new one.")};
}

void readHeaders(FieldReader& fields, PacketDraft& draft)
{
    draft.id = fields.take("id", MessageId(), idFromJson);
    draft.priority = quint8(fields.integer("priority", 4, 0, 9));
    draft.expiration = fields.integer("expiration");
    for (const auto& [key, flag] : exportmark::FlagFields)
        draft.setFlag(flag, fields.flag(key, flag == PacketFlag::Persistent));
    draft.setNumber(Item::DeliveryTime, fields.integer("deliveryTime"));
    draft.setNumber(Item::DeliveryCount, fields.integer("deliveryCount", 0, std::numeric_limits<qint32>::min(),
                                                        std::numeric_limits<qint32>::max()));
    DestinationKey to{fields.choice("destinationType", exportmark::DestinationTypeWords, DestinationType::Queue)};
    DestinationKey replyTo{fields.choice("replyToType", exportmark::DestinationTypeWords, DestinationType::Queue)};
    for (const auto& [key, item] : exportmark::TextFields) {
        const QString text = fields.take(key, QString(), textFromJson);
        if (!text.isEmpty())
            fields.check(key, setWholeText(draft, item, text));
        if (item == Item::Destination || item == Item::ReplyTo)
            (item == Item::Destination ? to : replyTo).name = text;
    }
    draft.setDestination(to);
    if (!replyTo.name.isEmpty())
        draft.setReplyTo(replyTo);
}

Result<simdjson::dom::object> objectFromJson(JsonElement json)
{
    if (json.is_object())
        return json.get_object().value_unsafe();
    return Error{ErrorCode::Invalid, Tr::tr("A JSON object is expected.")};
}

Result<void> readItems(JsonElement json, PacketDraft& draft)
{
    MQ_LET(items, objectFromJson(json));
    for (const auto [key, value] : items) {
        MQ_LET(number, integerFromText(QString::fromUtf8(QByteArrayView(key)), 1, 0xffff));
        draft.items.remove(Item(number));
        if (value.is_null())
            continue;
        MQ_LET(bytes, bytesFromJson(value));
        if (bytes.size() > limits::UtfBytes)
            return Error{ErrorCode::TooLarge, Tr::tr("A header holds at most %L1 bytes.").arg(limits::UtfBytes)};
        draft.items.insert(Item(number), bytes);
    }
    return {};
}

Result<void> readWire(JsonElement json, PacketDraft& draft)
{
    MQ_LET(wire, objectFromJson(json));
    FieldReader fields(wire);
    draft.flags |= quint16(fields.integer("flags", 0, 0, 0xffff) & ~exportmark::NamedFlags);
    draft.consumerId = fields.integer("consumerId");
    if (const auto items = fields.take("items"))
        MQ_TRY(readItems(*items, draft));
    return fields.finish();
}

Result<QByteArray> mapBodyFromJson(JsonElement json)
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

/// Text stays in the parser's buffer.
Result<QByteArray> plainBodyFromJson(BodyType type, JsonElement json)
{
    if (type == BodyType::Map)
        return mapBodyFromJson(json);
    if (type != BodyType::Text && type != BodyType::Bytes)
        return Error{ErrorCode::Invalid, Tr::tr("This type of body needs “bodyBase64”.")};
    if (!json.is_string()) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("Write the body as text in double quotes, or set “bodyType” to “map”.")};
    }
    return QByteArray::fromRawData(stringBytes(json).data(), stringBytes(json).size());
}

void readBody(FieldReader& fields, PacketDraft& draft)
{
    const auto raw = fields.take("bodyBase64");
    const auto plain = fields.take("body");
    const BodyType type = fields.choice("bodyType", exportmark::BodyTypeWords,
                                        plain ? BodyType::Text
                                        : raw ? BodyType::Bytes
                                              : BodyType::None);
    draft.type = quint16(type);
    const Result<QByteArray> body =
        raw && plain ? Error{ErrorCode::Invalid, Tr::tr("Give either this or “bodyBase64”, not both.")}
        : raw        ? bytesFromJson(*raw)
        : plain      ? plainBodyFromJson(type, *plain)
                     : emptyBody(type);
    fields.check(plain ? "body" : "bodyBase64", body);
    if (body && raw)
        draft.body = *body;
    else if (body)
        setPlainBody(draft, *body);
}

} // namespace

Result<Packet> messageFromJson(const simdjson::dom::object& json, const std::optional<MessageId>& id)
{
    if (json.size() == 0)
        return Error{ErrorCode::Invalid, Tr::tr("The message has no fields. Give it at least a “body”.")};
    FieldReader fields(json);
    PacketDraft draft;
    readHeaders(fields, draft);
    draft.id = id.value_or(draft.id);
    if (const auto wire = fields.take("wire"))
        fields.check("wire", readWire(*wire, draft));
    draft.properties = fields.take("properties", Properties(), propertiesFromJson);
    readBody(fields, draft);
    // These two are only for people to read.
    fields.take("sent");
    fields.take("bodyPreview");
    MQ_TRY(fields.finish());
    return draft.encode();
}

} // namespace mqdesk
