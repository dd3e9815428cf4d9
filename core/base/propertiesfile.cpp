#include "base/propertiesfile.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"

#include <QFile>

#include <algorithm>
#include <cctype>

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
            const QByteArray digits = text.mid(at + 1, 4).toLatin1();
            if (std::ranges::count_if(digits, [](char digit) { return std::isxdigit(quint8(digit)) != 0; }) < 4)
                return {};
            out += QChar(digits.toUShort(nullptr, 16));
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

bool isKeySeparator(QChar c)
{
    return c == u'=' || c == u':';
}

/// The key and the value of a whole line, still with their escapes.
std::pair<QStringView, QStringView> keyAndValue(QStringView line)
{
    qsizetype end = 0;
    while (end < line.size() && !isKeySeparator(line[end]) && !line[end].isSpace())
        end += line[end] == u'\\' ? 2 : 1;
    const QStringView rest = line.mid(end).trimmed();
    return {line.left(end), !rest.isEmpty() && isKeySeparator(rest.front()) ? rest.sliced(1).trimmed() : rest};
}

} // namespace

Result<Settings> parseProperties(const QString& text)
{
    // No regular expression here: one matches nothing in text with a lone surrogate, and gives up on a long line.
    const QString unified = QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    const QList<QStringView> lines = QStringView(unified).split(u'\n');
    Settings settings;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QStringView part = lines[index].trimmed();
        // Files that were joined have a byte order mark in the middle.
        if (part.startsWith(QChar(QChar::ByteOrderMark)))
            part = part.sliced(1).trimmed();
        if (part.isEmpty() || part.startsWith(u'#') || part.startsWith(u'!'))
            continue;
        QString line;
        for (; continuesOnNextLine(part) && index + 1 < lines.size(); part = lines[++index].trimmed())
            line += part.chopped(1);
        line += part;
        const auto [escapedKey, escapedValue] = keyAndValue(line);
        const auto key = unescaped(escapedKey);
        const auto value = unescaped(escapedValue);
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
    if (file.error() != QFile::NoError)
        return Error{ErrorCode::Io, Tr::tr("Cannot read %1: %2").arg(path, file.errorString())};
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
