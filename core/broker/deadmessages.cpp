#include "broker/broker.h"
#include "message/body.h"
#include "message/death.h"

namespace mqdesk {

namespace {

DeathReason reasonOf(DeathCause cause)
{
    switch (cause) {
    case DeathCause::Oldest:
        return DeathReason::Oldest;
    case DeathCause::LowPriority:
        return DeathReason::LowPriority;
    case DeathCause::Undeliverable:
        return DeathReason::Undeliverable;
    default:
        return DeathReason::Expired;
    }
}

QString commentOn(const Entry& entry, DeathCause cause)
{
    const auto expiry = [&](QStringView code, QStringView where) {
        return u"[%1]: it expired %2 %3 (expiration %4, arrival %5, JMSTimestamp %6)"_s.arg(
            code, where, entry.destination->key.uid(), QString::number(entry.expiration),
            QString::number(entry.arrival), QString::number(entry.id.timestamp()));
    };
    switch (cause) {
    case DeathCause::ExpiredInSweep:
        return expiry(u"B0053", u"while waiting in");
    case DeathCause::ExpiredOnArrival:
        return expiry(u"B0065", u"before it reached");
    case DeathCause::ExpiredOnDelivery:
        return expiry(u"B1385", u"before a consumer was ready on");
    case DeathCause::ExpiredInClient:
        return expiry(u"B0089", u"in a client that had prefetched it from");
    case DeathCause::Undeliverable:
        return u"[B0055]: a consumer of %1 gave it up as undeliverable"_s.arg(entry.destination->key.uid());
    default:
        return DeadMessages::limitText(*entry.destination);
    }
}

/// A sender can override a setting for one message.
bool overridden(const Packet& message, const QString& property, bool setting)
{
    const auto value = message.property(property.toLatin1());
    return value ? Properties{{property, *value}}.flag(property, setting) : setting;
}

} // namespace

QString DeadMessages::limitText(const Destination& destination)
{
    const auto limit = [](qint64 value) { return value > 0 ? QString::number(value) : u"unlimited"_s; };
    return u"[B0054]: %1 was at its limit: (maxNumMsgs)=%2; (maxTotalMsgBytes)=%3"_s.arg(
        destination.key.uid(), limit(destination.maxMessages), limit(destination.maxBytes));
}

bool DeadMessages::leavesDeadCopy(const Entry& entry, FeedId feed, const DeathReport& report)
{
    if (entry.hasDeadCopy)
        m_broker.trace().note(
            Trace::Kind::Dropped, entry,
            {.feed = feed,
             .detail = deathReasonName(reasonOf(report.cause)) + u"; it has died in another subscription already"_s});
    return !entry.destination->internal && !entry.hasDeadCopy;
}

bool DeadMessages::kill(Entry& entry, const DeathReport& report)
{
    if (leavesDeadCopy(entry, {}, report))
        return moveOrDiscard(entry, report, false);
    m_broker.messages().remove(entry, Removal::Other);
    return true;
}

bool DeadMessages::giveUp(Entry& entry, FeedId feed, const DeathReport& report)
{
    if (entry.holds.size() == 1)
        return kill(entry, report);
    if (leavesDeadCopy(entry, feed, report) && !moveOrDiscard(entry, report, true))
        return false;
    entry.hasDeadCopy = true;
    m_broker.feeds().dropHold(entry, feed, Removal::Other);
    return true;
}

bool DeadMessages::wouldKeep(const Entry& entry, const Packet& message) const
{
    // Generous for the properties that a death adds.
    constexpr qint64 DeathBytes = 2048;
    const Destination& dmq = m_broker.destinations().deadMessageQueue();
    const qint64 size = entry.size + DeathBytes;
    return !entry.destination->isDmq && overridden(message, DmqProperty::Preserve, entry.destination->usesDmq)
           && !overridden(message, DmqProperty::Truncate, m_broker.config().flag(BrokerProperty::TruncateBody))
           && !dmq.isFull() && (dmq.maxBytes <= 0 || dmq.bytes + size <= dmq.maxBytes)
           && (dmq.maxMessageBytes <= 0 || size <= dmq.maxMessageBytes);
}

bool DeadMessages::moveOrDiscard(Entry& entry, const DeathReport& report, bool keepsOriginal)
{
    const auto message = m_broker.messages().bytesOf(entry);
    if (!message)
        return false;
    Destination& origin = *entry.destination;
    Destination& dmq = m_broker.destinations().deadMessageQueue();
    const DeathReason reason = reasonOf(report.cause);
    origin.counters.expired += reason == DeathReason::Expired ? 1 : 0;
    origin.counters.evicted += reason == DeathReason::Oldest || reason == DeathReason::LowPriority ? 1 : 0;

    const bool logs = overridden(*message, DmqProperty::Log, m_broker.config().flag(BrokerProperty::LogDeadMessages));
    const auto log = [&](Severity severity, QStringView form, const DestinationKey& from, const QString& why) {
        if (logs)
            m_broker.events().log(severity, form.arg(entry.id.logText(), from.uid()) + why);
    };
    const auto discard = [&](const QString& why) {
        m_broker.trace().note(Trace::Kind::Dropped, entry, {.detail = why}, *message);
        if (!keepsOriginal)
            m_broker.messages().remove(entry, Removal::Other);
        return true;
    };

    if (origin.isDmq) {
        log(Severity::Info, u"[B1145]: Message %1 from %2 was dropped from the dead message queue",
            message->destination(), {});
        return discard(u"the dead message queue dropped it: "_s + deathReasonName(reason));
    }
    const QString comment = report.comment.isEmpty() ? commentOn(entry, report.cause) : report.comment;
    if (!overridden(*message, DmqProperty::Preserve, origin.usesDmq)) {
        log(Severity::Info, u"[B1146]: Message %1 was discarded from %2 because ", origin.key, comment);
        return discard(u"useDMQ is off, and "_s + comment);
    }
    const Packet dead = makeDeadCopy(*message, report, comment);
    if (const auto room = m_broker.admission().makeRoom(dmq, dead); !room) {
        ++dmq.counters.rejected;
        log(Severity::Warning, u"[B2090]: Message %1 from %2 is lost, as the dead message queue refused it: ",
            origin.key, room.error().message);
        return discard(u"the dead message queue was full, and "_s + comment);
    }
    log(Severity::Info, u"[B1147]: Message %1 from %2 went to the dead message queue because ", origin.key, comment);
    m_broker.trace().note(Trace::Kind::Died, entry, {.detail = comment}, *message);
    if (!keepsOriginal)
        m_broker.messages().move(entry, dmq, dead);
    m_broker.feeds().publish(keepsOriginal ? m_broker.messages().add(dmq, dead) : entry);
    return true;
}

Packet DeadMessages::makeDeadCopy(const Packet& message, const DeathReport& report, const QString& comment) const
{
    const bool truncates =
        overridden(message, DmqProperty::Truncate, m_broker.config().flag(BrokerProperty::TruncateBody));
    PacketDraft dead = message.draft();
    if (truncates) {
        dead.body = emptyBody(message.bodyType());
        dead.setFlag(PacketFlag::Compressed, false);
    }
    // A resent message may still carry the properties of its earlier death.
    Properties& properties = dead.properties;
    properties.removeWithPrefix(DmqProperty::Prefix);
    properties.set(DmqProperty::Reason, deathReasonName(reasonOf(report.cause)));
    properties.set(DmqProperty::Comment, comment);
    properties.set(DmqProperty::Timestamp, m_broker.now());
    properties.set(DmqProperty::BodyTruncated, truncates);
    properties.set(DmqProperty::ProducingBroker, m_broker.address());
    properties.set(DmqProperty::DeadBroker, m_broker.address());
    if (report.deliveryCount)
        properties.set(DmqProperty::DeliveryCount, *report.deliveryCount);
    if (report.exception)
        properties.set(DmqProperty::Exception, *report.exception);
    return dead.encode();
}

} // namespace mqdesk
