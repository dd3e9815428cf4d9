#include "app/cmd/commands.h"
#include "app/cmd/imq/attributes.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/suggestion.h"

namespace mqdesk {

namespace {

QString serviceStateWord(const ServiceStatus& service)
{
    static const QStringList states =
        u"UNINITIALIZED INITIALIZED STARTED RUNNING PAUSED SHUTTINGDOWN STOPPED DESTROYED QUIESCED"_s.split(u' ');
    return states.value(service.state, u"UNKNOWN"_s);
}

QString servicePortText(const ServiceStatus& service)
{
    if (service.port == -1)
        return u"-"_s;
    if (!service.hasDynamicPort)
        return Tr::tr("%1 (static)").arg(service.port);
    return service.state == ServiceStatus::Unknown ? Tr::tr("dynamic") : Tr::tr("%1 (dynamic)").arg(service.port);
}

QJsonObject serviceRecord(const ServiceStatus& service)
{
    return {{u"name"_s, service.name},
            {u"state"_s, serviceStateWord(service)},
            {u"port"_s, service.port > 0 ? QJsonValue(service.port) : QJsonValue()},
            {u"dynamicPort"_s, service.hasDynamicPort},
            {u"connections"_s, service.connections},
            {u"threads"_s, service.threads},
            {u"minThreads"_s, service.minThreads},
            {u"maxThreads"_s, service.maxThreads}};
}

Result<ServiceStatus> oneService(AdminClient& admin, const QString& name)
{
    MQ_LET(services, admin.services());
    QStringList names;
    for (const ServiceStatus& service : services) {
        if (service.name == name)
            return service;
        names += service.name;
    }
    return Error{ErrorCode::NotFound, Tr::tr("The broker has no service “%1”.").arg(name) + didYouMean(name, names)};
}

Result<void> listServicesCommand(const Invocation& call)
{
    const auto show = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(services, admin.services());
        std::ranges::sort(services, std::less(), &ServiceStatus::name);
        TextTable table{{Tr::tr("Service Name"), Tr::tr("Port Number"), Tr::tr("Service State")}};
        for (const ServiceStatus& service : services) {
            table.rows.push_back({service.name, servicePortText(service), serviceStateWord(service)});
            emitRecord(call, serviceRecord(service));
        }
        say(call, table.text());
        return Tr::tr("Successfully listed services.");
    };
    return readFromBroker(call, Tr::tr("Listing all the services on the broker specified by:"),
                          Tr::tr("Listing services failed."), show);
}

Result<void> queryServiceCommand(const Invocation& call)
{
    MQ_LET(name, requiredName(call));
    const auto show = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(service, oneService(admin, name));
        TextTable table{.rows = {{Tr::tr("Service Name"), service.name},
                                 {Tr::tr("Service State"), serviceStateWord(service)},
                                 QStringList(2),
                                 {Tr::tr("Current Number of Allocated Threads"), QString::number(service.threads)},
                                 {Tr::tr("Current Number of Connections"), QString::number(service.connections)},
                                 QStringList(2),
                                 {Tr::tr("Min Number of Threads"), QString::number(service.minThreads)},
                                 {Tr::tr("Max Number of Threads"), QString::number(service.maxThreads)}}};
        if (service.port != -1)
            table.rows.insert(table.rows.begin() + 2, QStringList{Tr::tr("Port Number"), servicePortText(service)});
        say(call, table.text());
        emitRecord(call, serviceRecord(service));
        return Tr::tr("Successfully queried the service.");
    };
    return readFromBroker(call, requestAbout(Tr::tr("Querying the service where:"), Tr::tr("Service Name"), name),
                          Tr::tr("Querying the service failed."), show);
}

Result<void> updateServiceCommand(const Invocation& call)
{
    MQ_LET(name, requiredName(call));
    MQ_LET(given, givenAttributes(call, AttributeRule::Required));
    const auto number = [&](const QString& key) {
        return given.canonical.contains(key) ? std::optional(given.canonical.value(key).toInt()) : std::nullopt;
    };
    const AdminClient::ServiceChange change{number(u"port"_s), number(u"minThreads"_s), number(u"maxThreads"_s)};
    const auto check = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(service, oneService(admin, name));
        if (change.port && service.port == -1)
            return usageError(u"A3149", Tr::tr("'Port Number' is not applicable for '%1' service.").arg(name));
        return QString();
    };
    const QString request =
        Tr::tr("Updating the service that has the name:\n\n%1\n\nwith the following updated attributes:").arg(name);
    return changeBroker(
        call, {{requestAbout(request, given.table()), Tr::tr("Successfully updated the service."),
                Tr::tr("Updating the service failed."), Tr::tr("Are you sure you want to update this service?"),
                Tr::tr("The service was not updated.")},
               name + u' ' + settingsText(given.canonical),
               [&](AdminClient& admin) { return admin.updateService(name, change); },
               check});
}

Result<void> setServicePause(const Invocation& call, bool paused, BrokerChange::Wording words)
{
    MQ_LET(name, requiredName(call));
    words.request = requestAbout(words.request, Tr::tr("Service Name"), name);
    const auto check = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(service, oneService(admin, name));
        if (!service.isAdmin)
            return QString();
        return paused ? usageError(u"A3109", Tr::tr("The '%1' service cannot be paused.").arg(name))
                      : usageError(u"A3110", Tr::tr("The '%1' service cannot be resumed.").arg(name));
    };
    return changeBroker(call,
                        {words, name, [&](AdminClient& admin) { return admin.setServicePaused(name, paused); }, check});
}

Result<void> pauseServiceCommand(const Invocation& call)
{
    return setServicePause(call, true,
                           {Tr::tr("Pausing the service where:"), Tr::tr("Successfully paused the service."),
                            Tr::tr("Pausing the service failed."),
                            Tr::tr("Are you sure you want to pause this service?"),
                            Tr::tr("The service was not paused.")});
}

Result<void> resumeServiceCommand(const Invocation& call)
{
    return setServicePause(call, false,
                           {Tr::tr("Resuming the service where:"), Tr::tr("Successfully resumed the service."),
                            Tr::tr("Resuming the service failed."),
                            Tr::tr("Are you sure you want to resume this service?"),
                            Tr::tr("The service was not resumed.")});
}

} // namespace

std::vector<Command> serviceCommands()
{
    const QString jms = u"-n jms"_s;
    return {{u"list svc"_s, listServicesCommand, QString(), Tr::tr("The services, with their ports and states."),
             u"--json"_s},
            {u"query svc"_s, queryServiceCommand, u"n"_s, Tr::tr("One service's threads and connections."), jms},
            {u"update svc"_s, updateServiceCommand, u"n o"_s, Tr::tr("Change a service's port or threads."),
             jms + u" -o port=7677"_s},
            {u"pause svc"_s, pauseServiceCommand, u"n"_s, Tr::tr("Stop all traffic of one service."), jms},
            {u"resume svc"_s, resumeServiceCommand, u"n"_s, Tr::tr("Let a paused service go on."), jms}};
}

} // namespace mqdesk
