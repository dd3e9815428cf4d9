#include "tests/support/stompclient.h"

#include "base/limits.h"

#include <QNetworkProxy>

namespace mqdesk {

namespace {
constexpr int StompTimeoutMs = 20'000;
}

Result<void> StompClient::open(quint16 port, const QString& clientId)
{
    MQ_TRY(connectTo(port));
    const QString version = "1." + QString::number(int(m_version));
    StompFrame greeting{"CONNECT", {{"accept-version", version}, {"login", "guest"}, {"passcode", "guest"}}};
    if (!clientId.isEmpty())
        greeting.headers.emplace_back("client-id", clientId);
    return exchange(greeting);
}

Result<void> StompClient::ask(StompFrame frame)
{
    frame.headers.emplace_back("receipt", "r");
    return exchange(frame);
}

std::optional<StompFrame> StompClient::takeMessage()
{
    if (m_messages.empty())
        return {};
    StompFrame message = std::move(m_messages.front());
    m_messages.pop_front();
    return message;
}

Result<void> StompClient::connectTo(quint16 port)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    if (!m_socket.waitForConnected(StompTimeoutMs))
        return Error{ErrorCode::Network, m_socket.errorString()};
    return {};
}

void StompClient::write(const QByteArray& bytes)
{
    m_socket.write(bytes);
    m_socket.flush();
}

Result<StompFrame> StompClient::next()
{
    for (;;) {
        MQ_LET(frame, m_reader.next(m_version, limits::MiB));
        if (frame)
            return *frame;
        if (m_socket.bytesAvailable() == 0 && !m_socket.waitForReadyRead(StompTimeoutMs))
            return Error{ErrorCode::Network, m_socket.errorString()};
        m_reader.feed(m_socket.readAll());
    }
}

Result<void> StompClient::exchange(const StompFrame& frame)
{
    write(frame.encode(m_version));
    for (;;) {
        MQ_LET(answer, next());
        if (answer.command == "ERROR")
            return Error{ErrorCode::Failed, answer.header(u"message").value_or(QString())};
        if (answer.command != "MESSAGE")
            return {};
        m_messages.push_back(answer);
    }
}

} // namespace mqdesk
