#include "triage/bulkjob.h"

#include "base/limits.h"
#include "schema/brokerschema.h"
#include "triage/sendcheck.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QThread>

namespace mqdesk {

using namespace std::chrono_literals;

BulkJob::BulkJob(Workspace& workspace, SourceRef source, Summaries messages, bool takes, JobControl control)
    : m_workspace(workspace), m_source(std::move(source)), m_messages(std::move(messages)), m_takes(takes),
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

JobReport BulkJob::run(const QString& action, const QString& subject)
{
    const auto entry = m_workspace.beginHistory(action, subject, idsOf(m_messages));
    m_historyEntry = entry ? *entry : 0;
    if (const Result<void> outcome = entry ? work() : entry.error(); !outcome)
        m_report.interruption = outcome.error();
    for (MessageResult& result : m_report.results) {
        if (result.outcome != Outcome::Done && result.outcome != Outcome::InDoubt)
            result.newId.reset();
    }
    addWarnings();
    m_workspace.finishHistory(m_historyEntry, m_report);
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

/// Returns how long a batch may be, since a real broker commits just the part of a transaction that fitted.
Result<qint64> BulkJob::consultBroker()
{
    const auto admin = m_workspace.admin();
    if (!admin && admin.error().code == ErrorCode::Forbidden)
        return 1;
    MQ_TRY(admin);
    if (m_takes) {
        MQ_LET(queue, (*admin)->destination(m_source.key()));
        MQ_TRY(checkNotPaused(queue));
        m_isSourceFull = !fullQueueWarning(queue).isEmpty();
    }
    MQ_LET(properties, (*admin)->brokerProperties());
    // With this off, a real broker's selectors see ids without their prefix.
    m_selectsBareIds = properties.value(u"imq.fix.JMSMessageID"_s).compare(u"false", Qt::CaseInsensitive) == 0;
    m_revivesCopies = m_source.isDeadMessageQueue() && revivesDeadMessages(properties);
    qint64 length = 100;
    for (const QString& name : {BrokerProperty::MaxTransactionAcks, BrokerProperty::MaxTransactionSends}) {
        const qint64 limit = properties.contains(name) ? settingNumber(properties, name) : 1;
        if (limit > 0)
            length = std::min(length, limit);
    }
    return length;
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
    MQ_LET(limit, consultBroker());
    // Under a rate limit, five batches a second keep the flow even.
    m_batchLength = m_control.perSecond > 0 ? std::clamp<qint64>(m_control.perSecond / 5, 1, limit) : limit;
    MQ_LET(client, m_workspace.messages());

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
            outcome = runBatch(*client, nextBatch());

        if (m_control.progress)
            m_control.progress(total - std::ssize(m_todo), total);
    }
    client->closeProducers();
    return outcome;
}

Result<void> BulkJob::runBatch(MessageClient& client, const std::vector<size_t>& indexes)
{
    const auto guard = lock(m_control.cancel);
    MQ_TRY(guard);
    Receiver receiver;
    const auto attempt = [&]() -> Result<void> {
        QElapsedTimer reading;
        reading.start();
        MQ_LET(batch, m_takes ? take(client, indexes, receiver) : read(client, indexes));
        m_readingMs = reading.elapsed();
        if (!batch.empty())
            MQ_TRY(screen(client, batch));
        return batch.empty() ? Result<void>() : transact(client, batch, m_takes ? &receiver : nullptr);
    };
    const Result<void> outcome = attempt();
    const Result<void> closed = receiver.session != 0 ? client.closeReceiver(receiver) : Result<void>();
    MQ_TRY(outcome);
    // If evictions keep spoiling the oldest messages' batch, a younger batch goes first and makes room.
    const qint64 place = m_evictionsInARow > 1 ? std::min<qint64>(m_batchLength, std::ssize(m_todo)) : 0;
    for (auto index = indexes.rbegin(); index != indexes.rend(); ++index) {
        if (m_report.results[*index].outcome == Outcome::NotTried)
            m_todo.insert(m_todo.begin() + place, *index);
    }
    return closed;
}

QString BulkJob::selectorFor(const std::vector<MessageId>& ids) const
{
    return m_selectsBareIds ? selectorForIds(ids).remove(u"ID:"_s) : selectorForIds(ids);
}

void BulkJob::markGone(MessageResult& result) const
{
    result.set(Outcome::Gone, m_isSourceFull ? Reason::Dropped : QString());
}

Result<BulkJob::Batch> BulkJob::read(MessageClient& client, const std::vector<size_t>& indexes)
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
    // Through the job's own connection: the workspace would replace one that has broken.
    MQ_TRY(m_source.isQueue() ? client.fetch(ids, [&](const Packet& message) { return collect(message.id(), message); })
                              : m_workspace.read(m_source, ids, collect));
    for (const size_t index : std::as_const(missing))
        markGone(m_report.results[index]);
    return batch;
}

/// Nothing tells a consumer that its selector matches no more, so silence is followed by a look at the queue.
Result<BulkJob::Batch> BulkJob::take(MessageClient& client, const std::vector<size_t>& indexes, Receiver& receiver)
{
    std::map<MessageId, size_t> awaited;
    for (const size_t index : indexes)
        awaited[m_report.results[index].id] = index;
    const auto awaitedSelector = [&] {
        std::vector<MessageId> ids;
        ids.reserve(awaited.size());
        for (const auto& [id, index] : awaited)
            ids.push_back(id);
        return selectorFor(ids);
    };
    const auto dropGone = [&]() -> Result<void> {
        MQ_LET(present, client.browse(m_source.key(), awaitedSelector()));
        m_looksFirst = present.size() < awaited.size();
        std::erase_if(awaited, [&](const auto& pair) {
            const bool isGone = std::ranges::find(present, pair.first) == present.end();
            if (isGone)
                markGone(m_report.results[pair.second]);
            return isGone;
        });
        return {};
    };

    Batch batch;
    // A look costs a real broker a pass through the whole queue. It spares the wait for what is gone, and keeps a
    // consumer from creating a queue that has been destroyed, which the dead message queue cannot be.
    if (m_looksFirst || !m_source.isDeadMessageQueue())
        MQ_TRY(dropGone());
    if (awaited.empty())
        return batch;
    MQ_LET(opened, client.openReceiver(m_source.key(), awaitedSelector(), qint32(awaited.size())));
    receiver = opened;
    const QDeadlineTimer patience(m_hasWaitedInVain ? 1s : 5s);
    while (!awaited.empty()) {
        MQ_LET(message, client.receive(receiver, 300ms));
        if (!message.isNull()) {
            if (const auto found = awaited.extract(message.id()))
                batch.push_back({found.mapped(), &m_report.results[found.mapped()], message});
            // The queue's prefetch limit can be below the batch's length.
            if (message.has(PacketFlag::AllowanceUsed))
                break;
            continue;
        }
        // Those still awaited get another turn; waiting for them now would hold up whoever waits for ours.
        if (!batch.empty()) {
            m_looksFirst = true;
            break;
        }
        MQ_TRY(m_control.cancel.check());
        MQ_TRY(dropGone());
        if (patience.hasExpired()) {
            m_hasWaitedInVain = true;
            for (const auto& [id, index] : std::exchange(awaited, {}))
                m_report.results[index].set(Outcome::Busy, Reason::NotHandedOut);
        }
    }
    return batch;
}

Result<void> BulkJob::transact(MessageClient& client, Batch& batch, const Receiver* receiver)
{
    const auto mark = [&](Outcome outcome, const QString& reason) {
        for (const Member& member : batch)
            member.result->set(outcome, reason);
    };
    MQ_LET(transaction, client.begin());
    Result<void> staged = receiver ? client.acknowledge(*receiver, idsIn(batch), transaction) : Result<void>();
    // The broker's real limit can be below the one it reports, since a change takes effect only at its next start.
    if (!staged && staged.error().code == ErrorCode::Full)
        staged = Error{ErrorCode::RollbackLimit, staged.error().message};
    else if (!staged && !client.isBroken())
        return recoverFromEviction(client, batch, transaction, staged.error());
    const bool wasStaged = staged.ok();
    if (staged)
        staged = stage(client, batch, transaction);
    const bool isSpoilt =
        std::ranges::any_of(batch, [](const Member& member) { return member.result->outcome != Outcome::NotTried; });

    if (!staged || isSpoilt) {
        // Without a commit the transaction cannot take effect, whether or not the rollback arrives.
        const Result<void> rolledBack = client.rollBack(transaction);
        // The undone sends used up allowances that the next try needs.
        client.closeProducers();
        if (wasStaged)
            MQ_TRY(settle(client, batch, false));
        const bool wantsSmaller = !staged && staged.error().code == ErrorCode::RollbackLimit && batch.size() > 1;
        if (wantsSmaller)
            m_batchLength = std::ssize(batch) / 2;
        else
            MQ_TRY(staged);
        return rolledBack;
    }

    // Even a refusal leaves doubt: a commit whose sync failed may be in the broker's store after a restart.

    if (Result<void> committed = client.commit(transaction); !committed) {
        // It may leave the transaction open; if it does not, this fails and changes nothing.
        (void)client.rollBack(transaction);
        mark(Outcome::InDoubt, receiver ? Reason::AllOrNothing : Reason::Unconfirmed);
        return committed;
    }
    mark(Outcome::Done, {});
    m_committed += std::ssize(batch);
    if (receiver || !m_takes)
        m_evictionsInARow = 0;
    return settle(client, batch, true);
}

/// A full queue evicts even what a consumer holds, and then refuses the whole acknowledgement. The rest of the batch
/// gets another turn. What the dead message queue evicted now exists only here, so it is saved and finished without it.
Result<void> BulkJob::recoverFromEviction(MessageClient& client, const Batch& batch, qint64 transaction,
                                          const Error& refusal)
{
    // While our consumer still holds them, so that nobody else can have taken the missing ones.
    const auto present = client.browse(m_source.key(), selectorFor(idsIn(batch)));
    const Result<void> rolledBack = client.rollBack(transaction);
    MQ_TRY(present);
    Batch evicted = batch;
    std::erase_if(evicted, [&](const Member& member) {
        return std::ranges::find(*present, member.result->id) != present->end();
    });
    if (evicted.empty())
        return refusal;
    m_looksFirst = true;
    ++m_evictionsInARow;
    if (!m_source.isDeadMessageQueue()) {
        for (const Member& member : evicted)
            markGone(*member.result);
        return rolledBack;
    }

    m_isSourceFull = true;
    MQ_LET(archive, m_workspace.archive());
    MQ_TRY(archive->keep({m_workspace.brokerName(), m_source.name}, Archive::Kind::Discarded, packetsIn(evicted)));
    const Result<void> outcome = rolledBack ? transact(client, evicted, nullptr) : rolledBack;
    for (const Member& member : evicted) {
        if (member.result->outcome != Outcome::Done && member.result->outcome != Outcome::InDoubt)
            member.result->set(Outcome::Failed, Reason::SavedToArchive);
    }
    return outcome;
}

} // namespace mqdesk
