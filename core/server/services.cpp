#include "server/services.h"

#include "schema/brokerschema.h"
#include "server/tlslistener.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace mqdesk {

void Traffic::count(qint64 bytes, bool isMessage)
{
    messages += isMessage ? 1 : 0;
    messageBytes += isMessage ? bytes : 0;
    ++packets;
    packetBytes += bytes;
}

Traffic& Traffic::operator+=(const Traffic& other)
{
    messages += other.messages;
    messageBytes += other.messageBytes;
    packets += other.packets;
    packetBytes += other.packetBytes;
    return *this;
}

QString Service::protocol() const
{
    return tls ? u"tls"_s : u"tcp"_s;
}

Services::Services(QString instanceName, qint64 sessionId, Acceptor acceptor)
    : m_instanceName(std::move(instanceName)), m_sessionId(sessionId), m_acceptor(std::move(acceptor))
{
}

Result<std::unique_ptr<QTcpServer>> Services::listen(std::unique_ptr<QTcpServer> listener, quint16 port,
                                                     const QString& portProperty,
                                                     const std::function<void(QTcpSocket*)>& accept)
{
    constexpr int Backlog = 1024;
    listener->setProxy(QNetworkProxy::NoProxy);
    listener->setListenBacklogSize(Backlog);
    if (!listener->listen(m_address, port)) {
        if (listener->serverError() != QAbstractSocket::AddressInUseError)
            return Error{ErrorCode::Network,
                         Tr::tr("Cannot listen on %1 port %2: %3.")
                             .arg(m_address.toString(), QString::number(port), listener->errorString())};
        if (portProperty == BrokerProperty::Port)
            return Error{ErrorCode::PortInUse,
                         Tr::tr("Port %1 is taken by another program, perhaps another broker.").arg(port)};
        return Error{
            ErrorCode::Network,
            Tr::tr("Port %1 is taken by another program. Set %2 to another.").arg(QString::number(port), portProperty)};
    }
    connect(listener.get(), &QTcpServer::newConnection, this, [server = listener.get(), accept] {
        while (QTcpSocket* socket = server->nextPendingConnection())
            accept(socket);
    });
    return listener;
}

Result<void> Services::listen(Service& service, quint16 port)
{
    MQ_LET(listener,
           listen(std::unique_ptr<QTcpServer>(service.tls ? new TlsListener(*service.tls) : new QTcpServer), port,
                  service.portProperty, [this, &service](QTcpSocket* socket) { m_acceptor(service, socket); }));
    service.listener = std::move(listener);
    return {};
}

Result<void> Services::openPortMapper(const QHostAddress& address, quint16 port)
{
    m_address = address;
    MQ_LET(listener, listen(std::make_unique<QTcpServer>(), port, BrokerProperty::Port,
                            [this](QTcpSocket* socket) { answerPortMapper(socket); }));
    m_portMapper = std::move(listener);
    m_portMapperPort = m_portMapper->serverPort();
    return {};
}

void Services::answerPortMapper(QTcpSocket* socket)
{
    // imqcmd tells a restarted broker from the old one by its session id.
    PortMap map{m_instanceName,
                {{u"portmapper"_s, u"tcp"_s, u"PORTMAPPER"_s, m_portMapperPort, u"sessionid=%1"_s.arg(m_sessionId)}}};
    for (const auto& service : m_services) {
        if (service->kind != Service::Kind::Stomp)
            map.services.push_back({service->name, service->protocol(),
                                    service->kind == Service::Kind::Admin ? u"ADMIN"_s : u"NORMAL"_s, service->port()});
    }
    socket->setReadBufferSize(1024);
    socket->write(map.encode());
    // Closing before the client's line has arrived would reset the connection under its read.
    connect(socket, &QTcpSocket::readyRead, socket, [socket] {
        if (socket->canReadLine())
            socket->disconnectFromHost();
    });
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QTimer::singleShot(std::chrono::seconds(1), socket, &QObject::deleteLater);
}

Result<void> Services::add(Service service)
{
    m_services.push_back(std::make_unique<Service>(std::move(service)));
    return listen(*m_services.back(), m_services.back()->fixedPort);
}

Result<void> Services::setState(Service& service, Service::State state)
{
    if (state != Service::State::Running)
        service.listener.reset();
    else if (!service.listener)
        MQ_TRY(listen(service, service.fixedPort));
    service.state = state;
    return {};
}

Result<void> Services::setPort(Service& service, quint16 port)
{
    if (service.listener && port != service.port())
        MQ_TRY(listen(service, port));
    service.fixedPort = port;
    return {};
}

void Services::closeAll()
{
    m_portMapper.reset();
    for (const auto& service : m_services)
        service->listener.reset();
}

void Services::resumeAccepting()
{
    if (m_portMapper)
        m_portMapper->resumeAccepting();
    for (const auto& service : m_services) {
        if (service->listener)
            service->listener->resumeAccepting();
    }
}

Service* Services::find(const QString& name)
{
    const auto found = std::ranges::find(m_services, name, &Service::name);
    return found == m_services.end() ? nullptr : found->get();
}

std::pair<Traffic, Traffic> Services::totalTraffic() const
{
    std::pair<Traffic, Traffic> total;
    for (const auto& service : m_services) {
        total.first += service->in;
        total.second += service->out;
    }
    return total;
}

} // namespace mqdesk
