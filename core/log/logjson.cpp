#include "log/logjson.h"

#include <algorithm>

namespace mqdesk {

std::string_view logJsonField(std::string_view line, std::string_view key)
{
    const auto skip = [](std::string_view& rest, char mark) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
        const bool isThere = rest.starts_with(mark);
        rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    for (size_t at = line.find(key); at != std::string_view::npos; at = line.find(key, at + 1)) {
        const std::string_view before = line.substr(0, at);
        std::string_view value = line.substr(at + key.size());
        // Inside a string, a backslash would precede the key's closing quote.
        if (!(before.ends_with('"') || before.ends_with("\"_")) || !skip(value, '"') || !skip(value, ':'))
            continue;
        if (!skip(value, '"'))
            return value.substr(0, value.find_first_not_of("0123456789"));
        size_t end = 0;
        while (end < value.size() && value[end] != '"')
            end += value[end] == '\\' ? 2 : 1;
        return value.substr(0, end);
    }
    return {};
}

QString unescapedLogJson(std::string_view field)
{
    const QString written = QString::fromUtf8(QByteArrayView(field));
    QString text;
    text.reserve(written.size());
    for (qsizetype at = 0; at < written.size(); ++at) {
        if (written[at] != u'\\' || at + 1 == written.size()) {
            text += written[at];
        } else if (written[++at] == u'u') {
            const char16_t unit = QStringView(written).mid(at + 1, 4).toUShort(nullptr, 16);
            text += unit == 0 ? QChar(QChar::ReplacementCharacter) : QChar(unit);
            at += 4;
        } else {
            const qsizetype control = QStringView(u"ntrbf").indexOf(written[at]);
            text += control < 0 ? written[at] : QChar(u"\n\t\r\b\f"[control]);
        }
    }
    return text;
}

} // namespace mqdesk
