#include "app/cmd/commands.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/output.h"

namespace mqdesk {

namespace {

/// How many of the titles and cells `list cxn` shows.
constexpr qsizetype ListedClientColumns = 6;

QStringList clientTitles()
{
    return {Tr::tr("Connection ID"), Tr::tr("User"), Tr::tr("Service"),   Tr::tr("Producers"),      Tr::tr("Consumers"),
            Tr::tr("Host"),          Tr::tr("Port"), Tr::tr("Client ID"), Tr::tr("Client Platform")};
}

QStringList clientCells(const ConnectionStatus& client)
{
    return {QString::number(client.id),
            client.user,
            client.service,
            QString::number(client.producers),
            QString::number(client.consumers),
            client.host,
            QString::number(client.port),
            client.clientId,
            client.platform};
}

QJsonObject clientRecord(const ConnectionStatus& client)
{
    return {{u"id"_s, QString::number(client.id)},
            {u"user"_s, client.user},
            {u"service"_s, client.service},
            {u"producers"_s, client.producers},
            {u"consumers"_s, client.consumers},
            {u"host"_s, client.host},
            {u"port"_s, client.port},
            {u"clientId"_s, jsonText(client.clientId)},
            {u"platform"_s, jsonText(client.platform)}};
}

Result<qint64> givenClient(const Invocation& call)
{
    return requiredId(call, u"A3159", u"list cxn"_s);
}

Result<void> listClientsCommand(const Invocation& call)
{
    const QString service = call.value(u"svn"_s);
    const QString request = service.isEmpty()
                                ? Tr::tr("Listing all the connections on the broker specified by:")
                                : requestAbout(Tr::tr("Listing all the connections on the service where:"),
                                               Tr::tr("Service Name"), service);
    return readFromBroker(call, request, Tr::tr("Listing connections failed."),
                          [&](AdminClient& admin) -> Result<QString> {
                              MQ_LET(clients, admin.connections(service));
                              if (clients.empty())
                                  return Tr::tr("There are no connections to list.");
                              TextTable table{clientTitles().first(ListedClientColumns), {}, 2};
                              for (const ConnectionStatus& client : clients) {
                                  table.rows.push_back(clientCells(client).first(ListedClientColumns));
                                  emitRecord(call, clientRecord(client));
                              }
                              table.sort();
                              say(call, table.text());
                              return Tr::tr("Successfully listed connections.");
                          });
}

Result<void> queryClientCommand(const Invocation& call)
{
    MQ_LET(id, givenClient(call));
    const auto show = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(clients, admin.connections());
        const auto found = std::ranges::find(clients, id, &ConnectionStatus::id);
        if (found == clients.end())
            return Error{ErrorCode::NotFound, Tr::tr("The broker has no connection %1.").arg(id)};
        TextTable table;
        const QStringList cells = clientCells(*found);
        for (const QString& title : clientTitles())
            table.rows.push_back({title, cells[qsizetype(table.rows.size())]});
        say(call, table.text());
        emitRecord(call, clientRecord(*found));
        return Tr::tr("Successfully queried the connection.");
    };
    return readFromBroker(
        call, requestAbout(Tr::tr("Querying the connection where:"), Tr::tr("Connection ID"), QString::number(id)),
        Tr::tr("Querying the connection failed."), show);
}

Result<void> destroyClientCommand(const Invocation& call)
{
    MQ_LET(id, givenClient(call));
    const QString subject = QString::number(id);
    return changeBroker(
        call,
        {{requestAbout(Tr::tr("Destroying the connection where:"), Tr::tr("Connection ID"), subject),
          Tr::tr("Successfully destroyed the connection."), Tr::tr("Destroying the connection failed."),
          Tr::tr("Are you sure you want to destroy this connection?"), Tr::tr("The connection was not destroyed.")},
         subject,
         [&](AdminClient& admin) { return admin.closeConnection(id); }});
}

} // namespace

std::vector<Command> clientCommands()
{
    const QString one = u"-n 8326208671723992576"_s;
    return {{u"list cxn"_s, listClientsCommand, u"svn"_s, Tr::tr("The clients that are connected."), u"-svn jms"_s},
            {u"query cxn"_s, queryClientCommand, u"n"_s, Tr::tr("One client's connection."), one},
            {u"destroy cxn"_s, destroyClientCommand, u"n"_s, Tr::tr("Close a client's connection."), one}};
}

} // namespace mqdesk
