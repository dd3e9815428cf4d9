#include "index/explanation.h"

#include "base/bytesize.h"

#include <QLocale>
#include <QRegularExpression>

namespace mqdesk {

namespace {

/// "200 messages", "10 MiB" or both; empty without limits.
QString limitsText(qint64 messages, qint64 bytes)
{
    const QString count =
        Tr::tr("%Ln message(s)", nullptr, int(std::min<qint64>(messages, std::numeric_limits<int>::max())));
    if (messages > 0 && bytes > 0)
        return Tr::tr("%1 or %2").arg(count, readableByteSize(bytes));
    return messages > 0 ? count : bytes > 0 ? readableByteSize(bytes) : QString();
}

/// The broker's comment is in its own language, but it names the properties.
QString limitsInComment(const QString& comment)
{
    const auto limit = [&](const QString& property) {
        return parseByteSize(
                   QRegularExpression(uR"(\(%1\)=([\d,]+[kKmM]?))"_s.arg(property)).match(comment).captured(1))
            .value_or(0);
    };
    return limitsText(limit(DestinationProperty::MaxMessages), limit(DestinationProperty::MaxTotalBytes));
}

QString evictionPolicy(DeathReason reason)
{
    return reason == DeathReason::Oldest
               ? Tr::tr("The oldest message had to make room (REMOVE_OLDEST).")
               : Tr::tr("The message with the lowest priority had to make room (REMOVE_LOW_PRIORITY).");
}

QString explainExpiry(const Packet& message, const Death& death)
{
    const QString origin = message.destination().name;
    const QString time = shortTime(death.time);
    QString text;
    if (death.comment.contains(u"B0065"))
        text = Tr::tr("Expired before it reached %1, at %2. Its lifetime was too short for the way, or the sender's "
                      "clock is behind.")
                   .arg(origin, time);
    else if (death.comment.contains(u"B0089"))
        text = Tr::tr("Expired at %2 in a client that had fetched it from %1 and not read it yet.").arg(origin, time);
    else
        text = Tr::tr("Expired in %1, and was removed at %2: nobody consumed it in time.").arg(origin, time);
    const EpochMs sent = message.id().timestamp();
    if (sent > 0 && message.expiration() > sent)
        text += u' ' + Tr::tr("Its sender gave it %1 to live.").arg(durationText(message.expiration() - sent));
    return text;
}

} // namespace

QString reasonLabel(DeathReason reason)
{
    switch (reason) {
    case DeathReason::Expired:
        return Tr::tr("Expired");
    case DeathReason::Oldest:
        return Tr::tr("Evicted");
    case DeathReason::LowPriority:
        return Tr::tr("Low priority");
    case DeathReason::Undeliverable:
        return Tr::tr("Undeliverable");
    default:
        return Tr::tr("Broker error");
    }
}

QString shortTime(EpochMs time)
{
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
    return local.toString(local.date() == QDate::currentDate() ? u"HH:mm:ss"_s : u"yyyy-MM-dd HH:mm:ss"_s);
}

QString fullTime(EpochMs time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toString(u"yyyy-MM-dd HH:mm:ss.zzz t"_s);
}

QString durationText(qint64 milliseconds)
{
    constexpr qint64 Second = 1000;
    constexpr qint64 Minute = 60 * Second;
    constexpr qint64 Hour = 60 * Minute;
    const auto in = [&](qint64 unit) {
        return QLocale().toString(std::round(double(milliseconds) / double(unit) * 10) / 10, 'g', 12);
    };
    if (milliseconds < Second)
        return Tr::tr("%1 ms").arg(milliseconds);
    if (milliseconds < 2 * Minute)
        return Tr::tr("%1 s").arg(in(Second));
    return milliseconds < 2 * Hour ? Tr::tr("%1 min").arg(in(Minute)) : Tr::tr("%1 h").arg(in(Hour));
}

QString shortException(const QString& line)
{
    return line.mid(line.section(u':', 0, 0).lastIndexOf(u'.') + 1);
}

QString causeHeadline(const Cause& cause)
{
    const auto count = int(cause.count);
    const QString first = shortTime(cause.first);
    const QString last = shortTime(cause.last);
    const QString when = first == last ? first : Tr::tr("%1 to %2", "two times").arg(first, last);
    const QString origin = oneLine(cause.key.origin.name, 80);
    switch (cause.key.reason) {
    case DeathReason::Expired:
        return Tr::tr("%Ln message(s) expired in %1, %2", nullptr, count).arg(origin, when);
    case DeathReason::Oldest:
    case DeathReason::LowPriority:
        return Tr::tr("%Ln message(s) evicted from %1, %2", nullptr, count).arg(origin, when);
    default:
        return cause.bean.isEmpty() ? Tr::tr("%Ln message(s) from %1 failed, %2", nullptr, count).arg(origin, when)
                                    : Tr::tr("%Ln message(s) from %1 failed in %3, %2", nullptr, count)
                                          .arg(origin, when, oneLine(cause.bean, 80));
    }
}

QString explainDeath(const Packet& message, const Death& death, const ExceptionMatch& logged)
{
    constexpr qsizetype DetailLength = 200;
    const QString origin = message.destination().name;
    const QString time = shortTime(death.time);
    QStringList sentences;
    if (death.reason == DeathReason::Expired) {
        sentences += explainExpiry(message, death);
    } else if (death.reason == DeathReason::Oldest || death.reason == DeathReason::LowPriority) {
        const QString limits = limitsInComment(death.comment);
        sentences += limits.isEmpty()
                         ? Tr::tr("Evicted from %1 at %2, when that was full.").arg(origin, time)
                         : Tr::tr("Evicted from %1 at %2, when that was at its limit of %3.").arg(origin, time, limits);
        sentences += evictionPolicy(death.reason);
    } else if (death.reason == DeathReason::Undeliverable) {
        sentences += death.comment.contains(u"B2260")
                         ? Tr::tr("A consumer of %1 rolled it back too often, the last time at %2.").arg(origin, time)
                         : Tr::tr("A consumer of %1 gave it up at %2.").arg(origin, time);
        if (death.deliveryCount > 0)
            sentences += Tr::tr("It was delivered %Ln time(s).", nullptr, int(death.deliveryCount));
        if (!death.exception.isEmpty())
            sentences += Tr::tr("The exception: %1").arg(oneLine(death.exception.section(u'\n', 0, 0), DetailLength));
        else if (logged.exception())
            sentences +=
                (logged.match == Match::Certain ? Tr::tr("The exception: %1") : Tr::tr("The likely exception: %1"))
                    .arg(oneLine(logged.root(), DetailLength));
        else
            sentences += logged.match == Match::Ambiguous
                             ? Tr::tr("The server's log does not settle which exception it was.")
                             : Tr::tr("The message carries no exception. The server's log has it, at that time.");
    } else {
        sentences += Tr::tr("The broker could not process it in %1 at %2. %3")
                         .arg(origin, time, oneLine(death.comment, DetailLength));
    }
    if (const qint64 resends = message.properties().number(ResendProperty::Count); resends > 0)
        sentences += Tr::tr("It died again after %Ln resend(s).", nullptr, int(resends));
    return sentences.join(u' ');
}

QString explainCause(const Cause& cause, const DestinationStatus* origin)
{
    const QString& name = cause.key.origin.name;
    const auto count = int(cause.count);
    QStringList sentences;
    switch (cause.key.reason) {
    case DeathReason::Expired:
        sentences +=
            Tr::tr("%Ln message(s) expired in %1: nobody consumed them within the lifetime that their sender set.",
                   nullptr, count)
                .arg(name);
        break;
    case DeathReason::Oldest:
    case DeathReason::LowPriority:
        sentences << Tr::tr("%1 was full, and evicted %Ln message(s).", nullptr, count).arg(name)
                  << evictionPolicy(cause.key.reason);
        break;
    case DeathReason::Undeliverable:
        if (cause.key.exception.isEmpty())
            sentences +=
                Tr::tr("Consumers of %1 gave up %Ln message(s) without an exception.", nullptr, count).arg(name);
        else
            sentences += (cause.location.isEmpty()
                              ? Tr::tr("The exception: %1.").arg(cause.key.exception)
                              : Tr::tr("The exception: %1, at %2.").arg(cause.key.exception, cause.location));
        sentences += Tr::tr("Unless the application or the messages change, they will die again.");
        break;
    default:
        sentences += Tr::tr("The broker could not process %Ln message(s) in %1.", nullptr, count).arg(name);
    }
    if (origin && !settingBehind(cause.key.reason).isEmpty()) {
        const QString limits = limitsText(settingNumber(origin->settings, DestinationProperty::MaxMessages),
                                          settingNumber(origin->settings, DestinationProperty::MaxTotalBytes));
        sentences += limits.isEmpty()
                         ? Tr::tr("Today it has no limit.")
                         : Tr::tr("Today its limit is %1, which may not be the one that applied.").arg(limits);
    }
    if (origin && cause.key.reason != DeathReason::Error)
        sentences += Tr::tr("It has %Ln consumer(s) now.", nullptr, int(origin->consumers));
    return sentences.join(u' ');
}

QString settingBehind(DeathReason reason)
{
    return reason == DeathReason::Oldest || reason == DeathReason::LowPriority ? DestinationProperty::MaxMessages
                                                                               : QString();
}

} // namespace mqdesk
