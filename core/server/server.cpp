#include "server/server.h"

#include "server/brokerinstance.h"

namespace mqdesk {

Server::Server() = default;
Server::~Server() = default;

void Server::start(const ServerOptions& options)
{
    m_instance.reset();
    auto instance = BrokerInstance::start(options, [this](bool restarts) {
        QMetaObject::invokeMethod(this, restarts ? &Server::restart : &Server::stop, Qt::QueuedConnection);
    });
    if (!instance) {
        emit failed(instance.error());
        return;
    }
    m_instance = std::move(*instance);
    emit started(m_instance->address());
}

void Server::stop()
{
    if (m_instance) {
        m_instance.reset();
        emit stopped();
    }
}

void Server::restart()
{
    if (!m_instance)
        return;
    ServerOptions options = m_instance->options();
    options.resetsStore = false;
    options.resets = {};
    // Clients know the port that the system picked.
    if (m_instance->broker().config().number(BrokerProperty::Port) == 0)
        options.properties.insert(BrokerProperty::Port, QString::number(m_instance->address().port));
    m_instance->stop(GoodbyeReason::Restart);
    start(options);
}

} // namespace mqdesk
