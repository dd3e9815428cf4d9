#include "app/cmd/command.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "base/encoding.h"
#include "base/fixedoffset.h"
#include "log/logfilter.h"
#include "log/logstream.h"
#include "log/rotatedset.h"

#include <QFileInfo>
#include <QThread>

#include <set>

namespace mqdesk {

namespace {

Result<LogOptions> logOptionsOf(const Invocation& call)
{
    LogOptions options{.encoding = call.value(u"encoding"_s).toUtf8()};
    if (call.has(u"encoding"_s))
        MQ_TRY(checkEncoding(options.encoding));
    if (call.has(u"zone"_s)) {
        const QByteArray id = call.value(u"zone"_s).toUtf8();
        if (!QTimeZone::isTimeZoneIdAvailable(id))
            return Error{ErrorCode::Invalid,
                         Tr::tr("--zone takes a time zone such as Asia/Shanghai or UTC+08:00, not “%1”.")
                             .arg(call.value(u"zone"_s))};
        options.zone = QTimeZone(id);
    }
    return options;
}

Result<LogFilter> logFilterOf(const Invocation& call)
{
    MQ_LET(from, call.time(u"since"_s));
    MQ_LET(until, call.time(u"until"_s));
    LogFilter filter{.events = call.has(u"dead"_s) ? LogFilter::Events::Dead : LogFilter::Events::All,
                     .text = call.value(u"search"_s).trimmed(),
                     .from = from,
                     .until = until};
    if (call.has(u"n"_s) || call.has(u"t"_s)) {
        MQ_LET(destination, call.destination());
        if (!call.has(u"n"_s))
            return Error{ErrorCode::Invalid, Tr::tr("-t needs the destination's name in -n.")};
        filter.destination = destination.uid();
    }
    return filter;
}

void printLogJson(const QString& path, const LogRecord& record)
{
    static const QStringList events{QString(), u"moved"_s, u"discarded"_s, u"dropped"_s, u"limit"_s};
    printJson({{u"time"_s, jsonTime(record.time)},
               {u"zone"_s, jsonText(record.time == 0 ? QString() : LogZone{.utcOffset = record.utcOffset}.text())},
               {u"level"_s, jsonText(record.level)},
               {u"code"_s, jsonText(record.code)},
               {u"event"_s, jsonText(events[int(record.event)])},
               {u"reasonCode"_s, jsonText(record.reasonCode)},
               {u"destination"_s, jsonText(record.destination)},
               {u"messageId"_s, jsonText(record.messageId)},
               {u"text"_s, record.text},
               {u"incomplete"_s, record.isCut},
               {u"file"_s, path}});
}

void printLogLine(const LogRecord& record)
{
    QString line = record.text;
    if (record.time != 0) {
        const QDateTime time = dateTimeAtOffset(record.time, record.utcOffset);
        line = time.toString(Qt::ISODateWithMs) + u' ' + record.level.leftJustified(7) + u' ' + line;
    }
    printResult(oneLine(line, line.size()));
}

Result<void> followLog(const Invocation& call, const LogOptions& options,
                       const std::function<void(const QString&, const LogRecord&)>& print)
{
    constexpr int PauseMs = 250;
    const QString path = call.files().front();
    if (call.files().size() > 1 || call.has(u"rotated"_s) || !QFileInfo(path).isFile())
        return Error{ErrorCode::Invalid, Tr::tr("--follow takes one file that exists, and cannot go with --rotated.")};
    cancelOnTerminationSignals(call.cancel());
    LogTail tail(path, options);
    QByteArray told = "UTF-8";
    while (!call.cancel().isCancelled()) {
        MQ_LET(batch, tail.read());
        if (options.encoding.isEmpty() && std::exchange(told, tail.parser().encoding()) != tail.parser().encoding())
            printGuessedEncoding(told);
        for (const LogRecord& record : batch.records)
            print(path, record);
        if (!batch.hasMore)
            QThread::msleep(PauseMs);
    }
    return {};
}

Result<void> listLogCommand(const Invocation& call)
{
    if (call.files().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Name the log files to read, or - for standard input.")};
    MQ_LET(options, logOptionsOf(call));
    MQ_LET(filter, logFilterOf(call));
    const auto print = [&, wantsJson = call.wantsJson()](const QString& path, const LogRecord& record) {
        if (filter.accepts(record))
            wantsJson ? printLogJson(path, record) : printLogLine(record);
    };
    if (call.has(u"follow"_s))
        return followLog(call, options, print);

    QStringList paths;
    for (const QString& path : call.files())
        paths += call.has(u"rotated"_s) ? rotatedSet(path) : QStringList{path};
    MQ_LET(report, mergeLogs(paths, options, print));
    for (const QByteArray& encoding : std::set(report.encodings.begin(), report.encodings.end())) {
        if (options.encoding.isEmpty())
            printGuessedEncoding(encoding);
    }
    if (const auto zone = std::ranges::find_if(report.zones, &LogZone::isAssumed); zone != report.zones.end())
        printProblem(Tr::tr("The log's time zone is not certain, and was taken as %1. Give --zone if that is wrong.")
                         .arg(oneLine(zone->text(), 100)));
    if (!report.problems.isEmpty())
        return Error{ErrorCode::Io, report.problems.join(u'\n')};
    return {};
}

} // namespace

std::vector<Command> logCommands()
{
    return {{.name = u"list log"_s,
             .run = listLogCommand,
             .flags = u"t n search since until"_s,
             .help = Tr::tr("The records of a broker's log files, one a line, in the order of time."),
             .example = u"log.txt --rotated --dead"_s,
             .ownFlags = {{u"dead"_s, Tr::tr("Only dead-message events.")},
                          {u"rotated"_s, Tr::tr("Also read the rotated files beside each file.")},
                          {u"follow"_s, Tr::tr("Go on printing what the file gains, until stopped.")},
                          {u"encoding"_s, Tr::tr("The files' encoding, instead of a guess."), u"NAME"_s},
                          {u"zone"_s, Tr::tr("What the log's zone name, such as CST or EST, stands for."), u"ZONE"_s}},
             .takesFiles = true}};
}

} // namespace mqdesk
