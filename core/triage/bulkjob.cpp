#include "triage/bulkjob.h"

#include "base/limits.h"
#include "triage/historyrecord.h"
#include "triage/sendcheck.h"

#include <QElapsedTimer>
#include <QThread>

namespace mqdesk {

BulkJob::BulkJob(JobContext& context, SourceRef source, Summaries messages, bool takes, JobControl control)
    : m_context(context), m_source(std::move(source)), m_messages(std::move(messages)), m_takes(takes),
      m_control(std::move(control))
{
    for (const SummaryPtr& message : m_messages)
        m_report.results.push_back({message->id});
}

std::vector<MessageId> BulkJob::idsIn(const Batch& batch)
{
    std::vector<MessageId> ids;
    for (const Member& member : batch)
        ids.push_back(member.result->id);
    return ids;
}

std::vector<Packet> BulkJob::packetsIn(const Batch& batch)
{
    std::vector<Packet> packets;
    for (const Member& member : batch)
        packets.push_back(member.message);
    return packets;
}

JobReport BulkJob::run(const QString& action, const QString& subject, const QString& rule)
{
    const auto entry = HistoryRecord::beginJob(m_context, action, subject, idsOf(m_messages), rule);
    m_historyEntry = entry ? entry->number() : 0;
    if (const Result<void> outcome = entry ? work() : entry.error(); !outcome)
        m_report.interruption = outcome.error();
    for (MessageResult& result : m_report.results) {
        if (result.outcome != Outcome::Done && result.outcome != Outcome::InDoubt)
            result.newId.reset();
    }
    addWarnings();
    warnOfDeadDoubles();
    if (entry)
        entry->finish(m_report);
    return m_report;
}

void BulkJob::addWarnings()
{
    if (const auto dropped = std::ranges::count(m_report.results, Reason::Dropped, &MessageResult::reason);
        dropped > 0) {
        m_report.warnings += Tr::tr("%Ln message(s) had left the full dead message queue before their turn. Unless "
                                    "another job took them, they are lost.",
                                    nullptr, int(dropped));
    }
    for (size_t index = 0; m_revivesCopies && index < m_messages.size(); ++index) {
        if (m_report.results[index].outcome == Outcome::Done && m_messages[index]->hasDiedAgain()) {
            m_report.warnings += revivalWarning();
            break;
        }
    }
}

/// If a queue evicts or expires a message during the very commit that consumes it, Open MQ does both.
void BulkJob::warnOfDeadDoubles()
{
    if (!m_takes || m_source.isDeadMessageQueue() || m_committed == 0)
        return;
    const auto listed = m_context.ids(SourceRef::queue(DeadMessageQueueName));
    const QSet<MessageId> dead = listed ? QSet<MessageId>(listed->begin(), listed->end()) : QSet<MessageId>();
    QStringList doubles;
    for (const MessageResult& result : m_report.results) {
        if (result.outcome == Outcome::Done && dead.contains(result.id))
            doubles += result.id.text();
    }
    if (!doubles.isEmpty()) {
        m_report.warnings +=
            Tr::tr("The dead message queue has these messages too, though this job took them. Resending "
                   "them would double them: %1")
                .arg(doubles.join(u", "));
    }
}

std::vector<size_t> BulkJob::nextBatch()
{
    constexpr qint64 BatchBytes = 16 * limits::MiB;
    std::vector<size_t> indexes;
    qint64 bytes = 0;
    while (!m_todo.empty() && std::ssize(indexes) < m_batchLength && bytes < BatchBytes) {
        indexes.push_back(m_todo.front());
        bytes += m_messages[m_todo.front()]->size;
        m_todo.pop_front();
    }
    return indexes;
}

Result<void> BulkJob::work()
{
    for (size_t index = 0; index < m_report.results.size(); ++index) {
        if (m_report.results[index].outcome == Outcome::NotTried)
            m_todo.push_back(index);
    }
    const qint64 total = std::ssize(m_todo);
    MQ_LET(broker, m_context.broker());
    MQ_LET(traits, broker->traits());
    m_revivesCopies = m_source.isDeadMessageQueue() && traits.revivesDeadMessages;
    if (m_takes && traits.isAdministered) {
        MQ_LET(queue, broker->destination(m_source.key()));
        MQ_TRY(checkNotPaused(queue));
        m_isSourceFull = !fullQueueWarning(queue).isEmpty();
    }
    const qint64 limit = traits.longestTransaction;
    // Under a rate limit, five batches a second keep the flow even.
    m_batchLength = m_control.perSecond > 0 ? std::clamp<qint64>(m_control.perSecond / 5, 1, limit) : limit;
    MQ_LET(transfer, broker->startTransfer());

    QElapsedTimer running;
    running.start();

    Result<void> outcome;
    while (outcome && !m_todo.empty()) {
        outcome = m_control.cancel.check();
        if (outcome && m_control.perSecond > 0 && running.elapsed() * m_control.perSecond < m_committed * 1000) {
            QThread::msleep(10);
            continue;
        }
        if (outcome)
            outcome = mayGoOn();
        if (outcome)
            outcome = runBatch(*transfer, nextBatch());

        if (m_control.progress)
            m_control.progress(total - std::ssize(m_todo), total);
    }

    return outcome;
}

Result<void> BulkJob::runBatch(Transfer& transfer, const std::vector<size_t>& indexes)
{
    const auto guard = lock(m_control.cancel);
    MQ_TRY(guard);

    const auto attempt = [&]() -> Result<void> {
        QElapsedTimer reading;
        reading.start();
        MQ_LET(batch, read(transfer, indexes));
        m_readingMs = reading.elapsed();
        if (!batch.empty())
            MQ_TRY(screen(transfer, batch));
        return batch.empty() ? Result<void>() : transact(transfer, batch, m_takes);
    };
    const Result<void> outcome = attempt();
    const Result<void> closed = transfer.release();
    MQ_TRY(outcome);
    // If evictions keep spoiling the oldest messages' batch, a younger batch goes first and makes room.
    const qint64 place = m_evictionsInARow > 1 ? std::min<qint64>(m_batchLength, std::ssize(m_todo)) : 0;
    for (auto index = indexes.rbegin(); index != indexes.rend(); ++index) {
        if (m_report.results[*index].outcome == Outcome::NotTried)
            m_todo.insert(m_todo.begin() + place, *index);
    }
    return closed;
}

void BulkJob::markGone(MessageResult& result) const
{
    result.set(Outcome::Gone, m_isSourceFull ? Reason::Dropped : QString());
}

Result<BulkJob::Batch> BulkJob::read(Transfer& transfer, const std::vector<size_t>& indexes)
{
    QHash<MessageId, size_t> missing;
    std::vector<MessageId> ids;
    for (const size_t index : indexes) {
        ids.push_back(m_report.results[index].id);
        missing.insert(ids.back(), index);
    }
    Batch batch;
    const auto collect = [&](const MessageId& id, const Packet& message) {
        if (missing.contains(id)) {
            const size_t index = missing.take(id);
            batch.push_back({index, &m_report.results[index], message});
        }
        return Result<void>();
    };
    if (!m_takes) {
        MQ_TRY(m_source.isQueue() ? transfer.fetch(ids, collect) : m_context.read(m_source, ids, collect));
        for (const size_t index : std::as_const(missing))
            markGone(m_report.results[index]);
        return batch;
    }
    MQ_LET(taken, transfer.take(m_source.name, ids, m_control.cancel));
    for (const Packet& message : taken.messages)
        MQ_TRY(collect(message.id(), message));
    for (const MessageId& id : taken.gone)
        markGone(m_report.results[missing.value(id)]);
    for (const MessageId& id : taken.busy)
        m_report.results[missing.value(id)].set(Outcome::Busy, Reason::NotHandedOut);
    return batch;
}

Result<void> BulkJob::transact(Transfer& transfer, Batch& batch, bool acknowledges)
{
    const auto mark = [&](Outcome outcome, const QString& reason) {
        for (const Member& member : batch)
            member.result->set(outcome, reason);
    };
    MQ_TRY(transfer.begin());
    const auto evicted = acknowledges ? transfer.acknowledge(idsIn(batch)) : std::vector<MessageId>();
    if (evicted && !evicted->empty())
        return recoverFromEviction(transfer, batch, *evicted);
    const Result<void> staged = evicted ? stage(transfer, batch) : evicted.error();
    const bool isSpoilt =
        std::ranges::any_of(batch, [](const Member& member) { return member.result->outcome != Outcome::NotTried; });

    if (!staged || isSpoilt) {
        // Without a commit the transaction cannot take effect, whether or not the rollback arrives.
        const Result<void> rolledBack = transfer.rollBack();
        if (evicted)
            MQ_TRY(settle(transfer, batch, false));
        const bool wantsSmaller = !staged && staged.error().code == ErrorCode::RollbackLimit && batch.size() > 1;
        if (wantsSmaller)
            m_batchLength = std::ssize(batch) / 2;
        else
            MQ_TRY(staged);
        return rolledBack;
    }

    const auto evictedSince = transfer.commit();
    // Even a refusal leaves doubt: a commit whose sync failed may be in the broker's store after a restart.
    if (!evictedSince) {
        // It may leave the transaction open; if it does not, this fails and changes nothing.
        (void)transfer.rollBack();
        mark(Outcome::InDoubt, acknowledges ? Reason::AllOrNothing : Reason::Unconfirmed);
        return evictedSince.error();
    }
    if (!evictedSince->empty()) {
        const Result<void> recovered = recoverFromEviction(transfer, batch, *evictedSince);
        std::erase_if(batch, [](const Member& member) {
            return member.result->outcome == Outcome::Done || member.result->outcome == Outcome::InDoubt;
        });
        MQ_TRY(settle(transfer, batch, false));
        return recovered;
    }
    mark(Outcome::Done, {});
    m_committed += std::ssize(batch);
    if (acknowledges)
        m_evictionsInARow = 0;
    return settle(transfer, batch, true);
}

/// The rest of the batch gets another turn. What the dead message queue has evicted now exists only here, so it is
/// saved, and finished without an acknowledgement.
Result<void> BulkJob::recoverFromEviction(Transfer& transfer, Batch evicted, const std::vector<MessageId>& ids)
{
    std::erase_if(evicted, [&](const Member& member) { return std::ranges::count(ids, member.result->id) == 0; });
    const Result<void> rolledBack = transfer.rollBack();
    ++m_evictionsInARow;
    if (!m_source.isDeadMessageQueue()) {
        for (const Member& member : evicted)
            markGone(*member.result);
        return rolledBack;
    }

    m_isSourceFull = true;
    MQ_LET(archive, m_context.archive());
    MQ_TRY(archive->keep({m_context.brokerName(), m_source.name}, Archive::Kind::Discarded, packetsIn(evicted)));
    const Result<void> outcome = rolledBack ? transact(transfer, evicted, false) : rolledBack;
    for (const Member& member : evicted) {
        if (member.result->outcome != Outcome::Done && member.result->outcome != Outcome::InDoubt)
            member.result->set(Outcome::Failed, Reason::SavedToArchive);
    }
    return outcome;
}

} // namespace mqdesk
