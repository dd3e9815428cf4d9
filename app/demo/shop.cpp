#include "app/demo/shop.h"

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"

#include "app/demo/billing.h"
#include "openmq/adminclient.h"
#include "openmq/messageclient.h"
#include "schema/brokerschema.h"

#include <QThread>

#include <cmath>

namespace mqdesk {

namespace {

using namespace std::chrono_literals;

/// A transacted listener that fails on a refund without an amount, rolls it back, and gets it again for ever.
class Refunds
{
public:
    explicit Refunds(MessageClient& client) : m_client(client) {}

    Result<void> work()
    {
        if (!m_receiver)
            return listen();
        const MessageClient::Receiver receiver = *m_receiver;
        MQ_LET(refund, m_client.receive(receiver, 5ms));
        if (refund.isNull())
            return {};
        MQ_LET(transaction, m_client.begin());
        MQ_TRY(m_client.acknowledge(receiver, {refund.id()}, transaction));
        MQ_TRY(refund.rawBody().toByteArray().contains("amount") ? m_client.commit(transaction)
                                                                 : m_client.rollBack(transaction));
        // Closing gives a rolled-back message back. The next consumer opens at once, so that the queue always has one.
        m_receiver.reset();
        MQ_TRY(m_client.closeReceiver(receiver));
        return listen();
    }

private:
    Result<void> listen()
    {
        MQ_LET(next, m_client.openReceiver(DestinationKey::queue(u"refunds"_s), {}, 1));
        m_receiver = next;
        return {};
    }

    MessageClient& m_client;
    std::optional<MessageClient::Receiver> m_receiver;
};

class Shop
{
public:
    Shop(MessageClient& client, MessageClient& clerk, const QString& serverLog, CancelFlag cancel)
        : m_client(client), m_billing(client, serverLog), m_refunds(clerk), m_cancel(std::move(cancel))
    {
    }

    Result<void> run()
    {
        constexpr int Seconds = 30 * 60;
        constexpr int SurgeSeconds = 200;
        MQ_TRY(send(60, &Shop::quote));
        MQ_TRY(send(26, &Shop::notification));
        MQ_TRY(send(6, &Shop::payment));
        MQ_TRY(send(8, &Shop::sample));
        MQ_TRY(send(3, &Shop::price));

        // The consumer of orders is down, so all but the 200 that fit are evicted.
        MQ_TRY(send(500, &Shop::order));
        MQ_TRY(m_billing.start());
        m_firstRefund = m_serial + 1;
        MQ_TRY(send(4, &Shop::refund));
        MQ_LET(warehouse, m_client.openReceiver(DestinationKey::queue(u"shipments"_s), {}, 100 * Seconds));
        for (int second = 1; second <= Seconds; ++second) {
            for (int slice = 0; slice < 20; ++slice) {
                MQ_TRY(m_cancel.check());
                MQ_TRY(m_billing.work());
                // The user may have closed its connection, which must not stop the shop.
                if (slice % 5 == 0)
                    (void)m_refunds.work();
                QThread::msleep(50);
            }
            MQ_TRY(send(8 + int(std::lround(6 * std::sin(second / 3.0))), &Shop::shipment));
            MQ_TRY(ship(warehouse, 9));
            // Enough for a forecast, but it eases before the dead message queue drops what the user is looking at.
            MQ_TRY(send(second <= SurgeSeconds ? 1 + second % 3 : int(second % 6 == 0), &Shop::quote));
            MQ_TRY(send(second % 15 == 0 ? 1 : 0, &Shop::sample));
        }
        return {};
    }

private:
    /// Refusals are expected: the payments queue is too small on purpose.
    Result<void> send(int count, PacketDraft (Shop::*make)(int) const)
    {
        std::vector<PacketDraft> drafts;
        for (int made = 0; made < count; ++made) {
            PacketDraft draft = (this->*make)(++m_serial);
            draft.id = m_client.nextMessageId();
            draft.expiration += draft.expiration != 0 ? draft.id.timestamp() : 0;
            draft.setFlag(PacketFlag::Persistent, true);
            drafts.push_back(std::move(draft));
        }
        MQ_TRY(m_client.send(std::move(drafts)));
        m_client.closeProducers();
        return {};
    }

    /// The one part of the shop that works.
    Result<void> ship(const MessageClient::Receiver& warehouse, int most)
    {
        std::vector<MessageId> ids;
        while (std::ssize(ids) < most) {
            MQ_LET(message, m_client.receive(warehouse, 10ms));
            if (message.isNull())
                break;
            ids.push_back(message.id());
        }
        // The user may have purged them. A lost broker shows at the next send.
        if (!ids.empty())
            (void)m_client.acknowledge(warehouse, ids);
        return {};
    }

    static PacketDraft text(const QString& queue, const QString& body)
    {
        return PacketDraft::message(BodyType::Text, DestinationKey::queue(queue), body.toUtf8());
    }

    PacketDraft order(int serial) const
    {
        static const QStringList regions{u"eu"_s, u"jp"_s, u"us"_s};
        static const QStringList articles{u"Green tea"_s, u"緑茶"_s, u"Teapot"_s};
        const int quantity = 1 + serial % 5;
        const double total = quantity * (12.5 + serial % 7);
        PacketDraft draft = text(
            u"orders"_s,
            fillIn(
                uR"({"orderId":%1,"customer":"C-%2","items":[{"article":"%3","quantity":%4}],"total":%5,"currency":"EUR"})"_s,
                40'000 + serial, 1000 + serial * 37 % 900, articles[serial % 3], quantity, total));
        draft.properties = {{u"orderId"_s, qint64(40'000 + serial)},
                            {u"region"_s, regions[serial % 3]},
                            {u"total"_s, total},
                            {u"express"_s, serial % 4 == 0}};
        draft.setText(Item::CorrelationId, u"checkout-%1"_s.arg(serial));
        draft.setText(Item::Type, u"order.created"_s);
        draft.setReplyTo(DestinationKey::queue(u"confirmations"_s));
        return draft;
    }

    PacketDraft quote(int serial) const
    {
        PacketDraft draft = PacketDraft::message(
            BodyType::Map, DestinationKey::queue(u"quotes"_s),
            writeJavaStream({javaHashMap(
                {{u"pair"_s, u"EURJPY"_s}, {u"bid"_s, (16'100 + serial % 90) / 100.0}, {u"lots"_s, serial % 9 + 1}})}));
        draft.expiration = 500;
        return draft;
    }

    PacketDraft notification(int serial) const
    {
        static const JavaClassPtr type = javaClass(u"com.example.shop.Notification"_s, 1, JavaClass::Serializable,
                                                   u"I customerId, Z urgent, Ljava/lang/String; subject"_s);
        const bool isUrgent = serial % 3 == 0;
        const JavaValue content =
            javaInstance(type, {{u"customerId"_s, 1000 + serial},
                                {u"urgent"_s, isUrgent},
                                {u"subject"_s, isUrgent ? u"Your parcel is late"_s : u"Our spring offers"_s}});
        PacketDraft draft = PacketDraft::message(BodyType::Object, DestinationKey::queue(u"notifications"_s),
                                                 writeJavaStream({content}));
        draft.priority = isUrgent ? 8 : 1;
        return draft;
    }

    PacketDraft payment(int serial) const
    {
        return PacketDraft::message(BodyType::Bytes, DestinationKey::queue(u"payments"_s),
                                    "PAY" + QByteArray::number(serial).rightJustified(8, '0') + "\x01\x02");
    }

    PacketDraft price(int serial) const
    {
        return PacketDraft::message(BodyType::Text, DestinationKey::topic(u"prices"_s),
                                    "Teapot " + QByteArray::number(serial));
    }

    /// The first has no amount.
    PacketDraft refund(int serial) const
    {
        return text(u"refunds"_s, serial == m_firstRefund ? uR"({"order":%1})"_s.arg(serial)
                                                          : uR"({"order":%1,"amount":12.50})"_s.arg(serial));
    }

    PacketDraft shipment(int serial) const { return text(u"shipments"_s, u"Parcel %1"_s.arg(serial)); }

    PacketDraft sample(int serial) const { return text(u"JMSQueue"_s, u"Sample message %1"_s.arg(serial)); }

    MessageClient& m_client;
    Billing m_billing;
    Refunds m_refunds;
    CancelFlag m_cancel;
    int m_firstRefund = 0;
    int m_serial = 0;
};

Result<void> furnishShop(AdminClient& admin)
{
    const auto limited = [](int messages, const QString& behavior) {
        return Settings{{DestinationProperty::MaxMessages, QString::number(messages)},
                        {DestinationProperty::LimitBehavior, behavior}};
    };
    const std::vector<std::pair<DestinationKey, Settings>> destinations{
        {DestinationKey::queue(u"orders"_s), limited(200, u"REMOVE_OLDEST"_s)},
        {DestinationKey::queue(u"notifications"_s), limited(14, u"REMOVE_LOW_PRIORITY"_s)},
        {DestinationKey::queue(u"payments"_s), limited(5, u"REJECT_NEWEST"_s)},
        {DestinationKey::queue(u"JMSQueue"_s), limited(5, u"REMOVE_OLDEST"_s)},
        {DestinationKey::queue(u"quotes"_s), {}},
        {DestinationKey::queue(u"billing"_s), {}},
        {DestinationKey::queue(u"refunds"_s), {}},
        {DestinationKey::queue(u"shipments"_s), {}},
        {DestinationKey::topic(u"prices"_s), {}},
    };
    MQ_TRY(
        admin.updateBroker({{BrokerProperty::LogDeadMessages, u"true"_s}, {BrokerProperty::ExpiryInterval, u"1"_s}}));
    for (const auto& [key, settings] : destinations)
        MQ_TRY(admin.create(key, settings));
    return {};
}

} // namespace

Result<void> runShop(const BrokerAccess& access, const QString& serverLog, const CancelFlag& cancel)
{
    MQ_LET(admin, AdminClient::open(access, cancel));
    // After a restart of the broker the shop is there already, as the user left it.
    if (admin->destination(DestinationKey::queue(u"JMSQueue"_s)))
        return {};
    MQ_TRY(furnishShop(*admin));
    admin.reset();
    MQ_LET(client, MessageClient::open(access, cancel));
    MQ_LET(clerk, MessageClient::open(access, cancel));
    MQ_TRY(clerk->setClientId(u"refund-service"_s));
    return Shop(*client, *clerk, serverLog, cancel).run();
}

} // namespace mqdesk
