#pragma once

#include "message/packet.h"
#include "wire/stompframe.h"

namespace mqdesk {

/// Maps STOMP's destinations and frames to JMS and back, with the header names of Open MQ's bridge.
class StompMapping
{
public:
    /// `connection` makes the names of this connection's temporary destinations unique.
    explicit StompMapping(qint64 connection) : m_connection(connection) {}

    /// Reads `/queue/NAME`, `/topic/NAME`, `/temp-queue/NAME` or `/temp-topic/NAME`.
    Result<DestinationKey> destination(const QString& name) const;
    QString name(const DestinationKey& key) const;
    bool owns(const DestinationKey& key) const { return key.name.startsWith(ownPrefix(key.type)); }

    /// A SEND frame with `content-length` is a BytesMessage, and one without a TextMessage. The id is left to fill in.
    Result<PacketDraft> message(const StompFrame& frame, EpochMs now) const;
    /// A MESSAGE frame, with `headers` in front of those that follow from the message.
    StompFrame frame(const Packet& message, std::vector<std::pair<QString, QString>> headers) const;

private:
    QString ownPrefix(DestinationType type) const;

    qint64 m_connection;
};

} // namespace mqdesk
