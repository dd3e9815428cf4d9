// A queue of Open MQ as a MessageSource.

#include "message/death.h"
#include "openmq/openmqbroker.h"

#include <QThread>

namespace mqdesk {

namespace {

class QueueSource final : public MessageSource
{
public:
    QueueSource(OpenMqBroker& broker, const QString& name) : m_broker(broker), m_key(DestinationKey::queue(name)) {}

    Result<std::vector<MessageId>> ids() override
    {
        MQ_LET(client, m_broker.messages());
        return client->browse(m_key);
    }

    /// Open MQ enters a message in the dead message queue before it removes it from its own, and until then answers
    /// for its id with the living one, which has no reason of death. So that one is read again.
    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) override
    {
        // After a restart a broker can hold both for good.
        constexpr int MostWaits = 100;
        constexpr int WaitMs = 10;
        const QByteArray reason = DmqProperty::Reason.toLatin1();
        const bool expectsDeaths = m_key.isDeadMessageQueue();
        MQ_LET(client, m_broker.messages());
        std::vector<MessageId> rest = ids;
        for (int waits = 0;; ++waits) {
            std::optional<MessageId> dying;
            const Result<void> outcome = client->fetch(rest, [&](const Packet& message) -> Result<void> {
                if (!expectsDeaths || waits == MostWaits || message.property(reason))
                    return visit(message.id(), message);
                dying = message.id();
                return Error{ErrorCode::Cancelled};
            });
            if (!dying)
                return outcome;
            rest.erase(rest.begin(), std::ranges::find(rest, *dying));
            QThread::msleep(WaitMs);
        }
    }

    /// Pages of changes from the built-in broker, and all ids from any other, unless its counters show that nothing
    /// has happened.
    Result<QueueChanges> changes(ChangeTracker& tracker) override
    {
        // The first page is small, so that its rows show at once.
        constexpr qint64 FirstPage = 200;
        constexpr qint64 LongestPage = 10'000;
        // A shorter list costs less than asking for the counters.
        constexpr qint64 WorthCounting = 2000;

        // In other queues messages also come and go from a list by being committed, due or expired.
        if (!m_key.isDeadMessageQueue())
            return MessageSource::changes(tracker);
        const bool getsPages = tracker.request.cursor.run != 0;
        const auto now = !getsPages && tracker.total >= WorthCounting ? counters(tracker) : std::nullopt;
        if (now && now == tracker.listedAt)
            return QueueChanges{.total = tracker.total};

        MQ_LET(client, m_broker.messages());
        tracker.request.limit = std::clamp(10 * tracker.request.limit, FirstPage, LongestPage);
        MQ_LET(page, client->deadChanges(tracker.request));
        tracker.request.cursor = page.cursor;
        tracker.total = page.total;
        // A real broker counts a message a moment before it lists it.
        tracker.listedAt = now && now->second == tracker.total ? now : std::nullopt;
        return std::move(page);
    }

private:
    std::optional<std::pair<qint64, qint64>> counters(ChangeTracker& tracker)
    {
        if (!tracker.mayAskAdministrator)
            return {};
        const auto admin = m_broker.admin();
        tracker.mayAskAdministrator = admin || !admin.error().needsOtherCredentials();
        const auto arrivals = admin ? (*admin)->arrivals(m_key) : admin.error();
        const auto status = arrivals ? (*admin)->destination(m_key) : arrivals.error();
        return status ? std::optional(std::pair(*arrivals, status->messages)) : std::nullopt;
    }

    OpenMqBroker& m_broker;
    DestinationKey m_key;
};

} // namespace

std::shared_ptr<MessageSource> OpenMqBroker::queue(const QString& name)
{
    return std::make_shared<QueueSource>(*this, name);
}

} // namespace mqdesk
