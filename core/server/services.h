#pragma once

#include "base/result.h"
#include "wire/portmapper.h"

#include <QHostAddress>
#include <QSslConfiguration>
#include <QTcpServer>

#include <functional>
#include <memory>

namespace mqdesk {

/// Running totals in one direction.
struct Traffic
{
    qint64 messages = 0;
    qint64 messageBytes = 0;
    qint64 packets = 0;
    qint64 packetBytes = 0;

    void count(qint64 bytes, bool isMessage);
    Traffic& operator+=(const Traffic& other);
};

struct Service
{
    enum class Kind { Jms, Admin, Stomp };
    /// The numbers are Open MQ's.
    enum class State { Running = 3, Paused = 4, Quiesced = 8 };

    Kind kind = Kind::Jms;
    QString name;
    QString portProperty;
    quint16 fixedPort = 0; ///< 0 lets the system choose.
    std::optional<QSslConfiguration> tls;
    State state = State::Running;
    Traffic in;
    Traffic out;
    qint64 connections = 0;
    std::unique_ptr<QTcpServer> listener;

    quint16 port() const { return listener ? listener->serverPort() : 0; }
    QString protocol() const;
};

/// The listening sockets: the port mapper, and the services that it points to.
class Services : public QObject
{
public:
    using Acceptor = std::function<void(Service&, QTcpSocket*)>;

    Services(QString instanceName, qint64 sessionId, Acceptor acceptor);

    Result<void> openPortMapper(const QHostAddress& address, quint16 port);
    Result<void> add(Service service);
    /// Only a running service listens.
    Result<void> setState(Service& service, Service::State state);
    /// Keeps the old port if the new one cannot be had.
    Result<void> setPort(Service& service, quint16 port);
    void closeAll();
    /// A listener stops accepting when the process runs out of descriptors.
    void resumeAccepting();

    bool isLoopback() const { return m_address.isLoopback(); }
    quint16 portMapperPort() const { return m_portMapperPort; }
    Service* find(const QString& name);
    const std::vector<std::unique_ptr<Service>>& all() const { return m_services; }
    /// Of all services: in, and out.
    std::pair<Traffic, Traffic> totalTraffic() const;

private:
    Result<std::unique_ptr<QTcpServer>> listen(std::unique_ptr<QTcpServer> listener, quint16 port,
                                               const QString& portProperty,
                                               const std::function<void(QTcpSocket*)>& accept);
    Result<void> listen(Service& service, quint16 port);
    void answerPortMapper(QTcpSocket* socket);

    QString m_instanceName;
    qint64 m_sessionId;
    Acceptor m_acceptor;
    QHostAddress m_address;
    std::unique_ptr<QTcpServer> m_portMapper;
    quint16 m_portMapperPort = 0;
    std::vector<std::unique_ptr<Service>> m_services;
};

} // namespace mqdesk
