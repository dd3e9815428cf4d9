#pragma once

#include "openmq/messageclient.h"

#include <QFile>

namespace mqdesk {

/// The demo's message-driven bean. It fails on faulty invoices, and behaves as Open MQ's resource adapter does: it
/// gives them up without an exception, which goes to the server's log.
class Billing
{
public:
    Billing(MessageClient& client, const QString& serverLog) : m_client(client), m_log(serverLog) {}

    /// Sends invoices, of which some are faulty, and begins to consume.
    Result<void> start();
    /// Handles the invoices that the user has resent. The others stay, as a backlog.
    Result<void> work();

private:
    Result<void> send(int count, bool hasFaults);
    Result<void> handle(const MessageClient::Receiver& receiver, const Packet& invoice);
    void log(const QString& level, const QString& text);

    MessageClient& m_client;
    QFile m_log;
    int m_serial = 0;
    int m_round = 0;
};

} // namespace mqdesk
