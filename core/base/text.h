#pragma once

#include <QCoreApplication>
#include <QString>

#include <array>
#include <tuple>

namespace mqdesk {

using namespace Qt::StringLiterals;

/// The translation context of text outside a QObject: `Tr::tr("…")`.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Fills %1, %2 and so on in one pass, and %L1 with a number in the user's locale. A chain of `arg` calls would read
/// the digits or percent signs of one value as part of the next placeholder.
template <typename... Values>
QString fillIn(const QString& text, const Values&... values)
{
    int place = 0;
    const auto spelled = [&](const auto& value) {
        return (text.contains(u"%L"_s + QString::number(++place)) ? u"%L1"_s : u"%1"_s).arg(value);
    };
    return std::apply([&](const auto&... words) { return text.arg(words...); }, std::array{spelled(values)...});
}

/// As `category() == QChar::Other_Control`, without a call for each character.
constexpr bool isControl(QChar c)
{
    return c.unicode() < 0x20 || (c.unicode() >= 0x7f && c.unicode() < 0xa0);
}

/// Replaces line breaks and other control characters with blanks, and cuts the text to `maxLength` with an ellipsis.
QString oneLine(QStringView text, qsizetype maxLength);

/// Quotes a word for a POSIX shell, if it needs that.
QString shellWord(const QString& word);

} // namespace mqdesk
