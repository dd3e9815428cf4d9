// Admin requests for the trace, which only the built-in broker has.

#include "base/limits.h"
#include "javaobject/javacollections.h"
#include "server/adminrequest.h"
#include "wire/tracepage.h"

namespace mqdesk {

namespace {

Result<Trace*> runningTrace(AdminRequest& request)
{
    if (Trace& trace = request.broker.trace(); trace.isOn())
        return &trace;
    return Error{ErrorCode::Precondition,
                 u"The trace is off. Switch it on by setting the broker property %1, for example to 64M."_s.arg(
                     BrokerProperty::TraceSize)};
}

Result<AdminReply> readTrace(AdminRequest& request)
{
    MQ_LET(trace, runningTrace(request));
    TracePage page{trace->run(), trace->dropped(), trace->latest()};
    QSet<MessageId> wanted;
    if (const auto id = MessageId::fromText(request.given.text(u"JMQMessageID"))) {
        const std::vector<MessageId> partners = trace->partnersOf(*id);
        wanted = {partners.begin(), partners.end()};
        wanted.insert(*id);
    }
    const qint64 after = request.given.number(AdminExtension::Run) == page.run
                             ? std::clamp(request.given.number(AdminExtension::After), page.dropped, page.latest)
                             : page.dropped;
    page.events = trace->events(after, TracePage::MostEvents, wanted);
    return AdminReply{page.encode()};
}

/// One element for each id from the first on, for as many as fit into a reply. An unknown message is empty.
Result<AdminReply> readTracedMessages(AdminRequest& request)
{
    MQ_LET(trace, runningTrace(request));
    const auto* encoded = std::get_if<QByteArray>(&request.body);
    MQ_LET(ids, decodeMessageIds(encoded ? *encoded : QByteArray()));
    std::vector<JavaValue> messages;
    qint64 bytes = 0;
    for (auto id = ids.begin(); id != ids.end() && bytes < 4 * limits::MiB; ++id) {
        const Packet message = trace->content(*id);
        bytes += message.size();
        messages.emplace_back(message.bytes());
    }
    return AdminReply{javaVector(std::move(messages))};
}

} // namespace

AdminHandlers traceAdminHandlers()
{
    return {{AdminType::GetTrace, readTrace}, {AdminType::GetTracedMessages, readTracedMessages}};
}

} // namespace mqdesk
