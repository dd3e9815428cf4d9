#include "base/propertiesfile.h"

#include "base/limits.h"
#include "base/text.h"

#include <QFile>
#include <QRegularExpression>

namespace mqdesk {

namespace {

std::optional<QString> unescaped(QStringView text)
{
    QString out;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\' || at + 1 == text.size()) {
            out += text[at];
            continue;
        }
        const QChar escape = text[++at];
        if (escape == u'u') {
            bool isHex = false;
            const QStringView digits = text.mid(at + 1, 4);
            out += QChar(digits.toUShort(&isHex, 16));
            if (!isHex || digits.size() < 4)
                return {};
            at += 4;
        } else {
            const qsizetype control = QStringView(u"tnrf").indexOf(escape);
            out += control < 0 ? escape : QStringView(u"\t\n\r\f")[control];
        }
    }
    return out;
}

bool continuesOnNextLine(QStringView line)
{
    qsizetype backslashes = 0;
    while (backslashes < line.size() && line[line.size() - 1 - backslashes] == u'\\')
        ++backslashes;
    return backslashes % 2 == 1;
}

} // namespace

Result<Settings> parseProperties(const QString& text)
{
    static const QRegularExpression lineBreak(u"\r\n|\r|\n"_s);
    static const QRegularExpression pair(uR"(\A((?:[^\\=:\s]++|\\.)*+)\s*[=:]?\s*(.*)\z)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption
                                             | QRegularExpression::DotMatchesEverythingOption);
    const QStringList lines = text.split(lineBreak);
    Settings settings;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QString line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith(u'#') || line.startsWith(u'!'))
            continue;
        while (continuesOnNextLine(line) && index + 1 < lines.size())
            line = line.chopped(1) + lines[++index].trimmed();
        const auto match = pair.match(line);
        const auto key = unescaped(match.capturedView(1));
        const auto value = unescaped(match.capturedView(2));
        if (!key || !value) {
            return Error{ErrorCode::Invalid,
                         Tr::tr("Line %1: \\u needs four hex digits. Write a backslash as \\\\.").arg(index + 1)};
        }
        settings.insert(*key, *value);
    }
    return settings;
}

Result<QString> readTextFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Io, Tr::tr("Cannot read %1: %2").arg(path, file.errorString())};
    const QByteArray bytes = file.read(limits::ConfigFileBytes + 1);
    if (bytes.size() > limits::ConfigFileBytes)
        return Error{ErrorCode::TooLarge, Tr::tr("%1 is too large to be a configuration file.").arg(path)};
    return decodeTextFile(bytes);
}

Result<Settings> readPropertiesFile(const QString& path)
{
    MQ_LET(text, readTextFile(path));
    auto settings = parseProperties(text);
    if (!settings)
        return Error{settings.error().code, u"%1: %2"_s.arg(path, settings.error().message)};
    return settings;
}

} // namespace mqdesk
