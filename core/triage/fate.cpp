#include "triage/fate.h"

#include "index/explanation.h"
#include "index/messageindex.h"
#include "schema/destinationschema.h"
#include "triage/sendcheck.h"

#include <QElapsedTimer>

#include <set>

namespace mqdesk {

namespace {

void describeDeaths(JobContext& context, JobReport& report, const QStringList& serverLogs)
{
    QHash<MessageId, MessageResult*> dead;
    for (MessageResult& result : report.results) {
        if (result.fate == Fate::Died)
            dead.insert(result.newId.value(), &result);
    }
    const auto describe = [&](const MessageSummary& message) {
        if (MessageResult* result = dead.value(message.id); result && message.reason)
            result->death =
                message.exception.isEmpty() ? reasonLabel(*message.reason) : shortException(message.exception);
    };
    const SourceRef queue = SourceRef::queue(DeadMessageQueueName);
    if (serverLogs.isEmpty()) {
        (void)context.read(queue, {dead.keyBegin(), dead.keyEnd()}, [&](const MessageId& id, const Packet& message) {
            describe(MessageSummary::of(id, message));
            return Result<void>();
        });
    } else if (const auto listing = MessageIndex(queue).list(context, {.serverLogs = serverLogs})) {
        for (const SummaryPtr& message : listing->rows)
            describe(*message);
    }
}

/// A copy that has vanished may also have died where that leaves no trace.
QString untracedDeathWarning(const std::vector<DestinationStatus>& destinations,
                             const std::set<DestinationKey>& targets)
{
    for (const DestinationKey& target : targets) {
        // Without an administrator's account, not even the dead message queue is listed.
        if (!destinations.empty() && !target.isWildcard()
            && std::ranges::count(destinations, target, &DestinationStatus::key) == 0)
            return Tr::tr("%1 no longer exists, so a copy that counts as taken may have been deleted with it.")
                .arg(target.name);
    }
    for (const DestinationStatus& status : destinations) {
        if (targets.contains(status.key) && !settingFlag(status.settings, DestinationProperty::UseDmq))
            return Tr::tr("%1 keeps no dead messages, so a copy that counts as taken may have died.")
                .arg(status.key.name);
        if (!fullQueueWarning(status).isEmpty())
            return Tr::tr(
                "The dead message queue is full, so a copy that counts as taken may have died and been dropped.");
    }
    return {};
}

} // namespace

QString fateName(Fate fate)
{
    return QStringList{u"taken"_s, u"waiting"_s, u"died"_s}[int(fate)];
}

QString fateLabel(Fate fate)
{
    return QStringList{Tr::tr("taken (inferred)"), Tr::tr("still waiting"), Tr::tr("died again")}[int(fate)];
}

Result<bool> updateFates(JobContext& context, JobReport& report, const QStringList& serverLogs)
{
    QHash<MessageId, MessageResult*> open;
    std::set<DestinationKey> targets;
    for (MessageResult& result : report.results) {
        if (result.outcome == Outcome::Done && result.newId && result.target
            && result.fate.value_or(Fate::Waiting) == Fate::Waiting) {
            open.insert(*result.newId, &result);
            targets.insert(*result.target);
        }
    }
    if (open.isEmpty())
        return false;
    MQ_LET(broker, context.broker());
    MQ_LET(traits, broker->traits());
    MQ_LET(destinations, traits.isAdministered ? broker->destinations() : std::vector<DestinationStatus>());
    const qint64 diedBefore = report.count(Fate::Died);
    const auto settle = [&](const MessageId& id, Fate fate) {
        if (MessageResult* result = open.take(id))
            result->fate = fate;
    };

    bool isConsumed = !traits.isAdministered;
    for (const DestinationKey& target : targets) {
        const auto status = std::ranges::find(destinations, target, &DestinationStatus::key);
        isConsumed = isConsumed || (status != destinations.end() && status->consumers > 0);
        const bool canBrowse = target.isQueue() && status != destinations.end();
        const auto ids = canBrowse ? context.ids(SourceRef::queue(target.name)) : Error();
        for (const MessageId& id : ids ? *ids : std::vector<MessageId>())
            settle(id, Fate::Waiting);
    }
    // Asking by id finds what no list shows: a copy that is delayed, or in a topic, or on its way to the dead.
    MQ_LET(transfer, broker->startTransfer());
    MQ_TRY(transfer->fetch({open.keyBegin(), open.keyEnd()}, [&](const MessageId& id, const Packet& message) {
        settle(id, message.property(DmqProperty::Reason.toLatin1()) ? Fate::Died : Fate::Waiting);
        return Result<void>();
    }));
    if (!open.isEmpty()) {
        MQ_LET(dead, context.ids(SourceRef::queue(DeadMessageQueueName)));
        for (const MessageId& id : dead)
            settle(id, Fate::Died);
    }
    // A later job may have taken a dead copy away, and then the archive has it.
    PacketDraft alive = PacketDraft::message(BodyType::None, {}, {});
    for (const MessageId& id : open.keys()) {
        alive.id = id;
        if (context.hasSeenDead(alive.encode()))
            settle(id, Fate::Died);
    }
    for (MessageResult* result : std::as_const(open))
        result->fate = Fate::Taken;

    if (const QString warning = untracedDeathWarning(destinations, targets);
        !open.isEmpty() && !warning.isEmpty() && !report.warnings.contains(warning))
        report.warnings += warning;
    if (report.count(Fate::Died) > diedBefore)
        describeDeaths(context, report, serverLogs);
    return isConsumed && report.count(Fate::Waiting) > 0;
}

QString fatesText(const JobReport& report)
{
    constexpr qsizetype MostNamed = 3;
    QStringList parts;
    for (const Fate fate : {Fate::Taken, Fate::Waiting, Fate::Died}) {
        if (const qint64 count = report.count(fate); count > 0)
            parts += fillIn(Tr::tr("%L1 %2", "a count of messages, and their outcome"), count, fateLabel(fate));
    }
    QStringList deaths;
    for (const MessageResult& result : report.results) {
        if (const QString death = oneLine(result.death, 100);
            !death.isEmpty() && deaths.size() < MostNamed && !deaths.contains(death))
            deaths += death;
    }
    if (parts.isEmpty())
        return {};
    const QString counts = parts.join(Tr::tr(", "));
    return deaths.isEmpty() ? Tr::tr("The copies: %1.").arg(counts)
                            : Tr::tr("The copies: %1, of: %2.").arg(counts, deaths.join(u"; "));
}

Result<void> DyingCopies::check(JobContext& context)
{
    constexpr qint64 Fewest = 10;
    if (m_order.size() < Fewest || !m_next.hasExpired())
        return {};
    QElapsedTimer asking;
    asking.start();
    // An account that may not browse the dead message queue can still send.
    const auto queue = context.open(SourceRef::queue(DeadMessageQueueName));
    const auto arrivals = queue ? m_finder.next(**queue) : queue.error();
    m_next.setRemainingTime(std::max<qint64>(1000, 10 * asking.elapsed()));
    for (const MessageId& id : arrivals ? *arrivals : std::vector<MessageId>()) {
        if (const auto copy = m_order.constFind(id); copy != m_order.cend()) {
            ++m_died;
            m_reached = std::max(m_reached, *copy + 1);
        }
    }
    if (m_died < Fewest || 2 * m_died < m_reached)
        return {};
    return Error{ErrorCode::Failed,
                 fillIn(Tr::tr("Stopped, because %L1 of the first %L2 copies have died again."), m_died, m_reached)};
}

} // namespace mqdesk
