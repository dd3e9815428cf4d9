#pragma once

#include "base/cancelflag.h"
#include "source/brokeraccess.h"

#include <QDateTime>
#include <QHostAddress>

class QTcpSocket;

namespace mqdesk {

enum class ServiceKind { Jms, Admin };

/// What it takes to get into a service of a broker, in order.
enum class ConnectStep { NameLookup, PortMapper, Service, ServicePort, Tls, Login, Rights };

/// What a user needs to decide whether to trust a certificate.
struct PeerCertificate
{
    QString fingerprint; ///< SHA-256, as `AB:CD:…`.
    QString subject;
    QString issuer;
    QDateTime expiry;
};

/// How far an attempt to connect has come.
struct ConnectTrace
{
    std::vector<ConnectStep> steps; ///< Those begun; after a failure the last is the one that failed.
    std::optional<PeerCertificate> certificate;
    bool isClusterServiceOff = false; ///< Only the port mapper tells.
};

/// `jms`, `admin`, `ssljms` or `ssladmin`.
QString serviceName(const BrokerAccess& access, ServiceKind kind);

/// Connects to a service, with verified TLS if `access` asks for it. It blocks; each step has a time limit.
Result<std::unique_ptr<QTcpSocket>> dial(const BrokerAccess& access, ServiceKind kind, const CancelFlag& abort,
                                         ConnectTrace& trace);

/// For a service that took a connection and closed it without a word, which is how Open MQ says that it is full.
Error explainHangUp(const Error& error, const BrokerAccess& access, ServiceKind kind);

} // namespace mqdesk
