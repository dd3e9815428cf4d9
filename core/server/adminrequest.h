#pragma once

#include "broker/broker.h"
#include "javaobject/javavalue.h"
#include "message/packet.h"
#include "wire/admin.h"
#include "wire/protocol.h"

#include <functional>
#include <map>

namespace mqdesk {

class BrokerInstance;
class Link;
class PacketLink;
struct Service;

struct AdminRequest
{
    BrokerInstance& instance;
    Broker& broker;
    AdminDialect dialect;
    Properties given;
    JavaValue body;

    bool namesDestination() const { return given.contains(u"JMQDestination"); }
    Result<Service*> service(const QString& name) const;
    Result<Destination*> destination() const { return broker.destinations().require(destinationOf(given)); }
};

struct AdminReply
{
    std::optional<JavaValue> body;
    Properties properties;
    /// The request changed something that must outlive a restart, so the reply waits for the store.
    bool awaitsStore = false;
    /// An asynchronous operation whose outcome decides the reply. It runs before the wait for the store.
    std::function<void(std::function<void(const Result<void>&)>)> operation;

    static AdminReply stored() { return {.awaitsStore = true}; }
};

using AdminHandlers = std::map<qint32, std::function<Result<AdminReply>(AdminRequest&)>>;

AdminHandlers destinationAdminHandlers();
AdminHandlers messageAdminHandlers();
AdminHandlers clientAdminHandlers();
AdminHandlers brokerAdminHandlers();
AdminHandlers traceAdminHandlers();
AdminHandlers testingAdminHandlers();

Result<void> checkAdminService(const Link& link);

/// Carries out a message to the admin queue, and posts the answer to its reply-to queue.
Result<void> handleAdminMessage(PacketLink& link, const Packet& message);

} // namespace mqdesk
