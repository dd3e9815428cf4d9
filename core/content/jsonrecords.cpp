#include "content/jsonrecords.h"

#include "base/bytesize.h"
#include "base/limits.h"
#include "base/text.h"

#include <QJsonDocument>

namespace mqdesk {

namespace {

/// Whether one of the first lines has several cells. A title or empty rows may stand above a table.
bool looksLikeTable(const QByteArray& start)
{
    constexpr qsizetype JudgedLines = 5;
    const QList<QByteArray> lines = start.left(4 * limits::KiB).split('\n').mid(0, JudgedLines);
    for (const QByteArray& line : lines) {
        if (line.contains('{'))
            return false;
        if (line.count(',') + line.count(';') + line.count('\t') > 1)
            return true;
    }
    return false;
}

/// Where the first escape that JSON does not have starts, or -1. Qt drops such a backslash and reports nothing.
qsizetype strayBackslashIn(const QByteArray& json)
{
    constexpr std::string_view Escapes = "\"\\/bfnrtu";
    qsizetype at = json.indexOf('\\');
    while (at >= 0 && at + 1 < json.size() && Escapes.find(json[at + 1]) != std::string_view::npos)
        at = json.indexOf('\\', at + 2);
    return at;
}

Error malformedOnLine(qint64 line, const QString& cause)
{
    return onLine(line, {ErrorCode::Malformed, cause});
}

} // namespace

Error onLine(qint64 line, const Error& error)
{
    return {error.code, Tr::tr("line %1: %2").arg(QString::number(line), error.message)};
}

std::optional<simdjson::dom::object> JsonParser::tryParse(QByteArrayView text)
{
    simdjson::dom::object object;
    return m_parser.parse(text.data(), text.size(), false).get(object) ? std::nullopt : std::optional(object);
}

Result<simdjson::dom::object> JsonParser::parse(QByteArray text, qint64 line)
{
    text.reserve(text.size() + qsizetype(simdjson::SIMDJSON_PADDING));
    if (const auto object = tryParse(text))
        return *object;
    // simdjson has no position for a fault, and Qt also takes a tab in a string and numbers of any length.
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(text, &fault);
    if (fault.error != QJsonParseError::NoError)
        return malformedOnLine(line + text.left(fault.offset).count('\n'),
                               fault.error == QJsonParseError::IllegalUTF8String
                                   ? Tr::tr("The text is not UTF-8. Save the file as UTF-8.")
                                   : Tr::tr("This is not valid JSON (%1).").arg(fault.errorString()));
    if (const qsizetype stray = strayBackslashIn(text); stray >= 0)
        return malformedOnLine(line + text.left(stray).count('\n'), Tr::tr("Write a backslash as \\\\."));
    simdjson::dom::object object;
    if (const auto error = m_parser.parse(document.toJson().toStdString()).get(object))
        return malformedOnLine(
            line, Tr::tr("This is not valid JSON (%1).").arg(QString::fromUtf8(simdjson::error_message(error))));
    return object;
}

void JsonParser::shrink()
{
    if (m_parser.capacity() > limits::MiB)
        m_parser = simdjson::dom::parser();
}

bool JsonRecords::fill()
{
    if (m_at == m_buffer.size()) {
        constexpr qsizetype Size = 256 * limits::KiB;
        m_buffer.resize(Size + qsizetype(simdjson::SIMDJSON_PADDING));
        m_bufferOffset = m_input.pos();
        m_buffer.resize(std::max<qint64>(0, m_input.read(m_buffer.data(), Size)));
        m_at = 0;
    }
    return !m_buffer.isEmpty();
}

Result<std::optional<JsonRecord>> JsonRecords::next()
{
    // Byte order marks are skipped anywhere between records, since files get joined.
    constexpr std::string_view Skipped = " \t\r\n,\xef\xbb\xbf";
    m_parser.shrink();
    for (; fill(); ++m_at) {
        const char c = m_buffer.at(m_at);
        if (c == '{') {
            MQ_LET(record, readRecord());
            m_foundAny = true;
            return std::optional(record);
        }
        if (c == '\n')
            ++m_line;
        if (c == (m_inArray ? ']' : '[')) {
            m_inArray = !m_inArray;
        } else if (Skipped.find(c) == std::string_view::npos) {
            const QByteArray rest = m_buffer.sliced(m_at);
            const QByteArray firstLine = rest.left(rest.indexOf('\n'));
            if (!m_foundAny && c == '<')
                return malformedOnLine(m_line, Tr::tr("This is XML, and mqdesk imports only its own exports, which are "
                                                      "JSON Lines. To send it as a body, use send msg --file."));
            const bool isTable = !m_foundAny && !m_inArray && looksLikeTable(rest);
            return malformedOnLine(m_line, isTable ? csvRefusal()
                                                   : Tr::tr("A message starts with “{”, but this is “%1”.")
                                                         .arg(oneLine(QString::fromUtf8(firstLine).trimmed(), 30)));
        }
    }
    if (!m_input.atEnd())
        return onLine(m_line, {ErrorCode::Io, m_input.errorString()});
    if (m_inArray)
        return malformedOnLine(m_line, Tr::tr("The closing “]” is missing: the file is cut off."));
    return std::optional<JsonRecord>();
}

Result<JsonRecord> JsonRecords::readRecord()
{
    const qint64 offset = m_bufferOffset + m_at;
    const qint64 line = m_line;
    // Mostly the rest of the line is the object, and nobody need look for its end.
    if (const qsizetype end = m_buffer.indexOf('\n', m_at); end >= 0) {
        const QByteArrayView rest(m_buffer.constData() + m_at, end - m_at);
        if (const auto json = m_parser.tryParse(rest)) {
            m_at = end;
            return JsonRecord{offset, line, rest.size(), JsonRecord::checksumOf(rest), *json};
        }
    }
    auto bytes = readObject();
    MQ_TRY(bytes);
    JsonRecord record{offset, line, bytes->size(), JsonRecord::checksumOf(*bytes)};
    MQ_LET(json, m_parser.parse(std::move(*bytes), line));
    record.json = json;
    return record;
}

Result<QByteArray> JsonRecords::readObject()
{
    const qint64 line = m_line;
    QByteArray bytes;
    qint64 depth = 0;
    bool inString = false;
    bool escaped = false;
    while (fill()) {
        const qsizetype start = m_at;
        do {
            const char c = m_buffer.at(m_at++);
            if (c == '\n' && inString)
                return malformedOnLine(m_line, Tr::tr("A closing quote is missing. Write a line break as \\n."));
            if (c == '\n')
                ++m_line;
            else if (c == '"' && !escaped)
                inString = !inString;
            else if (!inString && (c == '{' || c == '}'))
                depth += c == '{' ? 1 : -1;
            escaped = inString && !escaped && c == '\\';
        } while (depth > 0 && m_at < m_buffer.size());
        bytes.append(m_buffer.constData() + start, m_at - start);
        if (depth == 0)
            return bytes;
        if (bytes.size() > limits::ImportRecordBytes) {
            return onLine(line,
                          {ErrorCode::TooLarge,
                           Tr::tr("The message is larger than %1.").arg(readableByteSize(limits::ImportRecordBytes))});
        }
    }
    return malformedOnLine(line, Tr::tr("The message does not end: a “}” is missing, or the file is cut off."));
}

QString csvRefusal()
{
    return Tr::tr("This is CSV, which does not keep messages whole and cannot be read back. Export as JSON Lines.");
}

} // namespace mqdesk
