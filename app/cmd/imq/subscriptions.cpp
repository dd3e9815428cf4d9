#include "app/cmd/commands.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"

#include <set>

namespace mqdesk {

namespace {

QString subscriptionState(const DurableStatus& durable, bool isOld)
{
    QString state = durable.isActive ? u"ACTIVE"_s : u"INACTIVE"_s;
    if (durable.isShared && !isOld)
        state += u"[%1]%2"_s.arg(QString::number(durable.isActive ? durable.activeConsumers : 0),
                                 durable.isJmsShared ? u"jms"_s : u"mq"_s);
    return state;
}

TextTable subscriptionTable(const std::vector<DurableStatus>& durables, bool withTopic, bool isOld)
{
    const auto columns = [&](QStringList all) {
        if (isOld)
            all.removeAt(3);
        if (!withTopic)
            all.removeAt(2);
        return all;
    };
    TextTable table{columns({isOld ? Tr::tr("Durable Sub. Name") : Tr::tr("Subscription Name"), Tr::tr("Client ID"),
                             Tr::tr("Destination Name"), Tr::tr("Durable"),
                             isOld ? Tr::tr("Number of Messages") : Tr::tr("Messages"),
                             isOld ? Tr::tr("Durable Sub. State") : Tr::tr("Subscription State")}),
                    {},
                    3};
    for (const DurableStatus& durable : durables) {
        table.rows.push_back(
            columns({durable.name, durable.clientId, durable.topic, boolText(durable.isDurable),
                     durable.backlog ? QString::number(*durable.backlog) : u"?"_s, subscriptionState(durable, isOld)}));
    }
    table.sort(2);
    return table;
}

/// imqcmd's -detail shows the broker's internal ids. These are the ones that other commands take.
Result<TextTable> subscribersOf(AdminClient& admin, const std::vector<DurableStatus>& durables)
{
    TextTable table{
        {Tr::tr("Subscription Name"), Tr::tr("Client ID"), Tr::tr("Consumer ID"), Tr::tr("Connection ID")}, {}, 3};
    std::set<QString> topics;
    for (const DurableStatus& durable : durables) {
        if (!durable.isActive || !topics.insert(durable.topic).second)
            continue;
        MQ_LET(consumers, admin.consumers(DestinationKey::topic(durable.topic)));
        for (const ConsumerStatus& consumer : consumers) {
            if (!consumer.durableName.isEmpty() && consumer.connection != 0)
                table.rows.push_back(
                    {consumer.durableName, consumer.clientId, consumer.id, QString::number(consumer.connection)});
        }
    }
    table.sort(2);
    return table;
}

Result<void> listSubscriptionsCommand(const Invocation& call)
{
    const QString topic = call.value(u"d"_s);
    const QString request =
        topic.isEmpty() ? Tr::tr("Listing all subscriptions")
                        : Tr::tr("Listing all subscriptions on the topic '%1'\non the broker specified by:").arg(topic);
    return readFromBroker(
        call, request, Tr::tr("Listing subscriptions failed."), [&](AdminClient& admin) -> Result<QString> {
            // A broker answers with an empty list for a topic that it does not have.
            if (!topic.isEmpty()) {
                const auto found = admin.destination(DestinationKey::topic(topic));
                if (!found && found.error().code == ErrorCode::NotFound)
                    return usageError(
                        u"A3111", Tr::tr("The destination '%1' does not exist or its type is not topic.").arg(topic));
                MQ_TRY(found);
            }
            MQ_LET(durables, admin.durables(topic));
            for (const DurableStatus& durable : durables) {
                emitRecord(call, {{u"name"_s, durable.name},
                                  {u"clientId"_s, jsonText(durable.clientId)},
                                  {u"topic"_s, durable.topic},
                                  {u"selector"_s, jsonText(durable.selector)},
                                  {u"durable"_s, durable.isDurable},
                                  {u"shared"_s, durable.isShared},
                                  {u"active"_s, durable.isActive},
                                  {u"messages"_s, durable.backlog ? QJsonValue(*durable.backlog) : QJsonValue()}});
            }
            say(call, subscriptionTable(durables, topic.isEmpty(), isVersion4(admin)).text());
            if (call.has(u"detail"_s)) {
                MQ_LET(subscribers, subscribersOf(admin, durables));
                say(call, subscribers.text());
            }
            if (std::ranges::any_of(durables, [](const DurableStatus& durable) { return !durable.backlog; }))
                printProblem(
                    Tr::tr("This broker cannot count the messages of a topic's subscriptions while one is active."));
            return isVersion4(admin) ? Tr::tr("Successfully listed durable subscriptions.")
                                     : Tr::tr("Successfully listed subscriptions.");
        });
}

Result<void> changeSubscription(const Invocation& call, BrokerChange::Wording words,
                                Result<void> (AdminClient::*change)(const QString&, const QString&))
{
    MQ_LET(name, requiredName(call));
    const QString client = call.value(u"c"_s);
    words.request = requestAbout(words.request, TextTable{{Tr::tr("Durable Sub. Name"), Tr::tr("Client ID")},
                                                          {{name, client.isEmpty() ? u"-"_s : client}}});
    return changeBroker(call, {words, client.isEmpty() ? name : u"%1 (%2)"_s.arg(name, client),
                               [&](AdminClient& admin) { return (admin.*change)(name, client); }});
}

Result<void> purgeSubscriptionCommand(const Invocation& call)
{
    return changeSubscription(call,
                              {Tr::tr("Purging the durable subscription where:"),
                               Tr::tr("Successfully purged the durable subscription."),
                               Tr::tr("Purging the durable subscription failed."),
                               Tr::tr("Are you sure you want to purge this durable subscription?"),
                               Tr::tr("The durable subscription was not purged.")},
                              &AdminClient::purgeDurable);
}

Result<void> destroySubscriptionCommand(const Invocation& call)
{
    return changeSubscription(call,
                              {Tr::tr("Destroying the durable subscription where:"),
                               Tr::tr("Successfully destroyed the durable subscription."),
                               Tr::tr("Destroying the durable subscription failed."),
                               Tr::tr("Are you sure you want to destroy this durable subscription?"),
                               Tr::tr("The durable subscription was not destroyed.")},
                              &AdminClient::destroyDurable);
}

} // namespace

std::vector<Command> subscriptionCommands()
{
    const QString audit = u"-n audit -c shop"_s;
    return {{u"list dur"_s, listSubscriptionsCommand, u"d detail"_s,
             Tr::tr("Durable and shared subscriptions, with their backlog."), u"-d prices"_s},
            {u"purge dur"_s, purgeSubscriptionCommand, u"n c"_s, Tr::tr("Delete a subscription's backlog for good."),
             audit},
            {u"destroy dur"_s, destroySubscriptionCommand, u"n c"_s, Tr::tr("Delete a subscription with its backlog."),
             audit}};
}

} // namespace mqdesk
