#include "base/sectionfile.h"

#include "base/bytesize.h"
#include "base/propertiesfile.h"
#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

Error badSectionLine(const QString& cause)
{
    return {ErrorCode::Invalid, cause};
}

Error missingFormatLine(const SectionFormat& format)
{
    return badSectionLine(fillIn(format.otherFile, format.key, format.version));
}

Result<void> checkFormatLine(const QString& line, const SectionFormat& format)
{
    const auto setting = splitSetting(line);
    if (!setting || setting->first.compare(format.key, Qt::CaseInsensitive) != 0)
        return missingFormatLine(format);
    if (parseWholeNumber(setting->second) != format.version)
        return Error{ErrorCode::NotSupported,
                     fillIn(Tr::tr("The file has version “%2”, and this mqdesk reads version %1."), format.version,
                            oneLine(setting->second, 20))};
    return {};
}

} // namespace

Result<std::pair<QString, QString>> splitSetting(const QString& line)
{
    // Quotes around the value, as INI files have them, and the no-break spaces of text from a web page.
    static const QRegularExpression quoted(uR"re(\A([^=:]*+[=:])\s*+"([^"]*+)"\z)re"_s);
    const auto pair = parseProperties(QString(line).replace(QChar::Nbsp, u' ').replace(quoted, u"\\1\\2"_s));
    if (!pair)
        return badSectionLine(Tr::tr("\\u needs four hex digits. Write a backslash as \\\\."));
    if (pair->isEmpty() || !(line.contains(u'=') || line.contains(u':')))
        return badSectionLine(Tr::tr("Expected name=value, not “%1”.").arg(oneLine(line, 60)));
    return std::pair(pair->firstKey(), pair->first());
}

Error errorAtLine(qint64 number, const Error& error)
{
    return {error.code, fillIn(Tr::tr("Line %1: %2"), number, error.message)};
}

Result<std::vector<SectionLine>> sectionLines(const QString& text, const SectionFormat& format)
{
    // What a byte that is not UTF-8 turns into. Such a name would stand for a destination that nobody meant.
    const auto isUndecoded = [](QChar c) {
        return (c.unicode() >= 0x80 && c.unicode() < 0xa0) || c == QChar::ReplacementCharacter;
    };
    std::vector<SectionLine> lines;
    QStringList comments;
    bool hasVersion = false;
    qint64 number = 0;
    for (const QString& raw : QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        ++number;
        const QString line = raw.trimmed();
        if (line.isEmpty())
            continue;
        if (QStringView(u"#!;").contains(line.front())) {
            comments += line;
        } else if (!std::exchange(hasVersion, true)) {
            if (const Result<void> checked = checkFormatLine(line, format); !checked)
                return errorAtLine(number, checked.error());
        } else if (std::ranges::any_of(line, isUndecoded)) {
            return errorAtLine(number, badSectionLine(Tr::tr(
                                           "The text is in an encoding that cannot be read. Save the file as UTF-8.")));
        } else {
            lines.push_back({line, number, std::exchange(comments, {})});
        }
    }
    if (!hasVersion)
        return missingFormatLine(format);
    return lines;
}

} // namespace mqdesk
