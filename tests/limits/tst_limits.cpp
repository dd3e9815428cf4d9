// Each case runs in a process of its own, under a cap on memory and on processor time. Work that grew faster than its
// input would overrun a cap a hundredfold, so a busy machine makes no difference.

#include "base/bytesize.h"
#include "client/brokeraccess.h"
#include "content/bodytext.h"
#include "content/comparison.h"
#include "content/decodedbody.h"
#include "content/messagefile.h"
#include "content/searchquery.h"
#include "hostileinput.h"
#include "log/logparser.h"
#include "message/body.h"
#include "message/selector.h"
#include "tests/core/support/brokerrig.h"
#include "tests/core/support/files.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"
#include "wire/stompframe.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace mqdesk;
using namespace mqdesk::hostile;
using namespace mqdesk::limits;

namespace {

struct Case
{
    QByteArray name;
    QString expected; ///< Part of what `run` returns.
    QString (*run)();
    qint64 memoryBytes = 400 * MiB;
};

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

/// At a limit, or of a size at which the square could not be had.
std::vector<Case> casesWithinTheLimits()
{
    constexpr qsizetype Many = 200'000;
    return {
        {"the most properties", Done, [] { return sendOutcome(PropertiesPerMessage); }},
        {"the deepest Java object", Done, [] { return outcome(bodyText(object(nestedArrays(JavaObjectDepth - 1)))); }},
        {"the deepest JSON", Done, [] { return formatted(nestedJson(JsonDepth)); }},
        {"deep XML", Done,
         [] { return formatted(QByteArray("<a>").repeated(Many) + QByteArray("</a>").repeated(Many)); }},
        {"many packets in one read", Done,
         [] {
             PacketReader reader;
             reader.feed(samples::text("x").bytes().repeated(Many));
             qsizetype count = 0;
             while (must(reader.next(MiB)))
                 ++count;
             return doneIf(count == Many);
         }},
        {"many STOMP heart-beats", Done, [] { return stompOutcome(QByteArray(4 * MiB, '\n')); }},
        {"a STOMP body in small pieces", Done,
         [] {
             StompReader reader;
             reader.feed("SEND\n\n");
             for (qsizetype piece = 0; piece < Many; ++piece) {
                 reader.feed(QByteArray(200, 'x'));
                 must(reader.next(StompVersion::V12, GiB));
             }
             reader.feed(QByteArray(1, '\0'));
             return doneIf(must(reader.next(StompVersion::V12, GiB)).value().body.size() == Many * 200);
         }},
        {"LIKE with many wildcards", Done,
         [] {
             const Selector like = must(Selector::parse("p LIKE '" + QString("%a").repeated(30'000) + "%b'"));
             return doneIf(!like.matches(samples::text({}, {{"p", QString(UtfBytes, 'a')}})));
         }},
        {"a search that nearly matches everywhere", Done,
         [] {
             const QString run(10'000, 'a');
             const Packet message = samples::text(QByteArray(4 * MiB, 'a'));
             return doneIf(!SearchQuery(run + 'b').matches(message) && !SearchQuery('b' + run).matches(message)
                           && !SearchQuery("(a*)*b").matches(message));
         }},
        {"a large object that is referred to often", Done,
         [] {
             const Packet message = object(
                 arrayOf(Many, 's' + classOf("C") + QByteArray(Many, 'p') + 'x' + reference(3).repeated(Many - 1)));
             return doneIf(must(bodyText(message)).count("the same object") == Many - 1
                           && !SearchQuery("absent").matches(message));
         }},
        {"a map of two long keys, repeated", Done,
         [] {
             const QByteArray key(MiB, 'k');
             const QByteArray map = JavaMagic + 's' + classOf("java.util.HashMap") + 'p' + longString(key + 'a') + 'p'
                                    + longString(key + 'b') + 'p'
                                    + (reference(2) + 'p' + reference(3) + 'p').repeated(Many / 4) + 'x';
             return doneIf(std::ssize(must(bodyEntries(BodyType::Map, map))) == Many / 2 + 2);
         }},
        {"shared values that are written again", Done,
         [] {
             const std::vector<JavaValue> two{QString(MiB, 'x'), QByteArray(MiB, 'y')};
             std::vector<JavaValue> many;
             while (std::ssize(many) < Many / 10)
                 many.insert(many.end(), two.begin(), two.end());
             const std::vector<JavaValue> back = must(readJavaStream(writeJavaStream(many)));
             return doneIf(back.size() == many.size() && std::equal(two.rbegin(), two.rend(), back.rbegin()));
         }},
        {"one property name, repeated, in CSV", "property:" + DmqProperty::Comment,
         [] { return csvOf(samples::text({}, manyProperties(Many / 2, DmqProperty::Comment))); }},
        {"two long texts with nothing in common", "The bodies differ",
         [] {
             return compareMessages(samples::text(QByteArray("a\n").repeated(Many)),
                                    samples::text(QByteArray("b\n").repeated(Many)))
                 .summary;
         }},
        {"a long import", Done, [] { return importOutcome(QByteArray("{\"body\":\"x\"}\n").repeated(Many / 10)); }},
        {"a value continued over many lines", Done,
         [] {
             const Settings read = must(parseProperties("a=" + QString("x\\\\\\\n").repeated(5 * Many) + 'x'));
             return doneIf(read.value("a").size() == 10 * Many + 1);
         }},
        {"a log of records that never end", Done,
         [] { return doneIf(std::ssize(LogParser().feed(QByteArray("[#|x\n").repeated(Many))) == Many - 1); }},
        {"a long log", Done,
         [] {
             const QByteArray log = formatLogRecord(1000, LogLevel::Info, "x").repeated(Many / 4);
             return doneIf(std::ssize(LogParser().feed(log)) == Many / 4);
         }},
    };
}

std::vector<Case> allCases()
{
    std::vector<Case> all = casesPastALimit();
    for (const Case& within : casesWithinTheLimits())
        all.push_back(within);
    return all;
}

int runCapped(const Case& chosen)
{
#ifdef Q_OS_LINUX
    // A sanitizer reserves terabytes, and slows everything down.
    const bool isSanitized = QByteArray(MQDESK_SANITIZERS).size() > 0;
    const rlim_t seconds = isSanitized ? 200 : 20;
    const rlimit processor{seconds, seconds};
    const rlimit memory{rlim_t(chosen.memoryBytes), rlim_t(chosen.memoryBytes)};
    if (setrlimit(RLIMIT_CPU, &processor) != 0 || (!isSanitized && setrlimit(RLIMIT_DATA, &memory) != 0))
        qFatal("Cannot set the caps");
#endif
    std::puts(qUtf8Printable(chosen.run()));
    return 0;
}

/// The value of `64 * KiB`, `2 * GiB - 1` and `20'000`, or of `64 KiB`, `2 GiB - 1` and `20,000`.
qint64 valueOf(QString text)
{
    static const QMap<QString, qint64> units{{"KiB", KiB}, {"MiB", MiB}, {"GiB", GiB}, {"Mi", MiB}, {"s", 1}};
    text.remove(QRegularExpression("[',*]"));
    qint64 product = 1;
    for (const QString& factor : text.section('-', 0, 0).split(' ', Qt::SkipEmptyParts))
        product *= units.value(factor, factor.toLongLong());
    return product - text.section('-', 1).toLongLong();
}

QStringList limitsIn(const QString& path, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(contentOf(MQDESK_SOURCE_DIR + path)))
        found += match.captured(1) + '=' + QString::number(valueOf(match.captured(2)));
    found.sort();
    return found;
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void theTableStatesEveryLimit()
    {
        const QStringList inCode = limitsIn("/core/base/limits.h", R"(constexpr \S+ (\w{4,})(?: = |\{)([^;}]+))");
        QVERIFY(inCode.contains("PacketBytesFromBroker=" + QString::number(PacketBytesFromBroker)));
        QCOMPARE(limitsIn("/docs/reliability.md", R"(\n\| `([A-Z]\w+)` \| ([^|]+) \|)"), inCode);
        QVERIFY(BrokerAccess().timeout == ClientTimeout);
    }

    void staysUnderTheCaps_data()
    {
        QTest::addColumn<QString>("expected");
        for (const Case& each : allCases())
            QTest::newRow(each.name) << each.expected;
    }

    void staysUnderTheCaps()
    {
        QFETCH(QString, expected);
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"--capped", QTest::currentDataTag()});
        QVERIFY(child.waitForFinished(-1));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0,
                 "It crashed or overran a cap. " + child.readAllStandardError());
        VERIFY_CONTAINS(QString::fromUtf8(child.readAllStandardOutput()), expected);
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    for (const Case& each : allCases()) {
        if (QCoreApplication::arguments().mid(1) == QStringList{"--capped", each.name})
            return runCapped(each);
    }
    LimitsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_limits.moc"
