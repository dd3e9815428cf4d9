#include "fields/messagefields.h"

#include "base/limits.h"
#include "base/text.h"
#include "message/body.h"
#include "message/death.h"

namespace mqdesk {

namespace {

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

QString rootCause(const QString& stackTrace)
{
    // What is indented belongs to a suppressed exception.
    static const QString causedBy = u"\nCaused by: "_s;
    const qsizetype inner = stackTrace.lastIndexOf(causedBy);
    return oneLine(stackTrace.mid(inner < 0 ? 0 : inner + causedBy.size()).section(u'\n', 0, 0).trimmed(), 1000);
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

FieldValues MessageFields::values(const Field& field)
{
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
