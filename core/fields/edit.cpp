#include "fields/edit.h"

#include "base/limits.h"
#include "base/text.h"

#include <QRegularExpression>

#include <re2/re2.h>

namespace mqdesk {

struct Edit::Pattern : RE2
{
    explicit Pattern(const QString& text) : RE2(text.toStdString(), RE2::Quiet) {}
};

namespace {

Error invalidEdit(const QString& text)
{
    return {ErrorCode::Invalid, text};
}

Result<void> checkEditable(Edit::Kind kind, const Field& field)
{
    static const QStringList settable{u"JMSCorrelationID"_s, u"JMSType"_s, u"JMSPriority"_s, u"JMSDeliveryMode"_s};
    const QString& name = field.name;
    if (field.root == Field::Root::Body) {
        const bool endsInName = !field.steps.empty() && field.steps.back().kind <= Field::Step::Kind::AnyDepth;
        const bool isPossible =
            kind == Edit::Kind::Rename ? endsInName : kind != Edit::Kind::Unset || !field.steps.empty();
        return isPossible ? Result<void>() : invalidEdit(Tr::tr("%1 cannot be changed in this way.").arg(field.text));
    }
    if (settable.contains(name))
        return kind == Edit::Kind::Rename ? invalidEdit(Tr::tr("%1 cannot be changed in this way.").arg(name))
                                          : Result<void>();
    if (field.root != Field::Root::Property || name.startsWith(u"mqdesk")
        || (name.startsWith(u"JMS") && !name.startsWith(u"JMSXGroup")))
        return invalidEdit(Tr::tr("%1 cannot be edited. The body, properties and these headers can: %2.")
                               .arg(field.text, settable.join(u", ")));
    return {};
}

} // namespace

const QStringList& Edit::kindNames()
{
    static const QStringList names{u"set"_s, u"unset"_s, u"rename"_s, u"replace"_s};
    return names;
}

Result<Edit> Edit::create(Kind kind, const QString& field, const QString& value, const QString& pattern)
{
    static const QRegularExpression typed(
        uR"(\A(.*):(text|string|number|boolean|null|byte|short|int|long|float|double)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto match = typed.match(field.trimmed());
    MQ_LET(parsed, Field::parse(match.hasMatch() ? match.captured(1) : field.trimmed()));
    MQ_TRY(checkEditable(kind, parsed));
    if (!value.isValidUtf16())
        return invalidEdit(Tr::tr("The value is not valid Unicode."));
    Edit edit;
    edit.m_kind = kind;
    edit.m_field = std::move(parsed);
    edit.m_type = match.captured(2).toLower().replace(u"string"_s, u"text"_s);
    edit.m_value = kind == Kind::Unset ? QString() : value;
    if (kind == Kind::Rename && edit.m_field.root == Field::Root::Property) {
        MQ_LET(renamed, Field::parse(Field::propertyText(value)));
        MQ_TRY(checkEditable(kind, renamed));
    }
    if ((kind == Kind::Rename && value.isEmpty()) || (kind == Kind::Replace && pattern.isEmpty()))
        return invalidEdit(kind == Kind::Rename ? Tr::tr("The new name is missing.")
                                                : Tr::tr("The pattern is missing."));
    if (kind == Kind::Replace) {
        edit.m_pattern = std::make_shared<const Pattern>(pattern);
        std::string fault = edit.m_pattern->error();
        if (!edit.m_pattern->ok() || !edit.m_pattern->CheckRewriteString(value.toStdString(), &fault))
            return invalidEdit(
                Tr::tr("The pattern or its replacement has a mistake: %1").arg(QString::fromStdString(fault)));
    }
    return edit;
}

Result<Edit> Edit::parse(Kind kind, const QString& argument)
{
    static const QRegularExpression assignment(uR"(\A((?:[^="]++|"[^"]*+")*+)=(.*)\z)"_s,
                                               QRegularExpression::DotMatchesEverythingOption);
    if (kind == Kind::Unset)
        return create(kind, argument);
    const auto match = assignment.match(argument);
    const QString value = match.captured(2);
    const QStringList parts = value.isEmpty() ? QStringList() : value.split(value.front());
    if (!match.hasMatch() || (kind == Kind::Replace && (parts.size() != 4 || !parts.last().isEmpty()))) {
        const QString form = kind == Kind::Replace ? u"FIELD=/PATTERN/REPLACEMENT/"_s
                             : kind == Kind::Set   ? u"FIELD=VALUE"_s
                                                   : u"FIELD=NAME"_s;
        return invalidEdit(Tr::tr("--%1 takes %2, not “%3”.").arg(kindNames()[int(kind)], form, argument));
    }
    return kind == Kind::Replace ? create(kind, match.captured(1), parts[2], parts[1])
                                 : create(kind, match.captured(1), value);
}

QString Edit::pattern() const
{
    return m_pattern ? QString::fromStdString(m_pattern->pattern()) : QString();
}

QString Edit::argument() const
{
    const QString head = m_field.text + (m_type.isEmpty() ? QString() : u':' + m_type);
    if (m_kind != Kind::Replace)
        return m_kind == Kind::Unset ? head : head + u'=' + m_value;
    const QString pattern = this->pattern();
    QChar mark = u'/';
    for (char16_t next = u'!'; (pattern + m_value).contains(mark); ++next)
        mark = next;
    return head + u'=' + mark + pattern + mark + m_value + mark;
}

Result<QString> Edit::applyTo(const QString& old) const
{
    if (m_kind != Kind::Replace)
        return m_value;
    // A replacement can multiply a text, so its size is known first.
    std::string text = old.toStdString();
    std::string without = text;
    const qint64 hits = RE2::GlobalReplace(&without, *m_pattern, "");
    if (hits == 0)
        return old;
    if (hits * m_value.size() + m_value.count(u'\\') * qint64(text.size() - without.size()) > limits::FieldBodyBytes)
        return Error{ErrorCode::TooLarge, Tr::tr("The replacement would make the text too long.")};
    RE2::GlobalReplace(&text, *m_pattern, m_value.toStdString());
    return QString::fromStdString(text);
}

} // namespace mqdesk
