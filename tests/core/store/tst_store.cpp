#include "sql/sqlite.h"
#include "store/sqlitestore.h"
#include "tests/support/brokerrig.h"
#include "tests/support/files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mqdesk;

namespace {

const DestinationKey Orders = DestinationKey::queue("注文");
const DestinationKey Prices = DestinationKey::topic("prices");
const QString FormatOne = MQDESK_SOURCE_DIR "/tests/samples/format-1.sqlite";
const DestinationKey Dmq = DestinationKey::deadMessageQueue();

/// Leaves a record of each kind. samples/format-*.sqlite are stores that this has filled.
void fill(const QString& path)
{
    const auto store = must(SqliteStore::open(path));
    BrokerRig rig(store.get());
    must(rig->updateConfig({{BrokerProperty::TruncateBody, "false"}, {BrokerProperty::MaxMessages, "77"}}));
    must(rig->destinations().create(Orders, {{"maxNumMsgs", "4"}, {"limitBehavior", "REMOVE_OLDEST"}}));
    const auto client = rig.connect();
    rig->consumers().release(*must(rig->consumers().add(
        client.connection, {client.session, Prices, "JMSPriority > 1", -1, false, "audit", true})));
    rig.send(client, rig.draft(Prices, "quote"));
    rig.send(client, rig.draft(Orders, "evicted"));
    rig.send(client, rig.draft(Orders, "plain"));
    PacketDraft delayed = rig.draft(Orders, "delayed");
    delayed.setNumber(Item::DeliveryTime, rig.clock.now() + 5000);
    rig.send(client, delayed);
    PacketDraft fleeting = rig.draft(Orders, "not persistent");
    fleeting.setFlag(PacketFlag::Persistent, false);
    rig.send(client, fleeting);

    Transaction& branch = *rig->transactions().find(must(rig->transactions().start(client.connection, "xid")));
    PacketDraft prepared = rig.draft(Orders, "prepared");
    prepared.priority = 9;
    prepared.setNumber(Item::Transaction, qint64(branch.id));
    rig.send(client, prepared);
    must(rig->transactions().end(branch, TransactionState::Ended));
    rig->transactions().prepare(branch, [](const Result<void>& outcome) { must(outcome); });
    rig->settle();
}

/// What a broker does with a store as it starts.
Result<void> load(const QString& path)
{
    MQ_LET(store, SqliteStore::open(path));
    MQ_TRY(store->loadCatalog());
    return store->loadMessages([](const StoredMessage&) {});
}

void alter(const QString& path, const QByteArray& sql)
{
    const auto database = must(SqliteDatabase::open(path));
    must(database->script(sql.constData()));
    database->allowCheckpointOnClose(true);
}

} // namespace

class StoreTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        m_path = m_folder->filePath("store.sqlite");
    }

    void givesABrokerAllItKept_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("written just now") << "";
        QTest::newRow("format 1") << FormatOne;
        QTest::newRow("format 2") << MQDESK_SOURCE_DIR "/tests/samples/format-2.sqlite";
    }

    void givesABrokerAllItKept()
    {
        QFETCH(QString, sample);
        if (sample.isEmpty())
            fill(m_path);
        else
            writeFile(m_path, contentOf(sample));
        const auto store = must(SqliteStore::open(m_path));
        BrokerRig rig(store.get());
        QCOMPARE(rig->config().number(BrokerProperty::MaxMessages), 77);
        QCOMPARE(must(rig->destinations().require(Orders))->maxMessages, 4);
        QVERIFY(must(rig->destinations().require(Prices))->autoCreated);
        QCOMPARE(rig.bodiesIn(Orders).join(','), "prepared,plain,delayed");
        QCOMPARE(rig.bodiesIn(Dmq), {"evicted"});
        const Feed& audit = *must(rig->feeds().requireDurable("client", "audit"));
        QCOMPARE(audit.terms.selector, "JMSPriority > 1");
        QCOMPARE(audit.backlog, 1);

        QCOMPARE(rig.browse(Orders).size(), 1U);
        rig->transactions().commit(*must(rig->transactions().require(rig.connect().connection, {}, "xid")), false,
                                   [](const Result<void>& outcome) { must(outcome); });
        rig.advance(5000);
        QCOMPARE(rig.browse(Orders).size(), 3U);
    }

    void keepsEveryFieldOfAMessage()
    {
        const Packet packet = PacketDraft::message(BodyType::Bytes, Prices, "\0\xff"_ba).encode();
        const StoredMessage row{EntryKey(1),
                                Prices,
                                order::of(0, 2),
                                MessageIdSource(3).next(4),
                                5,
                                6,
                                7,
                                8,
                                true,
                                true,
                                TransactionId(9),
                                {{FeedId(10), 11, TransactionId(12)}, {FeedId(13), 14, {}}},
                                packet,
                                true};
        must(must(SqliteStore::open(m_path))->write({.messages = {row}}, true));

        const auto store = must(SqliteStore::open(m_path));
        StoredMessage found;
        must(store->loadMessages([&](const StoredMessage& loaded) { found = loaded; }));
        const auto fields = [](const StoredMessage& m) {
            const StoredHold& hold = m.holds.at(0);
            return std::tuple(m.key, m.destination, m.order, m.id, m.arrival, m.expiration, m.deliveryTime, m.size,
                              m.persistent, m.sentIn, m.hasDeadCopy, hold.subscription, hold.deliveries,
                              hold.acknowledgedIn, m.holds.at(1).subscription);
        };
        QVERIFY(fields(found) == fields(row));
        QCOMPARE(must(store->read(row.key)).bytes(), packet.bytes());
    }

    void keepsAndRemovesTheCatalog()
    {
        const SubscriptionTerms terms{Prices, "a = 'é'", true, "client", "name", true, true};
        const auto store = must(SqliteStore::open(m_path));
        must(store->write({.destinations = {{Orders, {{"useDMQ", "false"}}, true}},
                           .subscriptions = {{FeedId(1), terms}},
                           .transactions = {{TransactionId(2), "x\0id"_ba, "user", "", 3}}},
                          false));
        StoreBatch catalog = must(store->loadCatalog());
        QCOMPARE(catalog.destinations.at(0).settings, (Settings{{"useDMQ", "false"}}));
        QVERIFY(catalog.subscriptions.at(0).terms == terms);
        QCOMPARE(catalog.transactions.at(0).xid, "x\0id"_ba);
        QCOMPARE(catalog.transactions.at(0).started, 3);

        must(store->write({.removedDestinations = {Orders},
                           .removedSubscriptions = {FeedId(1)},
                           .removedTransactions = {TransactionId(2)}},
                          false));
        catalog = must(store->loadCatalog());
        QCOMPARE(catalog.destinations.size() + catalog.subscriptions.size() + catalog.transactions.size(), 0U);
    }

    void refusesAndLeavesUntouched_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("cause");
        const auto altered = [](const char* name, const char* sql, const char* cause) {
            QTest::newRow(name) << QByteArray(sql) << "" << cause;
        };
        altered("newer", "PRAGMA user_version = 3", "newer mqdesk: it has format 3");
        altered("another program's", "PRAGMA application_id = 0", "not a store of mqdesk");
        altered("another program's, still empty",
                "PRAGMA application_id = 7; DROP TABLE messages; DROP TABLE bodies; DROP TABLE destinations;"
                "DROP TABLE subscriptions; DROP TABLE prepared_transactions; DROP TABLE properties",
                "not a store of mqdesk");
        altered("a table missing", "DROP TABLE subscriptions", "no such table");
        altered("a body missing", "UPDATE messages SET packet = NULL", "is damaged");
        altered("holds cut short", "UPDATE messages SET holds = x'00'", "is damaged");
        altered("an id cut short", "UPDATE messages SET id = x'00'", "is damaged");
        altered("no such priority", "UPDATE messages SET position = -1", "is damaged");
        altered("settings unreadable", "UPDATE destinations SET settings = '{\"max'", "is damaged");
        for (const char* damage : {"text", "cut in half", "pages overwritten"})
            QTest::newRow(damage) << QByteArray() << damage << "is damaged";
    }

    void refusesAndLeavesUntouched()
    {
        QFETCH(QByteArray, sql);
        QFETCH(QString, damage);
        QFETCH(QString, cause);
        fill(m_path);
        alter(m_path, sql);
        QByteArray bytes = contentOf(m_path);
        if (damage == "text")
            bytes = "Notes that happen to have this name.\n"_ba.repeated(100);
        else if (damage == "cut in half")
            bytes.truncate(bytes.size() / 2);
        else if (damage == "pages overwritten")
            std::fill(bytes.begin() + 4096, bytes.end(), 'x');
        writeFile(m_path, bytes);

        const QString refusal = causeOf(load(m_path));
        VERIFY_CONTAINS(refusal, cause);
        VERIFY_CONTAINS(refusal, m_path);
        QVERIFY(contentOf(m_path) == bytes);
    }

    void refusesAStoreInUse()
    {
        fill(m_path);
        auto holder = must(SqliteStore::open(m_path));
        const QByteArray before = contentOf(m_path);
        VERIFY_CONTAINS(causeOf(load(m_path)), "in use by another program");
        QVERIFY(contentOf(m_path) == before);
        holder.reset();
        QCOMPARE(causeOf(load(m_path)), "");
    }

    void anUpgradedStoreTakesChangesAndOpensAgain()
    {
        writeFile(m_path, contentOf(FormatOne));
        for (const QByteArray& body : {"small"_ba, QByteArray(10'000, 'x')}) {
            const auto store = must(SqliteStore::open(m_path));
            BrokerRig rig(store.get());
            // This changes the old messages' rows.
            rig->messages().age(1000);
            PacketDraft message = rig.draft(Orders, body);
            message.id = MessageIdSource(body.size()).next(1);
            QCOMPARE(rig.send(rig.connect(), message), "");
            rig.finish();
        }
        const auto store = must(SqliteStore::open(m_path));
        const BrokerRig rig(store.get());
        QCOMPARE(rig.bodiesIn(Orders).join(','), "prepared,delayed,small," + QByteArray(10'000, 'x'));
        QCOMPARE(rig.bodiesIn(Dmq).join(','), "evicted,plain");
    }

    void aDamagedStoreKeepsItsFormat()
    {
        writeFile(m_path, contentOf(FormatOne));
        alter(m_path, "DELETE FROM bodies WHERE key = (SELECT max(key) FROM bodies)");
        VERIFY_CONTAINS(causeOf(load(m_path)), "is damaged");
        QCOMPARE(must(must(SqliteDatabase::open(m_path))->number("PRAGMA user_version")), 1);
    }

    void reportsAChangedBodyWhenItIsRead_data()
    {
        QTest::addColumn<bool>("isUpgraded");
        QTest::newRow("in its row") << false;
        QTest::newRow("from format 1") << true;
    }

    void reportsAChangedBodyWhenItIsRead()
    {
        QFETCH(bool, isUpgraded);
        isUpgraded ? writeFile(m_path, contentOf(FormatOne)) : fill(m_path);
        must(load(m_path));
        QByteArray bytes = contentOf(m_path);
        writeFile(m_path, bytes.replace("evicted", "Evicted"));
        const auto store = must(SqliteStore::open(m_path));
        const BrokerRig rig(store.get());
        const Entry& dead = *rig->destinations().deadMessageQueue().messages.begin()->second;
        VERIFY_CONTAINS(causeOf(rig->messages().bytesOf(dead)), "does not match its checksum");
    }

    void aChangeOfStateKeepsThePacket()
    {
        for (const int size : {10, 10'000}) {
            const Packet packet = PacketDraft::message(BodyType::Bytes, Orders, QByteArray(size, 'x')).encode();
            StoredMessage row{.key = EntryKey(1), .destination = Orders, .outlivesRestart = true, .bytes = packet};
            const auto store = must(SqliteStore::open(m_path));
            must(store->write({.messages = {row}}, false));
            row.bytes = {};
            row.holds = {{FeedId(), 7}};
            must(store->write({.messages = {std::exchange(row, {})}}, false));
            must(store->loadMessages([&](const StoredMessage& loaded) { row = loaded; }));
            QCOMPARE(row.holds.at(0).deliveries, 7);
            QCOMPARE(must(store->read(row.key)).bytes(), packet.bytes());
        }
    }

    void stopsGrowingShortOfAFullDiskAndReusesItsSpace()
    {
        qint64 freeBytes = limits::GiB;
        const auto store = must(SqliteStore::open(m_path, [&](const QString&) { return freeBytes; }));
        BrokerRig rig(store.get());
        must(rig->destinations().create(Orders, {}));
        const auto client = rig.connect();
        const auto send = [&] { return rig.send(client, rig.draft(Orders, QByteArray(50'000, 'x'))); };
        QCOMPARE(send(), "");
        QCOMPARE(send(), "");

        freeBytes = SqliteStore::DiskReserveBytes;
        VERIFY_CONTAINS(send(), "disk is full");
        qint64 purged = 0;
        rig->destinations().purge(Orders, [&](qint64 count) { purged = count; });
        QCOMPARE(purged, 2);
        QCOMPARE(send(), "");
        QCOMPARE(send(), "");
        VERIFY_CONTAINS(send(), "disk is full");
        freeBytes = limits::GiB;
        QCOMPARE(send(), "");
    }

    void keepsBodiesBeyondItsMemoryOnDisk_data()
    {
        QTest::addColumn<bool>("persistent");
        QTest::newRow("persistent") << true;
        QTest::newRow("not persistent") << false;
    }

    void keepsBodiesBeyondItsMemoryOnDisk()
    {
        QFETCH(bool, persistent);
        const auto store = must(SqliteStore::open(m_path));
        BrokerRig rig(store.get(), {{BrokerProperty::BodyMemory, "100k"}});
        must(rig->destinations().create(Orders, {}));
        const auto client = rig.connect();
        QByteArrayList sent;
        for (int number = 100; number < 200; ++number) {
            sent << QByteArray::number(number).repeated(10'000);
            PacketDraft message = rig.draft(Orders, sent.back());
            message.setFlag(PacketFlag::Persistent, persistent);
            QCOMPARE(rig.send(client, message), "");
        }
        rig.advance(1000);
        QVERIFY(rig->messages().residentBytes() <= 100 * 1024);
        QVERIFY(rig.bodiesIn(Orders) == sent);
        rig.restart();
        QCOMPARE(rig->messages().residentBytes(), 0);
        QVERIFY(rig.bodiesIn(Orders) == (persistent ? sent : QByteArrayList()));
    }

private:
    std::optional<QTemporaryDir> m_folder;
    QString m_path;
};

QTEST_APPLESS_MAIN(StoreTest)
#include "tst_store.moc"
