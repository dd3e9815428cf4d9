#pragma once

#include "tests/support/cmdrun.h"
#include "tests/support/ledger.h"
#include "tests/support/testbroker.h"

#include <QTest>

namespace mqdesk {

/// Someone with mqdesk-cmd and a data folder of their own, on a broker that has just been emptied.
class Operator : public TestClient
{
public:
    explicit Operator(const BrokerAccess& broker) : TestClient(broker)
    {
        qputenv("MQDESK_HOME", folder().toUtf8());
        write("passfile", "imq.imqcmd.password=admin\n");
        for (const DestinationStatus& status : must(admin().destinations())) {
            if (!status.temporary && !status.key.isDeadMessageQueue())
                must(admin().destroy(status.key));
        }
        must(admin().purge(DestinationKey::deadMessageQueue()));
        limitDead(5000);
        awaitCount(DeadMessageQueueName, 0);
    }

    void write(const QString& name, const QByteArray& content) const
    {
        QFile file(folder() + '/' + name);
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            throw std::runtime_error("cannot write " + name.toStdString());
    }

    QStringList arguments(const QString& line) const
    {
        return QProcess::splitCommand(line + " -f -passfile passfile -b " + access().endpoint.text());
    }
    std::unique_ptr<CmdProcess> start(const QString& line, int skewSeconds = 0) const
    {
        return std::make_unique<CmdProcess>(arguments(line), folder(), QByteArray(), skewSeconds);
    }
    CmdRun run(const QString& line, int skewSeconds = 0) const { return start(line, skewSeconds)->finish(); }
    /// For setting the scene.
    CmdRun succeed(const QString& line) const
    {
        CmdRun ran = run(line);
        if (ran.status != 0)
            throw std::runtime_error((line + ": " + ran.errors).toStdString());
        return ran;
    }

    MessageClient& messages() { return *must(context().messages()); }
    qint64 depth(const QString& queue) { return std::ssize(must(context().ids(SourceRef::queue(queue)))); }
    void limitDead(qint64 count)
    {
        must(admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", QString::number(count)}}));
    }

    /// Persistent, and without a transaction.
    void post(const QString& queue, const QStringList& bodies, const std::function<void(PacketDraft&)>& adjust = {})
    {
        std::vector<PacketDraft> drafts;
        for (const QString& body : bodies) {
            drafts.push_back(textMessage(messages(), queue, body));
            if (adjust)
                adjust(drafts.back());
        }
        for (const Result<void>& verdict : must(messages().send(drafts)))
            must(verdict);
        messages().closeProducers();
    }
    /// They had a lifetime of 1 ms, and are dead on arrival.
    void expire(const QString& queue, const QStringList& bodies)
    {
        post(queue, bodies, [](PacketDraft& draft) {
            draft.id = draft.id.withTimestamp(draft.id.timestamp() - 1000);
            draft.expiration = draft.id.timestamp() + 1;
        });
    }
    /// Receives so many messages, and consumes them or gives them up.
    QStringList receive(const QString& queue, qint32 count, bool givesUp)
    {
        const auto receiver = must(messages().openReceiver(DestinationKey::queue(queue), {}, count));
        QStringList bodies;
        while (bodies.size() < count) {
            const Packet message = must(messages().receive(receiver, std::chrono::seconds(10)));
            if (message.isNull())
                throw std::runtime_error("a message did not arrive");
            must(givesUp ? messages().giveUp(receiver, message.id(), {}, 1)
                         : messages().acknowledge(receiver, {message.id()}));
            bodies += bodyOf(message);
        }
        must(messages().closeReceiver(receiver));
        return bodies;
    }
};

/// A subscriber that is not durable, on a connection of its own.
class Subscriber
{
public:
    Subscriber(const BrokerAccess& broker, const QString& topic, const QString& selector = {})
        : m_client(must(MessageClient::open(broker, {}))),
          m_receiver(must(m_client->openReceiver(DestinationKey::topic(topic), selector, 100'000)))
    {
    }

    /// What comes until the broker has been silent for a while.
    QStringList drain(std::chrono::milliseconds silence = std::chrono::milliseconds(300))
    {
        QStringList bodies;
        for (Packet message; !(message = must(m_client->receive(m_receiver, silence))).isNull();) {
            must(m_client->acknowledge(m_receiver, {message.id()}));
            bodies += bodyOf(message);
        }
        return bodies;
    }
    /// Drains it while the job stands still, wherever that is, so that nothing is on its way when it leaves.
    QStringList leaveDuring(const std::vector<CmdProcess*>& jobs)
    {
        for (const CmdProcess* job : jobs)
            job->sendSignal(SIGSTOP);
        const QStringList bodies = drain();
        must(m_client->closeReceiver(m_receiver));
        for (const CmdProcess* job : jobs)
            job->sendSignal(SIGCONT);
        return bodies;
    }

private:
    std::unique_ptr<MessageClient> m_client;
    MessageClient::Receiver m_receiver;
};

} // namespace mqdesk
