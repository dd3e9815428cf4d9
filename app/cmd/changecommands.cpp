#include "admin/deadmessagearchiver.h"
#include "admin/replay.h"
#include "admin/testmessage.h"
#include "app/cmd/commands.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "base/bytesize.h"
#include "base/encoding.h"
#include "base/folders.h"
#include "content/messagefile.h"
#include "monitor/fix.h"
#include "triage/discard.h"
#include "triage/exportjob.h"
#include "triage/fate.h"
#include "triage/resend.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

namespace mqdesk {

namespace {

Result<JobControl> controlOf(const Invocation& call)
{
    MQ_LET(rate, call.number(u"rate"_s, 0, 1, 1'000'000));
    cancelOnTerminationSignals(call.cancel());
    return JobControl{call.cancel(), printProgress, rate};
}

Result<void> printReport(const Invocation& call, const Result<JobReport>& report, const QStringList& alreadySaid = {})
{
    MQ_TRY(report);
    for (const MessageResult& result : report->results)
        printMessageResult(call.wantsJson(), result, outcomeName(result.outcome));
    for (const QString& warning : report->warnings) {
        if (!alreadySaid.contains(warning))
            printWarning(warning);
    }
    const QString summary = (report->summary() + u' ' + fatesText(*report)).trimmed();
    if (!report->isComplete() || report->interruption || report->count(Fate::Died) > 0)
        return Error{ErrorCode::Failed, summary};
    (call.wantsJson() ? printProblem : printResult)(summary);
    return {};
}

Result<std::set<Hazard>> overridesOf(const Invocation& call)
{
    std::set<Hazard> overrides;
    for (const QString& name : call.values(u"override"_s).join(u',').split(u',', Qt::SkipEmptyParts)) {
        const qsizetype index = overridableHazardNames().indexOf(name.trimmed().toLower());
        if (index < 0)
            return Error{
                ErrorCode::Invalid,
                Tr::tr("--override takes some of %1, not “%2”.").arg(overridableHazardNames().join(u", "), name)};
        overrides.insert(Hazard(index));
    }
    return overrides;
}

Result<Repair> repairOf(const Invocation& call)
{
    Repair repair{.encoding = call.value(u"encoding"_s).toUtf8()};
    if (call.has(u"encoding"_s))
        MQ_TRY(checkEncoding(repair.encoding));
    QHash<QString, qsizetype> taken;
    for (const QString& flag : call.flagNames()) {
        if (const qsizetype kind = Edit::kindNames().indexOf(flag); kind >= 0) {
            MQ_LET(edit, Edit::parse(Edit::Kind(kind), call.values(flag).value(taken[flag]++)));
            repair.edits.push_back(std::move(edit));
        }
    }
    return repair;
}

/// Until no fate can change, or the time is up.
Result<void> verify(const Invocation& call, AdminContext& context, JobReport& report, qint64 seconds)
{
    for (const QDeadlineTimer end(seconds * 1000);; QThread::msleep(250)) {
        const bool isLastLook = end.hasExpired() || call.cancel().isCancelled();
        MQ_TRY(updateFates(context, report, call.values(u"app-log"_s)));
        if (isLastLook || report.count(Fate::Waiting) == 0)
            return {};
    }
}

void printAssessment(const SendRequest& request, const SendFacts& facts, const SendAssessment& assessment)
{
    if (!request.repair.isEmpty())
        printProblem(facts.repair.summary());
    if (!facts.repair.guessedEncoding.isEmpty())
        printProblem(Tr::tr("To confirm the encoding, give --encoding %1.")
                         .arg(QString::fromLatin1(facts.repair.guessedEncoding)));
    for (const auto& [target, count] : assessment.sends)
        printProblem(Tr::tr("%Ln message(s) to %1.", nullptr, int(count)).arg(target.uid()));
    for (const auto& [hazard, count] : assessment.hazards) {
        if (hazard == Hazard::Unrepairable)
            continue;
        const QString text =
            request.overrides.contains(hazard)
                ? Tr::tr("%Ln message(s) for %3 sent all the same (%1): %2", nullptr, int(count))
                : Tr::tr("%Ln message(s) for %3 held back, unless you give --override %1: %2", nullptr, int(count));
        printProblem(text.arg(hazardNames()[int(hazard)], hazardText(hazard), assessment.targetsOf(hazard)));
    }
    std::ranges::for_each(assessment.warnings, printWarning);
}

/// A full dead message queue goes on losing messages until a job has made room.
Result<void> offerMoreRoom(const Invocation& call, AdminContext& context, const SourceRef& source)
{
    if (!source.isDeadMessageQueue() || call.has(u"copy"_s))
        return {};
    const auto admin = context.admin();
    if (!admin && admin.error().code == ErrorCode::Forbidden && !call.has(u"raise-limit"_s))
        return {};
    MQ_TRY(admin);
    MQ_LET(queue, (*admin)->destination(source.key()));
    const QString warning = fullQueueWarning(queue);
    if (warning.isEmpty())
        return {};
    printWarning(warning);
    const Fix fix = doubledLimits(queue);
    const QString change = settingsText(fix.settings);
    // A script that pipes in one answer must not meet a second question.
    const bool mayAsk = hasTerminal() && !call.has(u"f"_s);
    if (call.has(u"dry-run"_s)
        || !(call.has(u"raise-limit"_s) || (mayAsk && askYesOrNo(Tr::tr("Set %1 first?").arg(change))))) {
        printProblem(Tr::tr("--raise-limit sets %1 first.").arg(change));
        return {};
    }
    MQ_TRY(context.administer(u"update dst"_s, queue.key.uid() + u' ' + change,
                              [&](AdminClient& current) { return fix.apply(current); }));
    printProblem(Tr::tr("Applied %1.").arg(change));
    return {};
}

Result<void> sendChosen(const Invocation& call, const SourceRef& source, const std::optional<DestinationKey>& target)
{
    const bool isImport = source.kind == SourceRef::Kind::File;
    MQ_LET(overrides, overridesOf(call));
    MQ_LET(repair, repairOf(call));
    MQ_LET(patience, call.number(u"verify"_s, 0, 0, 86'400));
    MQ_TRY(call.number(u"rate"_s, 0, 1, 1'000'000));
    MQ_LET(context, call.context(true));
    MQ_LET(listing,
           call.chosenToChange(*context, source, isImport ? Invocation::Which::Optional : Invocation::Which::Required));
    MQ_TRY(offerMoreRoom(call, *context, source));
    const SendRequest request{source,    listing.rows, target, call.has(u"copy"_s),       !call.has(u"no-expiry"_s),
                              overrides, {},           repair, !call.has(u"keep-going"_s)};
    MQ_LET(facts, gatherFacts(*context, request));
    const SendAssessment assessment = assess(request, facts);
    printAssessment(request, facts, assessment);

    if (call.has(u"dry-run"_s)) {
        for (size_t index = 0; index < request.messages.size(); ++index) {
            MessageResult result{.id = request.messages[index]->id,
                                 .target = request.targetOf(*request.messages[index])};
            if (const auto hold = assessment.holds[index])
                holdBack(result, *hold, facts);
            printMessageResult(call.wantsJson(), result,
                               assessment.holds[index] ? outcomeName(result.outcome) : u"would-send"_s);
        }
        return {};
    }
    if (!isImport && assessment.sendCount() > 0)
        MQ_TRY(call.confirm(Tr::tr("Send %Ln message(s)?", nullptr, int(assessment.sendCount()))));
    MQ_LET(control, controlOf(call));
    MQ_LET(report, sendAgain(*context, request, control));
    if (const Result<void> verified = call.has(u"verify"_s) ? verify(call, *context, report, patience) : Result<void>();
        !verified && !report.interruption)
        report.interruption = verified.error();
    return printReport(call, report, assessment.warnings);
}

/// For commands that write to a destination and read from none, -n names it as well as --to.
Result<std::optional<DestinationKey>> targetOrNamed(const Invocation& call)
{
    if (!call.has(u"n"_s))
        return call.target();
    if (call.has(u"to"_s))
        return Error{ErrorCode::Invalid, Tr::tr("Name the destination with -n or with --to, not both.")};
    MQ_LET(named, call.destination());
    return named;
}

Result<Properties> propertiesOf(const Invocation& call)
{
    Properties properties;
    for (const QString& given : call.values(u"property"_s)) {
        const QString head = given.section(u'=', 0, 0);
        if (!given.contains(u'=') || head.section(u':', 0, 0).isEmpty())
            return Error{ErrorCode::Invalid,
                         Tr::tr("--property takes name=value or name:type=value, not “%1”.").arg(given)};
        MQ_LET(value,
               parsePropertyValue(head.contains(u':') ? head.section(u':', 1) : u"String"_s, given.section(u'=', 1)));
        properties.set(head.section(u':', 0, 0), value);
    }
    return properties;
}

Result<QByteArray> bodyOf(const Invocation& call, BodyType type)
{
    const bool isNamed = call.has(u"encoding"_s);
    if (isNamed && (type == BodyType::Bytes || !call.has(u"file"_s)))
        return Error{ErrorCode::Invalid, Tr::tr("--encoding is for a --file that is read as text.")};
    if (!call.has(u"file"_s))
        return bodyFromText(type, call.value(u"body"_s));
    QFile file(call.value(u"file"_s));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (!file.isOpen() || file.error() != QFile::NoError)
        return Error{ErrorCode::Io, Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString())};
    if (type == BodyType::Bytes || (type == BodyType::Object && bytes.startsWith("\xac\xed")))
        return bytes;
    const QByteArray encoding = isNamed ? call.value(u"encoding"_s).toUtf8() : guessEncoding(bytes);
    MQ_TRY(checkEncoding(encoding));
    const auto [text, isClean] = decodeText(bytes, encoding);
    if (!isClean) {
        return Error{ErrorCode::Malformed, Tr::tr("%1 is not text in %2. Name its encoding with --encoding.")
                                               .arg(file.fileName(), QString::fromUtf8(encoding))};
    }
    if (!isNamed)
        printGuessedEncoding(encoding);
    return bodyFromText(type, text.mid(text.startsWith(QChar::ByteOrderMark) ? 1 : 0));
}

} // namespace

Result<void> resendCommand(const Invocation& call)
{
    MQ_LET(source, call.source(false));
    MQ_LET(target, call.target());
    return sendChosen(call, source, target);
}

Result<void> moveCommand(const Invocation& call)
{
    if (!call.has(u"to"_s))
        return Error{ErrorCode::Invalid, Tr::tr("Say where to with --to NAME.")};
    return resendCommand(call);
}

Result<void> restoreCommand(const Invocation& call)
{
    MQ_LET(target, call.target());
    return sendChosen(call, SourceRef::archive(), target);
}

Result<void> replayCommand(const Invocation& call)
{
    MQ_LET(source, call.source(true));
    MQ_LET(context, call.context(source.isOnBroker()));
    MQ_LET(listing, call.chosenToChange(*context, source, Invocation::Which::Required));
    MQ_LET(control, controlOf(call));
    const auto test = contextOn(SavedConnections(settingsFilePath()).builtIn().access);
    return printReport(call, replay(*test, context->access(), source, listing.rows, control));
}

Result<void> importCommand(const Invocation& call)
{
    MQ_LET(path, call.requiredFile());
    MQ_LET(target, targetOrNamed(call));
    return sendChosen(call, SourceRef::file(path), target);
}

Result<void> discardCommand(const Invocation& call)
{
    MQ_LET(source, call.source(false));
    MQ_LET(context, call.context(true));
    MQ_LET(listing, call.chosenToChange(*context, source, Invocation::Which::Required));
    MQ_TRY(offerMoreRoom(call, *context, source));
    if (call.has(u"dry-run"_s)) {
        for (const SummaryPtr& message : listing.rows)
            printMessageResult(call.wantsJson(), {message->id}, u"would-discard"_s);
        return {};
    }
    if (!listing.rows.empty())
        MQ_TRY(
            call.confirm(Tr::tr("Move %Ln message(s) from %1 to the local archive?", nullptr, int(listing.rows.size()))
                             .arg(source.name)));
    MQ_LET(control, controlOf(call));
    return printReport(call, discard(*context, source.name, listing.rows, control));
}

Result<void> exportCommand(const Invocation& call)
{
    MQ_LET(path, call.requiredFile());
    MQ_LET(source, call.source(false));
    MQ_LET(context, call.context(source.isOnBroker()));
    if (call.has(u"column"_s) && exportFormatOf(path) != ExportFormat::Csv)
        return Error{ErrorCode::Invalid, Tr::tr("--column is for a file whose name ends in .csv.")};
    MessageIndex index(source);
    MQ_LET(listing, call.chosen(*context, index, Invocation::Which::Required));
    if (QFile::exists(path))
        MQ_TRY(call.confirm(Tr::tr("Replace %1?").arg(path)));
    MQ_LET(control, controlOf(call));
    return printReport(call, call.has(u"column"_s)
                                 ? exportColumns(*context, source, listing.rows,
                                                 {call.values(u"column"_s), listing.exceptions}, path, control)
                                 : exportMessages(*context, source, listing.rows, path, control));
}

Result<void> sendCommand(const Invocation& call)
{
    const qsizetype kind =
        u"text bytes map stream object none"_s.split(u' ').indexOf(call.value(u"body-type"_s).toLower());
    if (kind < 0)
        return Error{ErrorCode::Invalid, Tr::tr("--body-type takes text, bytes, map, stream, object or none.")};
    const auto type = BodyType(int(BodyType::Text) + kind);
    MQ_LET(to, targetOrNamed(call));
    if (!to)
        return Error{ErrorCode::Invalid, Tr::tr("Name the destination with -n or --to.")};
    MQ_LET(body, bodyOf(call, type));
    MQ_LET(properties, propertiesOf(call));
    MQ_LET(priority, call.number(u"priority"_s, 4, 0, 9));
    MQ_LET(lifetime, call.number(u"ttl"_s, 0, 0, qint64(1) << 50));
    MQ_LET(count, call.number(u"count"_s, 1, 1, 10'000'000));
    MQ_LET(context, call.context(true));
    MQ_LET(control, controlOf(call));
    return printReport(call, sendTestMessages(*context,
                                              {*to, type, body, properties, int(priority), lifetime,
                                               !call.has(u"non-persistent"_s), count},
                                              control));
}

Result<void> retentionCommand(const Invocation& call)
{

    MQ_LET(context, call.context(false));
    MQ_LET(archive, context->archive());
    MQ_LET(before, archive->retention());
    MQ_LET(archiveDays, call.number(u"archive-days"_s, before.archiveDays, 0, Retention::MostDays));
    MQ_LET(originalsDays, call.number(u"originals-days"_s, before.originalsDays, 0, Retention::MostDays));
    const auto bytes =
        call.has(u"originals-size"_s) ? parseByteSize(call.value(u"originals-size"_s)) : before.originalsBytes;
    if (!bytes || *bytes < 0)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("--originals-size takes a size such as 500M, not “%1”.").arg(call.value(u"originals-size"_s))};
    const Retention wanted{archiveDays, originalsDays, *bytes};
    if (wanted != before) {
        MQ_TRY(call.confirm(Tr::tr("Set the retention, and delete for good what is past it?")));
        MQ_TRY(setArchiveRetention(*context, wanted));
    }
    if (call.wantsJson())
        printJson(
            {{u"archiveDays"_s, archiveDays}, {u"originalsDays"_s, originalsDays}, {u"originalsBytes"_s, *bytes}});
    else
        printTable({u"archive-days"_s, u"originals-days"_s, u"originals-size"_s},
                   {{QString::number(archiveDays), QString::number(originalsDays), exactByteSize(*bytes)}});
    return {};
}

Result<void> followCommand(const Invocation& call)
{
    MQ_LET(context, call.context(true));
    MQ_TRY(context->admin());
    cancelOnTerminationSignals(call.cancel());
    DeadMessageArchiver follower;
    QString lastProblem;
    for (; !call.cancel().isCancelled(); QThread::msleep(500)) {
        const auto round = follower.poll(*context);
        if (!round && round.error().needsOtherCredentials())
            return round.error();
        const QString problem = round ? QString() : round.error().message;
        if (std::exchange(lastProblem, problem) != problem && !round)
            printProblem(Tr::tr("%1 Trying again.").arg(problem));
        if (!round || (round->copied == 0 && round->gap.isEmpty()))
            continue;
        if (call.wantsJson())
            printJson({{u"copied"_s, round->copied}, {u"gap"_s, round->gap.isEmpty() ? QJsonValue() : round->gap}});
        else
            printResult((Tr::tr("Copied %Ln message(s).", nullptr, int(round->copied)) + u' ' + round->gap).trimmed());
    }
    return {};
}

} // namespace mqdesk
