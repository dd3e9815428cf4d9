#include "fields/messagefields.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/text.h"
#include "message/body.h"
#include "message/death.h"

namespace mqdesk {

namespace {

constexpr QStringView CausedBy = u"\nCaused by: ";

enum PackedMark { PackedType = 0x07, PackedUntyped = 0x08, PackedValue = 0x10, PackedScalar = 0x20 };

FieldValue textField(const QString& text)
{
    return {text.isEmpty() ? FieldType::Null : FieldType::Text, text};
}

FieldValue numberField(qint64 number)
{
    return {FieldType::Number, QString::number(number)};
}

std::optional<FieldValue> headerField(const Packet& message, const QString& name)
{
    if (name == u"JMSMessageID")
        return textField(message.id().text());
    if (name == u"JMSCorrelationID")
        return textField(message.text(Item::CorrelationId));
    if (name == u"JMSType")
        return textField(message.text(Item::Type));
    if (name == u"JMSReplyTo")
        return textField(message.text(Item::ReplyTo));
    if (name == u"JMSDestination")
        return textField(message.destination().name);
    if (name == u"JMSPriority")
        return numberField(message.priority());
    if (name == u"JMSTimestamp")
        return numberField(message.id().timestamp());
    if (name == u"JMSExpiration")
        return numberField(message.expiration());
    if (name == u"JMSDeliveryMode")
        return textField(message.has(PacketFlag::Persistent) ? u"PERSISTENT"_s : u"NON_PERSISTENT"_s);
    return {};
}

} // namespace

qsizetype rootCauseStart(QStringView stackTrace)
{
    qsizetype start = 0;
    // Line by line, since Qt searches quickly only for one character, and forwards. What is indented belongs to a
    // suppressed exception.
    for (qsizetype end = stackTrace.indexOf(u'\n'); end >= 0; end = stackTrace.indexOf(u'\n', end + 1)) {
        if (end + 1 < stackTrace.size() && stackTrace[end + 1] == u'C' && stackTrace.sliced(end).startsWith(CausedBy))
            start = end;
    }
    return start;
}

QString rootCause(const QString& stackTrace)
{
    QStringView rest = QStringView(stackTrace).sliced(rootCauseStart(stackTrace));
    rest = rest.sliced(rest.startsWith(CausedBy) ? CausedBy.size() : 0);
    return oneLine(rest.left(rest.indexOf(u'\n')).trimmed().toString(), 1000);
}

FieldValue fieldValueOf(const PropertyValue& value)
{
    const bool isText = std::holds_alternative<QString>(value) || std::holds_alternative<SerializedObject>(value);
    return {isText                                ? FieldType::Text
            : std::holds_alternative<bool>(value) ? FieldType::Boolean
                                                  : FieldType::Number,
            propertyText(value)};
}

const BodyTree& MessageFields::body()
{
    return m_body ? *m_body : m_body.emplace(m_message);
}

const Properties& MessageFields::properties()
{
    return m_properties ? *m_properties : m_properties.emplace(m_message.properties());
}

FieldValue MessageFields::named(const Field& field)
{
    const QString& name = field.name;
    if (field.root == Field::Root::Body)
        return body().text() ? FieldValue{FieldType::Text, QString::fromUtf8(*body().text())} : FieldValue();
    if (field.root == Field::Root::Property) {
        if (const auto header = headerField(m_message, name))
            return *header;
        const PropertyValue* value = properties().find(name);
        return value ? fieldValueOf(*value) : FieldValue();
    }
    if (field.root == Field::Root::Message) {
        if (name != u"size")
            return textField(name == u"type" ? bodyTypeName(m_message.bodyType()) : body().problem());
        return numberField(m_message.rawBody().size());
    }
    const auto death = Death::of(properties());
    if (!death)
        return {};
    if (name == u"exception")
        return textField(death->exception.isEmpty() ? m_exception : rootCause(death->exception));
    if (name == u"time")
        return numberField(death->time);
    return textField(name == u"origin" ? m_message.destination().name : deathReasonName(death->reason));
}

/// One byte says whether the body is faulty. Then each value has a byte for its type and marks, one for its length,
/// and its text.
QByteArray MessageFields::pack(const Field& field)
{
    constexpr qsizetype MostBytes = 200;
    const FieldValues all = values(field);
    const bool hasList = std::ranges::count(all, FieldType::List, &FieldValue::type) > 0;
    const bool needsBody =
        field.root == Field::Root::Body || (field.root == Field::Root::Message && field.name == u"error");
    QByteArray packed(1, char(needsBody && hasUnparsedBody()));
    const auto add = [&](const FieldValue& value, int marks) {
        const QByteArray text = toModifiedUtf8(QStringView(value.text).left(MostBytes));
        packed.append(char(int(value.type) | marks | (value.isUntyped ? PackedUntyped : 0)))
            .append(char(text.size()))
            .append(text);
        return packed.size() <= MostBytes;
    };
    const bool fits =
        std::ranges::all_of(all,
                            [&](const FieldValue& value) {
                                return add(value, PackedValue | (!hasList && value.isScalar() ? PackedScalar : 0));
                            })
        && (!hasList
            || std::ranges::all_of(scalars(field), [&](const FieldValue& value) { return add(value, PackedScalar); }));
    return fits ? packed : QByteArray();
}

FieldValues MessageFields::unpacked(const Field& field, bool wantsScalars)
{
    const QByteArrayView packed =
        std::ranges::find_if(m_packed, [&](const auto& known) { return known.first->text == field.text; })->second;
    m_wasUnparsed = m_wasUnparsed || packed.front() != 0;
    FieldValues found;
    for (qsizetype at = 1; at < packed.size(); at += 2 + quint8(packed[at + 1])) {
        if (packed[at] & (wantsScalars ? PackedScalar : PackedValue))
            found.push_back({FieldType(packed[at] & PackedType),
                             fromModifiedUtf8(packed.sliced(at + 2, quint8(packed[at + 1]))),
                             (packed[at] & PackedUntyped) != 0});
    }
    return found;
}

FieldValues MessageFields::values(const Field& field)
{
    if (m_message.isNull())
        return unpacked(field, false);
    if (field.root != Field::Root::Body || (field.steps.empty() && body().text())) {
        FieldValue value = named(field);
        return value.type == FieldType::Null ? FieldValues() : FieldValues{std::move(value)};
    }
    FieldValues found;
    for (const qint32 node : body().find(field.steps))
        found.push_back(body().valueOf(node));
    return found;
}

FieldValues MessageFields::scalars(const Field& field)
{
    if (m_message.isNull())
        return unpacked(field, true);
    FieldValues found = values(field);
    if (std::ranges::count(found, FieldType::List, &FieldValue::type) > 0) {
        Field elements = field;
        elements.steps.push_back({Field::Step::Kind::AnyIndex});
        found = values(elements);
    }
    std::erase_if(found, [](const FieldValue& value) { return !value.isScalar(); });
    return found;
}

QString MessageFields::cell(const Field& field, qsizetype length)
{
    // A column could always name a property, also one called `body` or `dead.letter`.
    if (const PropertyValue* value = properties().find(field.text))
        return oneLine(propertyText(*value), length);
    QString text;
    for (const FieldValue& value : scalars(field)) {
        if (text.size() <= length)
            text += (text.isEmpty() ? QString() : u", "_s) + value.text.left(length + 1);
    }
    return oneLine(text, length);
}

void MessageFields::forEach(const std::function<void(const QString&, const FieldValue&)>& visit)
{
    for (const auto& [name, value] : properties())
        visit(Field::propertyText(name), fieldValueOf(value));
    for (const QString& name : {u"JMSType"_s, u"JMSPriority"_s, u"JMSDeliveryMode"_s, u"JMSCorrelationID"_s}) {
        if (const FieldValue value = headerField(m_message, name).value(); value.isScalar())
            visit(name, value);
    }
    const std::vector<BodyNode>& nodes = body().nodes();
    // A path is empty where it would be too long to be of use.
    QStringList paths{u"body"_s};
    for (qint32 node = 1; node < std::min<qint64>(std::ssize(nodes), limits::ProfiledValues); ++node) {
        const QByteArrayView name = nodes[node].name;
        const QString above = paths[nodes[node].parent];
        const bool fits = !above.isEmpty() && above.size() + name.size() < 3 * limits::FieldSteps;
        paths += !fits ? QString() : above + (name.isNull() ? u"[*]"_s : Field::stepText(QString::fromUtf8(name)));
        if (fits)
            visit(paths.last(), body().valueOf(node));
    }
}

} // namespace mqdesk
