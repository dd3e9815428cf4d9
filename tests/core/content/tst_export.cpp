#include "content/csvrow.h"
#include "content/messagefile.h"
#include "content/messagejson.h"
#include "message/body.h"
#include "tests/support/exportline.h"
#include "tests/support/messages.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace mqdesk;

namespace {

const QByteArray Header = R"({"format":"mqdesk-messages","version":1})"
                          "\n";
const QByteArray End = R"({"end":"mqdesk-messages"})"
                       "\n";
const QByteArray First = "{\"body\":\"注文 }\\\"\"}";
const QByteArray Second = R"({"body":"two"})";

Packet withEveryHeader()
{
    PacketDraft draft = samples::draft(BodyType::Text, "注文", samples::awkwardProperties());
    draft.flags = 0xffff & ~PacketFlag::Compressed;
    draft.priority = 9;
    draft.expiration = std::numeric_limits<qint64>::max();
    draft.consumerId = -5;
    draft.setDestination(DestinationKey::topic("prices"));
    draft.setReplyTo(DestinationKey::queue(TemporaryPrefix + "queue/1"));
    draft.setText(Item::CorrelationId, QString(QChar(0xdc00)));
    draft.setText(Item::Type, "Quote");
    draft.setNumber(Item::Producer, 77);
    draft.setNumber(Item::DeliveryTime, 5);
    draft.setNumber(Item::DeliveryCount, 3);
    return draft.encode();
}

Packet withOddItems()
{
    PacketDraft draft = samples::draft(BodyType::None, {});
    draft.items = {{Item::CorrelationId, "\xff\xfe"},
                   {Item::Type, ""},
                   {Item::ReplyTo, QByteArray(40'000, 'r')},
                   {Item::DeliveryCount, QByteArray(8, '\x7f')},
                   {Item(999), "new"}};
    return draft.encode();
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

    QString written(const QByteArray& content) const
    {
        QFile file(m_folder->filePath("注文 1.jsonl"));
        file.open(QIODevice::WriteOnly);
        file.write(content);
        return file.fileName();
    }

    QString exported(const QString& name, const std::vector<Packet>& messages) const
    {
        const QString path = m_folder->filePath(name);
        const auto writer = *ExportWriter::create(path, exportFormatOf(path));
        const bool added = std::ranges::all_of(messages, [&](const Packet& one) { return writer->add(one).ok(); });
        return added && writer->finish() ? path : QString();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void roundTrips_data()
    {
        QTest::addColumn<Packet>("message");
        QTest::addColumn<bool>("isReadable");
        PacketDraft emptyCompressed = samples::draft(BodyType::Text, {});
        emptyCompressed.setFlag(PacketFlag::Compressed, true);
        QTest::newRow("every header and property") << withEveryHeader() << true;
        QTest::newRow("odd items") << withOddItems() << false;
        QTest::newRow("empty text") << samples::text({}) << true;
        QTest::newRow("control characters") << samples::text(QByteArray("a\0\r\n\x1b", 5)) << true;
        QTest::newRow("larger than a buffer") << samples::text(QByteArray("\\\"{").repeated(200'000)) << true;
        QTest::newRow("text with a byte order mark") << samples::text("\xef\xbb\xbfhi") << false;
        QTest::newRow("text that is not UTF-8") << samples::text("\xed\xa0\x80") << false;
        QTest::newRow("readable bytes") << samples::bytes("plain") << true;
        QTest::newRow("binary") << samples::bytes(QByteArray::fromHex("00ff80")) << false;
        QTest::newRow("map") << samples::map({{"a", 1}}) << false;
        QTest::newRow("map without a body") << samples::truncated(BodyType::Map) << false;
        QTest::newRow("object") << samples::order() << false;
        QTest::newRow("compressed") << samples::compressed("text") << false;
        QTest::newRow("compressed and dropped") << emptyCompressed.encode() << false;
        QTest::newRow("damaged compression") << samples::damagedCompressed() << false;
    }

    void roundTrips()
    {
        QFETCH(Packet, message);
        QTEST(QJsonDocument::fromJson(samples::exportLine(message)).object().contains("body"), "isReadable");
        const auto file = ExportFile::open(exported("out.jsonl", {message}));
        QCOMPARE(file ? QString() : file.error().message, QString());
        QVERIFY((*file)->ids() == std::vector{message.id()});
        const Packet back = *(*file)->read(message.id());
        QCOMPARE(samples::exportLine(back), samples::exportLine(message));
        QCOMPARE(back.bytes(), message.bytes());
    }

    void writesALargeBodyInParts()
    {
        // Each of these comes to stand at the start of a part, or across its end.
        const QByteArray text = "x" + QByteArray("\xef\xbb\xbf\xf0\x9f\x93\xa6\"\\\n\xc3\xa4z").repeated(250'000);
        for (const BodyType type : {BodyType::Text, BodyType::Bytes, BodyType::Object}) {
            const Packet message = samples::draft(type, text).encode();
            qsizetype largest = 0;
            QVERIFY(writeMessageJson(message, {}, [&](const QByteArray& part) {
                largest = std::max(largest, part.size());
                return Result<void>();
            }));
            QVERIFY(largest < text.size() / 10);
            QVERIFY(messageFromLine(samples::exportLine(message))->bytes() == message.bytes());
            QCOMPARE((const void*)plainBody(message)->constData(), (const void*)message.rawBody().data());
        }
    }

    void parsesEachMessageOnceWhileItIsChecked()
    {
        const QByteArray line = "{\"body\":\"" + QByteArray(1000, 'x') + "\"}\n";
        const auto file = *ExportFile::start(written(line.repeated(1000)));
        for (size_t next = 0; !file->isChecked();) {
            QVERIFY(file->readOn());
            QVERIFY(file->ids().size() - next < 500);
            for (; next < file->ids().size(); ++next)
                QVERIFY(file->read(file->ids()[next])->id() == file->ids()[next]);
        }
        QCOMPARE(file->ids().size(), size_t(1000));
        QCOMPARE(file->parsedCount(), 1000);
    }

    void opensVersionOne()
    {
        const auto file = *ExportFile::open(samples::path("version1.jsonl"));
        std::vector<QByteArray> read;
        for (const MessageId& id : file->ids())
            read.push_back(file->read(id)->bytes());
        QCOMPARE(read.size(), size_t(4));
        QCOMPARE(read[0], withEveryHeader().bytes());
        QCOMPARE(*plainBody(*Packet::parse(read[1])), "packed");
        QCOMPARE(Packet::parse(read[2])->rawBody().toByteArray(), QByteArray::fromHex("00ff80"));
        QVERIFY(*bodyEntries(BodyType::Map, *plainBody(*Packet::parse(read[3]))) == JavaEntries({{"a", 1}}));
    }

    void fillsInDefaults()
    {
        const auto parsed = [](const QByteArray& line) { return *messageFromLine(line); };
        const Packet plain = parsed(R"({"body":"hi","properties":{"a":1,"b":5000000000,"c":1.5,"d":true,"e":"x"}})");
        QCOMPARE(plain.bodyType(), BodyType::Text);
        QCOMPARE(plain.priority(), 4);
        QVERIFY(plain.has(PacketFlag::Persistent) && plain.destination().isQueue());
        QVERIFY(plain.properties()
                == Properties({{"a", 1}, {"b", qint64(5'000'000'000)}, {"c", 1.5}, {"d", true}, {"e", QString("x")}}));
        QCOMPARE(*plainBody(parsed(R"({"body":"hi","compressed":true})")), "hi");
        QCOMPARE(*plainBody(parsed("{\"body\":\"a\tb\"}")), "a\tb");
        QCOMPARE(parsed(R"({"priority":1,"priority":7.0})").priority(), 7);
        QVERIFY(*bodyEntries(BodyType::Map, *plainBody(parsed(R"({"bodyType":"map","body":{"a":1}})")))
                == JavaEntries({{"a", 1}}));
    }

    void takesFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray lines = Header + First + "\n" + Second + "\n" + End;
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag)(QString::fromUtf8(lines)));
        };
        QTest::newRow("no marks and no last line end") << First + "\n" + Second;
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + lines;
        QTest::newRow("CRLF, blanks and blank lines") << QByteArray(lines).replace("\n", " \r\n\r\n");
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16BE without a mark") << encoded(QStringConverter::Utf16BE, QStringConverter::Flag::Default);
        QTest::newRow("indented array") << QJsonDocument::fromJson("[" + First + "," + Second + "]").toJson();
        QTest::newRow("two exports joined") << Header + First + "\n" + End + Header + Second + "\n" + End;
    }

    void takesFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        const auto reference = (*ExportFile::open(written(First + "\n" + Second + "\n")))->ids();
        const auto file = ExportFile::open(written(content));
        QCOMPARE(file ? QString() : file.error().message, QString());
        QVERIFY((*file)->ids() == reference);
        QCOMPARE(*plainBody(*(*file)->read(reference.at(1))), "two");
        QCOMPARE(*plainBody(*(*file)->read(reference.at(0))), "注文 }\"");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        const auto second = [](const QByteArray& line) { return First + "\n" + line + "\n" + Second; };
        const auto property = [&](const QByteArray& fields) { return second(R"({"properties":[{)" + fields + "}]}"); };
        QTest::newRow("empty") << QByteArray("\n") << "empty";
        QTest::newRow("newer version") << QByteArray(Header).replace("1", "2") + End << "newer mqdesk";
        QTest::newRow("another format") << QByteArray(R"({"format":"x","version":1})") << "not an export";
        QTest::newRow("cut-off export before another") << Header + Header + End << "line 2: The export is cut off";
        QTest::newRow("open array") << "[" + First << "cut off";
        QTest::newRow("CSV") << QByteArray("\xef\xbb\xbfid;type;body\r\n1;2;3") << "This is CSV";
        QTest::newRow("CSV below a title") << QByteArray("Dead messages\r\n\r\nid;type;body\r\n") << "This is CSV";
        QTest::newRow("stray text") << second("hello") << "line 2: A message starts with";
        QTest::newRow("bad JSON") << second("{\n\"body\" 1}") << "line 3: This is not valid JSON";
        QTest::newRow("open quote") << second("{\"body\":\"x}") << "line 2: A closing quote";
        QTest::newRow("open brace") << second(R"({"body":"x")") << "line 2: The message does not end";
        QTest::newRow("Shift_JIS") << second("{\"body\":\"\x92\x8d\"}") << "line 2: The text is not UTF-8";
        QTest::newRow("no fields") << second("{}") << "line 2: The message has no fields";
        QTest::newRow("misspelt field") << second(R"({"bdy":"x"})") << "line 2: “bdy”";
        QTest::newRow("foreign id") << second(R"({"id":"17"})") << "line 2: “id”";
        QTest::newRow("priority") << second(R"({"priority":10})") << "from 0 to 9";
        QTest::newRow("quoted flag") << second(R"({"persistent":"no"})") << "true or false";
        QTest::newRow("body type") << second(R"({"bodyType":"json"})") << "Use one of";
        QTest::newRow("object as text") << second(R"({"body":{"a":1}})") << "in double quotes";
        QTest::newRow("two bodies") << second(R"({"body":"","bodyBase64":""})") << "not both";
        QTest::newRow("bad Base64") << second(R"({"bodyBase64":"a*b"})") << "not Base64";
        QTest::newRow("long header") << second("{\"type\":\"" + QByteArray(40'000, 'x') + "\"}") << "at most";
        QTest::newRow("item 0") << second(R"({"wire":{"items":{"0":""}}})") << "“wire”";
        QTest::newRow("nameless property") << property(R"("value":1)") << "“name”";
        QTest::newRow("property without value") << property(R"("name":"n")") << "“n”";
        QTest::newRow("byte out of range") << property(R"("name":"n","type":"byte","value":128)") << "-128 to 127";
        QTest::newRow("float out of range") << property(R"("name":"n","type":"float","value":1e99)") << "not a number";
        QTest::newRow("fraction as int") << property(R"("name":"n","type":"int","value":1.5)") << "not a whole number";
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        const auto file = ExportFile::open(written(content));
        QVERIFY(!file);
        QVERIFY2(file.error().message.contains(reason), qPrintable(file.error().message));
    }

    void noticesEveryCut()
    {
        const QByteArray whole = samples::fileBytes(exported("out.jsonl", {samples::text("a"), samples::text("b")}));
        QVERIFY(ExportFile::open(written(whole)));
        for (qsizetype size = 0; size < whole.trimmed().size(); ++size)
            QVERIFY2(!ExportFile::open(written(whole.first(size))), whole.first(size));
    }

    void replacesRepeatedIds()
    {
        const Packet message = samples::text("same");
        const QString path = exported("out.jsonl", {message, message, message});
        const auto file = *ExportFile::open(path);
        const std::vector<MessageId>& ids = file->ids();
        QCOMPARE(QSet<MessageId>(ids.begin(), ids.end()).size(), 3);
        QVERIFY(ids[0] == message.id() && file->read(ids[2])->id() == ids[2]);
        QVERIFY((*ExportFile::open(path))->ids() == ids);
        QCOMPARE(file->read(MessageId()).error().code, ErrorCode::NotFound);
    }

    void noticesAChangeAfterOpening()
    {
        const auto file = *ExportFile::open(written(Second));
        written(QByteArray(Second).replace("two", "six"));
        QCOMPARE(file->read(file->ids().at(0)).error().code, ErrorCode::Conflict);
    }

    void isWholeOrAbsent_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("JSON Lines") << "out.jsonl";
        QTest::newRow("CSV") << "out.CSV";
    }

    void isWholeOrAbsent()
    {
        QFETCH(QString, name);
        QVERIFY(!ExportWriter::create(m_folder->filePath("missing/" + name), exportFormatOf(name)));
        QVERIFY((*ExportWriter::create(m_folder->filePath(name), exportFormatOf(name)))->add(samples::text("a")));
        QVERIFY(QDir(m_folder->path()).isEmpty(QDir::Files | QDir::Hidden));
        QCOMPARE(QFile::permissions(exported(name, {})) & ~(QFile::ReadUser | QFile::WriteUser),
                 QFile::ReadOwner | QFile::WriteOwner);
    }

    void writesCsv()
    {
        const Packet dead = samples::text(
            "a \"b\"", {{DmqProperty::Reason, QString("EXPIRED")}, {DmqProperty::Timestamp, qint64(1000)}, {"x", 1}});
        const QString path = exported("out.csv", {dead, samples::text("注文", {{"y", 2}})});
        const QByteArrayList lines = samples::fileBytes(path).split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith("\xef\xbb\xbf\"id\","));
        QVERIFY(lines[0].endsWith("\"body\",\"property:x\",\"property:y\"\r"));
        QVERIFY(lines[1].contains(R"("orders","queue","1970-01-01 00:00:01.000","EXPIRED")"));
        QVERIFY(lines[1].endsWith("\"a \"\"b\"\"\",\"1\",\"\"\r"));
        QVERIFY(lines[2].endsWith("\"注文\",\"\",\"2\"\r"));
        QVERIFY(ExportFile::open(path).error().message.contains("This is CSV"));
    }

    void copiedCellsStayText()
    {
        QCOMPARE(tabbedRecord({"=A1", "\"=A1\"", "@SUM(A1)", "a\n-1+cmd|x"}),
                 "'=A1\t'\"=A1\"\t'@SUM(A1)\ta\n'-1+cmd|x");
        QCOMPARE(tabbedRecord({"-1", "+81 3", "-Da=b;=c", "(x)", ""}), "-1\t+81 3\t-Da=b;=c\t(x)\t");
    }

    void csvCellsStayText_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("cell");
        for (const QByteArray formula : {"=1+1", "+1", "-1+1", "@SUM(A1)", "\t1", " =1", "＝1"})
            QTest::newRow(formula.toPercentEncoding("=+@()")) << formula << "'" + formula;
        // Excel splits these at the semicolon or the line break where its list separator is no comma.
        QTest::newRow("after a semicolon") << QByteArray("a;=1+1") << QByteArray("a;'=1+1");
        QTest::newRow("after a tab") << QByteArray("\t=1") << QByteArray("'\t'=1");
        QTest::newRow("quoted, on a later line") << QByteArray("a\n\"=1") << QByteArray("a\n'\"\"=1");
        QTest::newRow("a call behind a sign") << QByteArray("a;-1+SUM(A1)") << QByteArray("a;'-1+SUM(A1)");
        QTest::newRow("a list") << QByteArray("a:\n- b;-2") << QByteArray("a:\n- b;-2");
        QTest::newRow("too long once marked")
            << QByteArray(";=").repeated(12'000)
            << QByteArray(";'=").repeated(12'000).left(32'000) + "… [cut: 24000 characters in all]";
        QTest::newRow("negative number") << QByteArray("-1.5") << QByteArray("-1.5");
        QTest::newRow("too long for a cell")
            << QByteArray(40'000, 'x') << QByteArray(32'000, 'x') + "… [cut: 40000 characters in all]";
    }

    void csvCellsStayText()
    {
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, cell);
        QVERIFY(samples::fileBytes(exported("out.csv", {samples::text(body)})).endsWith(",\"" + cell + "\"\r\n"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "tst_export.moc"
