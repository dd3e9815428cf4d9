// All that a destination holds as a MessageSource.

#include "openmq/openmqbroker.h"
#include "source/standing.h"

namespace mqdesk {

namespace {

/// The admin service lists the messages, and the jms service fetches them by id, since admin records mangle bodies.
class HeldSource final : public MessageSource
{
public:
    HeldSource(OpenMqBroker& broker, DestinationKey key) : m_broker(broker), m_key(std::move(key)) {}

    Result<std::vector<MessageId>> ids() override
    {
        ChangeTracker tracker;
        MQ_LET(all, changes(tracker));
        return std::move(all.arrivals);
    }

    Result<QueueChanges> changes(ChangeTracker& tracker) override
    {
        MQ_LET(admin, m_broker.admin());
        // A real broker logs a request for the messages of a destination that it does not have.
        MQ_LET(status, admin->destination(m_key));
        MQ_LET(held, admin->heldMessages(m_key, MostListed, false));
        m_isCut = std::ssize(held) == MostListed && status.messages > MostListed;
        std::vector<MessageId> ids;
        tracker.standings.clear();
        for (const MessageStatus& message : held) {
            ids.push_back(message.id);
            tracker.standings.insert(message.id, {standingText(message)});
        }
        return QueueChanges::wholeList(std::move(ids));
    }

    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) override
    {
        MQ_LET(client, m_broker.messages());
        return client->fetch(
            ids, [&](const Packet& message) { return visit(message.id(), message); }, true);
    }

    QString problem() const override
    {
        return m_isCut ? Tr::tr("Only the first %L1 messages are listed.").arg(MostListed) : QString();
    }

private:
    /// A real broker builds the whole list in memory, and sends it as one packet.
    static constexpr qint64 MostListed = 10'000;

    OpenMqBroker& m_broker;
    DestinationKey m_key;
    bool m_isCut = false;
};

} // namespace

std::shared_ptr<MessageSource> OpenMqBroker::held(const DestinationKey& key)
{
    return std::make_shared<HeldSource>(*this, key);
}

} // namespace mqdesk
