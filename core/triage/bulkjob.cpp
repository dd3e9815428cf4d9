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

JobReport BulkJob::run(const QString& action, const QString& subject)
{
    const auto entry = m_workspace.beginHistory(action, subject, idsOf(m_messages));
    if (const Result<void> outcome = entry ? work() : entry.error(); !outcome)
        m_report.interruption = outcome.error();
    for (MessageResult& result : m_report.results) {
        if (result.outcome != Outcome::Done && result.outcome != Outcome::InDoubt)
            result.newId.reset();
    }
    if (entry)
        m_workspace.finishHistory(*entry, m_report);
    return m_report;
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
    }
    MQ_LET(properties, (*admin)->brokerProperties());
    // With this off, a real broker's selectors see ids without their prefix.
    m_selectsBareIds = properties.value(u"imq.fix.JMSMessageID"_s).compare(u"false", Qt::CaseInsensitive) == 0;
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
    MessageClient::Receiver receiver;
    auto batch = m_takes ? take(client, indexes, receiver) : read(client, indexes);
    const Result<void> outcome = !batch           ? batch.error()
                                 : batch->empty() ? Result<void>()
                                                  : transact(client, *batch, receiver);
    const Result<void> closed = receiver.session != 0 ? client.closeReceiver(receiver) : Result<void>();
    MQ_TRY(outcome);
    for (auto index = indexes.rbegin(); index != indexes.rend(); ++index) {
        if (m_report.results[*index].outcome == Outcome::NotTried)
            m_todo.push_front(*index);
    }
    return closed;
}

Result<BulkJob::Batch> BulkJob::read(MessageClient& client, const std::vector<size_t>& indexes)
{
    QHash<MessageId, MessageResult*> missing;
    std::vector<MessageId> ids;
    for (const size_t index : indexes) {
        ids.push_back(m_report.results[index].id);
        missing.insert(ids.back(), &m_report.results[index]);
    }
    Batch batch;
    const auto collect = [&](const MessageId& id, const Packet& message) {
        if (MessageResult* result = missing.take(id))
            batch.push_back({result, message});
        return Result<void>();
    };
    // Through the job's own connection: the workspace would replace one that has broken.
    MQ_TRY(m_source.isQueue() ? client.fetch(ids, [&](const Packet& message) { return collect(message.id(), message); })
                              : m_workspace.read(m_source, ids, collect));
    for (MessageResult* result : std::as_const(missing))
        result->outcome = Outcome::Gone;
    return batch;
}

/// Nothing tells a consumer that its selector matches no more, so silence is followed by a look at the queue.
Result<BulkJob::Batch> BulkJob::take(MessageClient& client, const std::vector<size_t>& indexes,
                                     MessageClient::Receiver& receiver)
{
    std::map<MessageId, MessageResult*> awaited;
    for (const size_t index : indexes)
        awaited[m_report.results[index].id] = &m_report.results[index];
    const auto awaitedSelector = [&] {
        std::vector<MessageId> ids;
        ids.reserve(awaited.size());
        for (const auto& [id, result] : awaited)
            ids.push_back(id);
        return m_selectsBareIds ? selectorForIds(ids).remove(u"ID:"_s) : selectorForIds(ids);
    };
    const auto dropGone = [&]() -> Result<void> {
        MQ_LET(present, client.browse(m_source.key(), awaitedSelector()));
        m_looksFirst = present.size() < awaited.size();
        std::erase_if(awaited, [&](const auto& pair) {
            if (std::ranges::find(present, pair.first) == present.end())
                pair.second->outcome = Outcome::Gone;
            return pair.second->outcome == Outcome::Gone;
        });
        return {};
    };

    Batch batch;
    // A look costs a real broker a pass through the whole queue. It spares the wait for what is gone, and keeps a
    // consumer from creating a queue that has been destroyed, which the dead message queue cannot be.
    if (m_looksFirst || !m_source.key().isDeadMessageQueue())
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
                batch.push_back({found.mapped(), message});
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
            for (const auto& [id, result] : std::exchange(awaited, {})) {
                result->outcome = Outcome::Busy;
                result->detail = Tr::tr("%1 did not hand it out: another consumer has it, or the queue is paused.")
                                     .arg(m_source.name);
            }
        }
    }
    return batch;
}

Result<void> BulkJob::transact(MessageClient& client, Batch& batch, const MessageClient::Receiver& receiver)
{
    const auto mark = [&](Outcome outcome, const QString& detail) {
        for (const Member& member : batch) {
            member.result->outcome = outcome;
            member.result->detail = detail;
        }
    };
    MQ_LET(transaction, client.begin());
    Result<void> staged = m_takes ? client.acknowledge(receiver, idsIn(batch), transaction) : Result<void>();
    // The broker's real limit can be below the one it reports, since a change takes effect only at its next start.
    if (!staged && staged.error().code == ErrorCode::Full)
        staged = Error{ErrorCode::RollbackLimit, staged.error().message};
    const bool wasStaged = staged.ok();
    if (staged)
        staged = stage(client, batch, transaction);
    const bool anyFailed =
        std::ranges::any_of(batch, [](const Member& member) { return member.result->outcome == Outcome::Failed; });

    if (!staged || anyFailed) {
        // Without a commit the transaction cannot take effect, whether or not the rollback arrives.
        const Result<void> rolledBack = client.rollBack(transaction);
        // The undone sends used up allowances that the next try needs.
        client.closeProducers();
        if (wasStaged)
            MQ_TRY(settle(batch, false));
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
        mark(Outcome::InDoubt, m_takes ? Tr::tr("The broker either did all of it or nothing. Running again is safe.")
                                       : Tr::tr("The broker may or may not have it. Look before you send it again."));
        return committed;
    }
    mark(Outcome::Done, {});
    m_committed += std::ssize(batch);
    return settle(batch, true);
}

} // namespace mqdesk
