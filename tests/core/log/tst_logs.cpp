#include "base/limits.h"
#include "base/text.h"
#include "log/logbrowser.h"
#include "log/logstream.h"
#include "log/rotatedset.h"
#include "tests/core/log/samples.h"
#include "tests/support/cmdrun.h"
#include "tests/support/files.h"
#include "tests/support/gzipped.h"
#include "tests/support/must.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace mqdesk;
using namespace mqdesk::samples;

namespace {

QByteArray recoded(const QByteArray& utf8, const char* encoding)
{
    return QStringEncoder(encoding)(QString::fromUtf8(utf8));
}

/// `level|code|event|reason|destination|text` for each record.
QStringList described(const std::vector<LogRecord>& records)
{
    QStringList lines;
    for (const LogRecord& one : records)
        lines +=
            QStringList{one.level, one.code, QString::number(int(one.event)), one.reasonCode, one.destination, one.text}
                .join('|');
    return lines;
}

const LogStatus& caughtUp(LogBrowser& browser)
{
    while (browser.advance().hasMore) {
    }
    return browser.advance();
}

std::vector<LogRecord> shownBy(LogBrowser& browser)
{
    const LogStatus status = caughtUp(browser);
    std::vector<LogRecord> records;
    for (const LogRow& row : must(browser.rows(status.layout, 0, status.rows)))
        records.push_back(row.record);
    return records;
}

QString textsOf(const std::vector<LogRecord>& records)
{
    QStringList texts;
    for (const LogRecord& record : records)
        texts += record.text + (record.isCut ? "…" : "");
    return texts.join(',');
}

CmdRun listLog(const QStringList& arguments, const QByteArray& input = {})
{
    return runCmd(QStringList{"list", "log"} + arguments, {}, input);
}

const QByteArray Bracketed =
    "[2026-12-25T08:05:24.000+0000] [Payara 5.2] [WARNING] [] [imq.log.Logger] [tid: _ThreadID=1 "
    "_ThreadName=jms[0]] [timeMillis: 1798185924000] [levelValue: 900] ";

/// Takes apostrophes for quotes, which moc cannot read in a raw string.
QByteArray jsonRecord(const QByteArray& fields)
{
    return QByteArray("{'Timestamp':'2026-12-25T17:05:24.000+0900','Level':'INFO','ThreadID':'42'," + fields + "}\n")
        .replace('\'', '"');
}

} // namespace

class LogsTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString file(const QString& name, const QByteArray& bytes, QIODevice::OpenMode mode = QIODevice::WriteOnly)
    {
        writeFile(m_folder->filePath(name), bytes, mode);
        return m_folder->filePath(name);
    }

private slots:
    void init() { m_folder.emplace(QDir::tempPath() + "/ログ logs-XXXXXX"); }

    void readsEachFormat_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("expected");
        const QString death = "INFO|B1147|1|B0054|Q:orders|" + moved(8);
        const QString refusal =
            "[B2011]: Storing from IMQConn[a,b] failed:\nBrokerException: [B4120]: Can not add message " + id(4)
            + " to destination prices [Topic]. Full.";
        QTest::newRow("4.5") << "# 1798185924000 Do not modify this line\n" + classic(moved(8)) << QStringList{death};
        QTest::newRow("5.1") << wrapped(moved(8)) << QStringList{death};
        QTest::newRow("4.5, several lines")
            << classic("WARNING " + refusal) + classic("next")
            << QStringList{"WARNING|B2011|4|B4120|T:prices|" + refusal, "INFO||0|||next"};
        QTest::newRow("5.1, several lines")
            << wrapped(refusal, "WARNING") << QStringList{"WARNING|B2011|4|B4120|T:prices|" + refusal};
        QTest::newRow("Interstage") << classic("IJMQ_B1146: from Q:a because IJMQ_B0053: old")
                                    << QStringList{
                                           "INFO|B1146|2|B0053|Q:a|IJMQ_B1146: from Q:a because IJMQ_B0053: old"};
        QTest::newRow("a code that is only quoted") << classic("[B1066]: because [B1147]: Q:a")
                                                    << QStringList{"INFO|B1066|0|B1147||[B1066]: because [B1147]: Q:a"};
        QTest::newRow("Japanese") << classic("[B1145]: 元の送信先Q:quotesのメッセージ")
                                  << QStringList{"INFO|B1145|3||Q:quotes|[B1145]: 元の送信先Q:quotesのメッセージ"};
        QTest::newRow("Japanese warning")
            << classic("警告 [B2011]: 失敗 [B4120]: 送信先prices [トピック]に")
            << QStringList{"警告|B2011|4|B4120|T:prices|[B2011]: 失敗 [B4120]: 送信先prices [トピック]に"};
        QTest::newRow("GlassFish 3 around 4.5")
            << wrapped(classic(moved(8)).trimmed())
            << QStringList{"INFO|B1147|1|B0054|Q:orders|" + classic(moved(8)).trimmed()};
        QTest::newRow("GlassFish around 5.1")
            << wrapped(wrapped(moved(8))) << QStringList{"INFO|B1147|1|B0054|Q:orders|" + wrapped(moved(8)).trimmed()};
        QTest::newRow("Payara") << Bracketed + "[[\n  " + moved(8).toUtf8() + "]]\n\nstray\n" + Bracketed + "short\n"
                                << QStringList{"WARNING" + death.mid(4), "||0|||stray", "WARNING||0|||short"};
        QTest::newRow("Payara around 5.1")
            << Bracketed + "[[\n  " + wrapped(moved(8)).trimmed() + "]]\n"
            << QStringList{"WARNING|B1147|1|B0054|Q:orders|" + wrapped(moved(8)).trimmed()};
        QTest::newRow("JSON") << classic("old") + jsonRecord(R"('LogMessage':')" + moved(8).toUtf8() + "'") + "stray\n"
                              << QStringList{"INFO||0|||old", death, "||0|||stray"};
        QTest::newRow("JSON with escapes") << jsonRecord(R"('LogMessage':'{\'Exception\':\'a\'} \u6ce8\/\\\r\nb')")
                                           << QStringList{"INFO||0|||{\"Exception\":\"a\"} 注/\\\nb"};
        QTest::newRow("JSON with a Throwable")
            << jsonRecord(R"('Throwable':{'Exception':'e','StackTrace':'s\n\tat x\n'},'LogMessage':'m')")
            << QStringList{"INFO||0|||m\ne\ns\n\tat x"};
        QTest::newRow("JSON with underscores")
            << QByteArray(
                   R"({'_Timestamp': 'today', '_Level': 'FINE', '_TimeMillis': 1798185924000, '_LogMessage': 'a'})")
                   .replace('\'', '"')
            << QStringList{"FINE||0|||a"};
        QTest::newRow("JSON cut by a crash") << jsonRecord(R"('LogMessage':'abc')").chopped(4) + '\n' + classic("next")
                                             << QStringList{"INFO||0|||ab", "INFO||0|||next"};
        QTest::newRow("other JSON") << "{\"a\":1}\n"_ba << QStringList{"||0|||{\"a\":1}"};
        QTest::newRow("inner brackets") << Bracketed + "[[\n  a [[1]]\nb [2]]]\nstray\n" + Bracketed
                                               + "[[\n  [Ljava]]\n\n" + classic("c")
                                        << QStringList{"WARNING||0|||a [[1]]\nb [2]", "||0|||stray",
                                                       "WARNING||0|||[Ljava", "INFO||0|||c"};
        QTest::newRow("colours") << classic("old") + "\x1b[0m" + wrapped("a \x1b[1mb\x1b[m c", "\x1b[1;92mINFO\x1b[0m")
                                        + "\x1b[0m\n\x1b[33m" + classic("\x1b[1mWARNING\x1b[0m d") + Bracketed
                                        + "[[\n  \x1b[31me]]\x1b[0m\nstray\n"
                                 << QStringList{"INFO||0|||old", "INFO||0|||a b c", "WARNING||0|||d", "WARNING||0|||e",
                                                "||0|||stray"};
        QTest::newRow("an upgrade") << classic("old") + wrapped("new") << QStringList{"INFO||0|||old", "INFO||0|||new"};
        QTest::newRow("no format") << "  indented\n\n# note\n[B1145]: x\nlast"_ba
                                   << QStringList{"||0|||  indented", "||0|||# note", "|B1145|3|||[B1145]: x",
                                                  "||0|||last"};
        QTest::newRow("unknown month") << "[25/Xyzzy/2026:17:05:24 JST] a\n"_ba
                                       << QStringList{"INFO||0|||[25/Xyzzy/2026:17:05:24 JST] a"};
        QTest::newRow("zeros after a truncation") << QByteArray(5000, 0) + classic("a") << QStringList{"INFO||0|||a"};
    }

    void readsEachFormat()
    {
        QFETCH(QByteArray, bytes);
        QTEST(described(must(parseLog(bytes))), "expected");
        QTEST(described(must(parseLog(QByteArray(bytes).replace("\n", "\r\n")))), "expected");
        LogBrowser whole(file("whole.log", bytes));
        QTEST(described(shownBy(whole)), "expected");

        const QByteArray written = bytes.right(800);
        LogBrowser following(file("growing.log", bytes.chopped(written.size())));
        for (const char byte : written) {
            file("growing.log", QByteArray(1, byte), QIODevice::Append);
            caughtUp(following);
        }
        QTEST(described(shownBy(following)), "expected");
    }

    void knowsALevelInAnyLanguageOrColour()
    {
        const auto records = must(parseLog(
            QByteArray(Bracketed).replace("WARNING", "VAROITUS") + "a\n"
            + jsonRecord("'LevelValue':'1000','LogMessage':'b'").replace("INFO", "VAKAVA") + wrapped("c", "警告")
            + "[#|2026-12-25T17:05:24.000+0900\x1b[1;91m|VAKAVA|\x1b[0mv|l|_LevelValue=1000;|d|#]\n"
            + "[#|2026-12-25T17:05:24.000+0900|情報|v|l|_LevelValue=800;|_LevelValue=900;|#]\n"
            + "[#|2026-12-25T17:05:24.000+0900|FORCE|v|l|_LevelValue=1100;|f|#]\n"));
        QList<LogLevel> levels;
        for (const LogRecord& record : records)
            levels += record.severity;
        using enum LogLevel;
        QCOMPARE(levels, (QList{Warning, Error, Warning, Error, Info, Info}));
        QCOMPARE(records.at(3).utcOffset, 9 * 3600);
    }

    void knowsEachRefusalAtALimit()
    {
        for (const char* text : {"[B4026]: a", "ERROR [B4188]: a", "[B4183]: a", "[B2076]: a", "[B2011]: a\n[B4303]: b",
                                 "[B2009]: a\n[B4006]: b", "[B2106]: a\n[B4182]: b", "[B3229]: a [B4304]: b"})
            QCOMPARE(must(parseLog(classic(text))).at(0).event, LogEvent::LimitReached);
        QCOMPARE(must(parseLog(classic("[B2009]: a\n[B4008]: b"))).at(0).event, LogEvent::Other);
    }

    void readsACapturedLog_data()
    {
        QTest::addColumn<QByteArray>("prefix");
        QTest::addColumn<QByteArray>("end");
        const QByteArray stamp = "2026-12-25T08:05:25.123456789Z ";
        for (const QByteArray& prefix :
             QByteArrayList{"mq_1  | ", "\x1b[36mmq_1  |\x1b[0m ", "\x1b[36mmq-1  | \x1b[0m", stamp, "mq-1  | " + stamp,
                            stamp + "stdout F ", "[pod/mq-0/mq] "})
            QTest::newRow(prefix.toPercentEncoding()) << prefix << "\n"_ba;
        QTest::newRow("CR") << QByteArray() << "\r"_ba;
        QTest::newRow("json-file") << "{\"log\":\""_ba
                                   << "\\n\",\"stream\":\"stdout\"}\n"_ba;
    }

    void readsACapturedLog()
    {
        QFETCH(QByteArray, prefix);
        QFETCH(QByteArray, end);
        const QByteArray plain = "starting\n" + (wrapped(moved(1, "注文")) + classic("a\n  b | c")).repeated(700);
        QByteArray bytes;
        for (const QByteArray& line : plain.chopped(1).split('\n'))
            bytes += prefix + line + end;
        const QByteArray last = prefix + 'z';
        const QStringList expected = described(must(parseLog(plain + 'z')));
        QCOMPARE(described(must(parseLog(bytes + last))), expected);
        LogBrowser browser(file("log.txt", bytes));
        for (const char byte : last) {
            caughtUp(browser);
            file("log.txt", QByteArray(1, byte), QIODevice::Append);
        }
        QCOMPARE(described(shownBy(browser)), expected);
    }

    void takesNoOtherTextForAPrefix()
    {
        QCOMPARE(textsOf(must(parseLog("INFO | a\n"))), "INFO | a");
        QCOMPARE(must(parseLog(wrapped("a\nmq_1 | " + classic("b")))).size(), 1U);
        QCOMPARE(textsOf(must(
                     parseLog("2026-12-25T08:05:25Z stdout P " + classic("a") + "2026-12-25T08:05:25Z stdout F b"))),
                 "ab");
    }

    void namesTheThread()
    {
        QStringList threads;
        for (const LogRecord& record : must(parseLog(classic("_ThreadID=7") + wrapped("a") + Bracketed + "[[\n  b]]\n"
                                                     + jsonRecord(R"('LogMessage':'_ThreadID=7')"))))
            threads += record.thread;
        QCOMPARE(threads, (QStringList{"", "1", "1", "42"}));
    }

    void releasesAWholeRecordWithoutALineBreak()
    {
        for (const QByteArray& bytes :
             {jsonRecord(R"('LogMessage':'{a}')"), wrapped("{a}"), QByteArray(Bracketed + "[[\n  {a}]]")}) {
            const qsizetype half = bytes.indexOf("a}") + 2;
            LogParser parser;
            QVERIFY(parser.feed(bytes.left(half)).empty() && parser.settle().empty());
            const QString fed = textsOf(parser.feed(bytes.trimmed().mid(half)));
            QCOMPARE(fed + textsOf(parser.settle()), "{a}");
            QVERIFY(parser.feed("\n\n").empty() && parser.finish().empty());
        }
    }

    void filtersJsonByWhatItStandsFor()
    {
        LogBrowser browser(file("server.log", jsonRecord(R"('LogMessage':'[B1145]: Q:\u6ce8\n\'a\'')")));
        for (const char* text : {"注", "\"a\""}) {
            browser.setFilter({.destination = "Q:注", .text = text, .from = Moment, .until = Moment});
            QCOMPARE(shownBy(browser).size(), 1U);
        }
        QCOMPARE(caughtUp(browser).destinations, {"Q:注"});
    }

    void readsEachEncoding_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QString>("queue");
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "EUC-JP"}) {
            // In Shift_JIS, ポ, ー, ゾ and 表 end in the bytes of |, [, ] and a backslash.
            for (const char* queue : {"注文", "ポートゾーン表"})
                QTest::addRow("%s %s", encoding, queue) << QByteArray(encoding) << QByteArray() << queue;
        }
        QTest::newRow("UTF-8 with a mark") << "UTF-8"_ba
                                           << "\xef\xbb\xbf"_ba
                                           << "注文";
        QTest::newRow("UTF-16 with a mark") << "UTF-16LE"_ba
                                            << "\xff\xfe"_ba
                                            << "𠮷野家";
        QTest::newRow("Western") << "ISO-8859-1"_ba << QByteArray() << "Aufträge";
    }

    void readsEachEncoding()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QByteArray, mark);
        QFETCH(QString, queue);
        // The first word that shows the encoding comes long after the start.
        const QByteArray text =
            classic(QString(999, 'x')).repeated(300) + classic(moved(1, queue)) + wrapped(moved(2, queue));
        const QByteArray bytes = mark + recoded(text, encoding);
        for (const QByteArray& stored : {bytes, gzipped(bytes)}) {
            const auto records = must(parseLog(stored));
            QCOMPARE(records.size(), 302U);
            QCOMPARE(records.front().time, Moment);
            QCOMPARE(records.back().text, moved(2, queue));
            LogBrowser browser(file("log.txt", stored));
            browser.setFilter({.destination = "Q:" + queue, .text = queue});
            QCOMPARE(textsOf(shownBy(browser)), moved(1, queue) + ',' + moved(2, queue));
            QCOMPARE(caughtUp(browser).encodings, {encoding});
            QCOMPARE(caughtUp(browser).destinations, {"Q:" + queue});
        }
    }

    void decodesKnownBytesAndObeysTheUser()
    {
        QCOMPARE(textsOf(must(parseLog("\x92\x8d\x95\xb6"))), "注文");
        QCOMPARE(textsOf(must(parseLog("\xc3\xed\xca\xb8"))), "注文");
        QCOMPARE(textsOf(must(parseLog("\xc3\xed\xca\xb8", {.encoding = "ISO-8859-1"}))), "ÃíÊ¸");
        QCOMPARE(textsOf(must(parseLog(recoded("注文", "UTF-16BE"), {.encoding = "UTF-16BE"}))), "注文");
        QCOMPARE(textsOf(must(parseLog("注文\n\x92\x8d\x95\xb6\n"))), "注文,注文");
    }

    void joinsAPairThatTwoReadsSplit()
    {
        const QByteArray text = 'x' + "𠮷"_ba.repeated(20'000);
        QCOMPARE(textsOf(must(parseLog(recoded(text, "UTF-16LE")))), text);
    }

    void tellsOfAGuessedEncoding()
    {
        const QString path = file("log.txt", recoded(classic("It’s"), "windows-1252"));
        const CmdRun guessed = listLog({path});
        VERIFY_CONTAINS(guessed.lines().value(0), "It’s");
        VERIFY_CONTAINS(guessed.errors, "guessed to be windows-1252");
        QVERIFY(listLog({path, "--encoding", "windows-1252"}).errors.isEmpty());
    }

    void filtersRecords()
    {
        const LogRecord first{.text = "first", .event = LogEvent::Moved, .destination = "Q:a"};
        const LogRecord second{.text = "second", .event = LogEvent::Dropped, .destination = "Q:b"};
        const auto accepted = [&](const LogFilter& filter) {
            std::vector<LogRecord> records{first, {.text = "started"}, second};
            std::erase_if(records, [&](const LogRecord& record) { return !filter.accepts(record); });
            return textsOf(records);
        };
        QCOMPARE(accepted({}), "first,second");
        QCOMPARE(accepted({.events = LogFilter::Events::All, .text = "ST"}), "first,started");
        QCOMPARE(accepted({.destination = "Q:b"}), "second");
        QCOMPARE(accepted({.events = LogFilter::Events::One, .event = LogEvent::Moved}), "first");
    }

    void readsTimes_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("utc");
        const auto row = [](const QByteArray& written, const char* utc, const char* encoding = "UTF-8") {
            QTest::addRow("%s in %s", written.constData(), encoding) << recoded(written, encoding) << utc;
        };
        for (const char* month :
             {"Dec", "12", "12月", "déc.", "Dez", "dic", "十二月", "12월", "дек", "XII", "gru", "joulu", "thg 12"})
            row("25/"_ba + month + "/2026:17:05:24 JST", "2026-12-25T08:05:24Z");
        row("25/12月/2026:17:05:24 JST", "2026-12-25T08:05:24Z", "Shift_JIS");
        row("25/déc./2026:17:05:24 CET", "2026-12-25T16:05:24Z", "ISO-8859-1");
        row("25/дек/2026:17:05:24 MSK", "2026-12-25T14:05:24Z", "windows-1251");
        row("01/02/2026:00:00:00 UTC", "2026-02-01T00:00:00Z");
        row("01/Mär/2026:12:00:00 MEZ", "2026-03-01T11:00:00Z");
        row("01/Mrz/2026:12:00:00 MEZ", "2026-03-01T11:00:00Z");
        row("01/juil./2026:12:00:00 CEST", "2026-07-01T10:00:00Z");
        row("01/Sept/2026:12:00:00 PDT", "2026-09-01T19:00:00Z");
        row("25/ธ.ค./2569:15:05:24 ICT", "2026-12-25T08:05:24Z");
        row("25/Dec/2026:05:05:24 GMT-03:00", "2026-12-25T08:05:24Z");
        row("25/Dec/2026:13:50:24 GMT+05:45", "2026-12-25T08:05:24Z");
        row("2026-12-25T05:05:24.000-0300", "2026-12-25T08:05:24Z");
    }

    void readsTimes()
    {
        QFETCH(QByteArray, written);
        const EpochMs time = must(parseLog('[' + written + "] text\n")).at(0).time;
        QTEST(QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODate), "utc");
    }

    void looksForEventsOnlyIfAsked()
    {
        const QString path = file("log.txt", samples::classic(samples::moved(1)).repeated(3));
        for (const bool findsEvents : {true, false}) {
            int found = 0;
            must(mergeLogs({path}, {.findsEvents = findsEvents}, [&](const QString&, const LogRecord& record) {
                found += record.messageId.isEmpty() ? 0 : 1;
            }));
            QCOMPARE(found, findsEvents ? 3 : 0);
        }
    }

    void settlesOrAdmitsAnAmbiguousZone()
    {
        const QByteArray china = "[25/Dec/2026:16:05:24 CST] a\n";
        const auto zoneOf = [&](const QByteArray& bytes, const LogOptions& options = {}) {
            LogBrowser browser(file("log.txt", bytes), options);
            const LogZone zone = caughtUp(browser).zones.at(0);
            return zone.isAssumed ? "assumed" : zone.text();
        };
        QCOMPARE(zoneOf(china), "assumed");
        QCOMPARE(zoneOf("[25/Dec/2026:16:05:24 XYZ] a\n"), "assumed");
        QCOMPARE(zoneOf("# 1798185923950 Do not modify this line\n" + china), "CST (UTC+08:00)");
        QCOMPARE(zoneOf(china, {.zone = QTimeZone(8 * 3600)}), "CST (UTC+08:00)");
        QCOMPARE(zoneOf(classic("a"), {.zone = QTimeZone(8 * 3600)}), "JST (UTC+08:00)");
        QCOMPARE(zoneOf(wrapped("a"), {.zone = QTimeZone(8 * 3600)}), "UTC+09:00");
        QCOMPARE(zoneOf("[25/Dec/2026:16:05:24 UTC] a\n", {.zone = QTimeZone(8 * 3600)}), "UTC");
        const QByteArray sydney = "[25/Dec/2026:19:05:24 EST] a\n";
        QCOMPARE(zoneOf(sydney), "EST (UTC-05:00)");
        QCOMPARE(zoneOf("# 1798185923950 x\n" + sydney), "EST (UTC+11:00)");
        QCOMPARE(zoneOf("# 1798185923950 x\n" + classic("a", 30)), "JST (UTC+09:00)");
        QCOMPARE(zoneOf(sydney, {.zone = QTimeZone("Australia/Sydney")}), "EST (UTC+11:00)");
        const auto twice = must(parseLog("[01/Nov/2026:01:30:00 EDT] a\n[01/Nov/2026:01:30:00 EST] b\n",
                                         {.zone = QTimeZone("America/New_York")}));
        QCOMPARE(twice.at(1).time - twice.at(0).time, 3'600'000);
    }

    void keepsWhatPrecedesDamageInGzip()
    {
        QCOMPARE(textsOf(must(parseLog(gzipped(classic("a")) + gzipped(classic("b"))))), "a,b");
        VERIFY_CONTAINS(causeOf(parseLog("PK\3\4 zip")), "other than gzip");
        for (const QByteArray& tail : {gzipped(classic("b")).left(12), "garbage"_ba}) {
            const QString path = file("log.txt.gz", gzipped(classic("a")) + tail);
            LogBrowser browser(path);
            QCOMPARE(shownBy(browser).at(0).time, Moment);
            VERIFY_CONTAINS(caughtUp(browser).problems.join(' '), "gzip data is");
            const CmdRun run = listLog({path});
            QCOMPARE(run.status, 1);
            QCOMPARE(run.lines().size(), 1);
            VERIFY_CONTAINS(run.errors, "gzip data is");
        }
    }

    void cutsAnOverlongRecordWithoutLosingText()
    {
        const QByteArray bytes = classic(QString(limits::LogRecordBytes + 1000, 'x')) + classic("next");
        LogBrowser browser(file("log.txt", bytes));
        for (const auto& records : {must(parseLog(bytes)), shownBy(browser)}) {
            QCOMPARE(records.size(), 3U);
            QCOMPARE(textsOf(records).count('x'), limits::LogRecordBytes + 1000 + 1);
        }
    }

    void findsTheRotatedSet()
    {
        const auto namesBeside = [&](const QString& own, const QString& others) {
            const QTemporaryDir folder;
            for (const QString& name : others.split(' '))
                writeFile(folder.filePath(name), {});
            return rotatedSet(folder.filePath(own)).join(' ').remove(folder.path() + '/');
        };
        QCOMPARE(namesBeside("log.txt", "log_1.txt log_2.txt.gz log.txt.lck login.txt"),
                 "log_2.txt.gz log_1.txt log.txt");
        QCOMPARE(namesBeside("log.txt.2", "log.txt log.txt.10.gz log.txt.1"),
                 "log.txt.10.gz log.txt.2 log.txt.1 log.txt");
        QCOMPARE(namesBeside("server.log", "server.log_2026-12-25T08-05-16 server.log_2026-12-24T09-00-00"),
                 "server.log_2026-12-24T09-00-00 server.log_2026-12-25T08-05-16 server.log");
        QCOMPARE(namesBeside("broker_1.log", "broker_2.log"), "broker_1.log");
        QVERIFY(isLogName("a/log.txt.3.gz") && isLogName("4.5.log") && !isLogName("log.jsonl"));
    }

    void followsRotationAndTruncation()
    {
        const QDir folder(m_folder->path());
        LogBrowser browser(folder.filePath("log.txt"));
        QVERIFY(caughtUp(browser).files.isEmpty());
        file("log_2.txt.gz", gzipped(classic("zero")));
        file("log.txt", classic("one", 1));
        QCOMPARE(textsOf(shownBy(browser)), "zero,one");
        const int layout = caughtUp(browser).layout;

        file("log.txt", classic("two", 2), QIODevice::Append);
        QVERIFY(QFile::rename(folder.filePath("log.txt"), folder.filePath("log_1.txt")));
        file("log.txt", classic("three", 3));
        QCOMPARE(textsOf(shownBy(browser)), "zero,one,two,three");
        QCOMPARE(caughtUp(browser).layout, layout);

        // As logrotate's copytruncate does it.
        file("log.txt.1", classic("three", 3) + classic("four", 4));
        file("log.txt", classic("five", 5));
        QCOMPARE(textsOf(shownBy(browser)), "zero,one,two,three,four,five");
        QCOMPARE(caughtUp(browser).vanished, 0);

        file("log.txt", classic("six, which is longer", 6));
        QCOMPARE(textsOf(shownBy(browser)), "zero,one,two,three,four,six, which is longer");
        QCOMPARE(caughtUp(browser).vanished, 1);
        const int revision = caughtUp(browser).revision;
        QCOMPARE(browser.advance().revision, revision);
    }

    void showsAHalfWrittenRecordAndThenAllOfIt()
    {
        const QByteArray record = wrapped(moved(1));
        const qsizetype half = record.indexOf("ders");
        LogBrowser browser(file("log.txt", record.left(half)));
        QVERIFY(textsOf(shownBy(browser)).endsWith("Q:or…"));
        file("log.txt", record.mid(half), QIODevice::Append);
        QCOMPARE(textsOf(shownBy(browser)), moved(1));
        QCOMPARE(caughtUp(browser).destinations, {"Q:orders"});
        QCOMPARE(caughtUp(browser).histogram.bars().at(0).records, 1);
    }

    void hasAPageBeforeTheLogIsRead()
    {
        LogBrowser browser(file("log.txt", classic(moved(1)).repeated(10'000)));
        const LogStatus first = browser.advance();
        QVERIFY(first.hasMore && first.percent < 50);
        QCOMPARE(must(browser.rows(first.layout, 0, 50)).size(), 50U);
        QCOMPARE(caughtUp(browser).rows, 10'000);
    }

    void filtersThroughTheIndexAsOnRecords()
    {
        QRandomGenerator random(7);
        QByteArray bytes;
        for (int number = 0; number < 400; ++number) {
            const QStringList texts{moved(number, "a"), moved(number, "注文"), "ERROR [B3100]: Ouch", "[B1145]: Q:a",
                                    "plain"};
            bytes += classic(texts[random.bounded(5)], number / 8);
        }
        bytes += classic(moved(8)) + classic(moved(18));
        LogBrowser browser(file("log.txt", bytes));
        using enum LogFilter::Events;
        for (const LogFilter& filter :
             std::initializer_list<LogFilter>{{},
                                              {Problems},
                                              {One, LogEvent::Dropped},
                                              {.destination = "Q:a"},
                                              {.events = All, .text = "oUCH"},
                                              {.text = "注"},
                                              {.text = "ID:" + id(8)},
                                              {.events = All, .from = Moment + 60'000, .until = Moment + 120'000}}) {
            auto expected = must(parseLog(bytes));
            std::erase_if(expected, [&](const LogRecord& record) { return !filter.accepts(record); });
            QVERIFY(!expected.empty() && expected.size() < 400);
            browser.setFilter(filter);
            QCOMPARE(described(shownBy(browser)), described(expected));
            int counted = 0;
            for (const LogHistogram::Bar& bar : caughtUp(browser).histogram.bars())
                counted += bar.records;
            QCOMPARE(counted, int(expected.size()));
        }
    }

    void widensTheHistogramWithoutLosingCounts()
    {
        LogHistogram histogram;
        const QList<EpochMs> times{Moment, Moment - 1, Moment + 3'600'000, Moment - 400 * 86'400'000LL};
        for (const EpochMs time : times)
            histogram.add(time, true);
        QVERIFY(std::ssize(histogram.bars()) <= LogHistogram::MostBars);
        for (qint64 bar = 0; bar < std::ssize(histogram.bars()); ++bar) {
            const auto isInside = [&](EpochMs time) {
                return time >= histogram.startOf(bar) && time < histogram.startOf(bar + 1);
            };
            QCOMPARE(histogram.bars()[bar].deadEvents, std::ranges::count_if(times, isInside));
        }
        QVERIFY(histogram.startOf(0) <= times[3] && times[2] < histogram.startOf(std::ssize(histogram.bars())));
    }

    void letsNoTextForgeARecordOrAnEvent()
    {
        const QStringList attempts{"\n" + classic(moved(1)), "|#]\n" + wrapped(moved(1)),
                                   " " + wrapped(moved(1)),  "\r\n" + Bracketed + moved(1),
                                   "x [B4120]: Q:a",         "IJMQ_B4120: Q:a",
                                   "[x] [B1147]: Q:a",       "|#"};
        for (const QString& name : attempts) {
            for (const char* form :
                 {"%1", "Refused the login of %1", "[B2011]: Refused message 1: Q:%1 does not exist"}) {
                const auto records =
                    must(parseLog(formatLogRecord(Moment, LogLevel::Info, QString(form).arg(name)) + classic("next")));
                QCOMPARE(records.size(), 2U);
                QCOMPARE(records[0].time, Moment);
                QCOMPARE(records[0].event, LogEvent::Other);
                QVERIFY(!records[0].isCut);
            }
        }
    }

    void listsFilesAsOneTimeline()
    {
        const QString live = file("log.txt", classic("WARNING two\nlines \x1b[2J", 2) + classic(moved(3), 4));
        const QString old = file("log_1.txt", "stray\n" + classic("one"));
        const QString other = file("other.log", classic("between", 3));
        QCOMPARE(listLog({live, other, old}).lines(),
                 (QStringList{"stray", "2026-12-25T17:05:24.000+09:00 INFO    one",
                              "2026-12-25T17:07:24.000+09:00 WARNING two lines  [2J",
                              "2026-12-25T17:08:24.000+09:00 INFO    between",
                              "2026-12-25T17:09:24.000+09:00 INFO    " + moved(3)}));
        QCOMPARE(listLog({live, "--rotated"}).lines().size(), 4);
        QCOMPARE(listLog({live, "-n", "orders", "--since", "2026-12-25T08:08Z"}).lines().size(), 1);
        QCOMPARE(listLog({"-", "--search", "ONE"}, gzipped(contentOf(old))).lines().size(), 1);

        const CmdRun dead = listLog({live, old, "--dead", "--json"});
        QCOMPARE(dead.status, 0);
        QCOMPARE(QJsonDocument::fromJson(dead.lines().join(' ').toUtf8()).object(),
                 (QJsonObject{{"time", "2026-12-25T08:09:24.000Z"},
                              {"zone", "UTC+09:00"},
                              {"level", "INFO"},
                              {"code", "B1147"},
                              {"event", "moved"},
                              {"reasonCode", "B0054"},
                              {"destination", "Q:orders"},
                              {"messageId", "ID:" + id(3)},
                              {"text", moved(3)},
                              {"incomplete", false},
                              {"file", live}}));
    }

    void followsOnTheCommandLine()
    {
        QProcess process;
        process.start(MQDESK_CMD, {"list", "log", "--follow", file("log.txt", classic("one"))});
        QByteArray output;
        QTRY_VERIFY_WITH_TIMEOUT((output += process.readAll()).contains("one"), 20'000);
        file("log.txt", classic("two", 1));
        QTRY_VERIFY_WITH_TIMEOUT((output += process.readAll()).contains("two"), 20'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(output.count('\n'), 2);
    }

    void namesTheCauseOfARefusal()
    {
        const QString path = file("log.txt", "[25/Dec/2026:16:05:24 CST] a\n");
        const QList<std::pair<QStringList, QString>> cases{{{}, "Name the log files"},
                                                           {{path, path + "x"}, "log.txtx"},
                                                           {{m_folder->path()}, "is a folder"},
                                                           {{path, "--encoding", "Klingon"}, "Klingon"},
                                                           {{path, "--zone", "Mars/Olympus"}, "Mars/Olympus"}};
        for (const auto& one : cases) {
            const CmdRun run = listLog(one.first);
            QCOMPARE(run.status, 1);
            QCOMPARE(run.lines(), QStringList());
            VERIFY_CONTAINS(run.errors, one.second);
        }
        VERIFY_CONTAINS(listLog({path}).errors, "Give --zone");
        QCOMPARE(listLog({path, "--zone", "UTC+08:00"}).lines(), {"2026-12-25T16:05:24.000+08:00 INFO    a"});
    }
};

QTEST_GUILESS_MAIN(LogsTest)
#include "tst_logs.moc"
