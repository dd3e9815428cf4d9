#include "log/logscanner.h"

#include "base/limits.h"
#include "base/text.h"
#include "log/logcodes.h"
#include "log/logjson.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

namespace mqdesk {

namespace {

constexpr size_t NotThere = std::string_view::npos;
constexpr std::string_view RecordStart = "[#|";
constexpr std::string_view RecordEnd = "|#]";
constexpr std::string_view ByteOrderMark = "\xef\xbb\xbf";
constexpr char ColourEscape = '\x1b';

/// Zeros are what a writer leaves in a file that was truncated under it.
bool isLogBlank(char byte)
{
    return byte == '\n' || byte == '\r' || byte == ' ' || byte == '\t' || byte == '\0';
}

/// Of the terminal's colour code that `text` starts with; 0 if there is none.
inline size_t colourCodeSize(std::string_view text)
{
    const size_t last = text.starts_with("\x1b[") ? text.find_first_not_of("0123456789;", 2) : NotThere;
    return last != NotThere && (text[last] == 'm' || text[last] == 'K') ? last + 1 : 0;
}

std::string_view withoutLeadingColours(std::string_view text)
{
    while (const size_t size = colourCodeSize(text))
        text.remove_prefix(size);
    return text;
}

QString uncolouredLogText(QString text)
{
    static const QRegularExpression colour(uR"(\x1b\[[0-9;]*[mK])"_s);
    return text.contains(QLatin1Char(ColourEscape)) ? text.remove(colour) : text;
}

/// Here and below, colour codes count as blanks.
std::string_view withoutLeadingBlanks(std::string_view text)
{
    for (;;) {
        text.remove_prefix(std::ranges::find_if_not(text, isLogBlank) - text.begin());
        const size_t size = colourCodeSize(text);
        if (size == 0)
            return text;
        text.remove_prefix(size);
    }
}

std::string_view withoutTrailingBlanks(std::string_view text)
{
    for (;;) {
        while (!text.empty() && isLogBlank(text.back()))
            text.remove_suffix(1);
        if (!text.ends_with('m') && !text.ends_with('K'))
            return text;
        const size_t escape = text.find_last_not_of("[0123456789;", text.size() - 2);
        if (escape == NotThere || colourCodeSize(text.substr(escape)) == 0)
            return text;
        text = text.substr(0, escape);
    }
}

std::string_view bareLogField(std::string_view field)
{
    return withoutTrailingBlanks(withoutLeadingBlanks(field));
}

/// Leaves the indentation of a line that fits no format.
std::string_view fromNextLine(std::string_view bytes)
{
    if (bytes.starts_with(ByteOrderMark))
        bytes.remove_prefix(ByteOrderMark.size());
    const std::string_view blanks = bytes.substr(0, bytes.size() - withoutLeadingBlanks(bytes).size());
    const auto endsLine = [](char byte) { return byte == '\n' || byte == '\r' || byte == '\0'; };
    return withoutLeadingColours(bytes.substr(blanks.rend() - std::find_if(blanks.rbegin(), blanks.rend(), endsLine)));
}

/// With its line break.
std::string_view firstLineOf(std::string_view bytes)
{
    const size_t end = bytes.find('\n');
    return end == NotThere ? bytes : bytes.substr(0, end + 1);
}

LogLevel severityOfLevel(std::string_view level)
{
    if (level == "SEVERE" || level == "ERROR" || level == "ALERT" || level == "EMERGENCY")
        return LogLevel::Error;
    return level == "WARNING" ? LogLevel::Warning : LogLevel::Info;
}

std::string_view digitsAfter(std::string_view fields, std::string_view label)
{
    const size_t at = fields.find(label);
    fields = at == NotThere ? std::string_view() : fields.substr(at + label.size());
    return {fields.begin(), std::ranges::find_if(fields, [](char byte) { return byte < '0' || byte > '9'; })};
}

/// A level that the server wrote in its own language is known by the number that Java gives it.
LogLevel severityOfSpan(const LogSpan& span)
{
    // Open MQ's FORCE outranks SEVERE only so that it is always written.
    if (span.level == "INFO" || span.level == "FORCE")
        return LogLevel::Info;
    if (severityOfLevel(span.level) != LogLevel::Info)
        return severityOfLevel(span.level);
    std::string_view digits =
        span.isJson ? logJsonField(span.bytes, "LevelValue") : digitsAfter(span.heading, "_LevelValue=");
    if (digits.empty())
        digits = digitsAfter(span.heading, "[levelValue: ");
    if (const int value = QByteArrayView(digits).toInt(); value > 0)
        return value >= 1000 ? LogLevel::Error : value >= 900 ? LogLevel::Warning : LogLevel::Info;
    // The number can be turned off.
    constexpr std::string_view Severe[]{"SCHWERWIEGEND", "GRAVE", "ALLVARLIG", "重大",
                                        "致命的",        "严重",  "嚴重",      "심각"};
    constexpr std::string_view Warning[]{"WARNUNG",    "AVERTISSEMENT", "ADVERTENCIA", "ADVERTÊNCIA",
                                         "AVVERTENZA", "VARNING",       "警告",        "경고"};
    if (std::ranges::count(Severe, span.level) > 0)
        return LogLevel::Error;
    return std::ranges::count(Warning, span.level) > 0 ? LogLevel::Warning : LogLevel::Info;
}

/// How many more brackets `text` opens than it closes. Each colour code has one that does not count.
std::ptrdiff_t openedBrackets(std::string_view text)
{
    return std::ranges::count(text, '[') - std::ranges::count(text, ']') - std::ranges::count(text, ColourEscape);
}

struct LevelWord
{
    std::string_view word;
    LogLevel severity = LogLevel::Info;
};

/// The broker puts a word before warnings and errors. In another language it is known by the code that follows it,
/// which is B2… for a warning.
LevelWord leadingLevelWord(std::string_view text)
{
    const size_t blank = text.starts_with('[') ? NotThere : text.substr(0, 24).find(' ');
    if (blank == NotThere || blank == 0)
        return {};
    const std::string_view word = withoutTrailingBlanks(text.substr(0, blank));
    if (const LogLevel severity = severityOfLevel(word); severity != LogLevel::Info)
        return {word, severity};
    const std::string_view code = findLogCode(text.substr(blank + 1, 11));
    const bool isCapitals = std::ranges::all_of(word, [](char byte) { return byte >= 'A' && byte <= 'Z'; });
    if (word.empty() || code.empty() || code[1] < '2' || !(isCapitals || quint8(word[0]) >= 0x80))
        return {};
    return {word, code[1] == '2' ? LogLevel::Warning : LogLevel::Error};
}

/// For what follows the time in GlassFish's bracketed format.
void readBracketedFields(std::string_view fields, LogSpan& span)
{
    constexpr std::string_view LastField = "[levelValue: ";
    const size_t product = fields.find("] [");
    const size_t level = product == NotThere ? product : fields.find("] ", product + 3);
    span.text = fields;
    if (level == NotThere)
        return;
    span.level = bareLogField(fields.substr(product + 3, level - product - 3));
    const size_t last = fields.find("] ", fields.find(LastField));
    span.heading = fields.substr(0, last);
    span.text = fields.substr((last == NotThere ? level : last) + 2);
    if (const std::string_view line = withoutTrailingBlanks(span.text); line.ends_with("[[")) {
        span.text.remove_prefix(line.size());
        span.isCut = true;
    }
}

} // namespace

bool isVerbatimLog(std::string_view bytes)
{
    return bytes.find(ColourEscape) == NotThere
           && (!withoutLeadingBlanks(bytes).starts_with('{') || bytes.find('\\') == NotThere);
}

std::optional<LogSpan> LogScanner::take(std::string_view& bytes)
{
    std::string_view start;
    do {
        bytes = fromNextLine(bytes);
        start = withoutLeadingBlanks(bytes);
    } while (takeCreationLine(bytes));
    if (start.empty()) {
        if (bytes.size() >= size_t(limits::LogRecordBytes))
            bytes = start;
        return {};
    }
    const bool isWrapped = start.starts_with(RecordStart);
    if (isWrapped)
        bytes = start;
    const std::string_view window = bytes.substr(0, limits::LogRecordBytes);
    LogSpan span = isWrapped ? scanWrapped(window) : scanLines(window);
    span.isOpen = span.isOpen && window.size() < size_t(limits::LogRecordBytes);
    span.text = withoutTrailingBlanks(span.stamp.time == 0 ? span.text : withoutLeadingBlanks(span.text));
    if (span.severity == LogLevel::Info && span.stamp.time != 0)
        span.severity = std::max(severityOfSpan(span), leadingLevelWord(span.text).severity);
    bytes.remove_prefix(span.bytes.size());
    return span;
}

bool LogScanner::takeCreationLine(std::string_view& bytes)
{
    constexpr size_t Digits = 13;
    if (!bytes.starts_with("# "))
        return false;
    const std::string_view line = firstLineOf(bytes.substr(0, 200));
    const bool hasShape = line.size() > Digits + 3 && line[Digits + 2] == ' ' && line.ends_with('\n');
    const EpochMs time = hasShape ? QByteArrayView(line.substr(2, Digits)).toLongLong() : 0;
    if (time <= 0)
        return false;
    m_clock.noteCreation(time);
    bytes.remove_prefix(line.size());
    return true;
}

LogSpan LogScanner::scanWrapped(std::string_view window)
{
    LogSpan span{.bytes = window, .isOpen = true, .isCut = true};
    // GlassFish wraps what an embedded broker prints, which may be a record itself.
    int depth = 1;
    for (size_t at = window.find('#', RecordStart.size() + 1); at != NotThere && span.isOpen;
         at = window.find('#', at + 1)) {
        const std::string_view mark = window.substr(at - 1, 3);
        const char before = window[at - 2];
        if (mark == RecordEnd && --depth == 0)
            span = {.bytes = window.substr(0, at + 2)};
        else if (mark == RecordStart && before == '\n') // A crash cut this record off.
            span = {.bytes = window.substr(0, at - 1), .isCut = true};
        else if (mark == RecordStart && (before == '|' || before == ' '))
            ++depth;
    }
    span.text = span.bytes.substr(RecordStart.size());
    span.text.remove_suffix(span.isCut ? 0 : RecordEnd.size());

    // time|level|version|logger|thread|text
    std::array<std::string_view, 5> fields;
    std::string_view rest = span.text;
    for (std::string_view& field : fields) {
        const size_t bar = rest.find('|');
        if (bar == NotThere)
            return span;
        field = rest.substr(0, bar);
        rest.remove_prefix(bar + 1);
    }
    span.stamp = m_clock.readIso(bareLogField(fields[0]));
    if (span.stamp.time != 0) {
        span.level = bareLogField(fields[1]);
        span.heading = fields[4];
        span.text = rest;
    }
    return span;
}

bool LogScanner::readJson(std::string_view line, LogSpan& span)
{
    const std::string_view object = withoutLeadingBlanks(line);
    const std::string_view time = object.starts_with('{') ? logJsonField(object, "Timestamp") : std::string_view();
    // A time that is cut off would be read in the wrong zone.
    if (time.empty() || time.data() + time.size() == line.data() + line.size())
        return false;
    span.stamp = m_clock.readIso(time);
    if (span.stamp.time == 0) // The server's administrator can choose any format.
        span.stamp.time = std::max(0LL, QByteArrayView(logJsonField(object, "TimeMillis").substr(0, 13)).toLongLong());
    if (span.stamp.time == 0)
        return false;
    span.isJson = true;
    span.level = bareLogField(logJsonField(object, "Level"));
    if (object.find("StackTrace") == NotThere)
        span.text = logJsonField(object, "LogMessage");
    span.isCut = !withoutTrailingBlanks(object).ends_with('}');
    // Only a parser can tell whether the brace that ends a growing file is the record's last.
    if (!span.isCut && !line.ends_with('\n'))
        span.isCut = QJsonDocument::fromJson(m_charset.decode(withoutTrailingBlanks(object)).toUtf8()).isNull();
    span.isOpen = span.isOpen && span.isCut;
    return true;
}

bool LogScanner::readHeading(std::string_view line, LogSpan& span)
{
    constexpr size_t LongestTime = 80;
    line = withoutLeadingColours(line);
    // The time's digits come after the month, whose bytes may look like a bracket.
    const size_t close = line.starts_with('[') ? line.substr(0, LongestTime).find(']', 20) : NotThere;
    if (close == NotThere)
        return false;
    const std::string_view time = bareLogField(line.substr(1, close - 1));
    std::string_view rest = withoutLeadingColours(line.substr(close + 1));
    rest = withoutLeadingColours(rest.substr(rest.starts_with(' ') ? 1 : 0));
    if (const auto stamp = m_clock.readClassic(time)) {
        span.stamp = *stamp;
        const LevelWord level = leadingLevelWord(rest);
        span.level = level.word.empty() ? "INFO" : level.word;
        span.severity = level.severity;
        span.text = stamp->time == 0 ? line : rest.substr(level.word.size());
        return true;
    }
    span.stamp = m_clock.readIso(time);
    if (span.stamp.time != 0 && findLogCode(rest.substr(0, 8)).empty() && rest.starts_with('['))
        readBracketedFields(rest, span);
    else if (span.stamp.time != 0)
        span.text = rest;
    return span.stamp.time != 0;
}

LogSpan LogScanner::scanLines(std::string_view window)
{
    const std::string_view first = firstLineOf(window);
    LogSpan span{.bytes = first, .text = first, .isOpen = !first.ends_with('\n')};
    if (readJson(first, span) || !readHeading(first, span))
        return span;
    const auto hasEndMark = [](std::string_view line) { return withoutTrailingBlanks(line).ends_with("]]"); };
    std::string_view rest = window.substr(first.size());
    bool hasEnded = false;
    std::ptrdiff_t depth = 2; // The text has brackets too, and a line of it may end in two.
    while (!rest.empty() && !hasEnded) {
        const std::string_view line = firstLineOf(rest);
        // Most lines of a server's log are frames of a stack trace, which neither begin nor end a record.
        if (line.starts_with("\tat ") && line.ends_with(")\n")) {
            rest.remove_prefix(line.size());
            continue;
        }
        if (LogSpan next;
            (!span.isCut && (withoutLeadingColours(line).starts_with(RecordStart) || readJson(line, next)))
            || readHeading(line, next))
            break;
        rest.remove_prefix(line.size());
        depth += span.isCut ? openedBrackets(line) : 0;
        hasEnded = span.isCut && depth <= 0 && hasEndMark(line) && line.ends_with('\n');
    }
    span.bytes = window.substr(0, window.size() - rest.size());
    span.text = span.bytes.substr(span.text.data() - window.data());
    span.isOpen = rest.empty() && !hasEnded;
    if (span.isCut && hasEndMark(span.text)) {
        span.isCut = false;
        span.hasEndMark = true;
        span.text = withoutTrailingBlanks(span.text);
        span.text.remove_suffix(2);
    }
    return span;
}

QString LogScanner::textOf(const LogSpan& span) const
{
    QString text;
    if (span.isJson) {
        // Decoded first, since in Shift_JIS a character may end in the byte of a backslash.
        const std::string object = m_charset.decode(withoutTrailingBlanks(span.bytes)).toStdString();
        for (const char* key : {"LogMessage", "Exception", "StackTrace"}) {
            if (const std::string_view part = logJsonField(object, key); !part.empty())
                text += u'\n' + unescapedLogJson(part);
        }
        const bool isForeign = text.isEmpty() && object.find("LogMessage") == NotThere;
        text = isForeign ? QString::fromStdString(object) : text.trimmed();
    } else {
        text = m_charset.decode(span.text);
    }
    text = uncolouredLogText(std::move(text));
    return text.contains(u'\r') ? text.replace(u"\r\n"_s, u"\n"_s) : text;
}

LogRecord LogScanner::decode(const LogSpan& span) const
{
    LogRecord record{.time = span.stamp.time,
                     .level = span.isJson ? unescapedLogJson(m_charset.decode(span.level).toStdString())
                                          : m_charset.decode(span.level),
                     .text = textOf(span),
                     .severity = span.severity,
                     .utcOffset = span.stamp.utcOffset,
                     .isCut = span.isCut,
                     .thread = m_charset.decode(span.isJson ? logJsonField(span.bytes, "ThreadID")
                                                            : digitsAfter(span.heading, "_ThreadID="))};
    if (m_findsEvents)
        record.recogniseEvent();
    return record;
}

} // namespace mqdesk
