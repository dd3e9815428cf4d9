// Where SQLite, Qt or a broker does something other than the obvious.
#include "admin/deadmessagearchiver.h"
#include "base/privatefile.h"
#include "base/propertiesfile.h"
#include "content/messagejson.h"
#include "index/summary.h"
#include "log/logclock.h"
#include "log/logrecord.h"
#include "openmq/savedconnections.h"
#include "schema/destinationschema.h"
#include "schema/secretproperties.h"
#include "sql/sqlite.h"
#include "tests/support/exportline.h"
#include "tests/support/testbroker.h"

#include "base/settingsfile.h"
#include <QFileInfo>
#include <QScopeGuard>
#include <QTest>

#include <sqlite3.h>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

using namespace mqdesk;

class AssumptionsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void syncsTheDeletionThatCommitsToTheArchive()
    {
        static sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
        static QList<bool> syncsFolder;
        sqlite3_vfs watching = *system;
        watching.zName = "watching";
        watching.xDelete = [](sqlite3_vfs*, const char* name, int sync) {
            syncsFolder += sync != 0;
            return system->xDelete(system, name, sync);
        };
        sqlite3_vfs_register(&watching, 1);
        const auto restore = qScopeGuard([&] {
            sqlite3_vfs_unregister(&watching);
            sqlite3_vfs_register(system, 1);
        });

        const auto archive = must(Archive::open(m_folder.filePath("archive.sqlite")));
        syncsFolder.clear();
        const Packet order = PacketDraft::message(BodyType::Text, DestinationKey::queue("orders"), "4711").encode();
        must(archive->keep({"localhost:7676", "orders"}, Archive::Kind::Discarded, {order}));
        QCOMPARE(syncsFolder, QList{true});
    }

    void storesTextThatStartsLikeAByteOrderMark()
    {
        const auto database = must(SqliteDatabase::open(m_folder.filePath("text.sqlite")));
        for (const QString& text : {QChar(0xfeff) + u"shop"_s, QChar(0xfffe) + u"shop"_s, u"注文"_s, QString()}) {
            QString read = "no row";
            must(database->run("SELECT ?1 WHERE ?1 IS NOT NULL", {text},
                               [&](const SqlRow& row) { read = row.text(0); }));
            QCOMPARE(read, text);
        }
    }

#ifdef Q_OS_UNIX
    void replacesNoPipeByAFile()
    {
        const QString pipe = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        const Result<void> written = writePrivateFile(pipe, "4711");
        QVERIFY(!QFileInfo(pipe).isFile());
        QVERIFY(!written && written.error().message.contains("pipe, not a file"));
    }
#endif

    void masksBesideALoneSurrogate()
    {
        const QChar lone(0xd83d);
        QCOMPARE(propertyWithoutSecrets("url", u"db;password=tiger;"_s + lone, "*"), u"db;password=*;\ufffd"_s);
        QCOMPARE(propertyWithoutSecrets("url", u"db;"_s + lone), u"db;"_s + lone);
        QVERIFY(isSecretProperty(u"password"_s + lone));
        QCOMPARE(maskedRootCause(u"Refused: order 4711 \U0001f4e6"_s + lone), u"Refused: order # \U0001f4e6\ufffd"_s);
        QVERIFY(formatLogRecord(1, LogLevel::Forced, lone + u" [B1039]: ready"_s).contains("[B1039] : ready"));
    }

    void refusesAnEscapeThatJsonLacks()
    {
        VERIFY_CONTAINS(causeOf(messageFromLine("{\n\"body\": \"C:\\data\"}")), "line 2: Write a backslash");
        // As a raw string this would hide the class from moc.
        const QByteArray proper = "{\"body\": \"C:\\\\data\\/\\\"\\b\\f\\n\\r\\t\\u0041\\\\\"}";
        QCOMPARE(must(messageFromLine(proper)).sharedBody(), "C:\\data/\"\b\f\n\r\tA\\");
    }

    void savesConnectionsInAFileEditedByHand()
    {
        const QString path = m_folder.filePath("edited.ini");
        must(writePrivateFile(path, "[General]\nstray\n[connections]\n1\\name=Tokyo, east\nsize=1\n"));
        const SavedConnections connections(path);
        QVERIFY(connections.save({.name = "Osaka"}));
        QCOMPARE(connections.all().at(0).name, u"Tokyo, east"_s);
        QVERIFY(must(readTextFile(path)).contains("Osaka"));
    }

#ifdef Q_OS_LINUX
    void keepsTheConnectionsWhenTheDiskFills()
    {
        const QString path = m_folder.filePath("full.ini");
        const SavedConnections connections(path);
        must(connections.save({.name = "Tokyo"}));
        const QString before = must(readTextFile(path));
        const Result<void> saved = [&] {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            // Room for the lock file, but not for a second connection.
            const rlimit tight{rlim_t(before.size()), usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                (void)std::signal(SIGXFSZ, handler);
            });
            connections.noteBuiltInAddress({"localhost", 7676});
            QSettings ofTheWindow(path, QSettings::IniFormat);
            storeSetting(ofTheWindow, "appearance/theme", "dark");
            ofTheWindow.sync();
            return connections.save({.name = "Osaka"});
        }();
        QVERIFY(!saved);
        QVERIFY(!connections.find("Osaka"));
        QCOMPARE(must(readTextFile(path)), before);
    }

    void takesNoFailedReadForAnEmptyFile()
    {
        // It opens, but nothing is mapped at its start.
        const Result<QString> text = readTextFile("/proc/self/mem");
        QVERIFY(!text && text.error().code == ErrorCode::Io);
    }

    void keepsTheLocalOffsetInTheHourThatSummerTimeSkips()
    {
        const QByteArray usual = qgetenv("TZ");
        const auto restore = qScopeGuard([&] { usual.isNull() ? qunsetenv("TZ") : qputenv("TZ", usual); });
        qputenv("TZ", "EST5EDT,M3.2.0,M11.1.0");
        QCOMPARE(LogClock().readIso("2026-03-08T02:30:00 XYZ").utcOffset, -5 * 3600);
        QCOMPARE(LogClock().readIso("2026-03-08T03:30:00 XYZ").utcOffset, -4 * 3600);
    }
#endif

    void reportsAGapInFollowingOnAReadOnlyConnection()
    {
        const TestBroker broker;
        TestClient client(broker.access());
        must(client.admin().update(DestinationKey::deadMessageQueue(), {{DestinationProperty::MaxMessages, "1"}}));
        client.kill(client.createQueue(), {"lost order"});
        BrokerAccess access = broker.access();
        access.isReadOnly = true;
        AdminContext context(access, client.archivePath());

        const DeadMessageArchiver::Round round = must(DeadMessageArchiver().poll(context));
        QCOMPARE(round.copied, 1);
        QVERIFY(round.gap.contains("was full"));
        QCOMPARE(must(must(context.archive())->history()).at(0).result, round.gap);
    }
};

QTEST_GUILESS_MAIN(AssumptionsTest)
#include "tst_assumptions.moc"
