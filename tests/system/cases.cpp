#include "tests/system/cases.h"

#include "base/bytesize.h"
#include "content/bodytext.h"
#include "content/comparison.h"
#include "content/decodedbody.h"
#include "content/messagefile.h"
#include "content/searchquery.h"
#include "log/logparser.h"
#include "log/logunpacker.h"
#include "message/body.h"
#include "message/selector.h"
#include "tests/support/brokerrig.h"
#include "tests/support/files.h"
#include "tests/support/gzipped.h"
#include "tests/system/hostileinput.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"
#include "wire/stompframe.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace mqdesk::hostile {

using namespace limits;

namespace {

const QString Done = "done";

template <typename T>
QString outcome(const Result<T>& result)
{
    return result ? Done : result.error().message;
}

QString doneIf(bool isRight)
{
    return isRight ? Done : "wrong result";
}

QString stompOutcome(const QByteArray& bytes, qint64 maxBodyBytes = MiB)
{
    StompReader reader;
    reader.feed(bytes);
    return outcome(reader.next(StompVersion::V12, maxBodyBytes));
}

QString importOutcome(const QByteArray& content)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("in"), content);
    return outcome(ExportFile::open(folder.filePath("in")));
}

QString csvOf(const Packet& message)
{
    const QTemporaryDir folder;
    const auto writer = must(ExportWriter::create(folder.filePath("out"), ExportFormat::Csv));
    must(writer->add(message));
    must(writer->finish());
    return QString::fromUtf8(contentOf(folder.filePath("out")));
}

QString sendOutcome(qsizetype properties)
{
    BrokerRig rig(nullptr);
    const PacketDraft draft = samples::draft(BodyType::Text, {}, manyProperties(properties));
    must(rig.broker->destinations().create(draft.destination(), {}));
    const QString refusal = rig.send(rig.connect(), draft);
    return refusal.isEmpty() ? Done : refusal;
}

QByteArray nestedJson(qsizetype depth, const QByteArray& inside = {})
{
    return QByteArray(depth, '[') + inside + QByteArray(depth, ']');
}

QString formatted(const QByteArray& text)
{
    const PrettyText pretty = prettyText(QString::fromUtf8(text));
    return pretty.syntax == Syntax::Plain ? "unformatted" : Done + pretty.text.left(1000) + pretty.text.right(100);
}

} // namespace

std::vector<Case> casesPastALimit()
{
    return {
        {"a packet that claims 2 GiB", "2147483647",
         [] {
             PacketReader reader;
             reader.feed(QByteArray(samples::text({}).bytes()).replace(8, 4, bigEndian(0x7fffffff)));
             return QString::number(must(reader.next(PacketBytesToBroker)).value().oversize);
         }},
        {"an endless port map", "not an Open MQ port mapper",
         [] { return outcome(PortMap::parse("101 " + QByteArray(PortMapperBytes, 'x'))); }},
        {"an endless STOMP header", "headers exceed",
         [] { return stompOutcome("SEND\n" + QByteArray(StompHeaderBytes + 1, 'x')); }},
        {"too many STOMP headers", "more than",
         [] { return stompOutcome("SEND\n" + QByteArray("a:\n").repeated(PropertiesPerMessage + 1)); }},
        {"a STOMP body that claims 1 TiB", "body exceeds",
         [] { return stompOutcome("SEND\ncontent-length:1099511627776\n\n"); }},
        {"too many properties", "takes at most", [] { return sendOutcome(PropertiesPerMessage + 1); }},
        {"a long string property", "at most",
         [] { return outcome(parsePropertyValue("String", QString(UtfBytes + 1, 'x'))); }},
        {"a long selector", "at most", [] { return outcome(Selector::parse(QString(UtfBytes + 1, 'x'))); }},
        {"a deep selector", "nested more", [] { return outcome(Selector::parse(QString(UtfBytes, '('))); }},
        {"sums in nested parentheses", "nested more",
         [] {
             return outcome(
                 Selector::parse(QString(90, '(') + '1' + (QString("+1").repeated(99) + ')').repeated(90) + "> 0"));
         }},
        {"a compression bomb", "inflates to more", [] { return outcome(plainBody(compressionBomb())); }, 1400 * MiB},
        {"the preview of a compression bomb", "00 00 00", [] { return bodyPreview(compressionBomb()); }},
        {"a gzip bomb for a log", "unpacks to more",
         [] {
             QByteArray packed = gzipped(QByteArray(16 * MiB, '\n')).repeated(InflatedLogBytes / (16 * MiB) + 2);
             QBuffer file(&packed);
             LogUnpacker unpacker;
             Result<QByteArray> text = QByteArray(file.open(QIODevice::ReadOnly) ? "opened" : "");
             while (text && !text->isEmpty())
                 text = unpacker.read(file, MiB);
             return outcome(text);
         }},
        {"deep Java objects", "nested more", [] { return outcome(readJavaValue(nestedArrays(100'000))); }},
        {"a huge Java array", "more than", [] { return outcome(readJavaValue(arrayOf(JavaValuesPerStream, {}))); }},
        {"too many Java fields", "fields",
         [] { return outcome(readJavaValue(JavaMagic + 's' + classOf("C", JavaFieldsPerObject + 1))); }},
        {"a long Java class name", "class name",
         [] { return outcome(readJavaValue(JavaMagic + 's' + classOf(QByteArray(JavaClassNameLength + 1, '[')))); }},
        {"a terabyte of shared strings", "too large to spell",
         [] {
             return outcome(
                 bodyText(object(arrayOf(MiB, longString(QByteArray(MiB, 'x')) + reference(2).repeated(MiB - 1)))));
         },
         1400 * MiB},
        {"a huge hex dump", "too large to spell",
         [] { return outcome(bodyText(samples::bytes(QByteArray(SpelledBodyLength / 4, '\1')))); }},
        {"a huge text to format", "unformatted",
         [] { return formatted("[\"" + QByteArray(FormattedBodyLength, 'x') + "\"]"); }},
        {"deep JSON", "unformatted", [] { return formatted(nestedJson(JsonDepth + 1)); }},
        {"deep JSON in an import", "line 1: This is not valid JSON",
         [] { return importOutcome("{\"body\":" + nestedJson(MiB) + '}'); }},
        {"XML entities", "<a>&e9;</a>",
         [] {
             QString xml = "<!DOCTYPE a [<!ENTITY e0 SYSTEM 'entity.txt'>";
             for (int level = 1; level <= 9; ++level)
                 xml += QString("<!ENTITY e%1 '%2'>").arg(level).arg(QString("&e%1;").arg(level - 1).repeated(99));
             return formatted(xml.toUtf8() + "]><a>&e9;</a>");
         }},
        {"too many lines to compare", "Only the first",
         [] {
             const Comparison both = compareMessages(samples::text(QByteArray(16 * MiB, '\n')), samples::text({}));
             return both.rows.back().left.toString();
         }},
        {"too many CSV columns", "otherProperties",
         [] { return csvOf(samples::text({}, manyProperties(CsvPropertyColumns + 1))); }},
        {"a huge configuration file", "too large",
         [] {
             const QTemporaryDir folder;
             writeFile(folder.filePath("big"), QByteArray(ConfigFileBytes + 1, '#'));
             return outcome(readPropertiesFile(folder.filePath("big")));
         }},
        {"a number of combining marks", "not a whole number",
         [] { return outcome(parsePropertyValue("int", QString("\u0301\u0316").repeated(MiB))).right(100); }},
    };
}

std::vector<Case> casesAtALimit()
{
    return {
        {"the most properties", Done, [] { return sendOutcome(PropertiesPerMessage); }},
        {"the deepest Java object", Done, [] { return outcome(bodyText(object(nestedArrays(JavaObjectDepth - 1)))); }},
        {"the deepest JSON", Done, [] { return formatted(nestedJson(JsonDepth)); }},
        {"LIKE with many wildcards", Done,
         [] {
             const Selector like = must(Selector::parse("p LIKE '" + QString("%a").repeated(30'000) + "%b'"));
             return doneIf(!like.matches(samples::text({}, {{"p", QString(UtfBytes, 'a')}})));
         }},
    };
}

std::vector<Case> growingCases(qsizetype many)
{
    return {
        {"deep XML", Done,
         [many] { return formatted(QByteArray("<a>").repeated(many) + QByteArray("</a>").repeated(many)); }},
        {"many packets in one read", Done,
         [many] {
             PacketReader reader;
             reader.feed(samples::text("x").bytes().repeated(many));
             qsizetype count = 0;
             while (must(reader.next(MiB)))
                 ++count;
             return doneIf(count == many);
         }},
        {"many STOMP heart-beats", Done, [many] { return stompOutcome(QByteArray(20 * many, '\n')); }},
        {"a STOMP body in small pieces", Done,
         [many] {
             StompReader reader;
             reader.feed("SEND\n\n");
             for (qsizetype piece = 0; piece < many; ++piece) {
                 reader.feed(QByteArray(200, 'x'));
                 must(reader.next(StompVersion::V12, GiB));
             }
             reader.feed(QByteArray(1, '\0'));
             return doneIf(must(reader.next(StompVersion::V12, GiB)).value().body.size() == many * 200);
         }},
        {"a search that nearly matches everywhere", Done,
         [many] {
             const QString run(10'000, 'a');
             const Packet message = samples::text(QByteArray(20 * many, 'a'));
             return doneIf(!SearchQuery(run + 'b').matches(message) && !SearchQuery('b' + run).matches(message)
                           && !SearchQuery("(a*)*b").matches(message));
         }},
        {"a large object that is referred to often", Done,
         [many] {
             const Packet message = object(
                 arrayOf(many, 's' + classOf("C") + QByteArray(many, 'p') + 'x' + reference(3).repeated(many - 1)));
             return doneIf(must(bodyText(message)).count("the same object") == many - 1
                           && !SearchQuery("absent").matches(message));
         }},
        {"a map of two long keys, repeated", Done,
         [many] {
             const QByteArray key(5 * many, 'k');
             const QByteArray map = JavaMagic + 's' + classOf("java.util.HashMap") + 'p' + longString(key + 'a') + 'p'
                                    + longString(key + 'b') + 'p'
                                    + (reference(2) + 'p' + reference(3) + 'p').repeated(many / 4) + 'x';
             return doneIf(std::ssize(must(bodyEntries(BodyType::Map, map))) == many / 2 + 2);
         }},
        {"shared values that are written again", Done,
         [many] {
             const std::vector<JavaValue> two{QString(5 * many, 'x'), QByteArray(5 * many, 'y')};
             std::vector<JavaValue> values;
             while (std::ssize(values) < many / 10)
                 values.insert(values.end(), two.begin(), two.end());
             const std::vector<JavaValue> back = must(readJavaStream(writeJavaStream(values)));
             return doneIf(back.size() == values.size() && std::equal(two.rbegin(), two.rend(), back.rbegin()));
         }},
        {"one property name, repeated, in CSV", "property:" + DmqProperty::Comment,
         [many] { return csvOf(samples::text({}, manyProperties(many / 2, DmqProperty::Comment))); }},
        {"two long texts with nothing in common", "The bodies differ",
         [many] {
             return compareMessages(samples::text(QByteArray("a\n").repeated(many)),
                                    samples::text(QByteArray("b\n").repeated(many)))
                 .summary;
         }},
        {"a long import", Done, [many] { return importOutcome(QByteArray("{\"body\":\"x\"}\n").repeated(many / 10)); }},
        {"a value continued over many lines", Done,
         [many] {
             const Settings read = must(parseProperties("a=" + QString("x\\\\\\\n").repeated(5 * many) + 'x'));
             return doneIf(read.value("a").size() == 10 * many + 1);
         }},
        {"a log of records that never end", Done,
         [many] { return doneIf(std::ssize(LogParser().feed(QByteArray("[#|x\n").repeated(many))) == many - 1); }},
        {"a long log", Done,
         [many] {
             const QByteArray log = formatLogRecord(1000, LogLevel::Info, "x").repeated(many / 4);
             return doneIf(std::ssize(LogParser().feed(log)) == many / 4);
         }},
    };
}

} // namespace mqdesk::hostile
