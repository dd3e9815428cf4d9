#include "app/cmd/output.h"
#include "app/cmd/watchcommand.h"
#include "app/common/terminal.h"
#include "monitor/check.h"
#include "monitor/prometheus.h"
#include "monitor/standstill.h"

#include <QJsonArray>

namespace mqdesk {

namespace {

/// A pair of flags, `--warn-NAME` and `--crit-NAME`.
struct CheckFlags
{
    QString name;
    CheckThreshold CheckRules::*threshold;
    QString subject;
};

std::vector<CheckFlags> checkFlags()
{
    return {{u"dead"_s, &CheckRules::dead, Tr::tr("dead messages")},
            {u"full"_s, &CheckRules::fullPercent, Tr::tr("percent of any destination's limit")},
            {u"depth"_s, &CheckRules::depth, Tr::tr("messages in one destination")},
            {u"unconsumed"_s, &CheckRules::unconsumed, Tr::tr("messages in a queue or subscription without consumers")},
            {u"paused"_s, &CheckRules::paused, Tr::tr("paused destinations")}};
}

Result<void> readCheckBound(const Invocation& call, const QString& flag, std::optional<qint64>& bound)
{
    if (call.value(flag) == u"off") {
        bound.reset();
    } else if (call.has(flag)) {
        MQ_LET(number, call.number(flag, 0, 0, std::numeric_limits<qint32>::max()));
        bound = number;
    }
    return {};
}

Result<BrokerReading> readForCheck(AdminContext& context, const std::optional<DestinationKey>& only)
{
    const DestinationKey queue = DestinationKey::deadMessageQueue();
    BrokerReading reading;
    MQ_LET(admin, context.admin());
    MQ_LET(destinations, admin->destinations());
    std::erase_if(destinations,
                  [&](const DestinationStatus& status) { return only ? status.key != *only : status.temporary; });
    if (only && destinations.empty())
        return Error{ErrorCode::NotFound, Tr::tr("The broker has no destination %1.").arg(only->uid())};
    reading.destinations = destinations;
    MQ_LET(services, admin->services());
    reading.counters.services = services;
    for (const DestinationStatus& status : destinations) {
        if (status.key == only.value_or(queue)) {
            MQ_LET(figures, admin->metrics(status.key));
            reading.counters.destinations.emplace(status.key, FlowCounters::from(figures, status));
        }
        // A topic may have gone since it was listed.
        if (const auto idle = idleSubscriptionsOf(*admin, status))
            reading.counters.idleSubscriptions.emplace(status.key, *idle);
        else if (admin->isBroken())
            return idle.error();
    }
    return reading;
}

Result<CheckReport> checkAsTold(const Invocation& call)
{
    CheckRules rules;
    for (const CheckFlags& flags : checkFlags()) {
        MQ_TRY(readCheckBound(call, u"warn-"_s + flags.name, (rules.*flags.threshold).warning));
        MQ_TRY(readCheckBound(call, u"crit-"_s + flags.name, (rules.*flags.threshold).critical));
    }
    MQ_LET(named, call.destination());
    MQ_LET(context, call.context(true));
    const auto reading = readForCheck(*context, call.has(u"n"_s) ? std::optional(named) : std::nullopt);
    if (reading)
        return checkReading(*reading, rules);
    // A broker that is down is what the check is for. A wrong password says nothing about the broker.
    const ErrorCode code = reading.error().code;
    if (code == ErrorCode::Network || code == ErrorCode::Timeout || code == ErrorCode::Unavailable)
        return CheckReport{.problems = {{CheckStatus::Critical, reading.error().message}}};
    return reading.error();
}

QJsonObject checkJson(const CheckReport& report)
{
    QJsonArray problems;
    for (const CheckReport::Problem& problem : report.problems)
        problems.append(QJsonObject{{u"status"_s, checkStatusName(problem.status)}, {u"text"_s, problem.text}});
    QJsonObject object{{u"status"_s, checkStatusName(report.status())}, {u"problems"_s, problems}};
    for (const CheckReport::Figure& figure : report.figures)
        object.insert(figure.name, figure.value);
    return object;
}

void printCheck(const Invocation& call, const CheckReport& report)
{
    if (call.wantsJson())
        printJson(checkJson(report));
    else
        printResult(report.pluginText());
    call.setExitStatus(int(report.status()));
}

/// Nagios reads standard output alone, so even a failure is a report.
void printUnknown(const Invocation& call, const Error& error)
{
    printCheck(call, {.problems = {{CheckStatus::Unknown, error.message}}});
}

Result<void> checkBroker(const Invocation& call)
{
    if (const auto checked = checkAsTold(call))
        printCheck(call, *checked);
    else
        printUnknown(call, checked.error());
    return {};
}

} // namespace

std::vector<Command> monitorCommands()
{
    QList<QCommandLineOption> flags;
    for (const CheckFlags& pair : checkFlags()) {
        flags.append({u"warn-"_s + pair.name, Tr::tr("check bkr: WARNING above N %1.").arg(pair.subject), u"N|off"_s});
        flags.append({u"crit-"_s + pair.name, Tr::tr("check bkr: CRITICAL above N %1.").arg(pair.subject), u"N|off"_s});
    }
    return {{.name = u"check bkr"_s,
             .run = checkBroker,
             .flags = u"t n"_s,
             .help = Tr::tr("A check for Nagios or Zabbix: exits with 0 to 3, and prints performance data."),
             .example = u"--warn-dead 0 --crit-dead 100"_s,
             .ownFlags = flags,
             .failureStatus = int(CheckStatus::Unknown),
             .printFailure = printUnknown},
            watchBrokerCommand()};
}

Result<void> prometheusCommand(const Invocation& call)
{
    MQ_LET(context, call.context(true));
    const auto admin = context->admin();
    const Result<QString> text = admin ? prometheusText(**admin, context->brokerName()) : admin.error();
    printResult(text ? *text : prometheusDownText(context->brokerName()));
    MQ_TRY(text);
    return {};
}

} // namespace mqdesk
