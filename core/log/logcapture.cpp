#include "log/logcapture.h"

#include "base/limits.h"
#include "base/text.h"
#include "log/logjson.h"

#include <QStringList>

#include <algorithm>
#include <string>
#include <utility>

namespace mqdesk {

namespace {

constexpr qsizetype LongestLogPrefix = 400;
constexpr char DockerJsonStart[] = "{\"log\":\"";

/// Only the parts that precede the first record, so that no other text is taken for one.
std::optional<QRegularExpression> containerPrefixOf(const QByteArray& start)
{
    static const QString colours = uR"((?:\x1b\[[\d;]*m)*)"_s;
    static const QStringList parts{
        colours + uR"([\w.@-]+ +)"_s + colours + uR"(\|)"_s + colours + u" ?"_s + colours,        // Compose, Swarm
        uR"(\[pod/[\w./-]+\] ?)"_s,                                                               // kubectl --prefix
        uR"(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)(?: |$)(?:std(?:out|err) [FP](?: |$))?)"_s, // -t, CRI
        QRegularExpression::escape(QString::fromLatin1(DockerJsonStart))};
    static const QString lineStart = uR"(\A(?:\xef\xbb\xbf)?)"_s;
    static const QRegularExpression record(lineStart + u'(' + parts.join(u")?(") + u")?"_s + colours
                                           + uR"((?:\[#\||\[\d\d?/|\[\d{4}-|\{\\?"_?Timestamp))"_s);
    for (const QByteArray& line : start.split('\n')) {
        const auto match = record.match(QString::fromLatin1(line.left(LongestLogPrefix)));
        if (!match.hasMatch())
            continue;
        QString pattern;
        for (int part = 0; part < parts.size(); ++part)
            pattern += match.capturedLength(part + 1) > 0 ? parts[part] : QString();
        return pattern.isEmpty() ? std::nullopt : std::optional(QRegularExpression(lineStart + pattern));
    }
    return {};
}

} // namespace

std::optional<LogCapture> LogCapture::of(const QByteArray& start)
{
    // Readers take pieces of different sizes, and must agree.
    QByteArray sample = start.left(64 * limits::KiB);
    LogCapture capture;
    capture.m_endsLinesWithCr = sample.count('\r') > 2 * sample.count('\n') + (sample.endsWith('\r') ? 1 : 0);
    capture.m_prefix = containerPrefixOf(capture.m_endsLinesWithCr ? sample.replace('\r', '\n') : sample);
    return capture.m_endsLinesWithCr || capture.m_prefix ? std::optional(capture) : std::nullopt;
}

QByteArray LogCapture::feed(QByteArray bytes)
{
    if (m_endsLinesWithCr)
        bytes.replace("\r\n", "\n").replace('\r', '\n');
    if (!m_prefix)
        return bytes;
    m_unfinished += bytes;
    QByteArray lines;
    qsizetype begin = 0;
    for (qsizetype end = 0; (end = m_unfinished.indexOf('\n', begin) + 1) > 0; begin = end)
        lines += restored(m_unfinished.mid(begin, end - begin));
    m_unfinished.remove(0, begin);
    if (m_unfinished.size() > limits::LogRecordBytes)
        lines += settle();
    return lines;
}

QByteArray LogCapture::settle()
{
    const auto isAlike = [](char one, char other) {
        return one == other || (QChar::isDigit(quint8(one)) && QChar::isDigit(quint8(other)));
    };
    const bool isWithinPrefix =
        !m_isWithinLine && m_unfinished.size() <= m_lastPrefix.size()
        && std::equal(m_unfinished.cbegin(), m_unfinished.cend(), m_lastPrefix.cbegin(), isAlike);
    return m_unfinished.isEmpty() || isWithinPrefix ? QByteArray() : restored(std::exchange(m_unfinished, {}));
}

QByteArray LogCapture::restored(const QByteArray& line)
{
    if (std::exchange(m_isWithinLine, !line.endsWith('\n')))
        return line;
    const qsizetype size = m_prefix->match(QString::fromLatin1(line.left(LongestLogPrefix))).capturedLength();
    if (size == 0)
        return line;
    m_lastPrefix = line.left(size);
    if (m_lastPrefix.endsWith(DockerJsonStart))
        return unescapedLogJson(logJsonField(line.toStdString(), "log")).toUtf8();
    // A runtime splits a long line, and marks every part but the last.
    const bool goesOn = m_lastPrefix.endsWith(" P ") && line.endsWith('\n');
    return line.mid(size).chopped(goesOn ? 1 : 0);
}

} // namespace mqdesk
