#include "tests/support/deadload.h"

#include <QRandomGenerator>

namespace mqdesk {

DeadLoad::DeadLoad(const BrokerAccess& access, qsizetype bodyBytes) : m_client(access), m_bodyBytes(bodyBytes)
{
    const Settings unlimited{{"maxNumMsgs", "-1"}, {"maxTotalMsgBytes", "-1"}};
    must(m_client.admin().update(DestinationKey::deadMessageQueue(), unlimited));
    while (m_queues.size() < 4)
        m_queues += m_client.createQueue(unlimited);
}

void DeadLoad::purge()
{
    for (const QString& queue : m_queues + QStringList{DeadMessageQueueName})
        must(m_client.admin().purge(DestinationKey::queue(queue)));
    m_client.awaitCount(DeadMessageQueueName, 0);
}

void DeadLoad::add(qint64 count, bool persistent)
{
    constexpr qint64 BatchLength = 500;
    MessageClient& client = *must(m_client.context().messages());
    QRandomGenerator random(m_next);
    const auto number = [&](int below) { return QByteArray::number(random.bounded(below)); };
    for (qint64 left = count; left > 0; left -= BatchLength) {
        std::vector<PacketDraft> drafts(std::min(left, BatchLength));
        for (PacketDraft& draft : drafts) {
            const QByteArray order = R"({"customer":")" + QByteArray::number(random.generate64(), 16) + R"(","order":)"
                                     + QByteArray::number(m_next) + R"(,"total":)" + number(100'000)
                                     + R"(,"article":"A-)" + number(1'000'000) + R"(","quantity":)" + number(100)
                                     + R"(,"note":")";
            draft = PacketDraft::message(BodyType::Text, DestinationKey::queue(m_queues[m_next % m_queues.size()]),
                                         order.leftJustified(m_bodyBytes - 2, '.') + "\"}");
            draft.id = client.nextMessageId();
            draft.expiration = 1;
            draft.properties = {{"n", m_next++}};
            draft.setFlag(PacketFlag::Persistent, persistent);
        }
        for (const Result<void>& verdict : must(client.send(std::move(drafts))))
            must(verdict);
    }
    // A real broker answers a send before it has placed the message.
    must(client.synchronize());
}

} // namespace mqdesk
