#pragma once

#include "base/result.h"
#include "base/text.h"

namespace mqdesk {

/// A broker's port mapper.
struct Endpoint
{
    static constexpr quint16 DefaultPort = 7676;

    QString host = u"localhost"_s;
    quint16 port = DefaultPort;

    /// Reads `host`, `host:port`, `:port`, `[::1]:7676` or `mq://host:port/jms`.
    static Result<Endpoint> parse(const QString& text);
    /// `host:port`, the same for each way of naming this machine.
    QString text() const;
    bool isLoopback() const;
};

/// All that it takes to reach one broker.
struct BrokerAccess
{
    Endpoint endpoint;
    QString user;
    QString password;
    quint16 jmsPort = 0; ///< If not 0, the jms service is reached here, without asking the port mapper.
};

} // namespace mqdesk
