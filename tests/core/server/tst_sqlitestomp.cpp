// Where SQLite or the STOMP specifications ask for something other than the obvious.
#include "schema/brokerschema.h"
#include "server/loginbrake.h"
#include "store/sqlitestore.h"
#include "tests/support/testbroker.h"
#include "triage/archive.h"
#include "wire/stompframe.h"

#include <QDir>
#include <QFileInfo>
#include <QNetworkProxy>
#include <QScopeGuard>
#include <QTcpSocket>
#include <QTest>

#include <sqlite3.h>

#include <atomic>

using namespace mqdesk;

namespace {

constexpr int PatienceMs = 20'000;

struct HeldClock final : Clock
{
    std::atomic<EpochMs> time = SystemClock().now();
    EpochMs now() const override { return time; }
};

struct StompServer
{
    QTemporaryDir folder;
    quint16 port = 0;
    EmbeddedBroker broker;

    explicit StompServer(const Clock* clock = nullptr)
    {
        ServerOptions options{.varHome = folder.path()};
        options.clock = clock;
        options.properties = {{BrokerProperty::Port, "0"},
                              {BrokerProperty::BridgeEnabled, "true"},
                              {BrokerProperty::BridgeList, "stomp"},
                              {BrokerProperty::StompPort, "0"}};
        QObject::connect(&broker, &EmbeddedBroker::started, &broker,
                         [this](const ServerAddress& address) { port = address.stompPort; });
        broker.start(options);
        if (!QTest::qWaitFor([this] { return port != 0; }, PatienceMs))
            qFatal("The broker did not start.");
    }
};

class StompPeer
{
public:
    explicit StompPeer(const StompServer& server, StompVersion version = StompVersion::V12) : m_version(version)
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.connectToHost(QHostAddress::LocalHost, server.port);
        if (!m_socket.waitForConnected(PatienceMs))
            qFatal("Cannot connect to the broker.");
    }

    void write(const QByteArray& bytes)
    {
        m_socket.write(bytes);
        m_socket.flush();
    }

    /// Without a command if none comes.
    StompFrame next()
    {
        for (;;) {
            if (const auto frame = must(m_reader.next(m_version, 1000)))
                return *frame;
            if (m_socket.bytesAvailable() == 0 && !m_socket.waitForReadyRead(PatienceMs))
                return {};
            m_reader.feed(m_socket.readAll());
        }
    }

    /// The next frame's command, and the receipt that it answers.
    QString nextReply()
    {
        const StompFrame frame = next();
        return frame.command + ' ' + frame.header(u"receipt-id").value_or("-");
    }

private:
    StompVersion m_version;
    QTcpSocket m_socket;
    StompReader m_reader;
};

template <typename T>
QString refusalOf(const Result<T>& opened)
{
    return opened ? QString() : opened.error().message;
}

} // namespace

class SqliteStompTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesForeignAndNewerFiles_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("byStore");
        QTest::addColumn<QString>("byArchive");
        const QString noStore = "%1 is not a store of mqdesk.";
        const QString noArchive = "%1 is not an archive of mqdesk.";
        const QString newerStore = "%1 was written by a newer mqdesk: it has format 2, and this version reads up to 1.";
        const QString newerArchive = "%1 was written by a newer mqdesk.";
        const QByteArray newer = "CREATE TABLE t (a); PRAGMA user_version = 2; PRAGMA application_id = ";
        QTest::newRow("empty") << "SELECT 1"_ba << QString() << QString();
        QTest::newRow("tables without an id") << "CREATE TABLE t (a)"_ba << noStore << noArchive;
        QTest::newRow("an id without tables") << "PRAGMA application_id = 7"_ba << noStore << QString();
        QTest::newRow("newer store") << QByteArray(newer + "0x4d514442") << newerStore << noArchive;
        QTest::newRow("newer archive") << QByteArray(newer + "0x4d514441; PRAGMA user_version = 3") << noStore
                                       << newerArchive;
    }

    void refusesForeignAndNewerFiles()
    {
        QFETCH(QByteArray, sql);
        const QTemporaryDir folder;
        const QString store = folder.filePath("store.sqlite");
        const QString archive = folder.filePath("archive.sqlite");
        for (const QString& path : {store, archive})
            must(must(SqliteDatabase::open(path))->script(sql.constData()));
        QTEST(refusalOf(SqliteStore::open(store)).replace(store, "%1"), "byStore");
        QTEST(refusalOf(Archive::open(archive)).replace(archive, "%1"), "byArchive");
    }

#ifdef Q_OS_UNIX
    void takesAPathLiterally()
    {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(folder.path()));
        for (const QString& name : {u"file:orders.sqlite"_s, u":memory:"_s}) {
            must(must(SqliteDatabase::open(name))->script("CREATE TABLE t (a)"));
            QVERIFY2(QFileInfo(folder.path() + '/' + name).size() > 0, qPrintable(name));
        }
    }

    void saysThatAStoreIsWriteProtected()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("store.sqlite");
        must(SqliteStore::open(path));

        // Permissions do not stop root, so the file is opened as SQLite opens a protected one.
        static sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
        sqlite3_vfs protecting = *system;
        protecting.zName = "protecting";
        protecting.xOpen = [](sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* granted) {
            if ((flags & SQLITE_OPEN_MAIN_DB) != 0)
                flags = (flags & ~(SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)) | SQLITE_OPEN_READONLY;
            return system->xOpen(system, name, file, flags, granted);
        };
        sqlite3_vfs_register(&protecting, 1);
        const auto restore = qScopeGuard([&] {
            sqlite3_vfs_unregister(&protecting);
            sqlite3_vfs_register(system, 1);
        });
        QCOMPARE(refusalOf(SqliteStore::open(path)),
                 u"Cannot use %1: attempt to write a readonly database."_s.arg(path));
    }
#endif

    void confirmsEarlierFramesBeforeRefusingAMalformedOne()
    {
        const StompServer server;
        StompPeer peer(server);
        peer.write("CONNECT\naccept-version:1.2\n\n\0"
                   "SEND\ndestination:/queue/orders\npersistent:true\nreceipt:good\n\norder\0"
                   "SEND\ndestination:/queue/orders\nreceipt:bad\ncontent-length:1\n\norder\0"_ba);
        QCOMPARE(peer.nextReply(), "CONNECTED -");
        QCOMPARE(peer.nextReply(), "RECEIPT good");
        QCOMPARE(peer.nextReply(), "ERROR bad");
    }

    void acknowledgesWithAllHeadersOfTheMessage_data()
    {
        QTest::addColumn<int>("minor");
        QTest::newRow("1.0") << 0;
        QTest::newRow("1.1") << 1;
    }

    void acknowledgesWithAllHeadersOfTheMessage()
    {
        QFETCH(int, minor);
        const auto version = StompVersion(minor);
        const StompServer server;
        StompPeer peer(server, version);
        peer.write("CONNECT\naccept-version:1." + QByteArray::number(minor)
                   + "\n\n\0SUBSCRIBE\ndestination:/queue/orders\nid:s\nack:client\n\n\0"
                     "SEND\ndestination:/queue/orders\nid:4711\n\norder\0"_ba);
        QCOMPARE(peer.nextReply(), "CONNECTED -");
        StompFrame ack{"ACK", peer.next().headers};
        QCOMPARE(ack.header(u"id").value_or(QString()), "4711");
        ack.headers.emplace_back("receipt", "ack");
        peer.write(ack.encode(version));
        QCOMPARE(peer.nextReply(), "RECEIPT ack");
    }

    void expectsNoHeartBeatWhileALoginWaits()
    {
        HeldClock clock;
        const StompServer server(&clock);
        for (int left = LoginBrake::FreeFailures; left > 0; --left) {
            StompPeer mistaken(server);
            mistaken.write("CONNECT\nlogin:guest\npasscode:wrong\n\n\0"_ba);
            QCOMPARE(mistaken.nextReply(), "ERROR -");
        }
        StompPeer peer(server);
        peer.write("CONNECT\naccept-version:1.2\nheart-beat:1200,0\n\n\0"_ba);
        // Longer than the three intervals that the broker tolerates.
        QTest::qWait(3700);
        clock.time += LoginBrake::FirstWaitMs;
        QCOMPARE(peer.nextReply(), "CONNECTED -");
        // One interval, in which the broker looks at least once.
        QTest::qWait(1200);
        peer.write("DISCONNECT\nreceipt:bye\n\n\0"_ba);
        QCOMPARE(peer.nextReply(), "RECEIPT bye");
    }
};

QTEST_GUILESS_MAIN(SqliteStompTest)
#include "tst_sqlitestomp.moc"
