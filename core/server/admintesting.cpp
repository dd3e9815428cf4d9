// Admin requests by which a test commands the built-in broker.

#include "javaobject/javacollections.h"
#include "server/adminrequest.h"
#include "server/brokerinstance.h"

namespace mqdesk {

namespace {

/// Answers with the number of connections that it has closed.
Result<AdminReply> clearBroker(AdminRequest& request)
{
    // Completes the commits that wait for the store.
    (void)request.broker.journal().flush();
    qint64 closed = 0;
    for (const auto& [id, link] : std::map(request.instance.links())) {
        if (request.broker.holdsMessages(id) || link->isHeldByFault()) {
            link->sendGoodbye(GoodbyeReason::Restart, u"An administrator has cleared the broker."_s);
            ++closed;
        }
    }
    request.broker.clear();
    for (const auto& service : request.instance.services().all()) {
        service->in = service->out = {};
        if (service->state != Service::State::Running)
            MQ_TRY(request.instance.setServiceState(*service, Service::State::Running));
    }
    request.instance.log(Severity::Info, u"An administrator cleared the broker."_s);
    return AdminReply{.body = javaVector({QString::number(closed)}), .awaitsStore = true};
}

Result<AdminReply> advanceTime(AdminRequest& request)
{
    constexpr qint64 Longest = qint64(366) * 86'400'000;
    const qint64 ms = request.given.number(AdminExtension::Milliseconds);
    if (ms < 0 || ms > Longest)
        return Error{ErrorCode::Invalid, u"Time can be advanced by up to a year."_s};
    request.broker.messages().age(ms);
    request.instance.log(Severity::Info, u"An administrator made all messages %1 ms older."_s.arg(ms));
    return AdminReply::stored();
}

/// Answers with its number.
Result<AdminReply> createFault(AdminRequest& request)
{
    MQ_LET(fault, Fault::fromLine(request.given.text(AdminExtension::Fault)));
    MQ_LET(number, request.broker.faults().add(fault));
    request.instance.log(Severity::Info, fillIn(u"An administrator staged fault %1 (%2)."_s, number, fault.line()));
    return AdminReply{javaVector({QString::number(number)})};
}

Result<AdminReply> destroyFault(AdminRequest& request)
{
    const qint64 number = request.given.number(AdminExtension::Fault);
    if (number == 0)
        request.broker.faults().clear();
    else if (!request.broker.faults().remove(number))
        return Error{ErrorCode::NotFound, u"There is no fault %1. It may have been used up."_s.arg(number)};
    return AdminReply();
}

} // namespace

AdminHandlers testingAdminHandlers()
{
    return {{AdminType::ClearBroker, clearBroker},
            {AdminType::AdvanceTime, advanceTime},
            {AdminType::CreateFault, createFault},
            {AdminType::DestroyFault, destroyFault}};
}

} // namespace mqdesk
