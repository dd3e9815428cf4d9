#include "admin/flowfacts.h"
#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

TableRow flowConsumerRow(const FlowFacts& facts, const ConsumerStatus& consumer)
{
    const QString role = consumer.isWatch()               ? Tr::tr("Watch by mqdesk")
                         : consumer.durableName.isEmpty() ? Tr::tr("Consumer")
                                                          : Tr::tr("Subscription %1").arg(consumer.durableName);
    TableCell matches;
    if (const auto count = consumer.isWatch() ? std::nullopt : facts.matches(consumer)) {
        const auto waiting = std::ssize(facts.waiting());
        matches = {fillIn(Tr::tr("%L1 of %L2"), *count, waiting), double(*count),
                   *count == 0 && waiting > 0 ? Tr::tr("Its selector takes none of them.") : QString()};
    }
    const qint64 prefetch = consumer.prefetch.value_or(0);
    return {u'c' + consumer.id,
            {{consumer.client()},
             {role},
             {consumerStateText(consumer),
              {},
              consumer.isStarted == false ? Tr::tr("It gets nothing until Connection.start() is called.") : QString()},
             {consumer.isWatch() ? QString() : consumer.selector},
             matches,
             TableCell::count(consumer.delivered),
             TableCell::count(consumer.unacknowledged),
             prefetch > 0 ? TableCell::count(prefetch) : TableCell(),
             TableCell::time(consumer.lastAcknowledged),
             {consumer.peer}}};
}

Result<TableListing> clientListing(AdminClient& admin, const DestinationKey& key)
{
    RedeliveryCounter unused;
    MQ_LET(facts, FlowFacts::read(admin, key, {}, unused));
    TableListing listing;
    for (const ConsumerStatus& consumer : facts.consumers)
        listing.rows.push_back(flowConsumerRow(facts, consumer));
    if (!facts.isBuiltIn) {
        if (facts.status.producers > 0)
            listing.rows.push_back({u"producers"_s,
                                    {{Tr::tr("%Ln producer(s)", nullptr, int(facts.status.producers))},
                                     {Tr::tr("Producer")},
                                     {Tr::tr("Open MQ reports only the number of producers.")}}});
        return listing;
    }
    MQ_LET(producers, admin.producers(key));
    for (const ProducerStatus& producer : producers) {
        listing.rows.push_back({u'p' + QString::number(producer.id),
                                {{producer.clientId.isEmpty() ? producer.peer : producer.clientId},
                                 {Tr::tr("Producer")},
                                 {producer.isFlowPaused ? Tr::tr("Blocked") : Tr::tr("Ready")},
                                 {},
                                 {},
                                 {},
                                 {},
                                 {},
                                 {},
                                 {producer.peer}}});
    }
    return listing;
}

} // namespace

QString consumerStateText(const ConsumerStatus& consumer)
{
    if (consumer.connection == 0)
        return Tr::tr("Not connected");
    if (consumer.isStarted == false)
        return Tr::tr("Not started");
    if (consumer.isFlowPaused)
        return Tr::tr("Prefetch full");
    // Open MQ does not say whether a connection is started, but a delivery proves that it once was.
    return consumer.isStarted || consumer.delivered > 0 ? Tr::tr("Ready") : Tr::tr("Idle, or not started");
}

TablePage* newClientsPage(Shell& shell)
{
    return new TablePage(
        shell,
        {.showAction = "showClients",
         .tab = Shell::Tab::Clients,
         .title = Tr::tr("Clients"),
         .columns =
             {{Tr::tr("Client")},
              {Tr::tr("Role")},
              {Tr::tr("State")},
              {Tr::tr("Selector")},
              {Tr::tr("Matches"), true,
               Tr::tr("Waiting messages that its selector takes, among the first %L1").arg(FlowFacts::SampleSize)},
              {Tr::tr("Delivered"), true},
              {Tr::tr("Unacked"), true, Tr::tr("Prefetched or read, and not yet acknowledged")},
              {Tr::tr("Prefetch"), true, Tr::tr("The most that it may hold. Open MQ does not report this.")},
              {Tr::tr("Last acknowledged")},
              {Tr::tr("From", "a host")}},
         .emptyTitle = Tr::tr("No clients"),
         .emptyText = Tr::tr("Consumers and producers of this destination appear here while they are open."),
         .prepareLoader =
             [&shell](const TablePage&) {
                 return [key = shell.place().destination](AdminContext& context) -> Result<TableListing> {
                     MQ_LET(admin, context.admin());
                     return clientListing(*admin, key);
                 };
             },
         .about = Place::Kind::Destination});
}

} // namespace mqdesk
