#include "app/cmd/commands.h"
#include "app/cmd/imq/attributes.h"
#include "app/cmd/imq/dialogue.h"
#include "wire/admin.h"

#include <QDeadlineTimer>
#include <QThread>

namespace mqdesk {

namespace {

constexpr std::chrono::minutes ShutdownTimeout{2};

enum class BrokerPhase { Gone, InBetween, Up };

BrokerPhase phaseOf(const BrokerAccess& access)
{
    ConnectTrace trace;
    if (Channel::open(access, ServiceKind::Admin, {}, &trace)) {
        // While it starts or stops, a broker lets an administrator in but refuses every request.
        const auto admin = AdminClient::open(access, {});
        return admin && (*admin)->tell(AdminType::Hello) ? BrokerPhase::Up : BrokerPhase::InBetween;
    }
    const ConnectStep first = access.adminPort == 0 ? ConnectStep::PortMapper : ConnectStep::ServicePort;
    return trace.steps.back() <= first ? BrokerPhase::Gone : BrokerPhase::InBetween;
}

/// Waits until the broker has hung up on `admin`, and then for a phase that `isAwaited`. False on a timeout.
bool awaitAfterShutdown(AdminClient& admin, const BrokerAccess& access, bool (*isAwaited)(BrokerPhase))
{
    for (const QDeadlineTimer deadline(ShutdownTimeout); !deadline.hasExpired(); QThread::msleep(100)) {
        QCoreApplication::processEvents();
        if (admin.isBroken() && isAwaited(phaseOf(access)))
            return true;
    }
    return false;
}

Result<void> updateBrokerCommand(const Invocation& call)
{
    MQ_LET(given,
           givenAttributes(call, call.has(u"nocheck"_s) ? AttributeRule::RequiredOfAnyName : AttributeRule::Required));
    Settings noted = given.canonical;
    hidePasswords(noted);
    return changeBroker(
        call, {{requestAbout(Tr::tr("Updating the following broker attributes:"), given.table()),
                Tr::tr("Successfully updated the broker."), Tr::tr("Updating the broker failed."),
                Tr::tr("Are you sure you want to update this broker?"), Tr::tr("The broker was not updated.")},
               settingsText(noted),
               [&](AdminClient& admin) { return admin.updateBroker(given.canonical); }});
}

Result<void> pauseBrokerCommand(const Invocation& call)
{
    return changeBroker(
        call, {.words = {Tr::tr("Pausing the broker specified by:"), Tr::tr("Successfully paused the broker."),
                         Tr::tr("Pausing the broker failed."), Tr::tr("Are you sure you want to pause this broker?"),
                         Tr::tr("The broker was not paused.")},
               .make = [](AdminClient& admin) { return admin.setServicePaused({}, true); }});
}

Result<void> resumeBrokerCommand(const Invocation& call)
{
    return changeBroker(
        call, {.words = {Tr::tr("Resuming the broker specified by:"), Tr::tr("Successfully resumed the broker."),
                         Tr::tr("Resuming the broker failed."), Tr::tr("Are you sure you want to resume this broker?"),
                         Tr::tr("The broker was not resumed.")},
               .make = [](AdminClient& admin) { return admin.setServicePaused({}, false); }});
}

Result<void> quiesceBrokerCommand(const Invocation& call)
{
    return changeBroker(
        call,
        {.words = {Tr::tr("Quiescing the broker where:"), Tr::tr("Successfully quiesced the broker."),
                   Tr::tr("Quiescing the broker failed."), Tr::tr("Are you sure you want to quiesce this broker?"),
                   Tr::tr("The broker was not quiesced.")},
         .make = [](AdminClient& admin) { return admin.setQuiesced(true); }});
}

Result<void> unquiesceBrokerCommand(const Invocation& call)
{
    return changeBroker(
        call,
        {.words = {Tr::tr("Unquiescing the broker where:"), Tr::tr("Successfully unquiesced the broker."),
                   Tr::tr("Unquiescing the broker failed."), Tr::tr("Are you sure you want to unquiesce this broker?"),
                   Tr::tr("The broker was not unquiesced.")},
         .make = [](AdminClient& admin) { return admin.setQuiesced(false); }});
}

Result<void> resetBrokerCommand(const Invocation& call)
{
    MQ_LET(kind, choiceOf(call, u"rst"_s, {u"ALL"_s, u"METRICS"_s}, u"A3166"));
    const Properties asked = kind == 0 ? Properties() : Properties{{u"JMQResetType"_s, u"JMQMetrics"_s}};
    return changeBroker(
        call, {.words = {requestUsing(call, Tr::tr("Resetting the broker specified by:") + u'\n', u"rst"_s,
                                      Tr::tr("Reset Type")),
                         Tr::tr("Successfully reset the broker."), Tr::tr("Resetting the broker failed."),
                         Tr::tr("Are you sure you want to reset this broker?"), Tr::tr("The broker was not reset.")},
               .make = [&](AdminClient& admin) { return admin.tell(AdminType::ResetBroker, asked); }});
}

Result<void> checkpointBrokerCommand(const Invocation& call)
{
    return changeBroker(
        call, {.words = {Tr::tr("Checkpointing the broker specified by:"),
                         Tr::tr("Successfully checkpointed the broker."), Tr::tr("Checkpointing the broker failed."),
                         Tr::tr("Are you sure you want to checkpoint this broker?"),
                         Tr::tr("The broker was not checkpointed.")},
               .make = [](AdminClient& admin) { return admin.tell(AdminType::Checkpoint); }});
}

Result<void> shutDownBrokerCommand(const Invocation& call)
{
    MQ_LET(delay, call.number(u"time"_s, 0, 0, std::numeric_limits<qint32>::max()));
    Properties asked;
    if (delay > 0)
        asked.set(u"JMQTime"_s, qint32(delay));
    if (call.has(u"nofailover"_s))
        asked.set(u"JMQNoFailover"_s, true);
    const auto await = [&](AdminClient& admin, const BrokerAccess& access) -> Result<QString> {
        if (delay == 0) {
            say(call, Tr::tr("Waiting for broker at %1 to shutdown...").arg(access.endpoint.text()));
            // If it is up again, something has started it anew.
            if (awaitAfterShutdown(admin, access, [](BrokerPhase phase) { return phase != BrokerPhase::InBetween; }))
                return Tr::tr("Successfully shutdown the broker.");
            return Error{ErrorCode::Timeout,
                         Tr::tr("The broker took the request, but is still there after two minutes.")};
        }
        return Tr::tr("Successfully sent command to shutdown the broker.");
    };
    return changeBroker(call, {.words = {.request = Tr::tr("Shutting down the broker specified by:"),
                                         .failure = Tr::tr("Shutting down the broker failed."),
                                         .question = Tr::tr("Are you sure you want to shutdown this broker?"),
                                         .declined = Tr::tr("The broker was not shutdown.")},
                               .make = [&](AdminClient& admin) { return admin.tell(AdminType::Shutdown, asked); },
                               .finish = await});
}

Result<void> restartBrokerCommand(const Invocation& call)
{
    const auto await = [](AdminClient& admin, const BrokerAccess& access) -> Result<QString> {
        if (awaitAfterShutdown(admin, access, [](BrokerPhase phase) { return phase == BrokerPhase::Up; }))
            return Tr::tr("Successfully restarted the broker.");
        return Error{ErrorCode::Timeout, Tr::tr("The broker is not back after two minutes. Open MQ only ends itself, "
                                                "and relies on imqbrokerd or its server to start it again.")};
    };
    return changeBroker(call, {.words = {.request = Tr::tr("Restarting the broker specified by:"),
                                         .failure = Tr::tr("Restarting the broker failed."),
                                         .question = Tr::tr("Are you sure you want to restart this broker?"),
                                         .declined = Tr::tr("The broker was not restarted.")},
                               .make = &AdminClient::restart,
                               .finish = await});
}

} // namespace

std::vector<Command> brokerChangeCommands()
{
    const QString unasked = u"-f"_s;
    return {
        {u"update bkr"_s, updateBrokerCommand, u"o nocheck"_s, Tr::tr("Change the broker's properties."),
         u"-o imq.destination.logDeadMsgs=true"_s},
        {u"pause bkr"_s, pauseBrokerCommand, QString(), Tr::tr("Stop all traffic of applications."), unasked},
        {u"resume bkr"_s, resumeBrokerCommand, QString(), Tr::tr("Let a paused broker go on."), unasked},
        {u"quiesce bkr"_s, quiesceBrokerCommand, QString(), Tr::tr("Take no new connections from applications."),
         unasked},
        {u"unquiesce bkr"_s, unquiesceBrokerCommand, QString(), Tr::tr("Take new connections again."), unasked},
        {u"reset bkr"_s, resetBrokerCommand, u"rst"_s, Tr::tr("Set the broker's metrics to zero."), u"-rst METRICS"_s},
        {u"checkpoint bkr"_s, checkpointBrokerCommand, QString(), Tr::tr("Write the transaction log into the store."),
         unasked},
        {u"restart bkr"_s, restartBrokerCommand, QString(), Tr::tr("Restart the broker, and wait until it is back."),
         unasked},
        {u"shutdown bkr"_s, shutDownBrokerCommand, u"time nofailover"_s,
         Tr::tr("Shut the broker down, and wait until it is gone."), unasked},
    };
}

} // namespace mqdesk
