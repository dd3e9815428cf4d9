#include "tests/support/stompclient.h"

#include "base/limits.h"

namespace mqdesk {

Result<void> StompClient::open(quint16 port, const QString& clientId)
{
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    StompFrame greeting{"CONNECT", {{"accept-version", "1.2"}, {"login", "guest"}, {"passcode", "guest"}}};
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

Result<void> StompClient::exchange(const StompFrame& frame)
{
    m_socket.write(frame.encode(StompVersion::V12));
    for (;;) {
        MQ_LET(next, m_reader.next(StompVersion::V12, limits::MiB));
        if (!next) {
            if (m_socket.bytesAvailable() == 0 && !m_socket.waitForReadyRead(20'000))
                return Error{ErrorCode::Network, m_socket.errorString()};
            m_reader.feed(m_socket.readAll());
        } else if (next->command == "MESSAGE") {
            m_messages.push_back(*next);
        } else if (next->command == "ERROR") {
            return Error{ErrorCode::Failed, next->header(u"message").value_or(QString())};
        } else {
            return {};
        }
    }
}

} // namespace mqdesk
