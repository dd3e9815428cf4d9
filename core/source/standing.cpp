#include "source/standing.h"

#include <QLocale>

namespace mqdesk {

QString traceKindName(TraceEvent::Kind kind)
{
    static const QStringList names =
        u"sent delivered acknowledged rolled-back died dropped refused purged fault"_s.split(u' ');
    return names.at(int(kind));
}

QString traceHeadline(const TraceEvent& event)
{
    using enum TraceEvent::Kind;
    const QString client = event.client().isEmpty() ? Tr::tr("a client that has gone") : event.client();
    switch (event.kind) {
    case Sent:
        return Tr::tr("Sent by %1").arg(client);
    case Delivered:
        return Tr::tr("Delivered to %1").arg(client);
    case Acknowledged:
        return Tr::tr("Consumed by %1").arg(client);
    case RolledBack:
        return Tr::tr("Rolled back by %1").arg(client);
    case Died:
        return Tr::tr("Moved to the dead message queue");
    case Dropped:
        return Tr::tr("Dropped", "a message");
    case Refused:
        return Tr::tr("Refused from %1").arg(client);
    case Fault:
        return Tr::tr("A staged fault struck %1").arg(client);
    default:
        return Tr::tr("Purged by an administrator");
    }
}

QString traceDetail(const TraceEvent& event)
{
    QStringList parts{event.detail};
    if (event.delivery > 1)
        parts += Tr::tr("delivery %L1").arg(event.delivery);
    if (!event.subscription.isEmpty())
        parts += Tr::tr("subscription %1").arg(event.subscription);
    if (event.transaction != 0)
        parts += Tr::tr("transaction %1").arg(event.transaction);
    parts.removeAll(QString());
    return parts.join(u", ");
}

QString droppedEventsText(qint64 dropped)
{
    return dropped == 0 ? QString()
                        : Tr::tr("The trace is full, and has dropped its oldest events: %L1 so far. mqdesk.trace.size "
                                 "sets its size.")
                              .arg(dropped);
}

QString standingText(const MessageStatus& message)
{
    QString text;
    switch (message.state) {
    case MessageState::Waiting:
        text = message.holder.isEmpty() ? Tr::tr("Waiting", "a message") : Tr::tr("Waiting for %1").arg(message.holder);
        break;
    case MessageState::Delayed:
        return Tr::tr("Delayed until %1")
            .arg(QLocale().toString(QDateTime::fromMSecsSinceEpoch(message.deliveryTime), QLocale::ShortFormat));
    case MessageState::Expired:
        return Tr::tr("Expired");
    case MessageState::Uncommitted:
        return Tr::tr("Sent by %1, not committed").arg(message.holder);
    case MessageState::Delivered:
        text = Tr::tr("Held by %1").arg(message.holder);
        break;
    case MessageState::AcknowledgedUncommitted:
        text = Tr::tr("Received by %1, not committed").arg(message.holder);
        break;
    default:
        return {};
    }
    return message.deliveries == 0
               ? text
               : text + u" · "_s + Tr::tr("delivered %Ln time(s)", nullptr, int(message.deliveries));
}

} // namespace mqdesk
