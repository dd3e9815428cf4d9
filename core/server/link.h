#pragma once

#include "broker/events.h"
#include "schema/fault.h"
#include "server/services.h"
#include "wire/protocol.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QPointer>
#include <QTcpSocket>

namespace mqdesk {

class Broker;
class BrokerInstance;
struct Destination;
struct Entry;
struct Transaction;

/// One client's socket, whatever it speaks. Output gathers until the end of the turn; input waits while the service
/// is paused or the client does not read its output.
class Link : public QObject
{
public:
    Link(BrokerInstance& instance, Service& service, QTcpSocket* socket);

    ConnectionId id() const { return m_id; }
    BrokerInstance& instance() const { return m_instance; }
    Broker& broker() const;
    Service& service() const { return m_service; }
    QHostAddress peerAddress() const { return m_peerAddress; }
    quint16 peerPort() const { return m_peerPort; }
    const QString& userAgent() const { return m_userAgent; }
    bool isLoggedIn() const { return m_loggedIn; }
    bool isClosed() const { return m_closed; }
    bool isCongested() const;
    /// Anyone may browse a queue. Only administrators may browse topics and other connections' temporary queues, and
    /// only its owner a queue of admin replies.
    bool mayBrowse(const Destination& destination) const;
    bool userIsAdmin() const { return m_userIsAdmin; }

    virtual void deliver(const Delivery& delivery) = 0;
    virtual void allowProducer(ProducerId /*producer*/, const DestinationKey& /*destination*/, qint32 /*messages*/) {}
    /// Tells the client why, and closes.
    virtual void sendGoodbye(GoodbyeReason reason, const QString& text) = 0;
    /// Called every second.
    virtual void tick();

    /// Handles the input that has arrived, as far as nothing holds it up.
    void process();
    void flushOutput();
    /// Releases all that the client has in the broker. What is left of the output still goes out.
    void close();
    /// Logs a breach of the protocol, and closes.
    void closeWithWarning(const QString& cause);

    /// A request that a staged fault may strike.
    struct Request
    {
        Fault::Point point;
        Packet sent;
        std::vector<const Entry*> messages; ///< Those that it acknowledges or commits.
        std::function<void()> carryOut;
        std::function<void(const Error&)> refuse;
    };
    /// Whether a request of this client needs `stageFault`.
    bool mayMeetFault() const;
    bool isHeldByFault() const { return m_delayed != nullptr; }
    /// Carries the request out, unless a fault says otherwise.
    void stageFault(const Request& request);
    /// Null unless that consumer of this connection has the message.
    const Entry* heldBy(ConsumerId consumer, const MessageId& message) const;
    std::vector<const Entry*> messagesOf(const Transaction& transaction) const;
    /// Rolls back a transaction whose commit is refused, unless it is prepared. Returns what the client is to hear.
    Error refuseCommit(TransactionId transaction, const Error& error);

protected:
    virtual void feed(const QByteArray& bytes) = 0;
    /// Handles one packet or frame. False if none is complete, or the link has to wait.
    virtual bool handleNext() = 0;
    /// While true, no more input is read.
    virtual bool isStalled() const { return false; }

    /// Calls `process` again after a while, in which others are served.
    void processIn(std::chrono::milliseconds delay);
    /// True while earlier failures make this login wait; `process` is then called again.
    bool waitsToLogIn(const QString& user);
    /// `matches` checks the client's credential against a user's password hash.
    Result<void> logIn(const QString& user, const std::function<bool(const QString& passwordHash)>& matches);
    QByteArray& output();
    qint64 idleMs() const { return m_sinceInput.elapsed(); }
    void resetIdleTime() { m_sinceInput.start(); }
    qint64 maxMessageBytes() const;
    void setUserAgent(const QString& text) { m_userAgent = text; }

private:
    QString description() const;
    void readInput();
    void noteFault(const Request& request, const QString& text);
    /// Whether input has to wait because of a fault. It carries out a delayed request that is due.
    bool waitsForFault();

    BrokerInstance& m_instance;
    Service& m_service;
    QTcpSocket* m_socket;
    ConnectionId m_id;
    QHostAddress m_peerAddress;
    quint16 m_peerPort;
    QString m_userAgent;
    QByteArray m_output;
    QElapsedTimer m_sinceAccept;
    QElapsedTimer m_sinceInput;
    qint64 m_bytesBeforeLogin = 0;
    std::function<void()> m_delayed;
    QDeadlineTimer m_delayEnds;
    bool m_losesOutput = false;
    bool m_loggedIn = false;
    bool m_userIsAdmin = false;
    bool m_processIsDue = false;
    bool m_closed = false;
    bool m_isProcessing = false;
    bool m_wasCongested = false;
};

} // namespace mqdesk
