#pragma once

#include "broker/broker.h"
#include "broker/queuebrowse.h"
#include "schema/brokerschema.h"
#include "tests/support/fakeclock.h"
#include "tests/support/must.h"

#include <memory>

namespace mqdesk {

/// A broker on a fake clock, with a record of what it tells the outside.
class BrokerRig final : public BrokerEvents
{
public:
    struct Client
    {
        ConnectionId connection{};
        SessionId session{};
    };

    FakeClock clock;
    std::unique_ptr<Broker> broker;
    std::vector<Delivery> deliveries;
    QString lastLogged;
    std::function<void(const Delivery&)> onDelivery;

    explicit BrokerRig(Storage* storage, const Settings& properties = {})
        : m_storage(storage), m_properties(must(checkBrokerSettings(properties)))
    {
        restart();
    }

    Broker* operator->() const { return broker.get(); }

    /// As after `kill -9`: whatever was not written is lost.
    void restart()
    {
        broker = std::make_unique<Broker>(clock, *this, m_storage, Config({}, m_properties), ++m_runs << 32);
        must(recover(*broker));
    }

    void advance(EpochMs milliseconds)
    {
        clock.advance(milliseconds);
        broker->settle();
    }

    /// Runs the background tasks to their end, and writes the pending changes to the store.
    void finish()
    {
        do
            broker->settle();
        while (broker->nextWake() <= clock.now());
        must(broker->journal().flush());
    }

    /// Every client has the id `client`, which they share.
    Client connect()
    {
        Connections& connections = broker->connections();
        const auto id = broker->nextId<ConnectionId>();
        connections.open(id, "guest", false);
        must(connections.setClientId(id, "client", true, {}));
        connections.setStarted(id, true);
        return {id, connections.createSession(id, 2, true)};
    }

    Consumer& consume(const Client& client, const DestinationKey& from, const QString& durableName = {})
    {
        return *must(broker->consumers().add(client.connection, {.session = client.session,
                                                                 .destination = from,
                                                                 .subscriptionName = durableName,
                                                                 .durable = !durableName.isEmpty()}));
    }

    PacketDraft draft(const DestinationKey& to, const QByteArray& body)
    {
        PacketDraft message = PacketDraft::message(BodyType::Text, to, body);
        message.id = m_ids.next(clock.now());
        message.setFlag(PacketFlag::Persistent, true);
        return message;
    }

    /// Sends and settles. Gives the cause of a refusal, or empty text.
    QString send(const Client& client, const PacketDraft& message)
    {
        QString cause = "no reply";
        broker->admission().send(client.connection, message.encode(),
                                 [&](const Result<void>& outcome) { cause = causeOf(outcome); });
        broker->settle();
        return cause;
    }

    /// Runs all steps of the browse that the server runs.
    std::vector<MessageId> browse(const DestinationKey& queue, const QString& selector = {}) const
    {
        QueueBrowse listing(*broker, queue, must(Selector::parse(selector)));
        for (bool hasMore = true; hasMore;)
            hasMore = must(listing.step());
        return listing.ids();
    }

    QByteArrayList bodiesIn(const DestinationKey& key) const
    {
        QByteArrayList bodies;
        for (const auto& [order, entry] : must(broker->destinations().require(key))->messages)
            bodies << must(broker->messages().bytesOf(*entry)).rawBody().toByteArray();
        return bodies;
    }

    bool deliver(const Delivery& delivery) override
    {
        if (onDelivery)
            onDelivery(delivery);
        else
            deliveries.push_back(delivery);
        return true;
    }
    void allowProducer(ConnectionId, ProducerId, const DestinationKey&, qint32) override {}
    void log(Severity, const QString& text) override { lastLogged = text; }

private:
    Storage* m_storage;
    Settings m_properties;
    qint64 m_runs = 0;
    MessageIdSource m_ids{7};
};

} // namespace mqdesk
