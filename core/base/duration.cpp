#include "base/duration.h"

#include "base/text.h"
#include "base/textforms.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

constexpr std::array<std::pair<char16_t, qint64>, 4> DurationUnits{
    {{u'd', 86'400'000}, {u'h', 3'600'000}, {u'm', 60'000}, {u's', 1000}}};

} // namespace

std::optional<qint64> parseDuration(const QString& text)
{
    static const QRegularExpression form(uR"(\A([0-9]{1,8}) *(ms|s|sec|seconds?|m|min|minutes?|h|hours?|d|days?)\z)"_s);
    const QString plain = plainTypedValue(text).toLower();
    if (plain == u"0")
        return 0;
    const auto match = form.match(plain);
    if (match.captured(2) == u"ms")
        return match.captured(1).toLongLong();
    for (const auto& [letter, length] : DurationUnits) {
        const qint64 total = match.captured(1).toLongLong() * length;
        if (match.captured(2).startsWith(letter) && total <= 365 * DurationUnits.front().second)
            return total;
    }
    return {};
}

QString exactDuration(qint64 milliseconds)
{
    for (const auto& [letter, length] : DurationUnits) {
        if (milliseconds >= length && milliseconds % length == 0)
            return QString::number(milliseconds / length) + letter;
    }
    return QString::number(milliseconds) + (milliseconds == 0 ? u"s"_s : u"ms"_s);
}

} // namespace mqdesk
