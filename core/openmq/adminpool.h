#pragma once

#include "openmq/adminclient.h"

#include <QMutex>

namespace mqdesk {

/// Lets the threads of a program share one admin connection to each broker, since Open MQ admits only five by default.
/// Their requests take turns. A connection closes with its last client.
class AdminPool
{
public:
    /// For any thread. `abort` ends that client's waits, and not the connection.
    Result<std::unique_ptr<AdminClient>> share(const BrokerAccess& access, const CancelFlag& abort);

private:
    class Link;
    class Client;

    QMutex m_mutex;
    std::vector<std::weak_ptr<Link>> m_links;
};

} // namespace mqdesk
