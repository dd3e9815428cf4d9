#include "app/desk/threadedbroker.h"

#include "schema/brokerschema.h"

#include <QUuid>

namespace mqdesk {

ThreadedBroker::ThreadedBroker(Settings properties) : m_properties(std::move(properties))
{
    // The window has an account of its own, so it keeps working when the admin password is changed.
    m_options.ownerPassword = QUuid::createUuid().toString();
    // Not mqdesk-broker's default name, so that both can run on one data folder.
    m_options.instanceName = u"mqdesk"_s;
    connect(&m_broker, &EmbeddedBroker::started, this, [this](const ServerAddress& address) {
        emit started({{address.host, address.port}, ServerOptions::OwnerName, m_options.ownerPassword},
                     m_options.logFile());
    });
    connect(&m_broker, &EmbeddedBroker::failed, this, &BuiltInBroker::failed);
    connect(&m_broker, &EmbeddedBroker::stopped, this, &BuiltInBroker::stopped);
}

void ThreadedBroker::start(const BuiltInConfig& config)
{
    m_options.varHome = config.dataFolder;
    m_options.inMemory = config.inMemory;
    m_options.properties = {{BrokerProperty::TraceSize, u"64m"_s}};
    m_options.properties.insert(m_properties);
    m_options.properties.insert(BrokerProperty::Port, QString::number(config.port));
    if (config.stompPort != 0) {
        m_options.properties.insert({{BrokerProperty::BridgeEnabled, u"true"_s},
                                     {BrokerProperty::BridgeList, u"stomp"_s},
                                     {BrokerProperty::StompPort, QString::number(config.stompPort)}});
    }
    if (!config.certificateFile.isEmpty())
        m_options.properties.insert(u"mqdesk.tls.certificate"_s, config.certificateFile);
    m_broker.start(m_options);
}

} // namespace mqdesk
