#pragma once

#include "base/cancelflag.h"
#include "openmq/dialer.h"
#include "wire/packetreader.h"

#include <QElapsedTimer>
#include <QTcpSocket>

#include <chrono>
#include <deque>
#include <map>

namespace mqdesk {

/// A logged-in connection to one service of a broker. Its calls block, so it belongs in a QThread or a command.
/// Every wait has a time limit, and ends early when `abort` is set. After a lost or silent connection it stays broken.
/// Every packet leaves through `send`, which is where a read-only connection is enforced.
class Channel
{
public:
    using ServiceKind = mqdesk::ServiceKind;
    /// Names a request whose reply has not been collected yet.
    using Ticket = qint64;

    static Result<std::unique_ptr<Channel>> open(const BrokerAccess& access, ServiceKind service,
                                                 const CancelFlag& abort, ConnectTrace* trace = nullptr);
    ~Channel();
    Q_DISABLE_COPY_MOVE(Channel)

    bool isBroken() const { return m_failure.has_value() || m_socket->state() != QAbstractSocket::ConnectedState; }
    const QString& brokerVersion() const { return m_brokerVersion; }
    std::chrono::milliseconds timeout() const { return m_access.timeout; }
    /// Fails as ReadOnly for a packet that `send` would hold back.
    Result<void> permits(const PacketDraft& draft) const;
    Error fail(const Error& error);

    /// Sends without asking for a reply.
    void send(const PacketDraft& draft);
    Ticket post(PacketDraft draft);
    /// Puts what was sent on its way now, and not at the next wait.
    void flush() { m_socket->flush(); }
    /// A status other than 200 is an error that carries the broker's reason.
    Result<Packet> await(Ticket ticket);
    /// A refusal by the broker's access control names the rule that would allow it.
    Result<Packet> request(PacketDraft draft);
    /// The number under `property` in the reply.
    Result<qint64> requestNumber(PacketDraft draft, QStringView property);

    /// The next message for a consumer; null if none comes in time. Messages for other consumers are dropped.
    Result<Packet> receive(qint64 consumer, std::chrono::milliseconds patience);
    /// The allowance that the broker has sent for a producer since the last call, waiting up to `patience` for one.
    Result<std::optional<qint64>> takeAllowance(qint64 producer, std::chrono::milliseconds patience);

    /// By the broker's clock, as its latest reply showed it. Ours may be off, and expiry is the broker's to judge.
    EpochMs now() const { return m_replyTime > 0 ? m_replyTime + m_sinceReply.elapsed() : SystemClock().now(); }
    MessageId nextMessageId() { return m_ids.next(now()); }

private:
    Channel(std::unique_ptr<QTcpSocket> socket, BrokerAccess access, ServiceKind service, CancelFlag abort);
    Result<qint64> logIn(qint64 level);
    /// User and password.
    std::pair<QString, QString> account() const;
    /// Whether `isDone` came true before the broker was silent for `patience`.
    Result<bool> waitUntil(const std::function<bool()>& isDone, std::chrono::milliseconds patience);
    Result<void> require(const std::function<bool()>& isDone);
    void readPackets();
    void file(const Packet& packet);

    BrokerAccess m_access;
    ServiceKind m_service;
    QString m_address;
    QString m_brokerVersion;
    CancelFlag m_abort;
    PacketReader m_reader;
    MessageIdSource m_ids;
    EpochMs m_replyTime = 0; ///< 0 if the broker does not stamp its replies.
    QElapsedTimer m_sinceReply;

    Ticket m_lastTicket = 0;
    std::map<Ticket, Result<Packet>> m_replies;
    Packet m_challenge;
    std::deque<Packet> m_messages;
    std::map<qint64, qint64> m_allowances;
    std::optional<Error> m_failure;
    std::unique_ptr<QTcpSocket> m_socket;
};

} // namespace mqdesk
