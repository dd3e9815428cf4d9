#include "app/cmd/commands.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "content/bodytext.h"
#include "content/messagejson.h"
#include "index/explanation.h"
#include "index/headers.h"
#include "message/body.h"
#include "serverlog/serverlogs.h"
#include "triage/archive.h"
#include "triage/causepatterns.h"
#include "triage/notes.h"

#include <QJsonArray>

namespace mqdesk {

namespace {

struct Chosen
{
    SourceRef source;
    std::unique_ptr<AdminContext> context;
    MessageIndex index;
    Listing listing;
};

Result<Chosen> choose(const Invocation& call, Invocation::Which which)
{
    MQ_LET(source, call.source(true));
    MQ_LET(context, call.context(source.isOnBroker()));
    MessageIndex index(source);
    MQ_LET(listing, call.chosen(*context, index, which));
    return Chosen{source, std::move(context), std::move(index), std::move(listing)};
}

/// What a server's log says of a message, for `list msg` and `query msg`.
void addLoggedException(QJsonObject& object, const ExceptionMatch& logged)
{
    const LoggedException exception = logged.exception() ? *logged.exception() : LoggedException();
    QJsonArray candidates;
    for (const LoggedExceptionPtr& candidate :
         logged.match == Match::Ambiguous ? logged.candidates : std::vector<LoggedExceptionPtr>())
        candidates.append(candidate->root);
    object.insert(u"bean"_s, jsonText(exception.bean));
    object.insert(u"candidates"_s, candidates);
}

void suggestServerLog(const Invocation& call, Chosen& found)
{
    const auto lacksException = [](const SummaryPtr& row) {
        return row->reason == DeathReason::Undeliverable && row->exception.isEmpty();
    };
    const auto lacking = int(std::ranges::count_if(found.listing.rows, lacksException));
    if (lacking == 0)
        return;
    if (call.has(u"app-log"_s))
        return printProblem(Tr::tr("The log settles no exception for %Ln undeliverable message(s).", nullptr, lacking));
    const auto& access = found.context->access();
    const auto admin = access && access->endpoint.isLoopback() ? found.context->admin() : Error();
    const auto properties = admin ? (*admin)->brokerProperties() : admin.error();
    if (const QString log = properties ? serverLogBeside(*properties) : QString(); !log.isEmpty())
        printProblem(Tr::tr("For the exceptions, add: --app-log %1").arg(shellWord(log)));
}

QJsonObject summaryJson(const MessageSummary& message, const Listing& listing)
{
    const QStringList& columns = listing.columns;
    const auto cause = message.cause();
    QJsonObject properties;
    for (qsizetype column = 0; column < columns.size(); ++column)
        properties.insert(columns[column], jsonText(message.columns[column]));
    QJsonObject object{{u"id"_s, message.id.text()},
                       {u"match"_s, jsonText(matchName(message.match))},
                       {u"origin"_s, message.origin.name},
                       {u"originType"_s, message.origin.isQueue() ? u"queue"_s : u"topic"_s},
                       {u"sent"_s, jsonTime(message.sent)},
                       {u"died"_s, jsonTime(message.died)},
                       {u"reason"_s, cause ? deathReasonName(cause->reason) : QJsonValue()},
                       {u"cause"_s, cause ? cause->id() : QJsonValue()},
                       {u"exception"_s, jsonText(message.exception)},
                       {u"size"_s, message.size},
                       {u"priority"_s, message.priority},
                       {u"bodyType"_s, bodyTypeName(message.bodyType)},
                       {u"bodyTruncated"_s, message.bodyTruncated},
                       {u"damaged"_s, message.isDamaged},
                       {u"revived"_s, message.isRevived},
                       {u"resendCount"_s, message.resendCount},
                       {u"preview"_s, message.preview},
                       {u"columns"_s, properties}};
    addLoggedException(object, listing.exceptions.value(message.id));
    return object;
}

void printMessage(const Packet& message, const ExceptionMatch& logged)
{
    const Properties properties = message.properties();
    const auto death = Death::of(properties);
    if (death)
        printForeignText(explainDeath(message, *death, logged) + u'\n');
    std::vector<QStringList> rows;
    for (const auto& [name, value] : headerRows(message))
        rows.push_back({name, QString(), value});
    for (const auto& [name, value] : properties)
        rows.push_back({name, propertyTypeName(value), propertyText(value).section(u'\n', 0, 0)});
    printTable({Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Value")}, rows);
    if (death && death->exception.contains(u'\n'))
        printForeignText(u'\n' + death->exception);
    if (logged.match != Match::None)
        printForeignText(u'\n' + logged.text());
    const auto body = bodyText(message);
    const bool isTruncated = death && death->bodyTruncated;
    printResult({});
    printForeignText(isTruncated ? Tr::tr("(The broker dropped the body.)") : body ? *body : body.error().message);
    printResult({});
}

} // namespace

void printListing(const Invocation& call, const Listing& listing, bool hasPlaces)
{
    const bool hasStates =
        !hasPlaces && std::ranges::any_of(listing.rows, [](const SummaryPtr& row) { return !row->place.isEmpty(); });
    const bool hasLogs = call.has(u"app-log"_s);
    const auto optional = [](bool isShown, const QString& cell) { return isShown ? QStringList{cell} : QStringList(); };
    std::vector<QStringList> rows;
    for (const SummaryPtr& message : listing.rows) {
        if (call.wantsJson()) {
            QJsonObject object = summaryJson(*message, listing);
            if (hasPlaces) {
                object.insert(u"place"_s, message->place);
                object.insert(u"broker"_s, jsonText(message->broker));
            }
            if (hasStates)
                object.insert(u"state"_s, message->place);
            printJson(object);
            continue;
        }
        rows.push_back(
            optional(hasPlaces, message->place)
            + QStringList{message->id.text(), shortTime(message->time()), message->origin.uid(),
                          message->reason ? deathReasonName(*message->reason) : u"-"_s, QString::number(message->size)}
            + optional(hasLogs, matchName(message->match)) + optional(hasLogs, shortException(message->exception))
            + optional(hasStates, message->place) + message->columns + QStringList{oneLine(message->preview, 60)});
    }
    if (!call.wantsJson())
        printTable(optional(hasPlaces, Tr::tr("Place"))
                       + QStringList{Tr::tr("ID"), Tr::tr("Time"), Tr::tr("From"), Tr::tr("Reason"), Tr::tr("Bytes")}
                       + optional(hasLogs, Tr::tr("Match")) + optional(hasLogs, Tr::tr("Exception"))
                       + optional(hasStates, Tr::tr("State")) + listing.columns + QStringList{Tr::tr("Preview")},
                   rows);
}

Result<void> listMessagesCommand(const Invocation& call)
{
    if (call.has(u"nocheck"_s))
        return listStoredMessages(call);
    if (call.has(u"startMsgIndex"_s) || call.has(u"maxMsgsRet"_s))
        return Error{ErrorCode::Invalid, Tr::tr("-startMsgIndex and -maxMsgsRet need -nocheck.")};
    MQ_LET(found, choose(call, Invocation::Which::Optional));
    printListing(call, found.listing);
    printProblem(fillIn(Tr::tr("%L1 of %Ln message(s) in %2.", nullptr, int(found.listing.total)),
                        found.listing.rows.size(), found.source.name));
    return {};
}

Result<void> queryMessagesCommand(const Invocation& call)
{
    if (call.has(u"nocheck"_s))
        return queryStoredMessage(call);
    MQ_LET(found, choose(call, Invocation::Which::Required));
    return found.context->read(
        found.source, idsOf(found.listing.rows), [&](const MessageId& id, const Packet& message) {
            const ExceptionMatch logged = found.listing.exceptions.value(id);
            QJsonObject object;
            // Without them, what is printed can be imported.
            if (call.has(u"app-log"_s)) {
                addLoggedException(object, logged);
                object.insert(u"match"_s, jsonText(matchName(logged.match)));
                object.insert(u"exception"_s, jsonText(logged.root()));
                object.insert(u"stackTrace"_s, logged.exception() ? logged.exception()->stackTrace : QJsonValue());
            }
            if (call.wantsJson())
                printMessageJson(message, object);
            else
                printMessage(message, logged);
            return call.cancel().check();
        });
}

Result<void> listCausesCommand(const Invocation& call)
{
    MQ_LET(found, choose(call, Invocation::Which::Optional));
    // A damaged archive must not keep anyone from the dead messages.
    const auto notes = causeNotes(*found.context);
    QHash<QString, Match> weakest;
    for (const SummaryPtr& row : found.listing.rows) {
        if (const QString id = row->match == Match::None ? QString() : row->cause()->id(); !id.isEmpty())
            weakest.insert(id, std::min(row->match, weakest.value(id, Match::Certain)));
    }
    std::vector<QStringList> rows;
    for (const Cause& cause : groupByCause(found.listing.rows)) {
        const CauseKey& key = cause.key;
        const CauseNote note = notes ? notes->value(cause.id) : CauseNote();
        rows.push_back({cause.id, QString::number(cause.count), key.origin.uid(), deathReasonName(key.reason),
                        shortTime(cause.first), shortTime(cause.last),
                        (key.exception + u' ' + note.summary()).trimmed()});
        if (!call.wantsJson())
            continue;
        QJsonArray timeline;
        std::ranges::copy(cause.timeline, std::back_inserter(timeline));
        printJson({{u"key"_s, cause.id},
                   {u"count"_s, cause.count},
                   {u"origin"_s, key.origin.name},
                   {u"originType"_s, key.origin.isQueue() ? u"queue"_s : u"topic"_s},
                   {u"reason"_s, deathReasonName(key.reason)},
                   {u"exception"_s, jsonText(key.exception)},
                   {u"match"_s, jsonText(matchName(weakest.value(cause.id)))},
                   {u"bean"_s, jsonText(cause.bean)},
                   {u"location"_s, jsonText(cause.location)},
                   {u"first"_s, jsonTime(cause.first)},
                   {u"last"_s, jsonTime(cause.last)},
                   {u"timeline"_s, timeline},
                   {u"status"_s, CauseNote::statusNames()[int(note.status)]},
                   {u"note"_s, jsonText(note.text)},
                   {u"setting"_s, jsonText(settingBehind(key.reason))},
                   {u"explanation"_s, explainCause(cause, nullptr)}});
    }
    if (!call.wantsJson())
        printTable({Tr::tr("Key"), Tr::tr("Count"), Tr::tr("From"), Tr::tr("Reason"), Tr::tr("First"), Tr::tr("Last"),
                    Tr::tr("Exception")},
                   rows);
    printProblem(fillIn(Tr::tr("%L1 of %Ln message(s) in %2.", nullptr, int(found.listing.total)),
                        found.listing.rows.size(), found.source.name));
    suggestServerLog(call, found);
    return {};
}

Result<void> listGroupsCommand(const Invocation& call)
{
    const QString by = call.value(u"by"_s);
    const QString summed = call.value(u"sum"_s);
    if (by.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Name the field to group by with --by.")};
    MQ_TRY(GroupCounter::create(by, summed));
    MQ_LET(found, choose(call, Invocation::Which::Optional));
    MQ_LET(all, found.index.groups(*found.context, idsOf(found.listing.rows), by, summed, call.cancel()));
    std::vector<QStringList> rows;
    for (const FieldGroup& group : all.groups) {
        rows.push_back(
            {group.value.isScalar() ? group.value.text : Tr::tr("(none)"), QString::number(group.count), group.sum});
        // Qt would round the sum to a double.
        if (call.wantsJson())
            printJson(
                {{u"value"_s, group.value.isScalar() ? group.value.text : QJsonValue()}, {u"count"_s, group.count}},
                u"\"sum\":"_s + (summed.isEmpty() ? u"null"_s : group.sum));
    }
    if (!call.wantsJson())
        printTable({by, Tr::tr("Count"), summed}, rows);
    printProblem(all.summary(by, summed));
    return {};
}

Result<void> listPatternsCommand(const Invocation& call)
{
    MQ_LET(found, choose(call, Invocation::Which::Optional));
    MQ_LET(all, patternsOfCauses(*found.context, found.index, found.listing.rows, call.cancel()));
    std::vector<QStringList> rows;
    for (const auto& [cause, pattern] : all) {
        rows.push_back({cause, pattern.text, pattern.query});
        if (call.wantsJson())
            printJson({{u"cause"_s, cause},
                       {u"field"_s, pattern.field},
                       {u"value"_s, pattern.value.isScalar() ? pattern.value.text : QJsonValue()},
                       {u"count"_s, pattern.count},
                       {u"of"_s, pattern.of},
                       {u"baselineCount"_s, pattern.baselineCount},
                       {u"baselineOf"_s, pattern.baselineOf},
                       {u"text"_s, pattern.text},
                       {u"where"_s, pattern.query}});
    }
    if (rows.empty())
        printProblem(Tr::tr("Nothing stands out."));
    else if (!call.wantsJson())
        printTable({Tr::tr("Cause"), Tr::tr("Pattern"), u"--where"_s}, rows);
    return {};
}

} // namespace mqdesk
