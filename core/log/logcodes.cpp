#include "log/logcodes.h"

#include "base/text.h"

#include <QStringList>

#include <algorithm>
#include <string_view>

namespace mqdesk {

namespace {

constexpr size_t Nowhere = std::string_view::npos;
constexpr size_t LogCodeSize = 5;

bool isCodeAt(std::string_view text, size_t at, std::string_view closing)
{
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    return at + LogCodeSize < text.size() && text[at] >= 'A' && text[at] <= 'Z'
           && std::ranges::all_of(text.substr(at + 1, LogCodeSize - 1), isDigit)
           && text.substr(at + LogCodeSize).starts_with(closing);
}

size_t findCodeBetween(std::string_view text, std::string_view opening, std::string_view closing)
{
    for (size_t at = text.find(opening); at != Nowhere; at = text.find(opening, at + 1)) {
        if (isCodeAt(text, at + opening.size(), closing))
            return at + opening.size();
    }
    return Nowhere;
}

LogEvent eventOfCode(std::string_view code)
{
    if (code == "B1147")
        return LogEvent::Moved;
    if (code == "B1146")
        return LogEvent::Discarded;
    if (code == "B1145" || code == "B2090")
        return LogEvent::Dropped;
    static constexpr std::string_view Limits[]{"B0054", "B2076", "B2257", "B4006", "B4024", "B4025", "B4026", "B4120",
                                               "B4121", "B4122", "B4182", "B4183", "B4186", "B4188", "B4303", "B4304"};
    const bool isLimit = std::ranges::any_of(Limits, [&](std::string_view one) { return one == code; });
    return isLimit ? LogEvent::LimitReached : LogEvent::Other;
}

std::string_view textAfter(std::string_view text, std::string_view part)
{
    return text.substr(part.data() + part.size() - text.data());
}

std::string_view findUid(std::string_view text)
{
    for (size_t colon = text.find(':', 2); colon != Nowhere; colon = text.find(':', colon + 1)) {
        if (text[colon - 1] != 'Q' && text[colon - 1] != 'T')
            continue;
        const quint8 before = text[colon - 2];
        // A language without blanks. In Shift_JIS a character's second byte may look like a letter.
        const bool isInProse = before >= 0x80 || (before >= '@' && colon > 2 && quint8(text[colon - 3]) >= 0x80);
        if (!isInProse && (QChar::isLetterOrNumber(before) || before == '_'))
            continue;
        const bool endsWithAscii = isInProse && colon + 1 < text.size() && quint8(text[colon + 1]) < 0x80;
        size_t end = colon + 1;
        while (end < text.size() && quint8(text[end]) > ' ' && text[end] != ')'
               && !(endsWithAscii && quint8(text[end]) >= 0x80))
            ++end;
        while (end > colon + 1 && std::string_view(".,:;").find(text[end - 1]) != Nowhere)
            --end;
        if (end > colon + 1)
            return text.substr(colon - 1, end - colon + 1);
    }
    return {};
}

std::string_view findNameWithType(std::string_view text)
{
    for (size_t at = text.find(" [", 1); at != Nowhere; at = text.find(" [", at + 1)) {
        const size_t size = text.substr(at, 30).find(']');
        if (size == Nowhere || text.substr(at + 2, size - 2).find_first_of("0123456789") != Nowhere)
            continue;
        const size_t begin = text.find_last_of(" \n", at - 1) + 1;
        if (begin < at)
            return text.substr(begin, at + size + 1 - begin);
    }
    return {};
}

} // namespace

std::string_view findLogCode(std::string_view text)
{
    const size_t bracketed = findCodeBetween(text, "[", "]:");
    const size_t at = std::min(bracketed, findCodeBetween(text.substr(0, bracketed), "IJMQ_", ":"));
    return at == Nowhere ? std::string_view() : text.substr(at, LogCodeSize);
}

LogCodes::LogCodes(std::string_view text) : code(findLogCode(text)), event(eventOfCode(code))
{
    // A refused send, consumer or acknowledgement is reported inside a general warning.
    const bool mayBeRefusal = code == "B2011" || code == "B2009" || code == "B2106" || code == "B3229";
    if (event == LogEvent::Other && !mayBeRefusal)
        return;
    text = textAfter(text, code);
    if (mayBeRefusal) {
        const std::string_view reason = findLogCode(text);
        if (eventOfCode(reason) != LogEvent::LimitReached)
            return;
        event = LogEvent::LimitReached;
        text = textAfter(text, reason);
    }
    destination = findUid(text);
    if (destination.empty())
        destination = findNameWithType(text);
}

QString logDestinationUid(const QString& written)
{
    static const QStringList topics =
        u"Topic トピック Thema Rubrique Tema Argomento Tópico 主题 主題 항목 주제"_s.split(u' ');
    const qsizetype blank = written.indexOf(u" [");
    if (blank <= 0)
        return written;
    const QString type = written.mid(blank + 2).chopped(1);
    qsizetype begin = 0;
    // In a language without blanks, the prose runs into the name.
    if (type >= u"\u3000" && written[blank - 1].unicode() < 0x80) {
        for (begin = blank; begin > 0 && written[begin - 1].unicode() < 0x80;)
            --begin;
    }
    return (topics.contains(type) ? u"T:"_s : u"Q:"_s) + written.mid(begin, blank - begin);
}

} // namespace mqdesk
