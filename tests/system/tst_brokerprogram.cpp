#include "schema/brokerschema.h"
#include "tests/support/files.h"
#include "tests/support/rawclient.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace mqdesk;

namespace {

const DestinationKey Orders = DestinationKey::queue("orders");

/// mqdesk-broker, started and either ready or finished.
class Program : public QProcess
{
public:
    QString output;
    quint16 port = 0;

    Program(const QTemporaryDir& home, const QStringList& arguments = {}, const QByteArray& input = {})
    {
        static const QRegularExpression ready(R"(@127\.0\.0\.1:(\d+). ready\.\n)");
        setProcessChannelMode(MergedChannels);
        start(MQDESK_BROKER, QStringList{"-varhome", home.path(), "-port", "0"} + arguments);
        write(input);
        closeWriteChannel();
        while (port == 0 && (bytesAvailable() > 0 || waitForReadyRead(RawSocket::PatienceMs))) {
            output += QString::fromUtf8(readAll());
            port = ready.match(output).captured(1).toUShort();
        }
        if (port == 0)
            waitForFinished(RawSocket::PatienceMs);
    }

    ~Program() override
    {
        kill();
        waitForFinished();
    }

    /// -1 unless it has ended by itself.
    int status() const { return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1; }
    RawClient guest() const { return {port, "jms", "guest"}; }
    RawClient admin() const { return {port, "admin", "admin"}; }

    int sendOrder() const
    {
        RawClient client = guest();
        client.ensure(Orders);
        return client.send(Orders, "order").status;
    }
};

QString instanceFile(const QTemporaryDir& home, const QString& name)
{
    return home.filePath("instances/imqbroker/" + name);
}

} // namespace

class BrokerProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesBadArguments_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown flag") << "-cluster other"
                                      << "cluster";
        QTest::newRow("port out of range") << "-port 70000"
                                           << "imq.portmapper.port";
        QTest::newRow("name that is a path") << "-name ../other"
                                             << "is no instance name";
        QTest::newRow("reset of something else") << "-reset takeover-then-exit"
                                                 << "store | messages";
        QTest::newRow("a cluster") << "-cluster a,b"
                                   << "stands alone";
        QTest::newRow("removing something else") << "-remove all"
                                                 << "takes instance";
        QTest::newRow("property without a value") << "-Dimq.hostname"
                                                  << "key=value";
        QTest::newRow("bad property value") << "-Dimq.system.max_size=lots"
                                            << "imq.system.max_size";
        QTest::newRow("stray word") << "start"
                                    << "Did not expect";
        QTest::newRow("user without a verb") << "user"
                                             << "add, update, delete or list";
        QTest::newRow("user without a name") << "user add"
                                             << "-u";
        QTest::newRow("user without a password") << "user add -u ops"
                                                 << "standard input has none";
        QTest::newRow("unknown group") << "user add -u ops -g root"
                                       << "admin or user";
        QTest::newRow("unknown user") << "user delete -u ops"
                                      << "There is no user";
    }

    void refusesBadArguments()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const QTemporaryDir home;
        const Program program(home, arguments.split(' '));
        QCOMPARE(program.status(), 1);
        VERIFY_CONTAINS(program.output, cause);
    }

    void takesTheFlagsOfImqbrokerd()
    {
        const QTemporaryDir home;
        const Program program(home, {"-name", "ci", "-vmargs", "-Dx=y", "-tty", "-loglevel", "WARNING"});
        VERIFY_CONTAINS(program.output, "\"ci@127.0.0.1:");
        VERIFY_CONTAINS(program.output, "The flag -vmargs is ignored");
        QVERIFY(QFile::exists(home.filePath("instances/ci/store.sqlite")));
        QCOMPARE(program.admin().brokerProperties()[BrokerProperty::LogLevel], "WARNING");
    }

    void ranksFlagsOverStoredValuesOverTheFile()
    {
        const QTemporaryDir home;
        const QString& name = BrokerProperty::MaxMessages;
        writeFile(instanceFile(home, "props/config.properties"),
                  "imq.instanceconfig.version=300\r\nimq.system.max_count = 1\r\nimq.cluster.url=x\r\n");
        {
            const Program first(home);
            VERIFY_CONTAINS(first.output, "The property imq.cluster.url is ignored");
            QVERIFY(!first.output.contains("instanceconfig"));
            RawClient admin = first.admin();
            QCOMPARE(admin.brokerProperties()[name], "1");
            QCOMPARE(admin.administer(AdminType::UpdateBrokerProperties, {}, javaProperties({{name, "2"}})).status,
                     200);
        }
        QCOMPARE(Program(home, {"-D" + name + "=3"}).admin().brokerProperties()[name], "3");
        QCOMPARE(Program(home).admin().brokerProperties()[name], "2");

        writeFile(instanceFile(home, "props/config.properties"), "imq.system.max_count=many\n");
        const Program refused(home);
        VERIFY_CONTAINS(refused.output, "config.properties: “many”");
        VERIFY_CONTAINS(refused.output, name);
    }

    void keepsMessagesAcrossAKillUntilReset()
    {
        const QTemporaryDir home;
        QCOMPARE(Program(home).sendOrder(), 200);
        QCOMPARE(Program(home, {"-memory"}).guest().count(Orders), -1);
        QCOMPARE(Program(home).guest().count(Orders), 1);
        QCOMPARE(Program(home, {"-reset", "store"}).guest().count(Orders), -1);
    }

    void resetsEachPartAlone()
    {
        const QTemporaryDir home;
        const auto limit = [](const Program& program) {
            return program.admin().brokerProperties()[BrokerProperty::MaxMessages];
        };
        {
            const Program first(home);
            QCOMPARE(first.sendOrder(), 200);
            first.admin().administer(AdminType::UpdateBrokerProperties, {},
                                     javaProperties({{BrokerProperty::MaxMessages, "9"}}));
        }
        QCOMPARE(Program(home, {"-reset", "logs", "-reset", "durables"}).guest().count(Orders), 1);
        QCOMPARE(contentOf(instanceFile(home, "log/log.txt")).count("B1039"), 1);
        QCOMPARE(Program(home, {"-reset", "messages"}).guest().count(Orders), 0);
        QCOMPARE(limit(Program(home)), "9");
        QCOMPARE(limit(Program(home, {"-reset", "props"})), "-1");
        QCOMPARE(limit(Program(home)), "-1");
        QCOMPARE(Program(home).guest().count(Orders), 0);
    }

    void createsAndRemovesAnInstance()
    {
        const QTemporaryDir home;
        QCOMPARE(Program(home, {"-init"}).status(), 0);
        QVERIFY(QFile::exists(instanceFile(home, "props")));
        {
            const Program running(home);
            QCOMPARE(Program(home, {"-remove", "instance", "-force"}).status(), 1);
        }
        QCOMPARE(Program(home, {"-remove", "instance"}, "n\n").status(), 1);
        QVERIFY(QFile::exists(instanceFile(home, "store.sqlite")));
        QCOMPARE(Program(home, {"-remove", "instance"}, "y\n").status(), 0);
        QVERIFY(!QFile::exists(instanceFile(home, {})));
    }

    void printsTheReadyLineFirstAndEndsWithItsInput()
    {
        const QTemporaryDir home;
        Program program(home, {"-until-eof", "-Dimq.bridge.enabled=true", "-Dimq.bridge.activelist=stomp",
                               "-Dimq.bridge.stomp.tcp.port=0"});
        QVERIFY(program.output.startsWith("[B1039]"));
        program.waitForFinished();
        QCOMPARE(program.status(), 0);
    }

    void keepsItsDataFromOtherUsers()
    {
        const QTemporaryDir home;
        writeFile(instanceFile(home, "props/config.properties"), "");
        const Program program(home);
        QCOMPARE(program.sendOrder(), 200);
        for (const char* name : {"", "store.sqlite", "store.sqlite-wal"}) {
            const QFile::Permissions granted = QFile::permissions(instanceFile(home, name));
            QVERIFY2(granted.testFlag(QFile::ReadOwner) && (granted.toInt() & 0x77) == 0, name);
        }
    }

    void keepsNothingInMemoryMode()
    {
        const QTemporaryDir home;
        QCOMPARE(Program(home, {"-memory"}).sendOrder(), 200);
        QVERIFY(!QFile::exists(instanceFile(home, "store.sqlite")));
    }

    void leavesTheStoreOfARunningBrokerAlone()
    {
        const QTemporaryDir home;
        {
            const Program first(home);
            QCOMPARE(first.sendOrder(), 200);
            VERIFY_CONTAINS(Program(home).output, "in use by another program");
            VERIFY_CONTAINS(Program(home, {"-reset", "store"}).output, "in use by another program");
        }
        QCOMPARE(Program(home).guest().count(Orders), 1);
    }

    void resetsADamagedStoreOnlyWhenAsked()
    {
        const QTemporaryDir home;
        writeFile(instanceFile(home, "store.sqlite"), QByteArray(5000, 'x'));
        const Program refused(home);
        QCOMPARE(refused.status(), 1);
        VERIFY_CONTAINS(refused.output, "is damaged");
        QCOMPARE(Program(home, {"-reset", "store"}).sendOrder(), 200);
    }

    void suggestsAnotherPort()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        const QTemporaryDir home;
        const Program program(home, {"-port", QString::number(other.serverPort())});
        QCOMPARE(program.status(), 1);
        VERIFY_CONTAINS(program.output, "-port 0");
    }

    void saysGoodbyeOnSigterm()
    {
        const QTemporaryDir home;
        Program program(home);
        RawClient client = program.guest();
        program.terminate();
        const Packet goodbye = client.next(PacketType::Goodbye);
        QVERIFY(!goodbye.isNull());
        QCOMPARE(goodbye.properties().number(u"JMQGoodbyeReason"), qint64(GoodbyeReason::Shutdown));
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.status(), 0);
        QVERIFY(!QFile::exists(instanceFile(home, "store.sqlite-wal")));
    }

    void managesUsers()
    {
        const QTemporaryDir home;
        QCOMPARE(Program(home, {"user", "add", "-u", "ops", "-g", "admin"}, "first\n").status(), 0);
        QCOMPARE(Program(home, {"user", "update", "-u", "ops"}, "second\r\n").status(), 0);
        QCOMPARE(Program(home, {"user", "delete", "-u", "guest"}).status(), 0);
        VERIFY_CONTAINS(Program(home, {"user", "add", "-u", "ops"}, "third\n").output, "exists already");
        VERIFY_CONTAINS(Program(home, {"user", "add", "-u", "a:b"}, "third\n").output, "colons");
        VERIFY_CONTAINS(Program(home, {"user", "update", "-u", "ops"}, "\n").output, "may not be empty");
        QCOMPARE(Program(home, {"user", "list"}).output, "admin\tadmin\nops\tadmin\n");
        QVERIFY(
            !QFile::permissions(instanceFile(home, "etc/passwd")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        // As an editor may save it.
        const QString path = instanceFile(home, "etc/passwd");
        writeFile(path, "\xef\xbb\xbf" + contentOf(path).replace('\n', '\r'));
        const Program broker(home);
        QCOMPARE(RawClient(broker.port, "admin").logIn("ops", "second").status, 200);
    }

    void keepsServingOnAFullDisk()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir home;
        {
            const Program program(home);
            const auto limitFiles = [&](rlim_t bytes) {
                const rlimit limit{bytes, 1024 * limits::MiB};
                return prlimit(pid_t(program.processId()), RLIMIT_FSIZE, &limit, nullptr) == 0;
            };
            QVERIFY(limitFiles(limits::MiB));
            RawClient client = program.guest();
            client.ensure(Orders);
            const QByteArray body(20'000, 'x');
            int stored = 0;
            RawClient::Reply reply;
            while (stored < 500 && (reply = client.send(Orders, body)).status == 200)
                ++stored;
            QVERIFY(stored > 0);
            QCOMPARE(reply.status, 500);
            VERIFY_CONTAINS(reply.reason, "store.sqlite");
            QCOMPARE(client.count(Orders), stored);

            RawClient consumer = program.guest();
            consumer.consume(Orders);
            for (int left = stored; left > 0; --left)
                QCOMPARE(consumer.acknowledge(consumer.next()).status, 200);
            QCOMPARE(client.count(Orders), 0);

            QVERIFY(limitFiles(1024 * limits::MiB));
            QCOMPARE(client.send(Orders, body).status, 200);
            VERIFY_CONTAINS(QString::fromUtf8(contentOf(instanceFile(home, "log/log.txt"))), "can be written again");
        }
        QCOMPARE(Program(home).guest().count(Orders), 1);
#else
        QSKIP("Only Linux can limit the file size of another process.");
#endif
    }
};

QTEST_GUILESS_MAIN(BrokerProgramTest)
#include "tst_brokerprogram.moc"
