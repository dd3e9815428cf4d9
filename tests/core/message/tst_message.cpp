#include "base/bytes.h"
#include "base/limits.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "javaobject/javathrowable.h"
#include "message/body.h"
#include "message/packet.h"
#include "message/selector.h"
#include "tests/support/must.h"

#include <QTest>

using namespace mqdesk;

namespace {

std::vector<JavaValue> plainValues()
{
    return {JavaValue(), true, qint8(-1),         u'é',       qint16(-2), 3, qint64(1) << 40,
            1.5F,        -2.5, QString("注文 😀"), "\0\xff"_ba};
}

PacketDraft fullDraft()
{
    PacketDraft draft = PacketDraft::message(BodyType::Text, DestinationKey::queue("注文"), "body");
    draft.id = MessageIdSource(1).next(1'800'000'000'000);
    draft.priority = 7;
    draft.expiration = 99;
    draft.setFlag(PacketFlag::Persistent, true);
    draft.setReplyTo(DestinationKey::topic("replies"));
    draft.setText(Item::Type, "order");
    draft.setNumber(Item::Transaction, 5);
    draft.properties = {{"t", true},
                        {"b", qint8(1)},
                        {"h", qint16(2)},
                        {"n", 3},
                        {"l", qint64(4)},
                        {"f", 0.1F},
                        {"d", 1.5},
                        {"s", QString("it's 50%")},
                        {"o", SerializedObject{writeJavaStream({javaIllegalState("boom")})}}};
    return draft;
}

/// Counts the copies of `bytes`, each with one byte replaced, that `accepts` refuses.
int refusedDamages(const QByteArray& bytes, const std::function<bool(const QByteArray&)>& accepts)
{
    int refused = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        for (const char replacement : "\0\x01\x71\x73\x7f\xff"_ba) {
            QByteArray damaged = bytes;
            damaged[at] = replacement;
            refused += accepts(damaged) ? 0 : 1;
        }
    }
    return refused;
}

} // namespace

/// core/javaobject and core/message.
class MessageTest : public QObject
{
    Q_OBJECT

private slots:
    void readsBackJavaValues()
    {
        std::vector<JavaValue> values = plainValues();
        values.emplace_back(QString(70'000, u'x'));
        QVERIFY(must(readJavaStream(writeJavaStream(values))) == values);
        const JavaEntries entries{{"count", 3}, {"name", QString("a")}};
        QVERIFY(mapEntries(must(readJavaValue(writeJavaStream({javaHashMap(entries)})))) == entries);
        QVERIFY(vectorElements(must(readJavaValue(writeJavaStream({javaVector(plainValues())})))) == plainValues());
        const Settings settings{{"a", "1"}, {"b", ""}};
        QCOMPARE(mapSettings(must(readJavaValue(writeJavaStream({javaProperties(settings)})))), settings);
        VERIFY_CONTAINS(stackTraceText(must(readJavaValue(writeJavaStream({javaIllegalState("boom")})))),
                        "IllegalStateException: boom");
    }

    void followsJavaReferences()
    {
        const std::vector<JavaValue> twice(2, QString("a"));
        QVERIFY(must(readJavaStream(QByteArray::fromHex("aced0005 74000161 71007e0000"))) == twice);
    }

    void refusesABadJavaStream_data()
    {
        QTest::addColumn<QString>("hex");
        QTest::newRow("empty") << "";
        QTest::newRow("no magic") << "cafebabe 70";
        QTest::newRow("unknown tag") << "aced0005 01";
        QTest::newRow("reference to nothing") << "aced0005 71007e0000";
        QTest::newRow("reference below the first") << "aced0005 7100000000";
        QTest::newRow("object without a class") << "aced0005 7370";
        QTest::newRow("string as a class") << "aced0005 7374000161";
        QTest::newRow("huge string") << "aced0005 7c7fffffffffffffff";
        QTest::newRow("huge array") << "aced0005 757200025b42acf317f8060854e00200007870 7fffffff";
        QTest::newRow("negative array") << "aced0005 757200025b42acf317f8060854e00200007870 ffffffff";
        QTest::newRow("its own superclass") << "aced0005 7372000141 0000000000000001 020000 78 71007e0000";
    }

    void refusesABadJavaStream()
    {
        QFETCH(QString, hex);
        QVERIFY(!readJavaValue(QByteArray::fromHex(hex.toLatin1())));
    }

    void boundsTheDepthOfJavaObjects()
    {
        const auto nested = [](int depth) {
            // Object[1], and then further arrays of the same class, each the element of the one before.
            const QByteArray first = QByteArray::fromHex("aced0005 75720013") + "[Ljava.lang.Object;"
                                     + QByteArray::fromHex("90ce589f1073296c 020000 7870 00000001");
            return first + QByteArray::fromHex("75 71007e0000 00000001").repeated(depth - 1) + '\x70';
        };
        QCOMPARE(causeOf(readJavaValue(nested(limits::JavaObjectDepth / 3))), "");
        QVERIFY(!readJavaValue(nested(limits::JavaObjectDepth + 1)));
        QVERIFY(!readJavaValue(nested(100'000)));
    }

    void survivesACutOrDamagedJavaStream()
    {
        const QByteArray bytes = writeJavaStream(
            {javaHashMap({{"values", javaVector(plainValues())}, {"cause", javaIllegalState("boom")}})});
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY2(!readJavaValue(bytes.first(size)), QByteArray::number(size));
        const auto accepts = [](const QByteArray& damaged) {
            const auto value = readJavaValue(damaged);
            const JavaRecord record(value ? *value : JavaValue());
            return !vectorElements(record.value(u"values")).empty()
                   && !stackTraceText(record.value(u"cause")).isEmpty();
        };
        QVERIFY(accepts(bytes));
        QVERIFY(refusedDamages(bytes, accepts) > 0);
    }

    void readsAndPrintsAMessageId_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isValid");
        QTest::newRow("IPv4") << "ID:1-127.0.0.1-7676-1798183660386" << true;
        QTest::newRow("the Java client's") << "ID:15-127.0.0.1(d2:92:ca:fa:c1:e)-43100-1798183660386" << true;
        QTest::newRow("IPv6") << "ID:2-fe80:0:0:0:90a:b0c:d0e:f10-1-2" << true;
        QTest::newRow("negative numbers") << "ID:-5-10.0.0.1--1--7" << true;
        QTest::newRow("empty") << "" << false;
        QTest::newRow("no timestamp") << "ID:1-127.0.0.1-7676" << false;
        QTest::newRow("address out of range") << "ID:1-300.0.0.1-1-1" << false;
        QTest::newRow("sequence out of range") << "ID:99999999999-127.0.0.1-1-1" << false;
        QTest::newRow("another provider's") << "ID:host-4711-1798183660386-1:1:1:1:1" << false;
    }

    void readsAndPrintsAMessageId()
    {
        QFETCH(QString, text);
        const auto id = MessageId::fromText(text);
        QTEST(id.has_value(), "isValid");
        if (id) {
            QCOMPARE(id->text(), text);
            QVERIFY(MessageId::fromText(id->logText()) == id);
        }
    }

    void readsBackAPacket()
    {
        const PacketDraft draft = fullDraft();
        const Packet packet = must(Packet::parse(draft.encode().bytes()));
        QVERIFY(packet.id() == draft.id);
        QCOMPARE(packet.priority(), 7);
        QCOMPARE(packet.expiration(), 99);
        QCOMPARE(packet.destination().uid(), "Q:注文");
        QCOMPARE(packet.replyTo().value().uid(), "T:replies");
        QCOMPARE(packet.number(Item::Transaction), 5);
        QVERIFY(packet.properties() == draft.properties);
        QCOMPARE(packet.draft().encode().bytes(), packet.bytes());

        QByteArray out;
        packet.appendDelivery(out, 42, packet.flags() | PacketFlag::Redelivered, 3);
        const Packet delivered = must(Packet::parse(out));
        QCOMPARE(delivered.consumerId(), 42);
        QCOMPARE(delivered.number(Item::DeliveryCount), 3);
        QVERIFY(delivered.has(PacketFlag::Redelivered) && delivered.properties() == draft.properties);
        QCOMPARE(delivered.rawBody().toByteArray(), "body");
    }

    void survivesACutOrDamagedPacket()
    {
        const QByteArray bytes = fullDraft().encode().bytes();
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY2(!Packet::parse(bytes.first(size)), QByteArray::number(size));
        // Whatever is accepted must still be valid after all that a broker does with it.
        const auto accepts = [](const QByteArray& damaged) {
            const auto packet = Packet::parse(damaged);
            if (packet) {
                QByteArray delivered;
                packet->appendDelivery(delivered, 1, 0, 2);
                must(Packet::parse(delivered));
                must(Packet::parse(packet->draft().encode().bytes()));
            }
            return packet.ok();
        };
        QVERIFY(refusedDamages(bytes, accepts) > 0);
    }

    void selects_data()
    {
        QTest::addColumn<bool>("selected");
        // The row's name is the selector; x and y are missing.
        for (const char* selector : {" ",
                                     "n = 3 AND d > 1 and t",
                                     "n BETWEEN 1 AND 3",
                                     "n / 2 = 1",
                                     "n = 0x3 AND n = 03 AND n = 3L",
                                     "d = 15e-1",
                                     "l > -9223372036854775808",
                                     "s = 'it''s 50%'",
                                     "s LIKE 'i_%!%' ESCAPE '!'",
                                     "s NOT IN ('a', 'b')",
                                     "x IS NULL",
                                     "x <> 'a'",
                                     "NOT (x = 'a')",
                                     "x = y",
                                     "x NOT BETWEEN 1 AND 2",
                                     "TRUE OR s = 3",
                                     "x = 1 OR t",
                                     "t = (n > 2)",
                                     "JMSPriority = 7 AND JMSType = 'order'",
                                     "JMSDeliveryMode = 'PERSISTENT'",
                                     "JMSTimestamp = 1800000000000",
                                     "JMSExpiration IS NULL"})
            QTest::newRow(selector) << true;
        for (const char* selector :
             {"n > 3", "N = 3", "f = 0.1", "s LIKE 'it'", "x = 1", "NOT (x = 1)", "x NOT IN ('a')", "x NOT LIKE 'a'",
              "n = '3'", "NOT (n = '3')", "n / 0 = 1 OR TRUE"})
            QTest::newRow(selector) << false;
    }

    void selects() { QTEST(must(Selector::parse(QTest::currentDataTag())).matches(fullDraft().encode()), "selected"); }

    void refusesASelectorWithItsPosition_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("cause");
        QTest::newRow("Java's not equal") << "n != 3"
                                          << "position 3: write <>";
        QTest::newRow("Java's equal") << "n == 3"
                                      << "position 4";
        QTest::newRow("double quotes") << "s = \"a\""
                                       << "position 5: strings go in single quotes";
        QTest::newRow("open string") << "s = 'a"
                                     << "position 5: this string has no closing quote";
        QTest::newRow("open bracket") << "(n = 3"
                                      << "position 7";
        QTest::newRow("dangling AND") << "t AND"
                                      << "position 6";
        QTest::newRow("missing AND") << "n = 3 t"
                                     << "position 7";
        QTest::newRow("bare value") << "1"
                                    << "position 1";
        QTest::newRow("ordered strings") << "s > 'a'"
                                         << "position 3: this operator works on numbers only";
        QTest::newRow("numbers in IN") << "n IN (3)"
                                       << "position 7";
        QTest::newRow("long escape") << "s LIKE 'a' ESCAPE 'ab'"
                                     << "position 19";
        QTest::newRow("number too large") << "n = 9223372036854775808"
                                          << "position 5";
        QTest::newRow("deep brackets") << QString(10'000, u'(') << "nested more than 200";
        QTest::newRow("deep sum") << "n = 1" + QString("+1").repeated(10'000) << "nested more than 200";
        QTest::newRow("too long") << QString(70'000, u'a') << "at most";
    }

    void refusesASelectorWithItsPosition()
    {
        QFETCH(QString, selector);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(causeOf(Selector::parse(selector)), cause);
    }

    void readsATypedPropertyValue_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::newRow("boolean") << "boolean"
                                 << " TRUE "
                                 << "true";
        QTest::newRow("smallest byte") << "byte"
                                       << "-128"
                                       << "-128";
        QTest::newRow("thousands") << "int"
                                   << "1,000"
                                   << "1000";
        QTest::newRow("double") << "double"
                                << "1.5"
                                << "1.5";
        QTest::newRow("byte too large") << "byte"
                                        << "128"
                                        << "refused";
        QTest::newRow("decimal comma") << "double"
                                       << "1,5"
                                       << "refused";
        QTest::newRow("yes") << "boolean"
                             << "yes"
                             << "refused";
        QTest::newRow("unknown type") << "char"
                                      << "a"
                                      << "refused";
    }

    void readsATypedPropertyValue()
    {
        QFETCH(QString, type);
        QFETCH(QString, typed);
        const auto value = parsePropertyValue(type, typed);
        QTEST(value ? propertyText(*value) : "refused", "shown");
    }

    void inflatesACompressedBody()
    {
        PacketDraft draft = fullDraft();
        const QByteArray text = "order "_ba.repeated(1000);
        draft.setFlag(PacketFlag::Compressed, true);
        draft.body = qCompress(text).mid(4);
        QCOMPARE(must(plainBody(draft.encode())), text);
        QVERIFY(bodyPreview(draft.encode()).startsWith("order order"));
        draft.body.chop(5);
        QVERIFY(!plainBody(draft.encode()));
    }

    void listsMapAndStreamBodies()
    {
        QVERIFY(must(bodyEntries(BodyType::Map, emptyBody(BodyType::Map))).empty());
        QCOMPARE(must(bodyEntries(BodyType::Stream, writeJavaStream(plainValues()))).size(), plainValues().size());
        QVERIFY(!bodyEntries(BodyType::Map, writeJavaStream({3})));
        QVERIFY(!bodyEntries(BodyType::Map, "not Java"));
    }

    void tellsTextFromBinary()
    {
        QCOMPARE(readableText("注文"_ba.chopped(1)).value_or("binary"), "注");
        QVERIFY(!readableText("a\0b"_ba));
        QVERIFY(!readableText("\xff\xfe text"_ba));
    }
};

QTEST_APPLESS_MAIN(MessageTest)
#include "tst_message.moc"
