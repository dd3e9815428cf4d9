#include "base/encoding.h"
#include "content/bodytext.h"
#include "content/comparison.h"
#include "content/decodedbody.h"
#include "content/javanode.h"
#include "content/linediff.h"
#include "content/searchquery.h"
#include "content/textparts.h"
#include "tests/support/messages.h"

#include <QRandomGenerator>
#include <QTest>

using namespace mqdesk;

namespace {

// "注文です" (order) in each encoding.
const QByteArray ShiftJis = QByteArray::fromHex("928d95b682c582b7");
const QByteArray EucJp = QByteArray::fromHex("c3edcab8a4c7a4b9");
const QByteArray Utf16Big = QByteArray::fromHex("6ce8658730673059");
const QByteArray Utf16Little = QByteArray::fromHex("e86c876567305930");

/// A value on one line: its text, or its children in braces.
QString outline(const JavaValue& value)
{
    const JavaNode node(value);
    QStringList children;
    for (qsizetype index = 0; index < node.childCount(); ++index)
        children += node.child(index).first + "=" + outline(node.child(index).second);
    return children.isEmpty() ? node.text() : "{" + children.join(" ") + "}";
}

qsizetype longestCommonLength(const QList<QStringView>& left, const QList<QStringView>& right)
{
    QList<qsizetype> row(right.size() + 1);
    for (const QStringView line : left) {
        const QList<qsizetype> above = row;
        for (qsizetype at = 0; at < right.size(); ++at)
            row[at + 1] = line == right[at] ? above[at] + 1 : std::max(row[at], above[at + 1]);
    }
    return row.back();
}

} // namespace

class ContentTest : public QObject
{
    Q_OBJECT

private slots:
    void search_data()
    {
        QTest::addColumn<Packet>("message");
        QTest::addColumn<QString>("query");
        QTest::addColumn<bool>("found");
        PacketDraft headers = samples::draft(BodyType::Text, "Red apple", samples::awkwardProperties());
        headers.setText(Item::CorrelationId, "corr-9");
        headers.setText(Item::Type, "Invoice");
        headers.setReplyTo(DestinationKey::topic("answers"));
        const Packet full = headers.encode();
        const Packet map = samples::map({{"city", QString("Osaka")}, {"raw", ShiftJis}});
        QTest::newRow("blank query") << full << " \"\" " << true;
        QTest::newRow("words in different places") << full << "APPLE corr-9 invoice answers orders" << true;
        QTest::newRow("one word missing") << full << "apple pear" << false;
        QTest::newRow("id") << full << full.id().text() << true;
        QTest::newRow("property name and value") << full << "nanWithPayload 9007199254740993" << true;
        QTest::newRow("exception") << full << "IllegalStateException \"no stock\"" << true;
        QTest::newRow("phrase out of order") << full << "\"apple red\"" << false;
        QTest::newRow("phrase still being typed") << full << "\"red app" << true;
        QTest::newRow("pattern characters are literal") << full << "a.*e" << false;
        QTest::newRow("pasted JSON") << samples::text(R"({"id":17})") << R"("id":17)" << true;
        QTest::newRow("full-width query") << full << "ＲＥＤ　ａｐｐｌｅ" << true;
        QTest::newRow("half-width kana") << samples::text("ｶﾞｲﾄﾞ") << "ガイド" << true;
        QTest::newRow("voiced is not unvoiced") << samples::text("ｶﾞ") << "カ" << false;
        QTest::newRow("one character for several") << samples::text("㈱山田 😀") << "(株)山田 😀" << true;
        QTest::newRow("case beyond ASCII") << samples::text("ÉCOLE") << "école" << true;
        QTest::newRow("compressed") << samples::compressed("hidden needle") << "needle" << true;
        QTest::newRow("damaged compression") << samples::damagedCompressed() << "needle" << false;
        QTest::newRow("Shift_JIS") << samples::bytes(ShiftJis) << "注文" << true;
        QTest::newRow("EUC-JP") << samples::bytes(EucJp) << "注文" << true;
        QTest::newRow("Latin-1") << samples::bytes("M\xe4rz") << "märz" << true;
        QTest::newRow("UTF-16LE") << samples::bytes(Utf16Little) << "注文" << true;
        QTest::newRow("UTF-16BE after one byte") << samples::bytes("\x01" + Utf16Big) << "注文" << true;
        QTest::newRow("ASCII is not read as UTF-16") << samples::bytes("elel") << "敬" << false;
        QTest::newRow("map") << map << "city osaka 注文" << true;
        QTest::newRow("stream") << samples::message(BodyType::Stream, writeJavaStream({2.75})) << "2.75" << true;
        QTest::newRow("object") << samples::order() << "$Line 山田 1234.50 2024-02-29 paid quantity" << true;
        QTest::newRow("not our own wording") << samples::order() << "enclosing" << false;
        QTest::newRow("broken object") << samples::message(BodyType::Object, "\xac\xed needle") << "needle" << true;
        QTest::newRow("shared objects are visited once")
            << samples::message(BodyType::Object, samples::sharedArrays()) << "needle" << false;
    }

    void search()
    {
        QFETCH(Packet, message);
        QFETCH(QString, query);
        QTEST(SearchQuery(query).matches(message), "found");
    }

    void guessesEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        QTest::newRow("UTF-8") << QByteArray("注文") << "UTF-8";
        QTest::newRow("Shift_JIS") << ShiftJis << "Shift_JIS";
        QTest::newRow("EUC-JP") << EucJp << "EUC-JP";
        QTest::newRow("EUC-JP kanji alone") << EucJp.first(4) << "EUC-JP";
        QTest::newRow("UTF-16BE") << "\xfe\xff" + Utf16Big << "UTF-16BE";
        QTest::newRow("UTF-16LE") << "\xff\xfe" + Utf16Little << "UTF-16LE";
        QTest::newRow("ASCII in UTF-16LE") << QByteArray("o\0k\0", 4) << "UTF-16LE";
        QTest::newRow("sample ends inside a character") << "x" + ShiftJis.repeated(10'000) << "Shift_JIS";
        QTest::newRow("binary numbers") << QByteArray::fromHex("00000001 000000ff") << "";
        QTest::newRow("PNG") << QByteArray::fromHex("89504e470d0a1a0a0000000d49484452") << "";
    }

    void guessesEncoding()
    {
        QFETCH(QByteArray, bytes);
        QTEST(QString(bodyEncoding(BodyType::Bytes, bytes)), "encoding");
    }

    void noticesWhatAnEncodingCannotHold()
    {
        QCOMPARE(*encodeText("注文です", "Shift_JIS"), ShiftJis);
        QVERIFY(encodeText("a😀", "Shift_JIS").error().message.contains("😀"));
        QVERIFY(!encodeText(QString(QChar(0xd800)), "UTF-8"));
        QVERIFY(!decodeText(ShiftJis.chopped(1), "Shift_JIS").clean);
        QVERIFY(!decodeText(ShiftJis, "EUC-JP").clean);
        QVERIFY(!decodeText("\xe6\xb3", "UTF-8").clean);
    }

    void readsJdkValues_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char* list : {"ArrayList", "LinkedList", "ArrayDeque", "Vector", "LinkedHashSet", "TreeSet",
                                 "PriorityQueue", "CopyOnWriteArraySet", "ConcurrentLinkedQueue", "LinkedBlockingQueue",
                                 "List.of", "Arrays.asList", "unmodifiableList", "synchronizedSet"})
            QTest::newRow(list) << "{[0]=a [1]=b}";
        for (const char* map : {"LinkedHashMap", "TreeMap", "Hashtable", "ConcurrentHashMap", "Map.of", "singletonMap",
                                "unmodifiableMap"})
            QTest::newRow(map) << "{k=1}";
        QTest::newRow("emptyList") << "size 0";
        QTest::newRow("EnumMap") << "{OPEN=1}";
        QTest::newRow("EnumSet") << "{[0]=PAID}";
        QTest::newRow("object as key") << "{[0]={key={quantity=2 sku=A-1} value=3}}";
        QTest::newRow("subclass of a list") << "{owner=sales [0]=a}";
        QTest::newRow("int[][]") << "{[0]={[0]=7}}";
        QTest::newRow("char[]") << "hi";
        QTest::newRow("Class") << "java.lang.String";
        QTest::newRow("UUID") << "123e4567-e89b-12d3-a456-426614174000";
        QTest::newRow("BigInteger") << "-1000000000000000000000000000001";
        QTest::newRow("BigInteger zero") << "0";
        QTest::newRow("BigDecimal below one") << "-0.0050";
        QTest::newRow("BigDecimal with exponent") << "12E+3";
        QTest::newRow("Date") << "2024-02-29T12:34:56.789Z";
        QTest::newRow("Date before 1970") << "1969-12-31T23:59:59.999Z";
        QTest::newRow("sql.Date") << "2024-02-29T00:00:00Z";
        QTest::newRow("Timestamp") << "2024-02-29T12:34:56.789000001Z";
        QTest::newRow("Calendar") << "2024-02-29T12:34:56.789Z (Asia/Tokyo)";
        QTest::newRow("Instant") << "2024-02-29T12:34:56.789Z";
        QTest::newRow("Duration") << "PT-1.500S";
        QTest::newRow("Period") << "P1Y2M3D";
        QTest::newRow("LocalTime on the hour") << "09:00:00";
        QTest::newRow("LocalDateTime") << "2024-02-29T00:05:06";
        QTest::newRow("ZonedDateTime") << "2024-02-29T21:34:56.789+09:00[Asia/Tokyo]";
        QTest::newRow("OffsetDateTime") << "2024-02-29T09:04:56.789-03:30";
        QTest::newRow("OffsetTime") << "01:02:00Z";
        QTest::newRow("YearMonth") << "2024-02";
        QTest::newRow("MonthDay") << "--02-29";
    }

    void readsJdkValues()
    {
        const auto pairs = readJavaValue(samples::fileBytes(samples::path("jdk.ser")));
        QVERIFY(pairs.ok());
        const std::vector<JavaValue>& values = asObject(*pairs)->elements;
        const auto name = std::ranges::find(values, QString(QTest::currentDataTag()), asString);
        QVERIFY(name != values.end());
        QTEST(outline(name[1]), "expected");
    }

    void spellsOutBody_data()
    {
        QTest::addColumn<Packet>("message");
        QTest::addColumn<QString>("text");
        QTest::newRow("no body") << samples::message(BodyType::None, {}) << "";
        QTest::newRow("compressed") << samples::compressed("a\r\nb") << "a\r\nb";
        QTest::newRow("Latin-1") << samples::bytes("M\xe4rz") << "März";
        QTest::newRow("Windows") << samples::bytes("It\x92s") << "It’s";
        QTest::newRow("bytes as text") << samples::bytes(ShiftJis) << "注文です";
        QTest::newRow("bytes as hex") << samples::bytes("\x01") << "00000000  01" + QString(47, ' ') + ".\n";
        QTest::newRow("broken text") << samples::text("\xff")
                                     << "The text is not valid UTF-8.\n00000000  ff" + QString(47, ' ') + ".\n";
        QTest::newRow("map") << samples::map({{"b", QString("x\ny")}, {"a", QByteArray("\x01\x02")}})
                             << "a (byte[]) = 01 02\nb (String) = x\\ny\n";
        QTest::newRow("object") << samples::order()
                                << "WriteSamples$Order\n"
                                   "  id (long) = 9007199254740993\n"
                                   "  customer (String) = 山田 太郎\n"
                                   "  due (java.time.LocalDate) = 2024-02-29\n"
                                   "  largest (WriteSamples$Line)\n"
                                   "    quantity (int) = 2\n"
                                   "    sku (String) = A-1\n"
                                   "  lines (java.util.ArrayList) = size 1\n"
                                   "    [0] (WriteSamples$Line) = (the same object as above)\n"
                                   "  self (WriteSamples$Order) = (refers back to an enclosing object)\n"
                                   "  status (WriteSamples$Status) = PAID\n"
                                   "  total (java.math.BigDecimal) = 1234.50\n";
    }

    void spellsOutBody()
    {
        QFETCH(Packet, message);
        QTEST(*bodyText(message), "text");
    }

    void spellsOutSharedObjectsOnce()
    {
        QCOMPARE(bodyText(samples::message(BodyType::Object, samples::sharedArrays()))->count('\n'), 81);
    }

    void damagedObjectsAreShownOrExplained()
    {
        const QByteArray whole = samples::fileBytes(samples::path("jdk.ser"));
        QVERIFY(!whole.isEmpty());
        for (qsizetype at = 0; at < whole.size(); at += 7) { // Every byte would take a minute under sanitizers.
            QByteArray damaged = whole;
            damaged[at] = char(~damaged[at]);
            const DecodedBody body = decodeBody(samples::message(BodyType::Object, damaged));
            QVERIFY(body.text || (body.prefersHex && body.notice.contains("at byte")));
        }
    }

    void formats_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("formatted");
        QTest::newRow("JSON keeps order and spelling")
            << "{\"z\":1.10,\"a\":[12345678901234567890, {}],\"z\":\"\\u0041\\\", {\"}"
            << "{\n  \"z\": 1.10,\n  \"a\": [\n    12345678901234567890,\n    {}\n  ],\n  \"z\": \"\\u0041\\\", {\"\n}";
        QTest::newRow("JSON cut off") << "{\"a\":\"b"
                                      << "";
        QTest::newRow("JSON too deep") << QString(100'000, '[') + QString(100'000, ']') << "";
        QTest::newRow("log line") << "[INFO] ready"
                                  << "";
        QTest::newRow("XML") << "<?xml version='1.0'?><a x='>'> <b>1</b><!-- c --><d/></a>"
                             << "<?xml version='1.0'?>\n<a x='>'>\n  <b>1</b>\n  <!-- c -->\n  <d/>\n</a>";
        QTest::newRow("XML keeps blanks that matter")
            << "<a><p>x <b><i/></b></p><s> </s><k xml:space='preserve'><i/></k><c><![CDATA[<]]></c></a>"
            << "<a>\n  <p>x <b><i/></b></p>\n  <s> </s>\n  <k xml:space='preserve'><i/></k>\n  "
               "<c><![CDATA[<]]></c>\n</a>";
        QTest::newRow("XML entities stay") << "<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;&amp;</a>"
                                           << "<!DOCTYPE a [<!ENTITY e 'x'>]>\n<a>&e;&amp;</a>";
        QTest::newRow("XML with crossed tags") << "<a><b></a></b>"
                                               << "";
        QTest::newRow("XML cut off") << "<a><b"
                                     << "";
        QTest::newRow("XML that only closes") << "</a>"
                                              << "";
    }

    void formats()
    {
        QFETCH(QString, text);
        QTEST(prettyText(text).text, "formatted");
    }

    void partsAddUpToTheText()
    {
        const QString text = "x" + QString("😀").repeated(70'000) + QString("line\n").repeated(30'000);
        QString joined;
        for (qsizetype index = 0; index < textPartCount(text); ++index) {
            QVERIFY(textPart(text, index).isValidUtf16());
            joined += textPart(text, index);
        }
        QVERIFY(textPartCount(text) > 2 && joined == text);
        QVERIFY(hexPart(QByteArray(40'000, 'A'), 1).startsWith("8000  41"));
    }

    void alignsAsManyLinesAsPossible()
    {
        QRandomGenerator random(1);
        const auto someLines = [&] {
            QList<QStringView> lines(random.bounded(12));
            std::ranges::generate(lines, [&] { return QStringView(u"abc").sliced(random.bounded(3), 1); });
            return lines;
        };
        for (int round = 0; round < 2000; ++round) {
            const QList<QStringView> left = someLines();
            const QList<QStringView> right = someLines();
            LinePair next{0, 0};
            qsizetype same = 0;
            for (const LinePair& pair : alignLines(left, right)) {
                QVERIFY(pair.left < 0 || pair.left == next.left++);
                QVERIFY(pair.right < 0 || pair.right == next.right++);
                same += pair.left >= 0 && pair.right >= 0 && left[pair.left] == right[pair.right];
            }
            QVERIFY(next.left == left.size() && next.right == right.size());
            QCOMPARE(same, longestCommonLength(left, right));
        }
        QCOMPARE(alignLines(QList<QStringView>(5000, u"a"), QList<QStringView>(4000, u"b")).size(), size_t(5000));
    }

    void judgesBodies_data()
    {
        QTest::addColumn<Packet>("other");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("only compression differs") << samples::compressed("[1]") << "are the same";
        QTest::newRow("only layout differs") << samples::text("[ 1 ]") << "bytes differ";
        QTest::newRow("content differs") << samples::text("[2]") << "The bodies differ";
        QTest::newRow("dropped") << samples::truncated() << "cannot be compared";
    }

    void judgesBodies()
    {
        QFETCH(Packet, other);
        QFETCH(QString, verdict);
        QVERIFY(compareMessages(samples::text("[1]"), other).summary.contains(verdict));
    }
};

QTEST_GUILESS_MAIN(ContentTest)
#include "tst_content.moc"
