// What makes the broker fast, guarded by counts. scripts/bench has the times.

#include "broker/queuebrowse.h"
#include "server/server.h"
#include "store/sqlitestore.h"
#include "tests/support/brokerrig.h"
#include "tests/support/memorystorage.h"
#include "tests/support/rawclient.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <QFileInfo>
#include <random>

using namespace mqdesk;

namespace {

const DestinationKey Orders = DestinationKey::queue("orders");
constexpr int Step = BackgroundTasks::MessagesPerStep;
constexpr int Many = 5 * Step;

/// A queue whose bodies are all on disk, so that each look at a message is a read that can be counted.
struct Scene
{
    MemoryStorage store;
    BrokerRig rig{&store, {{BrokerProperty::BodyMemory, "1"}}};
    BrokerRig::Client client = rig.connect();
    Destination& queue = rig->destinations().put(Orders, {}, false);
    std::vector<MessageId> ids;

    /// Their property `n` counts from 0.
    void send(int count, const DestinationKey& to = Orders, EpochMs expiration = 0)
    {
        PacketDraft message = rig.draft(to, "order");
        message.expiration = expiration;
        for (int left = count; left > 0; --left) {
            message.properties.set("n", qint32(ids.size()));
            message.id = ids.emplace_back(rig->nextMessageId());
            rig->admission().send(client.connection, message.encode(), [](const Result<void>& sent) { must(sent); });
        }
        rig->settle();
        store.largestBatch = 0;
    }

    Consumer& consume(const QString& selector, qint64 prefetch = -1)
    {
        return *must(rig->consumers().add(client.connection, {client.session, Orders, selector, prefetch}));
    }
};

struct PostedCallCounter final : QObject
{
    int calls = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        calls += event->type() == QEvent::MetaCall ? 1 : 0;
        return false;
    }
};

/// Runs `client` in a thread of its own, with the port of a broker that runs in this one.
void serveUntilDone(const std::function<void(quint16)>& client)
{
    const QTemporaryDir folder;
    Server server;
    quint16 port = 0;
    QObject::connect(&server, &Server::started, &server, [&](const ServerAddress& at) { port = at.port; });
    server.start({.varHome = folder.path(), .inMemory = true, .properties = {{BrokerProperty::Port, "0"}}});
    const std::unique_ptr<QThread> thread(QThread::create(client, port));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    loop.exec();
    thread->wait();
}

} // namespace

class SpeedTest : public QObject
{
    Q_OBJECT

private slots:
    void aLineReadsLikeAMap()
    {
        std::mt19937 random(1);
        std::vector<Entry> entries(3000);
        SortedEntries line;
        std::map<quint64, Entry*> model;
        for (int step = 0; step < 60'000; ++step) {
            // Phases of appending, of filling at random and of emptying.
            const int phase = step / 5000 % 4;
            const quint64 order = (phase == 0 ? step : random()) % entries.size();
            if (phase < 2 && random() % 8 != 0) {
                line.insert(order, &entries[order]);
                model.emplace(order, &entries[order]);
            } else {
                line.erase(order);
                model.erase(order);
            }
            const quint64 probe = random() % entries.size();
            auto found = line.lower_bound(probe);
            auto expected = model.lower_bound(probe);
            QCOMPARE(line.size(), model.size());
            QCOMPARE(line.find(probe), model.contains(probe) ? &entries[probe] : nullptr);
            QCOMPARE(found == line.end() ? nullptr : found->second,
                     expected == model.end() ? nullptr : expected->second);
            if (expected != model.begin())
                QCOMPARE((--found)->first, (--expected)->first);
            if (step % 1000 != 0)
                continue;
            size_t index = 0;
            auto next = line.begin();
            for (const auto& [key, entry] : model) {
                QVERIFY(next == line.nth(index++) && next->first == key && next->second == entry);
                ++next;
            }
            QVERIFY(next == line.end() && line.nth(index) == line.end());
        }
    }

    void anEntryStaysSmall() { QVERIFY2(sizeof(Entry) <= 200, QByteArray::number(qint64(sizeof(Entry)))); }

    void sendsThatArriveTogetherShareOneWrite()
    {
        Scene scene;
        scene.send(16);
        QCOMPARE(scene.store.writes, 1);
    }

    void aMessageThatDiesAndIsDroppedBetweenTwoWritesIsNeverWritten()
    {
        MemoryStorage store;
        BrokerRig rig(&store);
        must(rig->destinations().create(Orders, {{"maxNumMsgs", "100"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        const auto client = rig.connect();
        for (int left = Many; left > 0; --left) {
            PacketDraft message = rig.draft(Orders, "order");
            message.setFlag(PacketFlag::Persistent, false);
            rig.send(client, message);
        }
        rig.finish();
        QCOMPARE(store.rowsWritten, 1000U);
    }

    void smallWritesSeldomAskTheDiskForRoom()
    {
        const QTemporaryDir folder;
        int asked = 0;
        const auto store = must(SqliteStore::open(folder.filePath("store"), [&](const QString&) {
            ++asked;
            return limits::GiB;
        }));
        BrokerRig rig(store.get());
        must(rig->destinations().create(Orders, {}));
        const auto client = rig.connect();
        for (int left = 100; left > 0; --left)
            QCOMPARE(rig.send(client, rig.draft(Orders, QByteArray(1024, 'x'))), "");
        QVERIFY2(asked >= 2 && asked <= 5, QByteArray::number(asked));
    }

    void aSmallMessageComesAndGoesInOnePage()
    {
        const QTemporaryDir folder;
        const auto store = must(SqliteStore::open(folder.filePath("store")));
        const auto pagesLogged = [&] { return (QFileInfo(folder.filePath("store-wal")).size() - 32) / (24 + 4096); };
        const Packet packet = PacketDraft::message(BodyType::Bytes, Orders, QByteArray(1024, 'x')).encode();
        const qint64 before = pagesLogged();
        for (int key = 1; key <= 100; ++key)
            must(store->write({.messages = {{.key = EntryKey(key), .destination = Orders, .bytes = packet}},
                               .removedMessages = {EntryKey(key - 1)}},
                              false));
        QCOMPARE(pagesLogged() - before, 100);
    }

    /// The ids of one producer differ in few bits, and the hash is our own.
    void idsInARowSpreadOverAHashTable()
    {
        constexpr size_t Count = 1 << 16;
        MessageIdSource source(1);
        std::vector<int> buckets(Count);
        for (size_t number = 0; number < Count; ++number)
            ++buckets[qHash(source.next(EpochMs(number / 100)), 7) % Count];
        // Chance would leave 37 % empty, and put about 8 into the fullest.
        QVERIFY(std::ranges::count(buckets, 0) < qsizetype(Count * 2 / 5));
        QVERIFY(std::ranges::max(buckets) <= 12);
    }

    void aRestartReadsNoBody()
    {
        Scene scene;
        scene.send(100);
        scene.rig.restart();
        QCOMPARE(scene.rig->messages().count(), 100);
        QCOMPARE(scene.store.reads, 0);
    }

    void selectorsOfIdsReadOnlyThoseMessages_data()
    {
        QTest::addColumn<QString>("selector"); // %1 and %2 are the ids of messages 7 and 3
        QTest::addColumn<QList<int>>("found");
        QTest::addColumn<int>("reads");
        QTest::newRow("IN") << "JMSMessageID IN ('%1', '%2', 'ID:1-10.0.0.1-1-1')" << QList{3, 7} << 2;
        QTest::newRow("OR") << "JMSMessageID = '%1' OR '%2' = JMSMessageID" << QList{3, 7} << 2;
        QTest::newRow("AND") << "n = 7 AND JMSMessageID IN ('%1', '%2')" << QList{7} << 2;
        QTest::newRow("OR with another test") << "JMSMessageID IN ('%1', '%2') OR n = 5" << QList{3, 5, 7} << 10;
        QTest::newRow("NOT IN") << "JMSMessageID NOT IN ('%1', '%2') AND n > 5" << QList{6, 8, 9} << 10;
        QTest::newRow("not an id") << "JMSMessageID IN ('%1', '%2', 'x')" << QList{3, 7} << 10;
    }

    void selectorsOfIdsReadOnlyThoseMessages()
    {
        QFETCH(QString, selector);
        QFETCH(QList<int>, found);
        QFETCH(int, reads);
        Scene scene;
        scene.send(10);
        selector = selector.arg(scene.ids[7].text(), scene.ids[3].text());
        std::vector<MessageId> expected;
        for (const int number : found)
            expected.push_back(scene.ids[number]);
        QVERIFY(scene.rig.browse(Orders, selector) == expected);
        QCOMPARE(std::exchange(scene.store.reads, 0), reads);

        std::vector<MessageId> delivered;
        scene.rig.onDelivery = [&](const Delivery& delivery) { delivered.push_back(delivery.message.id()); };
        scene.consume(selector);
        scene.rig.finish();
        QVERIFY(delivered == expected);
        QCOMPARE(scene.store.reads, reads + found.size());
    }

    void aConsumerOfAnIdGetsItWheneverItBecomesReady()
    {
        Scene scene;
        scene.send(2);
        Consumer& holder = scene.consume({});
        scene.rig.finish();
        const PacketDraft later = scene.rig.draft(Orders, "later");
        const ConsumerId picky =
            scene.consume(QString("JMSMessageID IN ('%1', '%2')").arg(scene.ids[1].text(), later.id.text())).id;
        scene.rig.finish();
        scene.rig.deliveries.clear();
        scene.rig->consumers().release(holder);
        scene.rig.send(scene.client, later);
        QCOMPARE(scene.rig.deliveries.size(), 2U);
        QVERIFY(scene.rig.deliveries[0].consumer == picky && scene.rig.deliveries[0].message.id() == scene.ids[1]);
        QVERIFY(scene.rig.deliveries[1].message.id() == later.id);
    }

    void aSelectorThatMatchesLittleSearchesOnceAndInSteps()
    {
        Scene scene;
        scene.send(Many);
        scene.consume(QString("n = %1").arg(Many - 1));
        scene.rig->settle();
        QCOMPARE(scene.store.reads, Step);
        scene.rig.finish();
        QCOMPARE(scene.rig.deliveries.size(), 1U);

        scene.store.reads = 0;
        scene.send(1);
        QCOMPARE(std::exchange(scene.store.reads, 0), 1);
        // Another consumer takes the first message and gives it back.
        Consumer& other = scene.consume({}, 1);
        scene.rig.finish();
        scene.rig->consumers().release(other);
        scene.rig.finish();
        QCOMPARE(scene.store.reads, 2);
    }

    void aSelectorMissesNothingWhenManyComeBack()
    {
        Scene scene;
        scene.send(11 * Step);
        Consumer& holder = scene.consume({});
        scene.rig->consumers().allow(holder, -1);
        scene.rig.finish();
        Consumer& picky = scene.consume("n / 1000 * 1000 = n");
        scene.rig->consumers().close(holder, {});
        scene.send(2);
        scene.rig.deliveries.clear();
        scene.rig->consumers().release(holder);
        QCOMPARE(picky.toRevisit.size(), size_t(10 * Step));
        scene.rig.finish();
        QCOMPARE(scene.rig.deliveries.size(), 11U);
        for (size_t index = 0; index < 11; ++index)
            QVERIFY(scene.rig.deliveries[index].message.id() == scene.ids[index * 1000]);
    }

    void aBrowseGoesInStepsWhileTheQueueChanges()
    {
        Scene scene;
        scene.send(Many);
        QueueBrowse browse(*scene.rig.broker, Orders, must(Selector::parse("n >= 0")));
        QVERIFY(must(browse.step()));
        QCOMPARE(scene.store.reads, Step);

        std::vector<MessageId> expected = scene.ids;
        scene.rig->messages().remove(
            *scene.rig->messages().find(expected[Step], *scene.rig->destinations().find(Orders)), Removal::Purged);
        expected.erase(expected.begin() + Step);
        scene.send(1);
        while (must(browse.step())) {
        }
        QVERIFY(browse.ids() == expected);
    }

    void aPurgeGoesInStepsAndSparesLaterArrivals()
    {
        Scene scene;
        scene.send(2 * Many);
        qint64 purged = 0;
        scene.rig->destinations().purge(Orders, [&](qint64 count) { purged = count; });
        QCOMPARE(scene.queue.count(), 2 * Many - Step);
        scene.send(1);
        QCOMPARE(purged, 0);
        scene.rig.finish();
        QCOMPARE(purged, 2 * Many);
        QCOMPARE(scene.store.messageRows(), 1U);
        QVERIFY(scene.store.largestBatch <= size_t(4 * Step));
    }

    void aPurgeEndsWhenItsQueueIsDestroyed()
    {
        Scene scene;
        scene.send(Many);
        qint64 purged = 0;
        scene.rig->destinations().purge(Orders, [&](qint64 count) { purged = count; });
        must(scene.rig->destinations().destroy(Orders));
        scene.rig.finish();
        QCOMPARE(purged, Step);
    }

    void aSubscriptionIsPurgedInSteps()
    {
        Scene scene;
        const auto prices = DestinationKey::topic("prices");
        scene.rig->consumers().release(scene.rig.consume(scene.client, prices, "audit"));
        scene.send(Many, prices);
        const Feed& audit = *must(scene.rig->feeds().requireDurable("client", "audit"));
        bool isDone = false;
        scene.rig->feeds().purge(audit.id, [&] { isDone = true; });
        QCOMPARE(audit.backlog, Many - Step);
        scene.rig.finish();
        QVERIFY(isDone);
        QCOMPARE(scene.store.messageRows(), 0U);
    }

    void expiryGoesInStepsAndReadsOnlyWhatExpires()
    {
        Scene scene;
        scene.send(Step);
        scene.send(3 * Step, Orders, scene.rig.clock.now() + 1);
        must(scene.rig->destinations().update(Orders, {{"useDMQ", "false"}}));
        scene.rig.advance(60'000);
        QCOMPARE(scene.queue.count(), 3 * Step);
        scene.rig.finish();
        QCOMPARE(scene.queue.count(), Step);
        QCOMPARE(scene.store.reads, 3 * Step);
    }

    void aRequestPostsNoEvent()
    {
        PostedCallCounter counter;
        QCoreApplication::instance()->installEventFilter(&counter);
        int answered = 0;
        serveUntilDone([&](quint16 port) {
            RawClient client(port, "jms", "guest");
            client.ensure(Orders);
            while (answered < 200 && client.send(Orders, "order").status == 200)
                ++answered;
        });
        QCOMPARE(answered, 200);
        QVERIFY2(counter.calls < 20, QByteArray::number(counter.calls));
    }

    void longJobsAreAnsweredWhole()
    {
        QList<qsizetype> seen;
        serveUntilDone([&](quint16 port) {
            RawClient client(port, "jms", "guest");
            RawClient admin(port, "admin", "admin");
            for (const qint32 ending : {AdminType::PurgeDestination, AdminType::DestroyDestination}) {
                client.ensure(Orders);
                for (int left = 3 * Step; left > 0; --left)
                    client.socket.write(RawClient::message(Orders, "order").encode().bytes());
                Properties selecting = destinationProperties(Orders);
                selecting.set("JMQSelector", QString("JMSPriority = 4"));
                seen << client.request(PacketType::Browse, selecting).body.size() / MessageId::Size;
                seen << admin.administer(ending, destinationProperties(Orders)).status << client.count(Orders);
            }
        });
        QCOMPARE(seen, (QList<qsizetype>{3 * Step, 200, 0, 3 * Step, 200, -1}));
    }
};

QTEST_GUILESS_MAIN(SpeedTest)
#include "tst_speed.moc"
