// Taking and sending in Open MQ's transactions.

#include "openmq/openmqbroker.h"

#include <QDeadlineTimer>

namespace mqdesk {

using namespace std::chrono_literals;

class OpenMqTransfer final : public Transfer
{
public:
    explicit OpenMqTransfer(OpenMqBroker& broker) : m_broker(broker), m_client(broker.m_messages) {}
    ~OpenMqTransfer() override { m_client->closeProducers(); }

    Result<void> fetch(const std::vector<MessageId>& ids, const MessageSource::Visitor& visit) override
    {
        return m_client->fetch(ids, [&](const Packet& message) { return visit(message.id(), message); });
    }

    /// Nothing tells a consumer that its selector matches no more, so after silence the queue is browsed.
    Result<Taken> take(const QString& queue, const std::vector<MessageId>& ids, const CancelFlag& cancel) override
    {
        m_queue = DestinationKey::queue(queue);
        std::vector<MessageId> awaited = ids;
        Taken taken;
        // Browsing costs a real broker a pass through the whole queue. It spares the wait for what is gone, and keeps
        // a consumer from creating a queue that has been destroyed, which the dead message queue cannot be.
        if (m_browsesFirst || !m_queue.isDeadMessageQueue())
            MQ_TRY(moveGone(awaited, taken.gone));
        if (awaited.empty())
            return taken;
        MQ_LET(opened, m_client->openReceiver(m_queue, selectorFor(awaited), qint32(awaited.size())));
        m_receiver = opened;
        const QDeadlineTimer patience(m_hasWaitedInVain ? 1s : 5s);
        while (!awaited.empty()) {
            MQ_LET(message, m_client->receive(m_receiver, 300ms));
            if (!message.isNull()) {
                if (std::erase(awaited, message.id()) > 0)
                    taken.messages.push_back(message);
                // The queue's prefetch limit can be below the batch's length.
                if (message.has(PacketFlag::AllowanceUsed))
                    break;
                continue;
            }
            // Those still awaited get another turn; waiting for them now would hold up whoever waits for ours.
            if (!taken.messages.empty()) {
                m_browsesFirst = true;
                break;
            }
            MQ_TRY(cancel.check());
            MQ_TRY(moveGone(awaited, taken.gone));
            if (patience.hasExpired()) {
                m_hasWaitedInVain = true;
                taken.busy = std::exchange(awaited, {});
            }
        }
        return taken;
    }

    Result<void> release() override
    {
        return m_receiver.session != 0 ? m_client->closeReceiver(std::exchange(m_receiver, {})) : Result<void>();
    }

    Result<void> begin() override
    {
        MQ_LET(transaction, m_client->begin());
        m_transaction = transaction;
        m_acknowledged.clear();
        return {};
    }

    Result<std::vector<MessageId>> acknowledge(const std::vector<MessageId>& ids) override
    {
        m_acknowledged = ids;
        const Result<void> outcome = m_client->acknowledge(m_receiver, ids, m_transaction);
        if (outcome)
            return std::vector<MessageId>();
        // The broker's real limit can be below the one it reports, since a change takes effect only at its next start.
        if (outcome.error().code == ErrorCode::Full)
            return Error{ErrorCode::RollbackLimit, outcome.error().message};
        return findEvicted(outcome.error());
    }

    MessageId nextMessageId() override { return m_client->nextMessageId(); }

    Result<std::vector<Result<void>>> send(std::vector<PacketDraft> copies) override
    {
        const qint64 count = std::ssize(copies);
        const bool arePersistent = std::ranges::all_of(
            copies, [](const PacketDraft& copy) { return (copy.flags & PacketFlag::Persistent) != 0; });
        MQ_LET(verdicts, m_client->send(std::move(copies), m_transaction));
        // A transaction that is too long is refused with the status that stands for any error.
        for (const Result<void>& verdict : verdicts) {
            if (!verdict && verdict.error().code == ErrorCode::Failed && count > 1)
                return Error{ErrorCode::RollbackLimit, verdict.error().message};
        }
        if (arePersistent || !m_broker.m_isAdministered || !std::ranges::all_of(verdicts, &Result<void>::ok))
            return verdicts;

        // A real broker confirms a non-persistent send before it enters it in the transaction, and may then drop it.
        MQ_TRY(synchronize());
        MQ_LET(admin, m_broker.admin());
        MQ_LET(entered, admin->sendsInTransaction(m_transaction));
        // Wildcards make several sends of one message.
        if (entered < count)
            return Error{ErrorCode::RollbackLimit,
                         Tr::tr("The broker confirmed a send and did not enter it in the transaction.")};
        return verdicts;
    }

    Result<std::vector<MessageId>> commit() override
    {
        const Result<void> outcome = m_client->commit(m_transaction);
        if (outcome)
            return std::vector<MessageId>();
        // Open MQ says that a message's "reference is gone" before it commits anything.
        return outcome.error().message.contains(u"[B4297]") ? findEvicted(outcome.error()) : outcome.error();
    }

    Result<void> rollBack() override
    {
        const Result<void> outcome = m_client->rollBack(m_transaction);
        // The undone sends used up allowances that the next try needs.
        m_client->closeProducers();
        return outcome;
    }

    Result<void> synchronize() override { return m_client->synchronize(); }

private:
    QString selectorFor(const std::vector<MessageId>& ids) const
    {
        return m_broker.m_selectsBareIds ? selectorForIds(ids).remove(u"ID:"_s) : selectorForIds(ids);
    }

    /// A full queue evicts even what a consumer holds, and then refuses the whole acknowledgement or commit. Our
    /// consumer still holds the others, so nobody else can have taken those that are missing.
    Result<std::vector<MessageId>> findEvicted(const Error& refusal)
    {
        std::vector<MessageId> evicted;
        if (m_acknowledged.empty() || !moveGone(m_acknowledged, evicted) || evicted.empty())
            return refusal;
        return evicted;
    }

    /// Moves the ids that the queue no longer has to `gone`.
    Result<void> moveGone(std::vector<MessageId>& ids, std::vector<MessageId>& gone)
    {
        MQ_LET(present, m_client->browse(m_queue, selectorFor(ids)));
        const auto missing = std::stable_partition(ids.begin(), ids.end(), [&](const MessageId& id) {
            return std::ranges::find(present, id) != present.end();
        });
        m_browsesFirst = missing != ids.end();
        gone.insert(gone.end(), missing, ids.end());
        ids.erase(missing, ids.end());
        return {};
    }

    OpenMqBroker& m_broker;
    /// Shared, since the broker replaces a connection that has broken.
    std::shared_ptr<MessageClient> m_client;
    DestinationKey m_queue;
    MessageClient::Receiver m_receiver;
    qint64 m_transaction = 0;
    std::vector<MessageId> m_acknowledged;
    bool m_hasWaitedInVain = false;
    bool m_browsesFirst = true; ///< Whether messages of the next batch are likely to be gone.
};

Result<std::unique_ptr<Transfer>> OpenMqBroker::startTransfer()
{
    MQ_TRY(messages());
    return std::make_unique<OpenMqTransfer>(*this);
}

} // namespace mqdesk
