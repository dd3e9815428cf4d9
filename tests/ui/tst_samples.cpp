// The settings and the passwd file as version 0.1 writes them. Never change a sample: add one for a new version.

#include "server/users.h"
#include "tests/support/files.h"
#include "tests/support/windowuser.h"
#include "ui/pages/connections/brokercommands.h"
#include "wire/credentials.h"

#include <QAction>
#include <QSettings>
#include <QTabWidget>

using namespace mqdesk;

class SamplesTest : public QObject
{
    Q_OBJECT

    QString copyOf(const QString& sample) const
    {
        QString path = m_folder.filePath("設定 " + sample);
        writeFile(path, contentOf(MQDESK_SOURCE_DIR "/tests/samples/" + sample));
        return path;
    }

    QTemporaryDir m_folder;

private slots:
    void opensPasswdOne()
    {
        const QString path = copyOf("passwd-1");
        const QByteArray before = contentOf(path);
        const Users users = must(Users::load(path));
        QCOMPARE(users.all().keys(), (QStringList{"admin", "guest", "ops", "田中"}));
        for (const auto& [name, password, isAdmin] : {std::tuple("admin", "s3cret", true),
                                                      {"guest", "guest", false},
                                                      {"ops", "p:w #1", true},
                                                      {"田中", "合言葉", false}}) {
            QVERIFY(users.findActive(name));
            QCOMPARE(users.findActive(name)->passwordHash, passwordHash(name, password));
            QCOMPARE(users.findActive(name)->isAdmin, isAdmin);
        }
        must(users.save(path));
        QCOMPARE(contentOf(path), before);
    }

    void opensOnATabThatWasStoredAsANumber()
    {
        const QString path = m_folder.filePath("tab.ini");
        {
            QSettings settings(path, QSettings::IniFormat);
            settings.setValue("window/geometry", QByteArray());
            settings.setValue("window/place", QVariantMap{{"kind", "broker"}});
            settings.setValue("window/tab", 10);
        }
        for (int start = 0; start < 2; ++start) {
            WindowUser user(path);
            user.window().resume();
            const auto* tabs = user.window().findChild<QTabWidget*>("pages");
            QTRY_COMPARE(tabs->tabText(tabs->currentIndex()), "Properties");
            user.window().close();
            QCOMPARE(QSettings(path, QSettings::IniFormat).value("window/tab"), "properties");
        }
    }

    void opensSettingsOne()
    {
        const QString path = copyOf("settings-1.ini");
        const BuiltInConfig config = storedBuiltInConfig(path, "unused");
        QCOMPARE(config.port, 47676);
        QCOMPARE(config.stompPort, 47672);
        QCOMPARE(config.dataFolder, "/srv/mq desk/注文");
        QVERIFY(config.inMemory);

        const QStringList keys = QSettings(path, QSettings::IniFormat).allKeys();
        QCOMPARE(keys.size(), 8);
        {
            WindowUser user(path);
            QCOMPARE(user.window().height(), 654);
            QTRY_VERIFY(user.window().findChild<QAction*>("followDeadMessagesAction")->isChecked());
            user.window().close();
        }
        const QSettings after(path, QSettings::IniFormat);
        for (const QString& key : keys)
            QVERIFY2(after.contains(key), qPrintable(key));
    }
};

QTEST_MAIN(SamplesTest)
#include "tst_samples.moc"
