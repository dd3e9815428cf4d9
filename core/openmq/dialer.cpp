#include "openmq/dialer.h"

#include "wire/portmapper.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostInfo>
#include <QNetworkProxy>
#include <QSslSocket>
#include <QTimer>

namespace mqdesk {

namespace {

QString fingerprintOf(const QSslCertificate& certificate)
{
    return QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex(':').toUpper());
}

/// As keytool, openssl and browsers print them: in any case, with or without separators.
bool isSameFingerprint(const QString& one, const QString& other)
{
    const auto digits = [](const QString& text) { return QByteArray::fromHex(text.toLatin1()); };
    return digits(one) == digits(other);
}

class Dialer
{
public:
    Dialer(const BrokerAccess& access, ServiceKind kind, const CancelFlag& abort, ConnectTrace& trace)
        : m_access(access), m_kind(kind), m_service(serviceName(access, kind)), m_abort(abort), m_trace(trace)
    {
    }

    Result<std::unique_ptr<QTcpSocket>> run()
    {
        MQ_TRY(lookUpName());
        const quint16 direct = m_kind == ServiceKind::Jms ? m_access.jmsPort : m_access.adminPort;
        MQ_LET(port, direct != 0 ? direct : askPortMapper());

        m_trace.steps.push_back(ConnectStep::ServicePort);
        std::unique_ptr<QTcpSocket> socket(m_access.usesTls ? new QSslSocket : new QTcpSocket);
        if (const auto reached = reach(*socket, port); !reached) {
            return direct != 0 || reached.error().code == ErrorCode::Cancelled ? reached.error()
                                                                               : withPortAdvice(reached.error(), port);
        }
        if (m_access.usesTls)
            MQ_TRY(shakeHands(static_cast<QSslSocket&>(*socket)));
        return socket;
    }

private:
    /// Whether `isDone` came true in time. Qt's own waits cannot be interrupted. No caller is re-entered by the event
    /// loop, since a worker takes its jobs one at a time.
    Result<bool> await(const std::function<bool()>& isDone)
    {
        QTimer slices;
        QObject::connect(&slices, &QTimer::timeout, &m_loop, &QEventLoop::quit);
        slices.start(CancelFlag::CheckInterval);
        const QDeadlineTimer deadline(m_access.timeout);
        while (!isDone()) {
            MQ_TRY(m_abort.check());
            if (deadline.hasExpired())
                return false;
            m_loop.exec();
        }
        return true;
    }

    Result<void> lookUpName()
    {
        m_trace.steps.push_back(ConnectStep::NameLookup);
        const QString& host = m_access.endpoint.host;
        if (const QHostAddress literal(host); !literal.isNull()) {
            m_addresses = {literal};
            return {};
        }
        std::optional<QHostInfo> found;
        QObject receiver;
        QHostInfo::lookupHost(host, &receiver, [&](const QHostInfo& info) {
            found = info;
            m_loop.quit();
        });
        MQ_TRY(await([&] { return found.has_value(); }));
        if (!found || found->addresses().isEmpty()) {
            return Error{ErrorCode::Network, Tr::tr("Cannot look up the name “%1”: %2.")
                                                 .arg(host, found ? found->errorString() : Tr::tr("No answer"))};
        }
        m_addresses = found->addresses();
        return {};
    }

    /// Tries each of the host's addresses, and keeps to the one that answers.
    Result<void> reach(QTcpSocket& socket, quint16 port)
    {
        socket.setProxy(QNetworkProxy::NoProxy);
        QObject::connect(&socket, &QTcpSocket::stateChanged, &m_loop, &QEventLoop::quit);
        QObject::connect(&socket, &QTcpSocket::readyRead, &m_loop, &QEventLoop::quit);
        QString cause;
        for (const QHostAddress& address : QList(m_addresses)) {
            socket.connectToHost(address.toString(), port);
            const auto hasConnected = [&] {
                return socket.state() == QAbstractSocket::ConnectedState || socket.bytesAvailable() > 0;
            };
            MQ_LET(inTime, await([&] { return hasConnected() || hasClosed(socket); }));
            if (hasConnected()) {
                socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
                m_addresses = {address};
                return {};
            }
            cause = inTime ? socket.errorString() : Tr::tr("No answer");
            socket.abort();
        }
        return Error{ErrorCode::Network,
                     Tr::tr("Cannot reach %1: %2.").arg(Endpoint{m_access.endpoint.host, port}.text(), cause)};
    }

    Result<quint16> askPortMapper()
    {
        m_trace.steps.push_back(ConnectStep::PortMapper);
        const QString address = m_access.endpoint.text();
        QTcpSocket socket;
        MQ_TRY(reach(socket, m_access.endpoint.port));
        socket.write("101\n");
        QByteArray received;
        Result<std::optional<PortMap>> map = std::nullopt;
        MQ_LET(inTime, await([&] {
                   map = PortMap::parse(received += socket.readAll());
                   return !map || map->has_value() || hasClosed(socket);
               }));
        if (!map)
            return Error{ErrorCode::Network, u"%1: %2"_s.arg(address, map.error().message)};
        if (!inTime) {
            return Error{ErrorCode::Timeout,
                         Tr::tr("%1 takes connections, but does not answer as a port mapper does.").arg(address)};
        }
        if (!map->has_value())
            return Error{ErrorCode::Network, Tr::tr("The connection to the broker at %1 was lost.").arg(address)};

        // Real Open MQ lists the first of these whether or not it runs the second.
        m_trace.isClusterServiceOff = map->value().find(u"cluster_discovery") && !map->value().find(u"cluster");
        m_trace.steps.push_back(ConnectStep::Service);
        const PortMap::Service* found = map->value().find(m_service);
        if (!found) {
            return Error{ErrorCode::Unavailable,
                         Tr::tr("The broker at %1 does not run the %2 service. Its property imq.service.activelist "
                                "names those that it starts.")
                             .arg(address, m_service)};
        }
        if (found->port == 0) {
            return Error{
                ErrorCode::Unavailable,
                Tr::tr("The %1 service of the broker at %2 is paused or not running.").arg(m_service, address)};
        }
        return found->port;
    }

    Error withPortAdvice(const Error& error, quint16 port) const
    {
        const QString property = u"imq.%1.%2.port"_s.arg(m_service, m_access.usesTls ? u"tls" : u"tcp");
        return {error.code,
                error.message + u' '
                    + Tr::tr("The port mapper answers, and names port %1 for the %2 service. If the service "
                             "is not paused, a container, tunnel or firewall is in the way: fix the port "
                             "with the broker property %3, and open or forward it too.")
                          .arg(QString::number(port), m_service, property)};
    }

    Result<void> shakeHands(QSslSocket& socket)
    {
        m_trace.steps.push_back(ConnectStep::Tls);
        const QString& pinned = m_access.pinnedFingerprint;
        QStringList doubts;
        QObject receiver;
        QObject::connect(&socket, &QSslSocket::sslErrors, &receiver, [&](const QList<QSslError>& errors) {
            for (const QSslError& error : errors)
                doubts += error.errorString();
            // Nothing is sent before the verdict below.
            socket.ignoreSslErrors();
        });
        QObject::connect(&socket, &QSslSocket::encrypted, &m_loop, &QEventLoop::quit);
        socket.setPeerVerifyName(m_access.endpoint.host);
        socket.startClientEncryption();
        MQ_LET(inTime, await([&] { return socket.isEncrypted() || hasClosed(socket); }));
        const QString address = m_access.endpoint.text();
        const QSslCertificate certificate = socket.peerCertificate();
        if (!socket.isEncrypted() || certificate.isNull()) {
            const Error error{ErrorCode::Network,
                              Tr::tr("No TLS connection to the %1 service at %2: %3.")
                                  .arg(m_service, address, inTime ? socket.errorString() : Tr::tr("No answer"))};
            return socket.error() == QAbstractSocket::RemoteHostClosedError ? explainHangUp(error, m_access, m_kind)
                                                                            : error;
        }

        const QString shown = fingerprintOf(certificate);
        m_trace.certificate = {shown, certificate.subjectDisplayName(), certificate.issuerDisplayName(),
                               certificate.expiryDate()};
        if (!pinned.isEmpty() && !isSameFingerprint(pinned, shown)) {
            return Error{ErrorCode::Untrusted,
                         Tr::tr("The certificate of the broker at %1 has changed, so no password was sent. Its SHA-256 "
                                "fingerprint is %2, and the trusted one is %3.")
                             .arg(address, shown, pinned)};
        }
        if (pinned.isEmpty() && !doubts.isEmpty()) {
            doubts.removeDuplicates();
            return Error{
                ErrorCode::Untrusted,
                Tr::tr("The certificate of the broker at %1 is not trusted: %2. Its SHA-256 fingerprint is %3.")
                    .arg(address, doubts.join(u"; "), shown)};
        }
        return {};
    }

    static bool hasClosed(const QTcpSocket& socket) { return socket.state() == QAbstractSocket::UnconnectedState; }

    const BrokerAccess& m_access;
    ServiceKind m_kind;
    QString m_service;
    const CancelFlag& m_abort;
    ConnectTrace& m_trace;
    QList<QHostAddress> m_addresses;
    QEventLoop m_loop;
};

} // namespace

QString serviceName(const BrokerAccess& access, ServiceKind kind)
{
    return (access.usesTls ? u"ssl"_s : QString()) + (kind == ServiceKind::Jms ? u"jms"_s : u"admin"_s);
}

Error explainHangUp(const Error& error, const BrokerAccess& access, ServiceKind kind)
{
    if (error.code != ErrorCode::Network)
        return error;
    // Only an answer from the port mapper shows that the broker is up. A tunnel hangs up alike when it is down.
    const bool isUp = (kind == ServiceKind::Admin ? access.adminPort : access.jmsPort) == 0;
    return {
        isUp ? ErrorCode::Full : error.code,
        error.message + u' '
            + Tr::tr("The %1 service may be full: Open MQ takes one connection for every two of imq.%1.max_threads, "
                     "so five administrators by default. Close another tool, or raise that.")
                  .arg(serviceName(access, kind))};
}

Result<std::unique_ptr<QTcpSocket>> dial(const BrokerAccess& access, ServiceKind kind, const CancelFlag& abort,
                                         ConnectTrace& trace)
{
    return Dialer(access, kind, abort, trace).run();
}

} // namespace mqdesk
