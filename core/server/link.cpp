#include "server/link.h"

#include "base/limits.h"
#include "server/brokerinstance.h"

#include <QScopedValueRollback>
#include <QSslSocket>

namespace mqdesk {

Link::Link(BrokerInstance& instance, Service& service, QTcpSocket* socket)
    : QObject(&instance), m_instance(instance), m_service(service), m_socket(socket),
      m_id(instance.broker().nextId<ConnectionId>()), m_peerAddress(socket->peerAddress()),
      m_peerPort(socket->peerPort())
{
    m_sinceAccept.start();
    m_sinceInput.start();
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(limits::PacketBytesBeforeLogin);
    connect(socket, &QTcpSocket::readyRead, this, &Link::process);
    // A write during the broker's turn can emit these signals at once, so their handlers defer the work.
    const auto onWritten = [this] {
        // A client that reads is alive, even while its own input has to wait.
        if (m_socket->bytesAvailable() > 0)
            m_sinceInput.start();
        if (!m_closed && !isCongested() && std::exchange(m_wasCongested, false))
            processIn({});
    };
    if (const auto* encrypted = qobject_cast<QSslSocket*>(socket))
        connect(encrypted, &QSslSocket::encryptedBytesWritten, this, onWritten);
    else
        connect(socket, &QTcpSocket::bytesWritten, this, onWritten);
    connect(
        socket, &QTcpSocket::disconnected, this,
        [this] {
            process();
            if (!m_closed && (isStalled() || m_socket->bytesAvailable() > 0))
                closeWithWarning(u"it left while its input had to wait, and that input is dropped"_s);
            close();
            deleteLater();
        },
        Qt::QueuedConnection);
}

Broker& Link::broker() const
{
    return m_instance.broker();
}

bool Link::isCongested() const
{
    const qint64 encrypted = m_service.tls ? static_cast<QSslSocket*>(m_socket)->encryptedBytesToWrite() : 0;
    return m_service.state == Service::State::Paused
           || m_output.size() + m_socket->bytesToWrite() + encrypted > limits::UnsentBytesPerConnection;
}

bool Link::mayBrowse(const Destination& destination) const
{
    if (isSet(destination.owner) && destination.owner == m_id)
        return true;
    return !destination.internal && (m_userIsAdmin || (destination.key.isQueue() && !isSet(destination.owner)));
}

qint64 Link::maxMessageBytes() const
{
    const qint64 setting = broker().config().number(BrokerProperty::MaxMessageBytes);
    return setting > 0 ? std::min(setting, limits::PacketBytesToBroker) : limits::PacketBytesToBroker;
}

void Link::process()
{
    if (m_closed || m_isProcessing)
        return;
    const QScopedValueRollback processing(m_isProcessing, true);
    if (!isCongested())
        broker().connections().drained(m_id);
    while (!m_closed && !isCongested() && !waitsForFault()) {
        if (handleNext() || m_delayed)
            continue;
        if (m_closed || isCongested() || isStalled() || m_socket->bytesAvailable() == 0)
            break;
        readInput();
    }
    // Noted now, because the socket may drain before the next flush, and the waiting input would never be resumed.
    m_wasCongested = m_wasCongested || isCongested();
    m_instance.scheduleTurn();
}

void Link::readInput()
{
    m_sinceInput.start();
    if (m_loggedIn)
        return feed(m_socket->readAll());
    const QByteArray bytes = m_socket->read(limits::PacketBytesBeforeLogin - m_bytesBeforeLogin);
    m_bytesBeforeLogin += bytes.size();
    if (bytes.isEmpty())
        return closeWithWarning(u"it sent more than %1 bytes before logging in"_s.arg(m_bytesBeforeLogin));
    feed(bytes);
}

void Link::processIn(std::chrono::milliseconds delay)
{
    if (std::exchange(m_processIsDue, true))
        return;
    QTimer::singleShot(delay, this, [this] {
        m_processIsDue = false;
        process();
    });
}

QByteArray& Link::output()
{
    if (m_output.isEmpty())
        m_instance.flushLater(*this);
    return m_output;
}

void Link::flushOutput()
{
    m_wasCongested = m_wasCongested || isCongested();
    if (const QByteArray bytes = std::exchange(m_output, {});
        !bytes.isEmpty() && !m_losesOutput && m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->write(bytes);
        m_socket->flush();
    }
}

QString Link::description() const
{
    return u"%1:%2 on %3"_s.arg(m_peerAddress.toString(), QString::number(m_peerPort), m_service.name);
}

bool Link::waitsToLogIn(const QString& user)
{
    const bool waits = m_instance.loginThrottle().mustWait(m_peerAddress, user, broker().now());
    if (waits)
        processIn(std::chrono::milliseconds(100));
    return waits;
}

Result<void> Link::logIn(const QString& user, const std::function<bool(const QString&)>& matches)
{
    const std::optional<User> account = m_instance.account(user);
    Result<void> outcome;
    if (!account || !matches(account->passwordHash))
        outcome = Error{ErrorCode::BadLogin, u"The user name or the password is wrong."_s};
    else if (m_service.kind == Service::Kind::Admin && !account->isAdmin)
        outcome = Error{ErrorCode::Forbidden, u"Only administrators may use the admin service."_s};
    if (!outcome) {
        m_instance.loginThrottle().countFailure(m_peerAddress, user, broker().now());
        m_instance.log(Severity::Warning, u"Refused the login of '%1' from %2: %3"_s.arg(
                                              oneLine(user, 100), description(), outcome.error().message));
        return outcome;
    }
    m_loggedIn = true;
    m_userIsAdmin = account->isAdmin;
    m_socket->setReadBufferSize(limits::MiB);
    broker().connections().open(m_id, user, m_service.kind == Service::Kind::Admin,
                                u"%1:%2"_s.arg(m_peerAddress.toString(), QString::number(m_peerPort)));
    m_instance.log(Severity::Info, u"[B1065]: %1 connected from %2."_s.arg(user, description()));
    return {};
}

void Link::tick()
{
    if (!m_loggedIn && m_sinceAccept.elapsed() > broker().config().number(BrokerProperty::LoginTimeout) * 1000)
        closeWithWarning(u"it did not log in in time"_s);
}

void Link::closeWithWarning(const QString& cause)
{
    m_instance.log(Severity::Warning, u"Closed the connection from %1: %2"_s.arg(description(), cause));
    close();
}

void Link::close()
{
    if (std::exchange(m_closed, true))
        return;
    if (m_loggedIn)
        m_instance.log(Severity::Info, u"[B1066]: The connection from %1 has closed."_s.arg(description()));
    broker().connections().close(m_id);
    m_instance.forget(*this);
    flushOutput();
    m_socket->disconnectFromHost();
    // A client that never reads the rest must not keep the socket.
    QTimer::singleShot(std::chrono::seconds(10), this, &QObject::deleteLater);
}

} // namespace mqdesk
