// The commands by which a test drives the built-in broker, and points an application at a broker.

#include "app/cmd/commands.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "base/duration.h"
#include "configuration/objectstore.h"
#include "content/messagejson.h"

#include <QFileInfo>

namespace mqdesk {

namespace {

/// A real broker is refused before any question, and before the history has an entry.
Result<void> commandTestBroker(const Invocation& call, const QString& subject,
                               const std::function<Result<void>(AdminClient&)>& change, const QString& question = {})
{
    MQ_LET(access, call.access(Invocation::Purpose::AdminChange));
    const auto context = contextOn(access);
    MQ_LET(admin, context->admin());
    MQ_TRY(admin->requireTestBroker());
    if (!question.isEmpty())
        MQ_TRY(call.confirm(question.arg(context->brokerName())));
    return context->administer(call.name(), subject, change);
}

void printOutcomeLine(const Invocation& call, const QJsonObject& fields, const QString& text)
{
    call.wantsJson() ? printJson(fields) : printForeignText(text);
}

QJsonObject faultJson(const Fault& fault)
{
    return {{u"id"_s, fault.number},
            {u"on"_s, Fault::pointNames()[int(fault.point)]},
            {u"do"_s, Fault::effectNames()[int(fault.effect)]},
            {u"destination"_s, jsonText(fault.destination)},
            {u"times"_s, fault.times ? QJsonValue(*fault.times) : QJsonValue()},
            {u"delayMs"_s, fault.delayMs}};
}

void printFault(const Invocation& call, const Fault& fault)
{
    printOutcomeLine(call, faultJson(fault), fillIn(u"%1  %2"_s, fault.number, fault.description()));
}

Result<void> clearBrokerCommand(const Invocation& call)
{
    qint64 closed = 0;
    const auto clear = [&](AdminClient& admin) -> Result<void> {
        MQ_LET(count, admin.clearBroker());
        closed = count;
        return {};
    };
    MQ_TRY(commandTestBroker(call, {}, clear,
                             Tr::tr("Delete all messages of %1, and undo all changes since it started?")));
    printOutcomeLine(call, {{u"closedConnections"_s, closed}},
                     Tr::tr("Cleared. Closed %Ln connection(s) that held messages.", nullptr, int(closed)));
    return {};
}

Result<void> advanceBrokerCommand(const Invocation& call)
{
    const auto ms = parseDuration(call.value(u"by"_s));
    if (!ms)
        return Error{ErrorCode::Invalid, Tr::tr("Give --by a time of up to a year, such as 90s, 2h or 7d.")};
    MQ_TRY(commandTestBroker(call, exactDuration(*ms), [&](AdminClient& admin) { return admin.advanceTime(*ms); }));
    printOutcomeLine(call, {{u"advancedMs"_s, *ms}}, Tr::tr("All messages are now %1 older.").arg(exactDuration(*ms)));
    return {};
}

Result<void> createFaultCommand(const Invocation& call)
{
    Settings typed{{u"destination"_s, call.value(u"n"_s)}};
    for (const QString& flag : {u"on"_s, u"do"_s, u"times"_s, u"delay"_s})
        typed.insert(flag, call.value(flag));
    MQ_LET(fault, Fault::fromSettings(typed));
    MQ_TRY(commandTestBroker(call, fault.line(), [&](AdminClient& admin) -> Result<void> {
        MQ_LET(number, admin.createFault(fault));
        fault.number = number;
        return {};
    }));
    printFault(call, fault);
    return {};
}

Result<void> listFaultsCommand(const Invocation& call)
{
    MQ_LET(access, call.access(Invocation::Purpose::AdminRead));
    const auto context = contextOn(access);
    MQ_LET(admin, context->admin());
    MQ_TRY(admin->requireTestBroker());
    MQ_LET(properties, admin->brokerProperties());
    for (const Fault& fault : Fault::listedIn(properties))
        printFault(call, fault);
    return {};
}

Result<void> destroyFaultCommand(const Invocation& call)
{
    MQ_LET(number, call.number(u"id"_s, 0, 1, std::numeric_limits<qint32>::max()));
    MQ_TRY(
        commandTestBroker(call, call.value(u"id"_s), [&](AdminClient& admin) { return admin.destroyFault(number); }));
    (call.wantsJson() ? printProblem : printResult)(Tr::tr("Done."));
    return {};
}

Result<void> exportJndiCommand(const Invocation& call)
{
    MQ_LET(folder, call.requiredFile());
    MQ_LET(access, call.access(Invocation::Purpose::AdminRead));
    if (QFileInfo::exists(objectStoreFile(folder)))
        MQ_TRY(
            call.confirm(Tr::tr("%1 is an object store already. Replace its objects of the same names?").arg(folder)));
    MQ_LET(done, exportObjectStore(*contextOn(access), folder));
    for (const QString& name : call.wantsJson() ? done.names : QStringList())
        printJson({{u"name"_s, name}});
    (call.wantsJson() ? printProblem : printResult)(done.summary(folder));
    return {};
}

} // namespace

std::vector<Command> testingCommands()
{
    return {{u"clear bkr"_s, clearBrokerCommand, QString(),
             Tr::tr("Empty the built-in broker, and undo all changes since it started."), u"-f"_s},
            {u"advance bkr"_s, advanceBrokerCommand, u"by"_s,
             Tr::tr("Make its messages older by the time in --by, so that they expire or become due."), u"--by 2h"_s},
            {u"create fault"_s,
             createFaultCommand,
             u"n"_s,
             Tr::tr("Stage a failure for applications, at the destination -n or at all."),
             u"--on commit --do lose-reply -n orders --times 1"_s,
             {{u"on"_s, Tr::tr("The request that fails."), Fault::pointNames().join(u'|')},
              {u"do"_s, Tr::tr("How it fails."), Fault::effectNames().join(u'|')},
              {u"times"_s, Tr::tr("How often; until it is destroyed unless given."), u"N"_s},
              {u"delay"_s, Tr::tr("The length of a delay, such as 200ms; 1s unless given."), u"TIME"_s}}},
            {u"list fault"_s, listFaultsCommand, QString(), Tr::tr("The faults that are still active."), u"--json"_s},
            {u"destroy fault"_s, destroyFaultCommand, u"id"_s, Tr::tr("Remove the fault --id, or all of them."),
             u"--id 1"_s},
            {u"export jndi"_s, exportJndiCommand, u"file"_s,
             Tr::tr("Write a JNDI object store for any broker into the folder --file."), u"--file objects"_s}};
}

} // namespace mqdesk
