#pragma once

#include "broker/queuebrowse.h"
#include "server/link.h"
#include "wire/admin.h"
#include "wire/packetreader.h"

#include <deque>

namespace mqdesk {

/// A connection that speaks Open MQ's packets: framing, login, keep-alive and replies. What a logged-in client asks
/// for is in messagingrequests.h, transactionrequests.h and adminrequest.h.
class PacketLink final : public Link
{
public:
    using Link::Link;

    void deliver(const Delivery& delivery) override;
    void allowProducer(ProducerId producer, const DestinationKey& destination, qint32 messages) override;
    void sendGoodbye(GoodbyeReason reason, const QString& text) override;
    void tick() override;

    AdminDialect dialect() const
    {
        return m_protocolLevel < ProtocolLevel ? AdminDialect::Version4 : AdminDialect::Version5;
    }
    void send(PacketDraft draft);
    /// Answers, after earlier replies, if the client asked for an answer.
    void reply(const Packet& request, const Result<Properties>& outcome, const QByteArray& body = {},
               quint16 flags = 0);
    /// Answers when the returned completion is called.
    Completion replyCallback(const Packet& request, Properties onSuccess = {});
    /// Answers BROWSE. While a long queue is searched, this connection's later requests wait and others are served.
    void browse(const Packet& request, const DestinationKey& queue, const Selector& selector);
    /// Answers DELIVER: sends the messages that still exist, no faster than the client reads them.
    void sendBrowsed(const Packet& request, qint64 tag, const std::vector<MessageId>& ids);

    /// DELIVER names no queue. Where two hold the same id, the one browsed last is meant.
    void setBrowsedQueue(const DestinationKey& queue) { m_browsedQueue = queue; }

protected:
    void feed(const QByteArray& bytes) override { m_reader.feed(bytes); }
    bool handleNext() override;
    bool isStalled() const override { return bool(m_unfinished); }

private:
    void handle(const Packet& packet);
    void refuseOversize(const Packet& packet, qint64 size);
    void hello(const Packet& request);
    void authenticate(const Packet& request);
    void finishLogin(const Packet& request, const QString& user, const QString& credential);
    void sendMessage(const Packet& message, qint64 consumerId, quint16 extraFlags, qint32 deliveryCount);
    Packet takeBrowsed();

    PacketReader m_reader;
    /// The rest of an unfinished request, which blocks later ones. It returns true if it has scheduled another call.
    std::function<bool()> m_unfinished;
    qint64 m_protocolLevel = 0; ///< 0 before HELLO.
    QString m_nonce;
    qint64 m_pingedAfterMs = 0;
    std::deque<MessageId> m_toBrowse;
    bool m_browsesUncommitted = false;
    Packet m_nextBrowsed; ///< Read ahead, because the last one must be marked.
    qint64 m_browseTag = 0;
    std::optional<DestinationKey> m_browsedQueue;
};

} // namespace mqdesk
