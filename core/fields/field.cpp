#include "fields/field.h"

#include "base/limits.h"
#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

const QString PlainStepName = uR"(@?[\p{L}\p{N}\p{Sc}_](?:[\p{L}\p{N}\p{M}\p{Sc}_]|-(?=\p{L}))*+)"_s;

const QStringList& namesUnder(Field::Root root)
{
    static const QStringList dead = u"origin reason exception time"_s.split(u' ');
    static const QStringList message = u"size type error"_s.split(u' ');
    return root == Field::Root::Dead ? dead : message;
}

Error fieldError(qsizetype offset, const QString& cause)
{
    return {ErrorCode::Invalid, fillIn(Tr::tr("The field has a mistake at position %1: %2"), offset + 1, cause)};
}

Result<std::vector<Field::Step>> parseSteps(const QString& text, qsizetype at, qsizetype offset)
{
    enum Group { Dots = 1, Plain, Quoted, Index };
    static const QRegularExpression step(uR"((\.\.?)(?:()"_s + PlainStepName
                                         + uR"re()|"((?:[^"]++|"")*+)")|\[([0-9]{1,9}|\*)\])re"_s);
    using Kind = Field::Step::Kind;
    std::vector<Field::Step> steps;
    while (at < text.size()) {
        const auto match =
            step.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return fieldError(offset + at, Tr::tr("expected a step such as .name, .\"odd name\", [0] or [*]."));
        if (std::ssize(steps) == limits::FieldSteps)
            return fieldError(offset + at, Tr::tr("a path has at most %1 steps.").arg(limits::FieldSteps));
        if (const QString index = match.captured(Index); !index.isEmpty())
            steps.push_back({index == u"*" ? Kind::AnyIndex : Kind::Index, {}, index.toInt()});
        else
            steps.push_back({match.capturedLength(Dots) == 2 ? Kind::AnyDepth : Kind::Name,
                             (match.captured(Plain) + match.captured(Quoted).replace(u"\"\""_s, u"\""_s)).toUtf8()});
        at = match.capturedEnd();
    }
    return steps;
}

} // namespace

Result<Field> Field::parse(const QString& text, qsizetype offset)
{
    static const QRegularExpression first(uR"(\A[\p{L}\p{Sc}_][\p{L}\p{N}\p{M}\p{Sc}_]*+)"_s);
    const QString head = first.match(text).captured();
    if (head.isEmpty())
        return fieldError(offset, Tr::tr("expected a name such as region, dead.origin or body.customer.id."));
    MQ_LET(steps, parseSteps(text, head.size(), offset));
    if (head == u"body")
        return Field{text, Root::Body, {}, std::move(steps)};
    if (steps.empty())
        return Field{text, Root::Property, head};

    const bool hasOneName = steps.size() == 1 && steps.front().kind == Step::Kind::Name;
    const QString name = QString::fromUtf8(steps.front().name);
    if (head == u"property" && hasOneName)
        return Field{text, Root::Property, name};
    if (head != u"dead" && head != u"message")
        return fieldError(offset,
                          Tr::tr("a path into the body begins with body, as in body.%1.").arg(oneLine(text, 80)));
    const Root root = head == u"dead" ? Root::Dead : Root::Message;
    if (!hasOneName || !namesUnder(root).contains(name))
        return fieldError(offset + head.size(),
                          Tr::tr("after %1 comes one of: %2.").arg(head, namesUnder(root).join(u", ")));
    return Field{text, root, name};
}

Field Field::lenient(const QString& text)
{
    const auto parsed = parse(text);
    return parsed ? *parsed : Field{text, Root::Property, text};
}

QString Field::stepText(const QString& name)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(PlainStepName));
    return name.contains(plain) ? u'.' + name : u".\""_s + QString(name).replace(u'"', u"\"\""_s) + u'"';
}

QString Field::propertyText(const QString& name)
{
    static const QRegularExpression plain(
        uR"(\A(?!(?:body|(?i)and|or|not|between|in|like|escape|is|null|true|false)\z)[\p{L}_][\p{L}\p{N}_]*\z)"_s);
    return name.contains(plain) ? name : u"property"_s + stepText(name);
}

QString fieldTypeName(FieldType type)
{
    static const QStringList names = u"NULL BOOLEAN NUMBER TEXT OBJECT LIST"_s.split(u' ');
    return names[int(type)];
}

FieldType FieldValue::apparentType() const
{
    return isUntyped && type == FieldType::Text && isJsonNumber(text.trimmed().toLatin1()) ? FieldType::Number : type;
}

bool isJsonNumber(QByteArrayView text)
{
    const char* next = text.begin();
    const auto skips = [&](std::string_view choices) {
        const bool isThere = next != text.end() && choices.find(*next) != std::string_view::npos;
        next += isThere ? 1 : 0;
        return isThere;
    };
    const auto skipsDigits = [&] {
        const char* start = next;
        next = std::find_if(next, text.end(), [](char byte) { return byte < '0' || byte > '9'; });
        return next != start;
    };
    skips("-");
    if ((!skips("0") && !skipsDigits()) || (skips(".") && !skipsDigits()))
        return false;
    if (skips("eE")) {
        skips("+-");
        if (!skipsDigits())
            return false;
    }
    return next == text.end();
}

} // namespace mqdesk
