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

Result<QJsonObject> JsonRecord::parse() const
{
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error == QJsonParseError::NoError) {
        const qsizetype stray = strayBackslashIn(bytes);
        if (stray < 0)
            return document.object();
        return malformedOnLine(line + bytes.left(stray).count('\n'), Tr::tr("Write a backslash as \\\\."));
    }
    return malformedOnLine(line + bytes.left(fault.offset).count('\n'),
                           fault.error == QJsonParseError::IllegalUTF8String
                               ? Tr::tr("The text is not UTF-8. Save the file as UTF-8.")
                               : Tr::tr("This is not valid JSON (%1).").arg(fault.errorString()));
}

bool JsonRecords::fill()
{
    if (m_at == m_buffer.size()) {
        m_buffer = m_input.read(256 * limits::KiB);
        m_at = 0;
    }
    return !m_buffer.isEmpty();
}

Result<std::optional<JsonRecord>> JsonRecords::next()
{
    // Byte order marks are skipped anywhere between records, since files get joined.
    constexpr std::string_view Skipped = " \t\r\n,\xef\xbb\xbf";
    for (; fill(); ++m_at) {
        const char c = m_buffer.at(m_at);
        if (c == '{') {
            JsonRecord record{m_input.pos() - m_buffer.size() + m_at, m_line};
            MQ_TRY(readObject(record));
            m_foundAny = true;
            return std::optional(std::move(record));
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

Result<void> JsonRecords::readObject(JsonRecord& record)
{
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
        record.bytes.append(m_buffer.constData() + start, m_at - start);
        if (depth == 0)
            return {};
        if (record.bytes.size() > limits::ImportRecordBytes) {
            return onLine(record.line,
                          {ErrorCode::TooLarge,
                           Tr::tr("The message is larger than %1.").arg(readableByteSize(limits::ImportRecordBytes))});
        }
    }
    return malformedOnLine(record.line, Tr::tr("The message does not end: a “}” is missing, or the file is cut off."));
}

QString csvRefusal()
{
    return Tr::tr("This is CSV, which does not keep messages whole and cannot be read back. Export as JSON Lines.");
}

} // namespace mqdesk
