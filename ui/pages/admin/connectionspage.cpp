#include "openmq/connectionconsumers.h"
#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

QString connectionPeer(const ConnectionStatus& connection)
{
    return u"%1:%2"_s.arg(connection.host, QString::number(connection.port));
}

TableRow connectionTableRow(const ConnectionStatus& connection)
{
    const QString id = QString::number(connection.id);
    return {id,
            {{connectionPeer(connection)},
             {connection.user},
             {connection.service},
             {connection.clientId},
             TableCell::count(connection.producers),
             TableCell::count(connection.consumers),
             {id},
             {connection.platform}},
            connection};
}

TableRow consumerTableRow(const ConsumerStatus& consumer)
{
    return {consumer.id + consumer.destination.uid(),
            {{consumer.destination.name},
             {consumer.destination.isQueue() ? Tr::tr("Queue") : Tr::tr("Topic")},
             {consumer.durableName},
             TableCell::count(consumer.delivered),
             TableCell::count(consumer.unacknowledged),
             TableCell::time(consumer.lastAcknowledged),
             {consumerStateText(consumer)},
             {consumer.selector}}};
}

Result<TableListing> connectionListing(AdminClient& admin, qint64 selected, const std::vector<DestinationKey>& consumed)
{
    MQ_LET(connections, admin.connections());
    std::ranges::sort(connections, std::less(), &ConnectionStatus::id);
    TableListing listing{.detailNote = Tr::tr("Select a connection to see its consumers.")};
    for (const ConnectionStatus& connection : connections) {
        listing.rows.push_back(connectionTableRow(connection));
        if (connection.id != selected)
            continue;
        MQ_LET(consumers, consumersOfConnection(admin, connection, consumed));
        for (const ConsumerStatus& consumer : consumers)
            listing.details.push_back(consumerTableRow(consumer));
        QStringList sentences{
            Tr::tr("%1 has %Ln consumer(s).", nullptr, int(connection.consumers)).arg(connectionPeer(connection))};
        if (std::ssize(consumers) < connection.consumers)
            sentences += Tr::tr("Those on temporary and internal destinations are not listed.");
        if (connection.producers > 0)
            sentences += Tr::tr("It has %Ln producer(s), of which a broker reports only the number.", nullptr,
                                int(connection.producers));
        listing.detailNote = sentences.join(u' ');
    }
    return listing;
}

TablePage::Loader prepareConnectionLoader(const TablePage& page)
{
    const qint64 selected = page.chosen<ConnectionStatus>().value_or(ConnectionStatus()).id;
    std::vector<DestinationKey> consumed;
    for (const DestinationStatus& status : page.session()->destinations()) {
        if (status.consumers > 0)
            consumed.push_back(status.key);
    }
    return [selected, consumed](AdminContext& context) -> Result<TableListing> {
        MQ_LET(admin, context.admin());
        return connectionListing(*admin, selected, consumed);
    };
}

void proposeClosingConnection(TablePage& page, const ConnectionStatus& connection)
{
    const QString peer = connectionPeer(connection);
    page.propose(Tr::tr("Close the connection of %1 from %2 on %3?").arg(connection.user, peer, page.session()->name()),
                 Tr::tr("The application gets an error, and may connect again. Its open transactions are rolled back, "
                        "its unacknowledged messages are delivered again, and its temporary destinations are lost."),
                 Tr::tr("C&lose It"),
                 {u"destroy cxn"_s, u"%1 %2@%3"_s.arg(QString::number(connection.id), connection.user, peer),
                  Tr::tr("Closed the connection from %1.").arg(peer),
                  [id = connection.id](AdminClient& admin) { return admin.closeConnection(id); }});
}

} // namespace

TablePage* newConnectionsPage(Shell& shell)
{
    auto* page = new TablePage(shell, {.showAction = "showConnections",
                                       .tab = Shell::Tab::Connections,
                                       .title = Tr::tr("Connections"),
                                       .columns = {{Tr::tr("From", "a host")},
                                                   {Tr::tr("User")},
                                                   {Tr::tr("Service")},
                                                   {Tr::tr("Client id")},
                                                   {Tr::tr("Producers"), true},
                                                   {Tr::tr("Consumers"), true},
                                                   {Tr::tr("Connection id")},
                                                   {Tr::tr("Client software")}},
                                       .emptyTitle = Tr::tr("No connections"),
                                       .emptyText = Tr::tr("Applications appear here while they are connected."),
                                       .prepareLoader = prepareConnectionLoader,
                                       .detailTitle = Tr::tr("Consumers of the selected connection"),
                                       .detailColumns = {{Tr::tr("Consumes from")},
                                                         {Tr::tr("Type")},
                                                         {Tr::tr("Subscription")},
                                                         {Tr::tr("Delivered"), true},
                                                         {Tr::tr("Unacked"), true},
                                                         {Tr::tr("Last acknowledged")},
                                                         {Tr::tr("Flow")},
                                                         {Tr::tr("Selector")}}});
    page->addRowCommand(
        "closeConnection", Tr::tr("&Close…"), [](const ConnectionStatus&) { return true; }, proposeClosingConnection);
    return page;
}

} // namespace mqdesk
