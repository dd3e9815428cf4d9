#pragma once

#include "wire/stompframe.h"

#include <QTcpSocket>

#include <deque>

namespace mqdesk {

/// A blocking STOMP 1.2 client on loopback, which waits for the receipt of every frame.
class StompClient
{
public:
    Result<void> open(quint16 port, const QString& clientId = {});
    Result<void> ask(StompFrame frame);
    /// One that has arrived by the last receipt.
    std::optional<StompFrame> takeMessage();

private:
    Result<void> exchange(const StompFrame& frame);

    QTcpSocket m_socket;
    StompReader m_reader;
    std::deque<StompFrame> m_messages;
};

} // namespace mqdesk
