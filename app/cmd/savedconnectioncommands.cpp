#include "app/cmd/commands.h"
#include "app/cmd/output.h"
#include "app/cmd/suggestion.h"
#include "base/folders.h"
#include "openmq/connectiontest.h"

#include <QFileInfo>

namespace mqdesk {

namespace {

Result<void> listSavedConnections(const Invocation& call)
{
    const SavedConnections store(settingsFilePath());
    std::vector<SavedConnection> connections = store.all();
    connections.insert(connections.begin(), store.builtIn());
    std::vector<QStringList> rows;
    const auto yesOrNo = [](bool holds) { return holds ? Tr::tr("yes") : Tr::tr("no"); };
    for (const SavedConnection& saved : connections) {
        const BrokerAccess& access = saved.access;
        rows.push_back({saved.name, access.endpoint.text(), access.user, yesOrNo(access.isReadOnly),
                        yesOrNo(access.usesTls), yesOrNo(saved.usesKeychain)});
        if (call.wantsJson())
            printJson({{u"name"_s, saved.name},
                       {u"address"_s, access.endpoint.text()},
                       {u"user"_s, jsonText(access.user)},
                       {u"messagingUser"_s, jsonText(access.messagingUser)},
                       {u"readOnly"_s, access.isReadOnly},
                       {u"tls"_s, access.usesTls},
                       {u"fingerprint"_s, jsonText(access.pinnedFingerprint)},
                       {u"keychain"_s, saved.usesKeychain}});
    }
    if (!call.wantsJson())
        printTable(
            {Tr::tr("Name"), Tr::tr("Address"), Tr::tr("User"), Tr::tr("Read-only"), Tr::tr("TLS"), Tr::tr("Keychain")},
            rows);
    return {};
}

Result<void> saveConnectionCommand(const Invocation& call)
{
    MQ_LET(connection, call.connection());
    connection.name = call.value(u"n"_s).trimmed();
    connection.access.isReadOnly = !call.has(u"writable"_s);
    MQ_TRY(makePrivateFolder(QFileInfo(settingsFilePath()).path()));
    return SavedConnections(settingsFilePath()).save(connection);
}

Result<void> forgetConnectionCommand(const Invocation& call)
{
    const QString name = call.value(u"n"_s).trimmed();
    const SavedConnections store(settingsFilePath());
    const auto saved = store.find(name);
    if (!saved)
        return Error{ErrorCode::NotFound,
                     Tr::tr("No connection is saved as “%1”.").arg(name) + didYouMean(name, savedConnectionNames())};
    if (saved->name == SavedConnections::BuiltInName)
        return Error{ErrorCode::Invalid, Tr::tr("The window's broker cannot be forgotten.")};
    MQ_TRY(call.confirm(Tr::tr("Forget the connection “%1”?").arg(saved->name)));
    return store.remove(name);
}

Result<void> testConnectionCommand(const Invocation& call)
{
    const QStringList stepKeys = u"name-lookup port-mapper service service-port tls login rights"_s.split(u' ');
    MQ_LET(access, call.access());
    Result<void> outcome;
    std::vector<QStringList> rows;
    for (const ServiceTest& test : testConnection(access, call.cancel())) {
        if (test.failure && outcome)
            outcome = *test.failure;
        for (const ConnectStep step : test.trace.steps) {
            const bool isLast = step == test.trace.steps.back();
            const bool failed = isLast && test.failure;
            QString detail;
            if (failed)
                detail = test.failure->message;
            else if (step == ConnectStep::Tls && test.trace.certificate)
                detail = test.trace.certificate->fingerprint;
            else if (step == ConnectStep::Login)
                detail = test.user;
            else if (isLast)
                detail = test.brokerVersion;
            rows.push_back({test.service, connectStepName(step), failed ? Tr::tr("FAILED") : Tr::tr("ok"), detail});
            if (call.wantsJson())
                printJson({{u"service"_s, test.service},
                           {u"step"_s, stepKeys.value(int(step))},
                           {u"ok"_s, !failed},
                           {u"detail"_s, jsonText(detail)}});
        }
    }
    if (!call.wantsJson())
        printTable({Tr::tr("Service"), Tr::tr("Step"), Tr::tr("Result"), Tr::tr("Detail")}, rows);
    return outcome;
}

} // namespace

std::vector<Command> savedConnectionCommands()
{
    return {
        {u"list connection"_s, listSavedConnections, QString(),
         Tr::tr("The connections that -b takes by name. For a broker's clients, see list cxn."), u"--json"_s},
        {u"save connection"_s,
         saveConnectionCommand,
         u"n"_s,
         Tr::tr("Save the broker that the flags name, without its password."),
         u"-n production -b mq.example.com:7676 -u operator -secure"_s,
         {{u"writable"_s, Tr::tr("Allow changes through this connection.")}}},
        {u"forget connection"_s, forgetConnectionCommand, u"n"_s, Tr::tr("Remove a saved connection."),
         u"-n production"_s},
        {u"test connection"_s, testConnectionCommand, QString(),
         Tr::tr("Connect step by step, and name the step that fails."), u"-b production"_s},
    };
}

} // namespace mqdesk
