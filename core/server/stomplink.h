#pragma once

#include "server/link.h"
#include "server/stompmessage.h"

#include <QTimer>

#include <deque>
#include <map>

namespace mqdesk {

/// A connection that speaks STOMP 1.0, 1.1 or 1.2. As the specification asks, an ERROR frame ends it.
class StompLink final : public Link
{
public:
    using Link::Link;

    void deliver(const Delivery& delivery) override;
    void sendGoodbye(GoodbyeReason reason, const QString& text) override;
    void tick() override;

protected:
    void feed(const QByteArray& bytes) override { m_reader.feed(bytes); }
    bool handleNext() override;
    bool isStalled() const override { return m_stalled.has_value(); }

private:
    struct Subscription
    {
        enum class Ack { Auto, Cumulative, Individual };
        QString id;
        Ack ack = Ack::Auto;
        SessionId session{};
        std::deque<MessageId> unacknowledged;
    };

    void send(const StompFrame& frame);
    void fail(const QString& cause, const std::optional<QString>& receipt);
    /// Sends the frame's RECEIPT, or an ERROR, when called.
    Completion receiptCallback(const StompFrame& frame);
    /// Handles no further frames. The ERROR follows the receipts that earlier frames are still owed.
    void refuse(const StompFrame& frame, const Error& error);
    /// If so, `process` is called again.
    bool mustWait(const StompFrame& frame);

    /// Absent for a frame that no fault can strike.
    std::optional<Request> faultRequestOf(const StompFrame& frame);
    /// The consumer and the message that an ACK or a NACK names.
    Result<std::pair<ConsumerId, MessageId>> acknowledgedBy(const StompFrame& frame) const;

    /// On success, these have sent or scheduled the receipt.
    Result<void> handle(const StompFrame& frame);
    Result<void> connectClient(const StompFrame& frame);
    QString negotiateHeartBeats(const QString& requested);
    Result<void> sendMessage(const StompFrame& frame);
    Result<void> subscribe(const StompFrame& frame);
    Result<void> unsubscribe(const StompFrame& frame);
    Result<void> acknowledge(const StompFrame& frame);
    Result<void> begin(const StompFrame& frame);
    Result<void> finish(const StompFrame& frame);

    Result<void> createIfOwnTemporary(const DestinationKey& key);
    /// None if the frame names no transaction.
    Result<TransactionId> transactionOf(const StompFrame& frame) const;

    StompReader m_reader;
    StompMapping m_mapping{qint64(id())};
    StompVersion m_version = StompVersion::V10;
    std::map<ConsumerId, Subscription> m_subscriptions;
    std::map<QString, TransactionId> m_transactions;
    std::optional<StompFrame> m_stalled; ///< A SEND whose destination makes producers wait, or a slowed CONNECT.
    bool m_isEnding = false;
    QTimer m_heartBeat;
    qint64 m_expectsInputEveryMs = 0;
};

} // namespace mqdesk
