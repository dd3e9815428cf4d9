// Where SQLite asks for something other than the obvious.
#include "store/sqlitestore.h"
#include "tests/support/must.h"
#include "triage/archive.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <sqlite3.h>

using namespace mqdesk;

namespace {

template <typename T>
QString refusalOf(const Result<T>& opened)
{
    return opened ? QString() : opened.error().message;
}

} // namespace

class SqliteTest : public QObject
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
        const QString newerStore = "%1 was written by a newer mqdesk: it has format 3, and this version reads up to 2.";
        const QString newerArchive = "%1 was written by a newer mqdesk.";
        const QByteArray newer = "CREATE TABLE t (a); PRAGMA user_version = 3; PRAGMA application_id = ";
        QTest::newRow("empty") << "SELECT 1"_ba << QString() << QString();
        QTest::newRow("tables without an id") << "CREATE TABLE t (a)"_ba << noStore << noArchive;
        QTest::newRow("an id without tables") << "PRAGMA application_id = 7"_ba << noStore << QString();
        QTest::newRow("newer store") << QByteArray(newer + "0x4d514442") << newerStore << noArchive;
        QTest::newRow("newer archive") << QByteArray(newer + "0x4d514441") << noStore << newerArchive;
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
};

QTEST_GUILESS_MAIN(SqliteTest)
#include "tst_sqlite.moc"
