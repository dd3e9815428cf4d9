#pragma once

#include "admin/admincontext.h"

#include <QMutex>

#include <map>

namespace mqdesk {

/// The bodies of the messages in each place. A property `token` stands for a body that cannot start with one.
struct Census
{
    QStringList queued;
    QStringList dead;
    QStringList archived;
    /// Archived, and perhaps sent again by a commit whose reply was lost. Restore holds these back.
    QStringList doubtful;

    /// Waits until no message is on its way from a queue to the dead message queue.
    static Census take(AdminContext& context);
};

/// What clients have tried and had confirmed, kept apart from the broker's own books. A body starts with its token,
/// `SENDER-NUMBER`. It takes four bytes a message, so that it does not show in the soak's memory. For any thread.
class Ledger
{
public:
    /// The second of each pair is the broker's confirmation of the first.
    enum Step { Sending, Sent, Consuming, Consumed };

    void note(Step step, const QString& body);
    /// The next token of this sender, noted as Sending.
    QString issue(const QString& sender);
    qint64 count(Step step, const QString& sender) const;

    struct Balance
    {
        qint64 confirmed = 0;
        qint64 consumed = 0;
        qint64 inDoubt = 0; ///< May rightly be nowhere: a send or an acknowledgement went unconfirmed.
        qint64 nowhere = 0; ///< Those of them that are.
        QStringList violations;
    };
    /// Every message must be in at most one place, and in exactly one unless it is in doubt.
    Balance balance(const Census& census) const;

private:
    using Tally = std::array<quint8, 4>;

    mutable QMutex m_mutex;
    std::map<QString, std::vector<Tally>> m_tallies;
};

/// A text message with a fresh id.
PacketDraft textMessage(MessageClient& client, const QString& queue, const QString& body, bool isPersistent = true);
QString bodyOf(const Packet& message);

/// Sends in a transaction if there are several, and keeps the ledger.
Result<void> sendNoted(MessageClient& client, Ledger& ledger, std::vector<PacketDraft> drafts);
/// Consumes a received message in a transaction, which unlike a plain acknowledgement is confirmed only once stored.
Result<void> consumeNoted(MessageClient& client, Ledger& ledger, const MessageClient::Receiver& receiver,
                          const Packet& message);

} // namespace mqdesk
