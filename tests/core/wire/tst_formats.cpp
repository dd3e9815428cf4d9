#include "base/bytes.h"
#include "base/bytesize.h"
#include "base/limits.h"
#include "javaobject/javastream.h"
#include "log/logstream.h"
#include "log/logwriter.h"
#include "schema/brokerschema.h"
#include "schema/imqcmdline.h"
#include "tests/support/files.h"
#include "tests/support/must.h"
#include "wire/credentials.h"
#include "wire/destinationinfo.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"
#include "wire/protocol.h"
#include "wire/stompframe.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mqdesk;

namespace {

constexpr EpochMs Time = 1'800'000'000'123;

QByteArray record(const QString& text)
{
    return formatLogRecord(Time, LogLevel::Info, text);
}

QStringList textsOf(const std::vector<LogRecord>& records)
{
    QStringList texts;
    for (const LogRecord& one : records)
        texts << one.text;
    return texts;
}

QString catchUp(LogTail& follower)
{
    QStringList texts;
    for (bool hasMore = true; hasMore;) {
        const auto batch = must(follower.read());
        texts << textsOf(batch.records);
        hasMore = batch.hasMore;
    }
    return texts.join(' ');
}

} // namespace

/// The text and byte formats of core/base, core/schema, core/wire and core/log.
class FormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAByteSize_data()
    {
        QTest::addColumn<QString>("exact"); // the row's name is what was typed
        for (const char* typed : {"10M", "10m", " 10 MB ", "10MiB", "10240k", "10,485,760", "１０Ｍ"})
            QTest::newRow(typed) << "10M";
        QTest::newRow("1.5G") << "1536M";
        QTest::newRow("1234b") << "1234";
        QTest::newRow("-1") << "-1";
        for (const char* typed : {" ", "M", "10T", "1.5", "1,5M", "1.000M", "1e3", "0x10", "-0.5M", "9999999999999G"})
            QTest::newRow(typed) << "refused";
    }

    void readsAByteSize()
    {
        const auto size = parseByteSize(QTest::currentDataTag());
        QTEST(size ? exactByteSize(*size) : "refused", "exact");
    }

    void codesModifiedUtf8_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("hex");
        QTest::newRow("one to three bytes") << "aé注"
                                            << "61c3a9e6b3a8";
        QTest::newRow("U+0000") << QString(QChar(0)) << "c080";
        QTest::newRow("surrogates") << "😀"
                                    << "eda0bdedb880";
    }

    void codesModifiedUtf8()
    {
        QFETCH(QString, text);
        QTEST(QString(toModifiedUtf8(text).toHex()), "hex");
        QCOMPARE(fromModifiedUtf8(toModifiedUtf8(text)), text);
        QCOMPARE(fromModifiedUtf8(text.toUtf8()), text);
    }

    void marksBrokenUtf8()
    {
        for (const char* broken : {"a\xe6\xb3", "a\x80", "a\xf0\x9f"})
            QVERIFY(fromModifiedUtf8(broken).startsWith(u"a\ufffd"));
    }

    void readsAPropertiesFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("value");
        QTest::newRow("comments and blanks") << "# a=1\n! a=2\n\n  a = é  \n"_ba
                                             << "é";
        QTest::newRow("colon") << "a:é"_ba
                               << "é";
        QTest::newRow("blank") << "a\té"_ba
                               << "é";
        QTest::newRow("last one wins, CR") << "a=1\ra=é\r"_ba
                                           << "é";
        QTest::newRow("continued, CRLF") << "a=x,\\\r\n   y\r\n"_ba
                                         << "x,y";
        QTest::newRow("escapes") << "a=\\u00e9\\t\\\\"_ba
                                 << "é\t\\";
        QTest::newRow("Latin-1") << "a=\xe9"_ba
                                 << "é";
        QTest::newRow("UTF-8 with a mark") << "\xef\xbb\xbf"_ba + "a=é"
                                           << "é";
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe 6100 3d00 e900") << "é";
        QTest::newRow("Shift_JIS that ends in the byte of a backslash")
            << QByteArray::fromHex("613d 955c 0a 623d31") << "表";
        QTest::newRow("two kanji in Shift_JIS") << QByteArray::fromHex("613d 94e9 96a7") << "秘密";
        QTest::newRow("Latin-1 that would be valid Shift_JIS") << "a=\xe9t"_ba
                                                               << "ét";
        QTest::newRow("Windows") << "a=It\x92s"_ba
                                 << "It’s";
        QTest::newRow("two files joined") << "b=1\n\xef\xbb\xbf"_ba + "a=2"
                                          << "2";
        QTest::newRow("escaped separator, key alone") << "a\\=b=1\nc\\\nd\na"_ba
                                                      << "";
        QTest::newRow("signed escape") << "a=\\u+123"_ba
                                       << "Line 1: \\u needs four hex digits. Write a backslash as \\\\.";
        QTest::newRow("Windows path") << "\na=C:\\users"_ba
                                      << "Line 2: \\u needs four hex digits. Write a backslash as \\\\.";
    }

    void readsAPropertiesFile()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        const QString path = folder.filePath("config.properties");
        writeFile(path, bytes);
        const auto settings = readPropertiesFile(path);
        QTEST(settings ? settings->value("a") : causeOf(settings).remove(path + ": "), "value");
    }

    void checksADestinationProperty_data()
    {
        QTest::addColumn<QString>("expected"); // the row's name is the destination and the assignment
        QTest::newRow("Q:a maxNumMsgs=Unlimited") << "=-1";
        QTest::newRow("Q:a maxNumMsgs=0") << "=-1";
        QTest::newRow("Q:a maxTotalMsgBytes=10240K") << "=10m";
        QTest::newRow("Q:a limitBehavior=remove_oldest") << "=REMOVE_OLDEST";
        QTest::newRow("Q:mq.sys.dmq maxNumMsgs=5") << "=5";
        QTest::newRow("Q:a maxNumMsgs=-2") << "not a whole number";
        QTest::newRow("Q:a maxNumMsgs=3000000000") << "not a whole number";
        QTest::newRow("Q:a maxTotalMsgBytes=lots") << "not a size";
        QTest::newRow("Q:a useDMQ=yes") << "not one of: true, false";
        QTest::newRow("Q:a logDeadMsgs=true") << "no property";
        QTest::newRow("Q:a isLocalOnly=true") << "only when a destination is created";
        QTest::newRow("T:a maxNumActiveConsumers=2") << "(maxNumActiveConsumers)";
        QTest::newRow("Q:mq.sys.dmq useDMQ=true") << "B4189";
        QTest::newRow("Q:mq.sys.dmq limitBehavior=FLOW_CONTROL") << "B4191";
        QTest::newRow("Q:mq.sys.dmq maxNumProducers=1") << "B4192";
    }

    void checksADestinationProperty()
    {
        QFETCH(QString, expected);
        const QStringList words = QString(QTest::currentDataTag()).replace('=', ' ').split(' ');
        const DestinationKey key{words[0][0] == 'Q' ? DestinationType::Queue : DestinationType::Topic, words[0].mid(2)};
        const auto checked = checkDestinationSettings(key, {{words[1], words[2]}}, DestinationChange::Update);
        if (expected.startsWith('='))
            QCOMPARE(must(checked).value(words[1]), expected.mid(1));
        else
            VERIFY_CONTAINS(causeOf(checked), expected);
    }

    void givesTheDeadMessageQueueTheManualsDefaults()
    {
        const auto defaults = [](const DestinationKey& key) {
            QStringList values;
            for (const char* name : {"limitBehavior", "maxNumMsgs", "maxNumProducers", "maxTotalMsgBytes", "useDMQ"})
                values << destinationDefaults(key).value(name);
            return values.join(' ');
        };
        QCOMPARE(defaults(DestinationKey::deadMessageQueue()), "REMOVE_OLDEST 1000 0 10m false");
        QCOMPARE(defaults(DestinationKey::queue("orders")), "REJECT_NEWEST -1 100 -1 true");
    }

    void describesEveryPropertyWithAValidDefault()
    {
        for (const auto* specs : {&destinationSpecs(), &brokerSpecs()}) {
            for (const PropertySpec& spec : *specs)
                QVERIFY2(spec.canonical(spec.defaultValue) && !spec.label.isEmpty(), qPrintable(spec.name));
        }
    }

    void checksADestinationName()
    {
        for (const char* name : {"JMSQueue", "_a.b$1", "注文"})
            QVERIFY2(checkDestinationName(name), name);
        for (const char* name : {"", "1st", "a-b", "a b", "a*", "mq.mine", "a\n"})
            QVERIFY2(!checkDestinationName(name), name);
    }

    void quotesAnImqcmdLine()
    {
        const QString line =
            imqcmdLine("update", "localhost:7676", DestinationKey::queue("a$b"), {{"useDMQ", "false"}});
        VERIFY_CONTAINS(line, "-n 'a$b'");
        VERIFY_CONTAINS(line, "-o useDMQ=false");
        QCOMPARE(shellWord("\\d+"), "'\\d+'");
        QCOMPARE(shellWord("a\\'"), R"($'a\134\047')");
        QCOMPARE(shellWord("it's; x"), R"('it'\''s; x')");
        QCOMPARE(shellWord("a\x03'\nx\\"), R"($'a\003\047\012x\134')");
    }

    void computesOpenMqsDigests()
    {
        const QString hash = passwordHash("guest", "guest");
        QCOMPARE(hash, "-2c3c4a34aa2c392f39edd112333c230d");
        QCOMPARE(digestCredential(hash, "abc"), "76ed68a9d8ac5ad3f1da84dc32a9911a");
        QCOMPARE(digestCredential(hash, "-748190ff375f75e812f18060c8728000"), "-13bff9cec9d8814bff3e47f15ecc8bed");
    }

    void readsAPortMap()
    {
        const QByteArray table = "101 imqbroker 301\ncluster_discovery tcp CLUSTER_DISCOVERY 0\n"
                                 "jms tcp NORMAL 32841 [home=/my mq,a=b]\n.\n";
        const PortMap map = must(PortMap::parse(table)).value();
        QCOMPARE(map.find(u"jms")->port, 32841);
        QVERIFY(!map.find(u"admin"));
        QCOMPARE(map.encode(), table);
        for (qsizetype size = 0; size < table.size() - 1; ++size)
            QVERIFY(!must(PortMap::parse(table.first(size))));
        QVERIFY(!PortMap::parse("SSH-2.0"));
        QVERIFY(!PortMap::parse("101 " + QByteArray(limits::PortMapperBytes, 'x')));
    }

    void readsBackADestinationInfo()
    {
        const auto key = DestinationKey::queue("orders");
        Settings settings = destinationDefaults(key);
        settings.insert({{"maxTotalMsgBytes", "5k"}, {"limitBehavior", "REMOVE_LOW_PRIORITY"}, {"useDMQ", "false"}});
        const DestinationStatus full{key, settings, PauseState::Producers, true, false, false, 9, 1, 2, 3, 4000};
        const auto throughWire = [](const DestinationStatus& status, InfoFields which) {
            return must(
                decodeDestinationInfo(must(readJavaValue(writeJavaStream({encodeDestinationInfo(status)}))), which));
        };
        QCOMPARE(throughWire(full, InfoFields::All).settings, settings);
        QVERIFY(throughWire(full, InfoFields::All) == full);
        const Settings change{{"maxNumMsgs", "7"}};
        QCOMPARE(throughWire({key, change}, InfoFields::Masked).settings, change);
        QVERIFY(!decodeDestinationInfo(QString("orders"), InfoFields::All));
    }

    void cutsAStreamIntoPackets()
    {
        // An AUTHENTICATE_REPLY of Open MQ 5.1.
        const QByteArray real = QByteArray::fromHex(
            "1bffe3c2 012d 000d 00000061 0000000000000000 000001a2ac1920c4 00000000000000000000ffff7f000001 00008049"
            "00000003 00000048 00000019 05 00 0000 0000000000000002 00000001 00000001 0009 4a4d51537461747573 0004 "
            "000000c8");
        const QByteArray large = controlPacket(PacketType::Ping, {}, QByteArray(500, 'x')).encode().bytes();
        PacketReader reader;
        QList<qint64> found;
        for (const char byte : real + large + real) {
            reader.feed(QByteArray(1, byte));
            while (const auto arrival = must(reader.next(100)))
                found << (arrival->oversize > 0 ? arrival->oversize
                                                : arrival->packet.properties().number(u"JMQStatus"));
        }
        QCOMPARE(found, (QList<qint64>{200, 572, 200}));
    }

    void readsBackAStompFrame()
    {
        const StompFrame frame{"SEND", {{"a:b", "x\r\n\\:"}, {"content-length", "3"}}, "a\0b"_ba};
        StompReader reader;
        std::vector<StompFrame> found;
        for (const char byte : ("\r\n\n" + frame.encode(StompVersion::V12)).repeated(2)) {
            reader.feed(QByteArray(1, byte));
            if (const auto next = must(reader.next(StompVersion::V12, 100)))
                found.push_back(*next);
        }
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[1].headers == frame.headers);
        QCOMPARE(found[1].body, frame.body);
    }

    void recognisesARecordOfOpenMq()
    {
        const auto records = LogParser().feed(
            "[#|2026-12-25T17:59:25.481+0900|WARNING|6.5.1|imq.log.Logger|_ThreadID=21;|WARNING [B2011]: Storing "
            "failed:\n"
            "BrokerException: [B4120]: Can not add message 68-127.0.0.1(80:89:38:52:73:5f)-47706-1798189165481 to "
            "destination prices [Topic]. The limit has been reached.\n|#]\n");
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].time, 1'798'189'165'481);
        QCOMPARE(records[0].level, "WARNING");
        QCOMPARE(records[0].event, LogEvent::LimitReached);
        QCOMPARE(records[0].destination, "T:prices");
        QCOMPARE(records[0].messageId, "ID:68-127.0.0.1(80:89:38:52:73:5f)-47706-1798189165481");
    }

    void parsesALogHoweverItArrives_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("texts");
        QTest::newRow("two records") << record("注文") + record("a|b") << QStringList{"注文", "a|b"};
        QTest::newRow("stray line") << "stray\n" + record("a") << QStringList{"stray", "a"};
        QTest::newRow("half written") << record("a") + record("b").chopped(4) << QStringList{"a"};
        QTest::newRow("cut by a crash") << record("a").chopped(5) + record("b") << QStringList{"a", "b"};
        QTest::newRow("no valid time") << "[#|never|#]\n"_ba << QStringList{"never"};
    }

    void parsesALogHoweverItArrives()
    {
        QFETCH(QByteArray, bytes);
        QTEST(textsOf(LogParser().feed(bytes)), "texts");
        LogParser parser;
        QStringList texts;
        for (const char byte : bytes)
            texts << textsOf(parser.feed(QByteArray(1, byte)));
        QTEST(texts, "texts");
    }

    void letsNoNameForgeARecord()
    {
        const auto records = LogParser().feed(record("[B1065]: x\n|#]\n" + record("[B1147]: Message from Q:forged")));
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].time, Time);
        QCOMPARE(records[0].event, LogEvent::Other);
    }

    void letsNoNameForgeAnEvent()
    {
        // The first code of a record is its event, and a record without one of its own may quote a client.
        const auto records = LogParser().feed(record("Refused the login of '[B1147]: Q:forged' from 127.0.0.1"));
        QCOMPARE(records.at(0).event, LogEvent::Other);
        QCOMPARE(LogParser().feed(record("[B2011]: Refused message 1: Q:[B1147]: does not exist")).at(0).event,
                 LogEvent::Other);
    }

    void boundsARecordWithoutAnEnd()
    {
        const auto records = LogParser().feed("[#|" + QByteArray(limits::LogRecordBytes, 'x') + '\n' + record("next"));
        QVERIFY(records.at(0).text.size() <= limits::LogRecordBytes);
        QCOMPARE(records.back().text, "next");
    }

    void followsALogAcrossRotationAndTruncation()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("log.txt");
        LogTail follower(path);
        QCOMPARE(catchUp(follower), "");
        LogWriter writer;
        must(writer.open(path));
        const auto write = [&](const QString& text) {
            writer.write(Time, LogLevel::Info, text);
            writer.flush();
        };
        write("one");
        QCOMPARE(catchUp(follower), "one");
        write("two");
        writer.setRolloverBytes(1);
        write("three");
        QCOMPARE(catchUp(follower), "two three");
        QCOMPARE(contentOf(folder.filePath("log_1.txt")), record("one") + record("two"));
        writeFile(path, record("four, which is longer"));
        QCOMPARE(catchUp(follower), "four, which is longer");
        writeFile(path, {});
        QCOMPARE(catchUp(follower), "");
        writeFile(path, record("five"));
        QCOMPARE(catchUp(follower), "five");
    }
};

QTEST_APPLESS_MAIN(FormatsTest)
#include "tst_formats.moc"
