// Where did a message go, and why does a consumer get nothing?

#include "admin/flowfindings.h"
#include "app/cmd/commands.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "content/messagejson.h"
#include "index/explanation.h"
#include "message/body.h"
#include "openmq/topicwatch.h"
#include "source/standing.h"

#include <QThread>

namespace mqdesk {

namespace {

constexpr int FollowPauseMs = 200;

QJsonObject destinationFields(const DestinationKey& key, QJsonObject fields)
{
    fields.insert(u"destination"_s, key.name);
    fields.insert(u"type"_s, key.isQueue() ? u"queue"_s : u"topic"_s);
    return fields;
}

void printTraceEvent(const Invocation& call, const TraceEvent& event)
{
    // As text, because JSON's numbers are too short for ids.
    const auto idText = [](qint64 id) { return id == 0 ? QJsonValue() : QString::number(id); };
    if (!call.wantsJson())
        return printForeignText(
            oneLine(QStringList{QDateTime::fromMSecsSinceEpoch(event.time).toString(u"HH:mm:ss.zzz"),
                                traceKindName(event.kind).leftJustified(12), event.destination.uid(), event.id.text(),
                                event.client(), traceDetail(event)}
                        .join(u"  ")
                        .trimmed(),
                    2000));
    printJson(
        destinationFields(event.destination, {{u"time"_s, jsonTime(event.time)},
                                              {u"event"_s, traceKindName(event.kind)},
                                              {u"id"_s, event.id.text()},
                                              {u"clientId"_s, jsonText(event.clientId)},
                                              {u"peer"_s, jsonText(event.peer)},
                                              {u"connection"_s, idText(event.connection)},
                                              {u"transaction"_s, idText(event.transaction)},
                                              {u"subscription"_s, jsonText(event.subscription)},
                                              {u"delivery"_s, event.delivery == 0 ? QJsonValue() : event.delivery},
                                              {u"detail"_s, jsonText(traceDetail(event))}}));
}

Result<void> listTraceCommand(const Invocation& call)
{
    MQ_LET(query, call.query());
    MQ_LET(key, call.destination());
    QSet<MessageId> ids;
    for (const QString& text : call.values(u"id"_s)) {
        const auto id = MessageId::fromText(text.trimmed());
        if (!id)
            return Error{ErrorCode::Invalid, Tr::tr("“%1” is not a message id as list msg prints them.").arg(text)};
        ids.insert(*id);
    }
    MQ_LET(access, call.access(Invocation::Purpose::AdminRead));
    const auto context = contextOn(access);
    const bool follows = call.has(u"follow"_s);
    MessageIndex index(SourceRef::trace());
    cancelOnTerminationSignals(call.cancel());
    qint64 run = 0;
    qint64 told = 0;
    // Without --follow, what happens while this runs is left out, or a busy broker could keep it going for ever.
    for (std::optional<qint64> goal; !call.cancel().isCancelled() && (follows || !goal || told < *goal);) {
        MQ_LET(admin, context->admin());
        MQ_LET(page, admin->trace(run, told));
        told = std::exchange(run, page.run) == page.run ? told : 0;
        goal = std::min(page.latest, goal.value_or(page.latest));
        if (page.dropped > told)
            printWarning(droppedEventsText(page.dropped));
        QSet<MessageId> matching;
        if (query.filters() && !page.events.empty()) {
            MQ_LET(listing, index.survey(*context, query, {}));
            for (const MessageId& id : listing.rows.ids())
                matching.insert(id);
        }
        for (const TraceEvent& event : page.events) {
            if ((!call.has(u"n"_s) || event.destination == key) && (ids.isEmpty() || ids.contains(event.id))
                && (!query.filters() || matching.contains(event.id)))
                printTraceEvent(call, event);
        }
        MQ_TRY(call.checkOutput());
        told = page.events.empty() ? page.latest : page.events.back().number;
        if (follows && told == page.latest)
            QThread::msleep(FollowPauseMs);
    }
    return follows ? Result<void>() : call.cancel().check();
}

/// Waits for a while if Open MQ has a consumer that may be in a redelivery loop, which takes a second look to tell.
Result<std::map<DestinationKey, RedeliveryCounter>> takeFirstLook(AdminClient& admin,
                                                                  const std::vector<DestinationStatus>& destinations)
{
    MQ_LET(isBuiltIn, admin.isBuiltIn());
    std::map<DestinationKey, RedeliveryCounter> counters;
    bool mayLoop = false;
    for (const DestinationStatus& status : destinations) {
        if (isBuiltIn || status.messages == 0 || status.consumers == 0)
            continue;
        if (const auto facts = FlowFacts::readDeliveries(admin, status.key, counters[status.key]))
            mayLoop = mayLoop || std::ranges::any_of(facts->listeners(), [](const ConsumerStatus& one) {
                          return one.delivered > one.unacknowledged;
                      });
    }
    if (mayLoop)
        QThread::sleep(3);
    return counters;
}

Result<void> explainDestinationCommand(const Invocation& call)
{
    MQ_LET(named, call.destination());
    MQ_LET(access, call.access(Invocation::Purpose::AdminRead));
    const auto context = contextOn(access);
    MQ_LET(admin, context->admin());
    MQ_LET(all, admin->destinations());
    const bool explainsAll = !call.has(u"n"_s);
    if (!explainsAll && std::ranges::count(all, named, &DestinationStatus::key) == 0) {
        const bool hasNamesake =
            std::ranges::any_of(all, [&](const DestinationStatus& status) { return status.key.name == named.name; });
        return Error{ErrorCode::NotFound,
                     (hasNamesake ? Tr::tr("There is no %1, but one of the other type has that name. See -t.")
                                  : Tr::tr("There is no %1."))
                         .arg(named.uid())};
    }
    std::vector<DestinationStatus> wanted = all;
    std::erase_if(wanted, [&](const DestinationStatus& status) {
        return explainsAll ? status.key.isDeadMessageQueue() || isOwnReplyQueue(status.key) : status.key != named;
    });
    MQ_LET(counters, takeFirstLook(*admin, wanted));
    for (const DestinationStatus& status : wanted) {
        const DestinationKey& key = status.key;
        MQ_TRY(call.cancel().check());
        const auto facts = FlowFacts::read(*admin, key, all, counters[key]);
        if (!facts && explainsAll && facts.error().code == ErrorCode::NotFound)
            continue;
        MQ_TRY(facts);
        for (const FlowFinding& finding : explainFlow(*facts)) {
            if (call.wantsJson())
                printJson(
                    destinationFields(key, {{u"code"_s, finding.code},
                                            {u"text"_s, finding.text},
                                            {u"client"_s, jsonText(finding.client)},
                                            {u"inferred"_s, finding.isInferred},
                                            {u"id"_s, finding.message ? finding.message->text() : QJsonValue()}}));
            else
                printForeignText((explainsAll ? key.uid() + u": "_s : QString()) + finding.text
                                 + (finding.message ? u" (%1)"_s.arg(finding.message->text()) : QString()));
        }
    }
    return {};
}

Result<void> watchTopicCommand(const Invocation& call)
{
    if (!call.has(u"n"_s))
        return Error{ErrorCode::Invalid, Tr::tr("Name the topic with -n.")};
    if (call.has(u"t"_s) && call.value(u"t"_s).toLower() != u"t")
        return Error{ErrorCode::Invalid,
                     Tr::tr("Only a topic can be watched: a consumer of a queue would take its messages.")};
    const DestinationKey topic = DestinationKey::topic(call.value(u"n"_s));
    MQ_LET(most, call.number(u"limit"_s, std::numeric_limits<qint64>::max(), 1, std::numeric_limits<qint32>::max()));
    MQ_LET(context, call.context(true));
    // Subscribing would create it.
    MQ_LET(admin, context->admin());
    MQ_TRY(admin->destination(topic));
    cancelOnTerminationSignals(call.cancel());
    const SourceRef source = TopicWatch::start(context->access().value(), topic);
    printProblem(Tr::tr("Watching %1. Until this ends, it counts as a subscriber.").arg(topic.name));
    QSet<MessageId> told;
    for (qint64 printed = 0; printed < most && !call.cancel().isCancelled(); QThread::msleep(FollowPauseMs)) {
        MQ_LET(ids, context->ids(source));
        const QSet<MessageId> before = std::exchange(told, {ids.begin(), ids.end()});
        if (const QString problem = source.watch->problem(); !problem.isEmpty() && !before.intersects(told))
            printWarning(problem);
        std::erase_if(ids, [&](const MessageId& id) { return before.contains(id); });
        ids.resize(std::min<qint64>(std::ssize(ids), most - printed));
        MQ_TRY(context->read(source, ids, [&](const MessageId& id, const Packet& message) {
            ++printed;
            if (call.wantsJson())
                printMessageJson(message);
            else
                printForeignText(QStringList{shortTime(id.timestamp()), id.text(), bodyPreview(message)}.join(u"  "));
            return call.checkOutput();
        }));
    }
    return {};
}

Result<void> killMessageCommand(const Invocation& call)
{
    MQ_LET(key, call.destination());
    const auto id = MessageId::fromText(call.value(u"id"_s).trimmed());
    if (!id || call.values(u"id"_s).size() > 1 || !call.has(u"n"_s))
        return Error{ErrorCode::Invalid, Tr::tr("Name the destination with -n, and one message with --id.")};
    MQ_LET(access, call.access(Invocation::Purpose::AdminChange));
    MQ_TRY(call.confirm(Tr::tr("Move %Ln message(s) from %1 to the dead messages?", nullptr, 1).arg(key.name)));
    MQ_TRY(contextOn(access)->administer(u"reject msg"_s, key.uid() + u' ' + id->text(),
                                         [&](AdminClient& admin) { return admin.killMessage(key, *id); }));
    if (call.wantsJson())
        printJson(destinationFields(key, {{u"id"_s, id->text()}}));
    else
        printResult(Tr::tr("Moved %Ln message(s) to the dead messages.", nullptr, 1));
    return {};
}

} // namespace

std::vector<Command> debugCommands()
{
    return {{u"list trace"_s,
             listTraceCommand,
             u"t n id selector where search"_s,
             Tr::tr("What happened to each message on the built-in broker."),
             u"--search 4711"_s,
             {{u"follow"_s, Tr::tr("Go on printing new events, until stopped.")}}},
            {u"explain dst"_s, explainDestinationCommand, u"t n"_s,
             Tr::tr("Why a destination's messages are not moving; without -n, for every destination."),
             u"-t q -n orders"_s},
            {u"watch msg"_s, watchTopicCommand, u"t n limit"_s,
             Tr::tr("Print what is published to a topic, until stopped."), u"-n prices"_s},
            {u"reject msg"_s, killMessageCommand, u"t n id"_s,
             Tr::tr("Move a message to the dead messages of the built-in broker, even if a consumer has it."),
             u"-n orders --id ID"_s}};
}

} // namespace mqdesk
