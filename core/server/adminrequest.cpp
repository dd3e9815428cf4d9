#include "server/adminrequest.h"

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "server/brokerinstance.h"
#include "server/packetlink.h"

namespace mqdesk {

namespace {

Result<AdminReply> carryOutAdmin(PacketLink& link, const Packet& message, qint32 type)
{
    static const AdminHandlers handlers = [] {
        AdminHandlers all;
        for (AdminHandlers group : {destinationAdminHandlers(), messageAdminHandlers(), clientAdminHandlers(),
                                    brokerAdminHandlers(), traceAdminHandlers(), testingAdminHandlers()})
            all.merge(group);
        return all;
    }();
    const auto* handler = findIn(handlers, type);
    if (!handler)
        return Error{
            ErrorCode::NotSupported,
            u"This operation is not supported by mqdesk's broker, which stands alone (admin request %1)."_s.arg(type)};
    MQ_LET(body, message.rawBody().isEmpty() ? JavaValue() : readJavaValue(message.rawBody()));
    AdminRequest request{link.instance(), link.broker(), link.dialect(), message.properties(), body};
    return (*handler)(request);
}

} // namespace

Result<Service*> AdminRequest::service(const QString& name) const
{
    if (Service* found = instance.services().find(name))
        return found;
    return Error{ErrorCode::NotFound, u"There is no service %1."_s.arg(name)};
}

Result<void> checkAdminService(const Link& link)
{
    if (link.service().kind != Service::Kind::Admin)
        return Error{ErrorCode::Forbidden, u"%1 is open on the admin service only."_s.arg(AdminQueueName)};
    return {};
}

Result<void> handleAdminMessage(PacketLink& link, const Packet& message)
{
    MQ_TRY(checkAdminService(link));
    Broker& broker = link.broker();
    const auto replyTo = message.replyTo();
    if (const Destination* queue = replyTo ? broker.destinations().find(*replyTo) : nullptr;
        !queue || queue->owner != link.id())
        return Error{ErrorCode::Invalid,
                     u"An admin request needs a temporary queue of its own connection to reply to."_s};
    link.reply(message, Properties());

    const auto type = qint32(message.properties().number(u"JMQMessageType"));
    const Result<AdminReply> outcome = carryOutAdmin(link, message, type);
    const auto post = [&broker, replyTo = *replyTo, type,
                       reply = outcome ? *outcome : AdminReply()](const Result<void>& done) {
        PacketDraft answer = PacketDraft::message(BodyType::Object, replyTo);
        answer.properties = reply.properties;
        answer.properties.set(u"JMQMessageType"_s, qint32(quint32(type) + 1));
        answer.properties.set(u"JMQStatus"_s, done ? qint32(Status::Ok) : statusOf(done.error().code));
        if (!done)
            answer.properties.set(u"JMQErrorString"_s, done.error().message);
        // imqcmd reads the body of a failed list request as well.
        if (reply.body || !done)
            answer.body = writeJavaStream({reply.body.value_or(javaVector({}))});
        broker.admission().post(std::move(answer));
    };

    const auto finish = [&broker, post, awaitsStore = outcome && outcome->awaitsStore](const Result<void>& done) {
        if (!done || !awaitsStore)
            return broker.journal().afterPendingReplies([post, done] { post(done); });
        broker.journal().afterStore([post](const Result<void>& stored) {
            post(stored ? stored
                        : Error{ErrorCode::Io,
                                u"The change is in effect, but not stored yet: %1"_s.arg(stored.error().message)});
        });
    };
    if (outcome && outcome->operation)
        outcome->operation(finish);
    else
        finish(outcome ? Result<void>() : outcome.error());
    return {};
}

} // namespace mqdesk
