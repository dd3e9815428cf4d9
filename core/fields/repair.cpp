#include "fields/repair.h"

#include "base/encoding.h"
#include "base/text.h"
#include "content/decodedbody.h"
#include "content/draftedit.h"
#include "fields/messagefields.h"
#include "fields/textedit.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "message/body.h"

namespace mqdesk {

namespace {

/// The Java type that a value gets: the one asked for, else the one that it had.
QString javaTypeFor(const Edit& edit, const QString& had, const QString& value)
{
    const QString& asked = edit.type();
    if (asked == u"number")
        return value.contains(u'.') ? u"double"_s : u"long"_s;
    return asked == u"text" || (asked.isEmpty() && had.isEmpty()) ? u"String"_s : asked.isEmpty() ? had : asked;
}

Result<PropertyValue> typedValue(const Edit& edit, const QString& had, const QString& text)
{
    auto value = parsePropertyValue(javaTypeFor(edit, had, text), text);
    return value ? value : Error{value.error().code, u"%1: %2"_s.arg(edit.field().text, value.error().message)};
}

/// Edits named values: properties, or the entries of a map. `changed` makes a value from the old one, if there is any.
template <typename Entries, typename Change>
Result<void> editEntries(Entries& entries, const QString& name, const Edit& edit, bool& adds, const Change& changed)
{
    const auto named = [&](const QString& wanted) {
        return std::ranges::find(entries, wanted, &Entries::value_type::first);
    };
    const auto entry = named(name);
    if (entry == entries.end()) {
        if (edit.kind() == Edit::Kind::Set) {
            MQ_LET(value, changed(nullptr));
            entries.emplace_back(name, value);
            adds = true;
        }
    } else if (edit.kind() == Edit::Kind::Unset) {
        std::erase_if(entries, [&](const auto& other) { return other.first == name; });
    } else if (edit.kind() != Edit::Kind::Rename) {
        MQ_LET(value, changed(&entry->second));
        entry->second = value;
    } else if (name != edit.value() && named(edit.value()) != entries.end()) {
        return Error{ErrorCode::Conflict, Tr::tr("There is a field %1 already.").arg(oneLine(edit.value(), 60))};
    } else {
        entry->first = edit.value();
    }
    return {};
}

Result<void> editHeader(PacketDraft& draft, const Packet& message, const Edit& edit)
{
    const QString& name = edit.field().name;
    const bool isText = name == u"JMSType" || name == u"JMSCorrelationID";
    const Item item = name == u"JMSType" ? Item::Type : Item::CorrelationId;
    MQ_LET(value, edit.applyTo(isText ? message.text(item) : MessageFields(message).cell(edit.field())));
    if (isText)
        return setWholeText(draft, item, value);
    const bool isPriority = name == u"JMSPriority";
    if (isPriority && value.size() == 1 && value.front() >= u'0' && value.front() <= u'9')
        draft.priority = quint8(value.toInt());
    else if (!isPriority && (value == u"PERSISTENT" || value == u"NON_PERSISTENT"))
        draft.setFlag(PacketFlag::Persistent, value == u"PERSISTENT");
    else
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 takes %2, not “%3”.")
                         .arg(name, isPriority ? u"0…9"_s : u"PERSISTENT, NON_PERSISTENT"_s, oneLine(value, 60))};
    return {};
}

Result<void> editProperty(PacketDraft& draft, const Edit& edit, bool& adds)
{
    std::vector<Properties::Entry> entries(draft.properties.begin(), draft.properties.end());
    MQ_TRY(editEntries(entries, edit.field().name, edit, adds, [&](const PropertyValue* old) -> Result<PropertyValue> {
        MQ_LET(text, edit.applyTo(old ? propertyText(*old) : QString()));
        return old && edit.type().isEmpty() && text == propertyText(*old)
                   ? *old
                   : typedValue(edit, old ? propertyTypeName(*old) : QString(), text);
    }));
    draft.properties = Properties(entries);
    return {};
}

Result<QByteArray> editedMap(const QByteArray& plain, const Edit& edit, bool& adds)
{
    MQ_LET(entries, bodyEntries(BodyType::Map, plain));
    const std::vector<Field::Step>& steps = edit.field().steps;
    if (steps.size() != 1 || steps.front().kind > Field::Step::Kind::AnyDepth)
        return Error{ErrorCode::Invalid, Tr::tr("The body has no place for %1.").arg(edit.field().text)};
    if (std::ranges::any_of(entries, [](const auto& entry) {
            return asObject(entry.second) || std::holds_alternative<JavaCycle>(entry.second)
                   || std::holds_alternative<JavaBlock>(entry.second);
        }))
        return Error{ErrorCode::NotSupported, Tr::tr("The map holds a value that JMS does not allow.")};
    const JavaEntries before = entries;
    MQ_TRY(editEntries(
        entries, QString::fromUtf8(steps.front().name), edit, adds, [&](const JavaValue* old) -> Result<JavaValue> {
            const bool hasValue = old && !std::holds_alternative<std::monostate>(*old);
            const bool isText = hasValue && std::holds_alternative<QString>(*old);
            const QString oldText = isText ? asString(*old) : hasValue ? javaValueText(*old) : QString();
            MQ_LET(text, edit.applyTo(oldText));
            if (old && edit.type().isEmpty() && text == oldText && (hasValue || edit.kind() == Edit::Kind::Replace))
                return *old;
            const QString had = isText || !hasValue ? QString() : javaTypeName(*old);
            if (edit.type() == u"null" || javaTypeFor(edit, had, text) == u"String")
                return edit.type() == u"null" ? JavaValue() : JavaValue(text);
            MQ_LET(value, typedValue(edit, had, text));
            return std::visit(
                []<typename T>(const T& held) {
                    if constexpr (std::is_same_v<T, SerializedObject>)
                        return JavaValue();
                    else
                        return JavaValue(held);
                },
                value);
        }));
    return entries == before ? plain : writeJavaStream({javaHashMap(entries)});
}

Result<QByteArray> editedFlatBody(const Packet& message, const QByteArray& plain, const Edit& edit,
                                  const QByteArray& encoding, bool& adds)
{
    const BodyTree tree(message, encoding);
    if (!tree.text())
        return Error{ErrorCode::Malformed,
                     tree.problem().isEmpty() ? Tr::tr("The body cannot be read as text.") : tree.problem()};
    MQ_LET(text, editedText(tree, edit, adds));
    if (text == tree.text())
        return plain;
    if (tree.isEncodingGuessed())
        return Error{ErrorCode::Precondition,
                     Tr::tr("Its encoding is only a guess: %1. Confirm the encoding to change it.")
                         .arg(QString::fromLatin1(tree.encoding()))};
    const auto encoded = [&](const QByteArray& utf8) {
        return encodeText(decodeText(utf8, "UTF-8").text, tree.encoding());
    };
    if (const auto unchanged = encoded(*tree.text()); !unchanged || *unchanged != plain)
        return Error{
            ErrorCode::Malformed,
            Tr::tr("Writing the body in %1 would change other bytes too.").arg(QString::fromLatin1(tree.encoding()))};
    return encoded(text);
}

Result<void> editBody(PacketDraft& draft, const Packet& message, const Edit& edit, const QByteArray& encoding,
                      bool& adds)
{
    const BodyType type = message.bodyType();
    if (type == BodyType::Object)
        return Error{ErrorCode::NotSupported, Tr::tr("Java objects are not edited.")};
    if (type == BodyType::Stream || type == BodyType::None || isBodyTruncated(message))
        return Error{ErrorCode::NotSupported, isBodyTruncated(message)
                                                  ? Tr::tr("(The broker dropped the body.)")
                                                  : Tr::tr("Only text, bytes and map bodies can be edited.")};
    MQ_LET(plain, plainBody(message));
    MQ_LET(edited,
           type == BodyType::Map ? editedMap(plain, edit, adds) : editedFlatBody(message, plain, edit, encoding, adds));
    if (edited != plain)
        setPlainBody(draft, edited);
    return {};
}

} // namespace

Result<Repair::Repaired> Repair::apply(const Packet& message) const
{
    Repaired repaired{message};
    for (const Edit& edit : edits) {
        PacketDraft draft = repaired.message.draft();
        const QString& name = edit.field().name;
        if (edit.field().root == Field::Root::Body)
            MQ_TRY(editBody(draft, repaired.message, edit, encoding, repaired.addsField));
        else if (name.startsWith(u"JMS") && !name.startsWith(u"JMSX"))
            MQ_TRY(editHeader(draft, repaired.message, edit));
        else
            MQ_TRY(editProperty(draft, edit, repaired.addsField));
        repaired.message = draft.encode();
    }
    if (repaired.message.bytes() == message.draft().encode().bytes())
        repaired.message = message;
    return repaired;
}

QString Repair::flags() const
{
    QStringList words;
    for (const Edit& edit : edits)
        words << u"--"_s + Edit::kindNames()[int(edit.kind())] << shellWord(edit.argument());
    if (!encoding.isEmpty())
        words << u"--encoding"_s << shellWord(QString::fromLatin1(encoding));
    return words.join(u' ');
}

} // namespace mqdesk
