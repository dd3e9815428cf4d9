#include "app/cmd/commands.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "content/bodytext.h"
#include "content/messagejson.h"
#include "index/explanation.h"
#include "index/headers.h"
#include "message/body.h"
#include "triage/archive.h"

#include <QJsonArray>

namespace mqdesk {

namespace {

struct Chosen
{
    SourceRef source;
    std::unique_ptr<AdminContext> context;
    Listing listing;
};

Result<Chosen> choose(const Invocation& call, Invocation::Which which)
{
    MQ_LET(source, call.source(true));
    MQ_LET(context, call.context(source.isQueue()));
    MQ_LET(listing, call.chosen(*context, source, which));
    return Chosen{source, std::move(context), std::move(listing)};
}

QJsonObject summaryJson(const MessageSummary& message, const QStringList& columns)
{
    const auto cause = message.cause();
    QJsonObject properties;
    for (qsizetype column = 0; column < columns.size(); ++column)
        properties.insert(columns[column], jsonText(message.columns[column]));
    return {{u"id"_s, message.id.text()},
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
}

void printMessage(const Packet& message)
{
    const Properties properties = message.properties();
    const auto death = Death::of(properties);
    if (death)
        printForeignText(explainDeath(message, *death) + u'\n');
    std::vector<QStringList> rows;
    for (const auto& [name, value] : headerRows(message))
        rows.push_back({name, QString(), value});
    for (const auto& [name, value] : properties)
        rows.push_back({name, propertyTypeName(value), propertyText(value).section(u'\n', 0, 0)});
    printTable({Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Value")}, rows);
    if (death && death->exception.contains(u'\n'))
        printForeignText(u'\n' + death->exception);
    const auto body = bodyText(message);
    const bool isTruncated = death && death->bodyTruncated;
    printForeignText(u'\n'
                     + (isTruncated ? Tr::tr("(The broker dropped the body.)")
                        : body      ? *body
                                    : body.error().message)
                     + u'\n');
}

} // namespace

Result<void> listMessagesCommand(const Invocation& call)
{
    if (call.has(u"nocheck"_s))
        return listStoredMessages(call);
    if (call.has(u"startMsgIndex"_s) || call.has(u"maxMsgsRet"_s))
        return Error{ErrorCode::Invalid, Tr::tr("-startMsgIndex and -maxMsgsRet need -nocheck.")};
    MQ_LET(found, choose(call, Invocation::Which::Optional));
    const Listing& listing = found.listing;
    std::vector<QStringList> rows;
    for (const SummaryPtr& message : listing.rows) {
        if (call.wantsJson()) {
            printJson(summaryJson(*message, listing.columns));
            continue;
        }
        rows.push_back(QStringList{message->id.text(), shortTime(message->time()), message->origin.uid(),
                                   message->reason ? deathReasonName(*message->reason) : u"-"_s,
                                   QString::number(message->size)}
                       + message->columns + QStringList{oneLine(message->preview, 60)});
    }
    if (!call.wantsJson())
        printTable(QStringList{Tr::tr("ID"), Tr::tr("Time"), Tr::tr("From"), Tr::tr("Reason"), Tr::tr("Bytes")}
                       + listing.columns + QStringList{Tr::tr("Preview")},
                   rows);
    printProblem(fillIn(Tr::tr("%L1 of %Ln message(s) in %2.", nullptr, int(listing.total)), listing.rows.size(),
                        found.source.name));
    return {};
}

Result<void> queryMessagesCommand(const Invocation& call)
{
    if (call.has(u"nocheck"_s))
        return queryStoredMessage(call);
    MQ_LET(found, choose(call, Invocation::Which::Required));
    return found.context->read(found.source, idsOf(found.listing.rows), [&](const MessageId&, const Packet& message) {
        if (call.wantsJson())
            printJson(messageJson(message));
        else
            printMessage(message);
        return call.cancel().check();
    });
}

Result<void> listCausesCommand(const Invocation& call)
{
    MQ_LET(found, choose(call, Invocation::Which::Optional));
    std::vector<QStringList> rows;
    for (const Cause& cause : groupByCause(found.listing.rows)) {
        const CauseKey& key = cause.key;
        rows.push_back({cause.id, QString::number(cause.count), key.origin.uid(), deathReasonName(key.reason),
                        shortTime(cause.first), shortTime(cause.last), key.exception});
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
                   {u"first"_s, jsonTime(cause.first)},
                   {u"last"_s, jsonTime(cause.last)},
                   {u"timeline"_s, timeline},
                   {u"setting"_s, jsonText(settingBehind(key.reason))},
                   {u"explanation"_s, explainCause(cause, nullptr)}});
    }
    if (!call.wantsJson())
        printTable({Tr::tr("Key"), Tr::tr("Count"), Tr::tr("From"), Tr::tr("Reason"), Tr::tr("First"), Tr::tr("Last"),
                    Tr::tr("Exception")},
                   rows);
    printProblem(fillIn(Tr::tr("%L1 of %Ln message(s) in %2.", nullptr, int(found.listing.total)),
                        found.listing.rows.size(), found.source.name));
    return {};
}

Result<void> listHistoryCommand(const Invocation& call)
{
    MQ_LET(context, call.context(false));
    MQ_LET(archive, context->archive());
    MQ_LET(entries, archive->history());
    std::vector<QStringList> rows;
    for (const HistoryEntry& entry : entries) {
        rows.push_back({QString::number(entry.number), shortTime(entry.time), entry.who, entry.broker, entry.action,
                        entry.shownSubject(), QString::number(entry.originals), entry.shownResult()});
        if (!call.wantsJson())
            continue;
        MQ_LET(details, archive->historyDetails(entry.number));
        printJson({{u"number"_s, entry.number},
                   {u"originals"_s, entry.originals},
                   {u"time"_s, jsonTime(entry.time)},
                   {u"who"_s, entry.who},
                   {u"broker"_s, entry.broker},
                   {u"action"_s, entry.action},
                   {u"subject"_s, entry.shownSubject()},
                   {u"result"_s, jsonText(entry.result)},
                   {u"messages"_s, QJsonArray::fromStringList(details)}});
    }
    if (!call.wantsJson())
        printTable({u"#"_s, Tr::tr("When"), Tr::tr("Who"), Tr::tr("Broker"), Tr::tr("Action"), Tr::tr("On"),
                    Tr::tr("Originals"), Tr::tr("Result")},
                   rows);
    return {};
}

} // namespace mqdesk
