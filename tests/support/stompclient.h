#pragma once

#include "wire/stompframe.h"

#include <QTcpSocket>

#include <deque>

namespace mqdesk {

/// A blocking STOMP client on loopback.
class StompClient
{
public:
    explicit StompClient(StompVersion version = StompVersion::V12) : m_version(version) {}

    /// Connects, and logs in as guest.
    Result<void> open(quint16 port, const QString& clientId = {});
    /// Sends a frame, and waits for its receipt.
    Result<void> ask(StompFrame frame);
    /// A message that had arrived before the last receipt.
    std::optional<StompFrame> takeMessage();

    // For tests that spell the frames out themselves.

    /// Connects, and sends nothing.
    Result<void> connectTo(quint16 port);
    void write(const QByteArray& bytes);
    /// Waits for the next frame of any kind.
    Result<StompFrame> next();

private:
    Result<void> exchange(const StompFrame& frame);

    StompVersion m_version;
    QTcpSocket m_socket;
    StompReader m_reader;
    std::deque<StompFrame> m_messages;
};

} // namespace mqdesk
