// Where SQLite, Qt or a broker does something other than the obvious.
#include "base/privatefile.h"
#include "schema/destinationschema.h"
#include "sql/sqlite.h"
#include "tests/support/testbroker.h"
#include "triage/archivefollower.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QTest>

#include <sqlite3.h>

#ifdef Q_OS_UNIX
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

    void reportsAGapInFollowingOnAReadOnlyConnection()
    {
        const TestBroker broker;
        Stagehand hand(broker.access());
        must(hand.admin().update(DestinationKey::deadMessageQueue(), {{DestinationProperty::MaxMessages, "1"}}));
        hand.kill(hand.createQueue(), {"lost order"});
        BrokerAccess access = broker.access();
        access.isReadOnly = true;
        Workspace workspace(access, hand.archivePath());

        const ArchiveFollower::Round round = must(ArchiveFollower().poll(workspace));
        QCOMPARE(round.copied, 1);
        QVERIFY(round.gap.contains("was full"));
        QCOMPARE(must(must(workspace.archive())->history()).at(0).result, round.gap);
    }
};

QTEST_GUILESS_MAIN(AssumptionsTest)
#include "tst_assumptions.moc"
