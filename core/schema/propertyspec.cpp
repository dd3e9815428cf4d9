#include "schema/propertyspec.h"

#include "base/bytesize.h"
#include "base/limits.h"
#include "base/textforms.h"

#include <algorithm>

namespace mqdesk {

namespace {

Result<QString> canonicalNumber(const PropertySpec& spec, const QString& typed)
{
    const bool isBytes = spec.kind == PropertySpec::Kind::Bytes;
    const bool mayBeUnlimited = spec.unlimited != PropertySpec::Unlimited::Never;
    const auto says = [&](const QString& word) { return typed.compare(word, Qt::CaseInsensitive) == 0; };
    const auto number = isBytes ? parseByteSize(typed) : parseWholeNumber(typed);
    if (mayBeUnlimited && (says(u"unlimited"_s) || says(Tr::tr("unlimited")) || number == -1))
        return u"-1"_s;
    if (number == 0 && spec.unlimited == PropertySpec::Unlimited::MinusOneOrZero)
        return u"-1"_s;
    if (number && *number >= spec.minimum && (isBytes || *number <= spec.maximum))
        return isBytes ? exactByteSize(*number).toLower() : QString::number(*number);

    QString cause =
        isBytes ? Tr::tr("“%1” is not a size such as 500K or 10M.").arg(typed)
                : fillIn(Tr::tr("“%3” is not a whole number from %L1 to %L2."), spec.minimum, spec.maximum, typed);
    if (mayBeUnlimited)
        cause += u' ' + Tr::tr("For no limit, write “unlimited” or -1.");
    return Error{ErrorCode::Invalid, cause};
}

} // namespace

bool PropertySpec::appliesTo(DestinationType type) const
{
    return applies == Applies::Everywhere || (applies == Applies::Queues) == (type == DestinationType::Queue);
}

Result<QString> PropertySpec::canonical(const QString& typed) const
{
    if (kind == Kind::Text)
        return typed.trimmed();
    const QString plain = plainTypedValue(typed);
    if (kind != Kind::Flag && kind != Kind::Choice)
        return canonicalNumber(*this, plain);
    const QStringList valid = kind == Kind::Flag ? QStringList{u"true"_s, u"false"_s} : choices;
    const QString joined = plain.simplified().replace(u' ', u'_').replace(u'-', u'_');
    for (const QString& choice : valid) {
        if (choice.compare(joined, Qt::CaseInsensitive) == 0)
            return choice;
    }
    return Error{ErrorCode::Invalid, Tr::tr("“%1” is not one of: %2.").arg(plain, valid.join(u", "))};
}

QString PropertySpec::shown(const QString& value) const
{
    if (unlimited != Unlimited::Never && value == u"-1")
        return Tr::tr("unlimited");
    const qint64 bytes = kind == Kind::Bytes ? parseByteSize(value).value_or(0) : 0;
    for (const auto& [size, unit] :
         {std::pair{limits::GiB, u" GiB"_s}, {limits::MiB, u" MiB"_s}, {limits::KiB, u" KiB"_s}, {1, u" B"_s}}) {
        if (bytes > 0 && bytes % size == 0)
            return QString::number(bytes / size) + unit;
    }
    return value;
}

qint64 settingNumber(const Settings& settings, const QString& name)
{
    const QString text = settings.value(name);
    bool isPlain = false;
    const qint64 number = text.toLongLong(&isPlain);
    return isPlain ? number : parseByteSize(text).value_or(0);
}

bool settingFlag(const Settings& settings, const QString& name)
{
    return settings.value(name).compare(u"true", Qt::CaseInsensitive) == 0;
}

QStringList lossWarnings(const std::vector<PropertySpec>& specs, const Settings& changes)
{
    QStringList texts;
    for (const PropertySpec& spec : specs) {
        if (!spec.warning.text.isEmpty() && changes.value(spec.name) == spec.warning.value)
            texts += spec.warning.text;
    }
    return texts;
}

const PropertySpec* findSpec(const std::vector<PropertySpec>& specs, QStringView name)
{
    const auto found = std::ranges::find_if(specs, [&](const PropertySpec& spec) { return spec.name == name; });
    return found == specs.end() ? nullptr : &*found;
}

QString effectiveValue(const Settings& brokerProperties, const PropertySpec& spec)
{
    const QString reported = brokerProperties.value(spec.name).trimmed();
    const auto canonical = spec.canonical(reported.isEmpty() ? spec.defaultValue : reported);
    return canonical ? *canonical : reported;
}

} // namespace mqdesk
