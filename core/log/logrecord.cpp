#include "log/logrecord.h"

#include "base/text.h"
#include "base/textforms.h"
#include "log/logcodes.h"

#include <QRegularExpression>

namespace mqdesk {

void LogRecord::recogniseEvent()
{
    static const QRegularExpression id(uR"(\d{1,10}-[\da-f.:]{7,39}(?:\([\da-f:]{11,17}\))?-\d{1,10}-\d{1,19})"_s);
    const auto decoded = [](std::string_view part) { return QString::fromUtf8(QByteArrayView(part)); };
    const std::string bytes = text.toStdString();
    const LogCodes codes(bytes);
    code = decoded(codes.code);
    reasonCode = decoded(
        code.isEmpty() ? codes.code : findLogCode(std::string_view(bytes).substr(codes.code.data() - bytes.data())));
    event = codes.event;
    destination = logDestinationUid(decoded(codes.destination));
    if (const auto match = id.match(text); match.hasMatch())
        messageId = u"ID:"_s + match.captured();
}

QByteArray formatLogRecord(EpochMs time, LogLevel level, const QString& text)
{
    static const QStringList levels{u"INFO"_s, u"WARNING"_s, u"SEVERE"_s, u"FORCE"_s};
    constexpr qsizetype MaxLength = 16'000;
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
    const int minutes = local.offsetFromUtc() / 60;
    const QString zone =
        QString::asprintf("%c%02d%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
    // Names come from clients, and must not end the record or forge another.
    QString safe = wellFormedText(oneLine(text, MaxLength)).replace(u"|#]"_s, u"|# ]"_s).replace(u"[#|"_s, u"[ #|"_s);
    // A record's first code is its event, and a refusal's second. Any other in such a place is quoted from a client.
    static const QRegularExpression ownCodes(
        uR"(\A\[(?:B2011\]: (?:Refused message \S+ \[[A-Z]\d{4}\]:)?|[A-Z]\d{4}\]:.*))"_s);
    static const QRegularExpression quotedCode(uR"(([A-Z]\d{4}\]?):)"_s);
    const qsizetype own = ownCodes.match(safe).capturedLength();
    safe = safe.left(own) + safe.mid(own).replace(quotedCode, uR"(\1 :)"_s);
    return u"[#|%1%2|%3|mqdesk " MQDESK_VERSION "|imq.log.Logger|_ThreadID=1;_ThreadName=broker;|%4\n|#]\n\n"_s
        .arg(local.toString(Qt::ISODateWithMs), zone, levels[int(level)],
             safe.startsWith(u"#]") ? u' ' + safe : safe) // With the bar before it, that would be an end mark.
        .toUtf8();
}

} // namespace mqdesk
