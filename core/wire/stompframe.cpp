#include "wire/stompframe.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>

namespace mqdesk {

namespace {

bool usesEscapes(StompVersion version, const QString& command)
{
    return version != StompVersion::V10 && command != u"CONNECT" && command != u"CONNECTED";
}

QByteArray stompEscaped(QString text, StompVersion version, bool escapes)
{
    text.replace(u'\0', u' ');
    if (escapes)
        text.replace(u'\\', u"\\\\"_s).replace(u'\n', u"\\n"_s).replace(u':', u"\\c"_s);
    if (escapes && version == StompVersion::V12)
        text.replace(u'\r', u"\\r"_s);
    return text.replace(u'\n', u' ').replace(u'\r', u' ').toUtf8();
}

Result<QString> stompUnescaped(QStringView text)
{
    QString out;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\') {
            out += text[at];
            continue;
        }
        const qsizetype known = ++at < text.size() ? QStringView(u"rnc\\").indexOf(text[at]) : -1;
        if (known < 0)
            return Error{ErrorCode::Malformed, Tr::tr("A header has a backslash that starts no valid escape.")};
        out += QStringView(u"\r\n:\\")[known];
    }
    return out;
}

} // namespace

std::optional<QString> StompFrame::header(QStringView name) const
{
    const auto found = std::ranges::find_if(headers, [&](const auto& pair) { return pair.first == name; });
    return found == headers.end() ? std::nullopt : std::optional(found->second);
}

QByteArray StompFrame::encode(StompVersion version) const
{
    const bool escapes = usesEscapes(version, command);
    QByteArray out = command.toUtf8() + '\n';
    for (const auto& [name, value] : headers)
        out +=
            stompEscaped(name, version, escapes).replace(':', '_') + ':' + stompEscaped(value, version, escapes) + '\n';
    return out + '\n' + body + '\0';
}

Result<void> StompReader::readHead(StompVersion version)
{
    while (!m_headDone) {
        const qsizetype end = m_buffer.indexOf('\n');
        if (m_headBytes + (end < 0 ? m_buffer.size() : end) > limits::StompHeaderBytes)
            return Error{ErrorCode::TooLarge,
                         Tr::tr("A frame's headers exceed %L1 bytes.").arg(limits::StompHeaderBytes)};
        if (end < 0)
            return {};
        const QString line =
            QString::fromUtf8(m_buffer.constData(), end > 0 && m_buffer.at(end - 1) == '\r' ? end - 1 : end);
        m_buffer.remove(0, end + 1);
        if (m_frame.command.isEmpty()) {
            m_frame.command = line.trimmed();
            if (m_frame.command.contains(u" HTTP/"))
                return Error{ErrorCode::NotSupported,
                             Tr::tr("This port speaks STOMP over plain TCP, not HTTP or WebSocket.")};
            continue;
        }
        m_headBytes += end + 1;
        const qsizetype colon = line.indexOf(u':');
        if (line.isEmpty()) {
            m_headDone = true;
        } else if (colon <= 0) {
            return Error{ErrorCode::Malformed, Tr::tr("A header is not of the form name:value.")};
        } else if (std::ssize(m_frame.headers) == limits::PropertiesPerMessage) {
            return Error{ErrorCode::TooLarge,
                         Tr::tr("A frame has more than %L1 headers.").arg(limits::PropertiesPerMessage)};
        } else if (usesEscapes(version, m_frame.command)) {
            MQ_LET(name, stompUnescaped(line.left(colon)));
            MQ_LET(value, stompUnescaped(line.mid(colon + 1)));
            m_frame.headers.emplace_back(name, value);
        } else {
            // Clients of 1.0 pad headers, as its specification's examples do.
            m_frame.headers.emplace_back(line.left(colon).trimmed(), line.mid(colon + 1).trimmed());
        }
    }
    return {};
}

Result<std::optional<StompFrame>> StompReader::next(StompVersion version, qint64 maxBodyBytes)
{
    MQ_TRY(readHead(version));
    if (!m_headDone)
        return std::nullopt;

    qint64 size = 0;
    if (const auto length = m_frame.header(u"content-length")) {
        bool isNumber = false;
        size = length->toLongLong(&isNumber);
        if (!isNumber || size < 0)
            return Error{ErrorCode::Malformed, Tr::tr("content-length is not a number of bytes.")};
    } else {
        const qsizetype mark = m_buffer.indexOf('\0', m_searched);
        size = m_searched = mark < 0 ? m_buffer.size() : mark;
    }
    if (size > maxBodyBytes)
        return Error{ErrorCode::TooLarge, Tr::tr("A frame's body exceeds %L1 bytes.").arg(maxBodyBytes)};
    if (size >= m_buffer.size())
        return std::nullopt;
    if (m_buffer.at(size) != '\0')
        return Error{ErrorCode::Malformed, Tr::tr("A frame's body does not end where content-length says.")};

    m_frame.body = m_buffer.first(size);
    m_buffer.remove(0, size + 1);
    m_headDone = false;
    m_headBytes = 0;
    m_searched = 0;
    return std::exchange(m_frame, {});
}

} // namespace mqdesk
