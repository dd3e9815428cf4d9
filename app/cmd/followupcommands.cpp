#include "app/cmd/commands.h"

#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "fields/fieldquery.h"
#include "index/explanation.h"
#include "triage/incidentreport.h"
#include "triage/notes.h"
#include "triage/story.h"

#include <QFile>

namespace mqdesk {

namespace {

Result<QString> fileToWrite(const Invocation& call)
{
    MQ_LET(path, call.requiredFile());
    if (QFile::exists(path))
        MQ_TRY(call.confirm(Tr::tr("Replace %1?").arg(path)));
    return path;
}

} // namespace

Result<void> findMessagesCommand(const Invocation& call)
{
    MQ_LET(context, call.context(true));
    MessageIndex index(SourceRef::everywhere({{context->brokerName(), context->access().value()}}));
    MQ_LET(listing, call.chosen(*context, index, Invocation::Which::Required));
    printListing(call, listing, true);
    printProblem(Tr::tr("%L1 of %Ln message(s)", nullptr, int(listing.total)).arg(listing.rows.size()));
    std::ranges::for_each(listing.sourceProblem.split(u'\n', Qt::SkipEmptyParts), printWarning);
    // Finding nothing on a broker that did not answer is no answer.
    MQ_TRY(context->messages());
    return {};
}

Result<void> listStoryCommand(const Invocation& call)
{
    const auto id = MessageId::fromText(call.value(u"id"_s).trimmed());
    if (!id || call.values(u"id"_s).size() > 1)
        return Error{ErrorCode::Invalid, Tr::tr("Name one message with --id, as find msg prints it.")};
    MQ_LET(context, call.context(true));
    MQ_LET(events, storyOf(*context, *id));
    if (events.empty())
        return Error{ErrorCode::NotFound, Tr::tr("Neither the broker nor the history knows %1.").arg(id->text())};
    std::vector<QStringList> rows;
    for (const StoryEvent& event : events) {
        rows.push_back({event.time == 0 ? QString() : shortTime(event.time), event.id.text(), event.text});
        if (call.wantsJson())
            printJson({{u"time"_s, jsonTime(event.time)},
                       {u"event"_s, event.event},
                       {u"id"_s, event.id.text()},
                       {u"text"_s, event.text}});
    }
    if (!call.wantsJson())
        printTable({Tr::tr("When"), Tr::tr("ID"), Tr::tr("Event")}, rows);
    return {};
}

Result<void> historyCommand(const Invocation& call)
{
    MQ_LET(query, call.query());
    MQ_LET(context, call.context(false));
    const bool isQuery = !query.where.isEmpty();
    MQ_LET(entries, searchHistory(*context,
                                  !isQuery               ? query.text
                                  : query.text.isEmpty() ? query.where
                                                         : u"(%1) AND message CONTAINS %2"_s.arg(
                                                             query.where, queryLiteral({FieldType::Text, query.text})),
                                  isQuery));
    if (call.name() == u"export history") {
        MQ_LET(path, fileToWrite(call));
        return exportHistory(*context, entries, path);
    }
    MQ_LET(archive, context->archive());
    std::vector<QStringList> rows;
    for (const HistoryEntry& entry : entries) {
        rows.push_back({QString::number(entry.number), shortTime(entry.time), entry.who, entry.broker, entry.action,
                        entry.shownSubject(), QString::number(entry.originals), entry.shownResult()});
        if (!call.wantsJson())
            continue;
        MQ_LET(details, archive->historyDetails(entry.number));
        printJson(historyJson(entry, details));
    }
    if (!call.wantsJson())
        printTable({u"#"_s, Tr::tr("When"), Tr::tr("Who"), Tr::tr("Broker"), Tr::tr("Action"), Tr::tr("On"),
                    Tr::tr("Originals"), Tr::tr("Result")},
                   rows);
    return {};
}

Result<void> updateCauseCommand(const Invocation& call)
{
    const qsizetype status = CauseNote::statusNames().indexOf(call.value(u"status"_s).toLower());
    if (!call.has(u"cause"_s) || (call.has(u"status"_s) ? status < 0 : !call.has(u"note"_s)))
        return Error{ErrorCode::Invalid, Tr::tr("Give --cause KEY with --status new, known or fixed, or with --note.")};
    MQ_LET(context, call.context(true));
    MQ_LET(notes, causeNotes(*context));
    // A cause that has a note may have no messages left, which is when it counts as fixed.
    if (!std::ranges::all_of(call.values(u"cause"_s), [&](const QString& cause) { return notes.contains(cause); })) {
        MessageIndex index(SourceRef::queue(DeadMessageQueueName));
        MQ_TRY(call.chosen(*context, index, Invocation::Which::Required));
    }
    for (const QString& cause : call.values(u"cause"_s)) {
        const CauseNote old = notes.value(cause);
        MQ_TRY(setCauseNote(*context, cause, status < 0 ? old.status : CauseNote::Status(status),
                            call.has(u"note"_s) ? call.value(u"note"_s) : old.text));
    }
    return {};
}

Result<void> exportReportCommand(const Invocation& call)
{
    MQ_LET(path, fileToWrite(call));
    MQ_LET(source, call.source(false));
    MQ_LET(query, call.query());
    MQ_LET(samples, call.number(u"samples"_s, 0, 0, 100));
    MQ_LET(context, call.context(source.isOnBroker()));
    return writeReport(*context, {source, query, call.value(u"by"_s), call.value(u"sum"_s), samples, query.from}, path,
                       call.cancel());
}

} // namespace mqdesk
