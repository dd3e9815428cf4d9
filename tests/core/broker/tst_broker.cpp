#include "message/death.h"
#include "message/wildcard.h"
#include "tests/support/brokerrig.h"
#include "tests/support/memorystorage.h"

#include <QTest>

using namespace mqdesk;

namespace {
const DestinationKey Orders = DestinationKey::queue("orders");
const DestinationKey Prices = DestinationKey::topic("prices");
const DestinationKey Dmq = DestinationKey::deadMessageQueue();
} // namespace

/// Single rules of core/broker that the simulation does not judge, and the faults that it has found.
class BrokerTest : public QObject
{
    Q_OBJECT

private slots:
    void evictsByItsLimitBehaviour_data()
    {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<QByteArray>("kept");
        QTest::addColumn<QByteArray>("dead");
        QTest::newRow("oldest, whatever its priority") << "REMOVE_OLDEST"
                                                       << "1a 1b 0"_ba
                                                       << "9"_ba;
        QTest::newRow("oldest of the lowest, never the newcomer") << "REMOVE_LOW_PRIORITY"
                                                                  << "9 1b 0"_ba
                                                                  << "1a"_ba;
        QTest::newRow("refusal makes no dead message") << "REJECT_NEWEST"
                                                       << "9 1a 1b"_ba << QByteArray();
        QTest::newRow("flow control is voluntary") << "FLOW_CONTROL"
                                                   << "9 1a 1b 0"_ba << QByteArray();
    }

    void evictsByItsLimitBehaviour()
    {
        QFETCH(QString, behaviour);
        BrokerRig rig(nullptr);
        must(rig->destinations().create(Orders, {{"maxNumMsgs", "3"}, {"limitBehavior", behaviour}}));
        const auto client = rig.connect();
        for (const char* body : {"9", "1a", "1b", "0"}) {
            PacketDraft message = rig.draft(Orders, body);
            message.priority = quint8(body[0] - '0');
            rig.send(client, message);
        }
        QTEST(rig.bodiesIn(Orders).join(' '), "kept");
        QTEST(rig.bodiesIn(Dmq).join(' '), "dead");
    }

    void keepsItsTraceWithinItsSize()
    {
        BrokerRig rig(nullptr, {{BrokerProperty::TraceSize, "40k"}});
        must(rig->destinations().create(Orders, {}));
        const auto client = rig.connect();
        const PacketDraft first = rig.draft(Orders, "first");
        rig.send(client, first);
        const PacketDraft huge = rig.draft(Orders, QByteArray(50'000, 'x'));
        rig.send(client, huge);
        QCOMPARE(rig->trace().content(first.id).rawBody().toByteArray(), "first");
        QVERIFY(rig->trace().content(huge.id).properties().flag(DmqProperty::BodyTruncated));

        for (int sent = 0; sent < 100; ++sent) {
            rig.send(client, rig.draft(Orders, QByteArray(1000, 'x')));
            QVERIFY(rig->trace().bytes() <= 40 * 1024);
        }
        QVERIFY(rig->trace().dropped() > 60 && rig->trace().content(first.id).isNull());
        QCOMPARE(rig->trace().events().back().number, 102);
        // A message whose send has left the trace comes back with its content, and every event on show has one.
        rig.consume(client, Orders);
        rig->settle();
        QVERIFY(rig->trace().latest() > 102 && rig->trace().events().size() > 10);
        for (const TraceEvent& event : rig->trace().events())
            QCOMPARE(rig->trace().content(event.id).rawBody().size(), 1000);
        const qint64 latest = rig->trace().latest();
        must(rig->updateConfig({{BrokerProperty::TraceSize, "0"}}));
        rig.send(client, rig.draft(Orders, "unseen"));
        QCOMPARE(rig->trace().bytes(), 0);
        QCOMPARE(rig->trace().latest(), latest);
    }

    void endsARedeliveryLoopAtTheLimit()
    {
        BrokerRig rig(nullptr, {{BrokerProperty::TraceSize, "1m"}, {BrokerProperty::MaxDeliveries, "350"}});
        const auto client = rig.connect();
        Consumer& consumer = rig.consume(client, Orders);
        const PacketDraft poison = rig.draft(Orders, "poison");
        rig.send(client, poison);
        for (int round = 0; round < 400; ++round) {
            rig->consumers().redeliver(consumer, {poison.id}, true);
            rig->settle();
        }
        QCOMPARE(rig.deliveries.size(), 350U);
        QCOMPARE(rig.bodiesIn(Dmq), {"poison"});
        // The first hundred, and then each hundredth.
        for (const auto kind : {Trace::Kind::Delivered, Trace::Kind::RolledBack})
            QCOMPARE(std::ranges::count(rig->trace().events(), kind, &TraceEvent::kind), 102);
        QVERIFY(rig->trace().events().back().detail.contains(BrokerProperty::MaxDeliveries));
    }

    void agingReleasesADelayedMessage()
    {
        BrokerRig rig(nullptr);
        const auto client = rig.connect();
        rig.consume(client, Orders);
        PacketDraft later = rig.draft(Orders, "later");
        later.setNumber(Item::DeliveryTime, rig->now() + 5000);
        rig.send(client, later);
        rig->messages().age(4999);
        rig->settle();
        QVERIFY(rig.deliveries.empty());
        rig->messages().age(1);
        rig->settle();
        QCOMPARE(rig.deliveries.size(), 1U);
    }

    void clearingReturnsToTheDestinationsAndSubscriptionsOfTheStart()
    {
        BrokerRig rig(nullptr);
        const SubscriptionTerms terms{
            .destination = DestinationKey::topic("t"), .clientId = "c", .name = "s", .durable = true};
        must(rig->destinations().create(Orders, {{"maxNumMsgs", "5"}}));
        must(rig->destinations().create(terms.destination, {}));
        must(rig->feeds().subscribe(terms, {}));
        rig->markStart();
        must(rig->destinations().update(Orders, {{"maxNumMsgs", "6"}, {"useDMQ", "false"}}));
        must(rig->destinations().destroy(terms.destination));
        rig->clear();
        const Destination& orders = *rig->destinations().find(Orders);
        QVERIFY(orders.maxMessages == 5 && orders.usesDmq && !orders.autoCreated);
        QVERIFY(must(rig->feeds().requireDurable("c", "s"))->terms == terms);
        QCOMPARE(rig->destinations().find(terms.destination)->feeds.size(), 1U);
    }

    void logsARefusedConsumer()
    {
        BrokerRig rig(nullptr);
        const auto refused =
            rig->consumers().add(rig.connect().connection, {.destination = Orders, .selector = "zone ="});
        QCOMPARE(rig.lastLogged, "Refused a consumer of Q:orders for client: " + causeOf(refused));
    }

    void leavesOneDeadCopyOfATopicMessageAcrossARestart()
    {
        MemoryStorage storage;
        BrokerRig rig(&storage);
        auto client = rig.connect();
        Consumer& first = rig.consume(client, Prices, "first");
        rig.consume(client, Prices, "second");
        const PacketDraft message = rig.draft(Prices, "quote");
        rig.send(client, message);
        must(rig->consumers().giveUp(first, message.id, {}));
        rig.advance(1000);

        rig.restart();
        Consumer& second = rig.consume(rig.connect(), Prices, "second");
        rig->settle();
        must(rig->consumers().giveUp(second, message.id, {}));
        QCOMPARE(rig.bodiesIn(Dmq), {"quote"});
        QCOMPARE(rig.bodiesIn(Prices), {});
    }

    void triesAnUnreadableMessageAgain_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::newRow("plain consumer") << "";
        QTest::newRow("consumer with a selector") << "JMSPriority = 4";
    }

    void triesAnUnreadableMessageAgain()
    {
        QFETCH(QString, selector);
        MemoryStorage storage;
        BrokerRig rig(&storage);
        must(rig->destinations().create(Orders, {}));
        rig.send(rig.connect(), rig.draft(Orders, "on disk"));
        rig.restart();

        storage.failsQueueReads = true;
        const auto client = rig.connect();
        must(rig->consumers().add(client.connection, {client.session, Orders, selector}));
        rig->settle();
        QCOMPARE(rig.deliveries.size(), 0U);
        storage.failsQueueReads = false;
        rig.advance(60'000);
        QCOMPARE(rig.deliveries.size(), 1U);
    }

    void deliversPastAnExpiredMessageThatCannotBeRead()
    {
        MemoryStorage storage;
        BrokerRig rig(&storage);
        must(rig->destinations().create(Orders, {}));
        PacketDraft expiring = rig.draft(Orders, "expires");
        expiring.expiration = rig.clock.now() + 10;
        rig.send(rig.connect(), expiring);
        rig.restart();

        storage.failsQueueReads = true;
        rig.advance(20);
        const auto client = rig.connect();
        rig.consume(client, Orders);
        rig.send(client, rig.draft(Orders, "behind"));
        QCOMPARE(rig.deliveries.size(), 1U);
        QCOMPARE(rig.deliveries[0].message.rawBody().toByteArray(), "behind");
    }

    void writesGatheredChangesAfterTheClockWasSetBack()
    {
        MemoryStorage storage;
        BrokerRig rig(&storage);
        const auto client = rig.connect();
        Consumer& consumer = rig.consume(client, Orders);
        const PacketDraft message = rig.draft(Orders, "order");
        rig.send(client, message);
        must(rig->consumers().acknowledge(consumer, message.id, {}));
        rig.advance(-3'600'000);
        rig.advance(1000);
        QCOMPARE(storage.messageRows(), 0U);
    }

    void forgetsAClosedConsumerWithItsLastMessage_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"acknowledged", "rejected", "given up", "redelivered"})
            QTest::newRow(ending) << ending;
    }

    void forgetsAClosedConsumerWithItsLastMessage()
    {
        QFETCH(QString, ending);
        BrokerRig rig(nullptr);
        const auto client = rig.connect();
        Consumer& consumer = rig.consume(client, Orders);
        const PacketDraft message = rig.draft(Orders, "order");
        rig.send(client, message);
        Consumers& consumers = rig->consumers();
        const ConsumerId id = consumer.id;
        consumers.close(consumer, {});
        QVERIFY(consumers.find(id));
        if (ending == "acknowledged")
            must(consumers.acknowledge(consumer, message.id, {}));
        else if (ending == "rejected")
            must(consumers.reject(consumer, message.id));
        else if (ending == "given up")
            must(consumers.giveUp(consumer, message.id, {}));
        else
            consumers.redeliver(consumer, {message.id}, true);
        QVERIFY(!consumers.find(id));
    }

    void sharesOneWriteAmongTheSendsOfATurn()
    {
        MemoryStorage storage;
        BrokerRig rig(&storage);
        must(rig->destinations().create(Orders, {}));
        const auto client = rig.connect();
        int confirmed = 0;
        for (int sent = 0; sent < 500; ++sent)
            rig->admission().send(client.connection, rig.draft(Orders, "order").encode(),
                                  [&](const Result<void>& outcome) { confirmed += outcome ? 1 : 0; });
        QCOMPARE(confirmed, 0);
        rig->settle();
        QCOMPARE(confirmed, 500);
        QCOMPARE(storage.writes, 1);
        QCOMPARE(storage.messageRows(), 500U);
    }

    void asksTheStoreToSyncWhenConfigured()
    {
        MemoryStorage storage;
        BrokerRig rig(&storage);
        must(rig->destinations().create(Orders, {}));
        const auto client = rig.connect();
        QCOMPARE(rig.send(client, rig.draft(Orders, "quick")), "");
        QVERIFY(!storage.lastWriteSynced);
        must(rig->updateConfig({{BrokerProperty::SyncStore, "true"}}));
        QCOMPARE(rig.send(client, rig.draft(Orders, "safe")), "");
        QVERIFY(storage.lastWriteSynced);
    }

    void describesOnlyTheLatestDeath()
    {
        BrokerRig rig(nullptr);
        must(rig->destinations().create(Orders, {}));
        PacketDraft resent = rig.draft(Orders, "again");
        resent.expiration = rig.clock.now() - 1;
        resent.properties = {{DmqProperty::Exception, QString("stale")}, {DmqProperty::Reason, QString("OLDEST")}};
        rig.send(rig.connect(), resent);
        const auto death = Death::of(
            must(rig->messages().bytesOf(*rig->messages().find(resent.id, rig->destinations().deadMessageQueue())))
                .properties());
        QVERIFY(death);
        QCOMPARE(death->reason, DeathReason::Expired);
        QCOMPARE(death->exception, "");
        QCOMPARE(death->time, rig.clock.now());
    }

    void ranksTheSourcesOfAProperty_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("commandLine");
        QTest::addColumn<int>("inEffect"); // an administrator stored 2 while the file said 1
        QTest::newRow("stored beats the file") << "1"
                                               << "" << 2;
        QTest::newRow("an edited file beats stored") << "5"
                                                     << "" << 5;
        QTest::newRow("the command line beats both") << "5"
                                                     << "9" << 9;
    }

    void ranksTheSourcesOfAProperty()
    {
        QFETCH(QString, file);
        QFETCH(QString, commandLine);
        const QString& name = BrokerProperty::MaxMessages;
        Config before({{name, "1"}}, {});
        must(before.update({{name, "2"}}));
        Config after({{name, file}}, commandLine.isEmpty() ? Settings() : Settings{{name, commandLine}});
        after.restore(before.toStore());
        QTEST(int(after.number(name)), "inEffect");
    }

    void matchesWildcards_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("matched");
        QTest::newRow("one word") << "w.*"
                                  << "w.a";
        QTest::newRow("one or more parts") << "w.**"
                                           << "w.a w.a.b w.a-b";
        QTest::newRow("any further parts") << "w>"
                                           << "w w.a w.a.b w.a-b";
        QTest::newRow("all but the broker's own") << ">"
                                                  << "w wx w.a w.a.b w.a-b";
    }

    void matchesWildcards()
    {
        QFETCH(QString, pattern);
        QStringList matched;
        for (const char* name : {"w", "wx", "w.a", "w.a.b", "w.a-b", "mq.metrics.broker"}) {
            if (matchesWildcard(DestinationKey::topic(pattern), DestinationKey::topic(name)))
                matched << name;
        }
        QTEST(matched.join(' '), "matched");
    }
};

QTEST_APPLESS_MAIN(BrokerTest)
#include "tst_broker.moc"
