#pragma once

#include "triage/sendrequest.h"

namespace mqdesk {

/// What a repair would do to a job's messages.
struct RepairPreview
{
    QHash<MessageId, qint64> changed; ///< With their new sizes.
    QHash<MessageId, QString> faults; ///< Why these cannot be edited.
    qint64 unchanged = 0;
    qint64 added = 0;           ///< Of the changed, those that get a field that they did not have.
    QByteArray guessedEncoding; ///< Of one that is held back for that.

    void add(const Repair& repair, const MessageId& id, const Packet& message);
    /// Such as "The repair changes 118 messages. 2 cannot be edited."
    QString summary() const;
};

/// What the check before sending needs to know from the broker and the archive.
struct SendFacts
{
    /// Absent without an administrator's rights.
    std::optional<std::map<DestinationKey, DestinationStatus>> destinations;
    /// The messages that meet a hazard by their content or their past.
    std::map<Hazard, QSet<MessageId>> affected;
    /// Those that a finished job has sent to the same place.
    NotedSends sentBefore;
    MessageBroker::Traits traits;
    /// Whether all of the request goes in one transaction.
    bool isOneBatch = false;
    RepairPreview repair;

    /// Null if it is unknown.
    const DestinationStatus* statusOf(const DestinationKey& key) const;
    bool meets(Hazard hazard, const MessageId& id) const;
};

/// Refuses a queue that would not hand out its messages.
Result<void> checkNotPaused(const DestinationStatus& queue);

/// For a whole job. Changes nothing on the broker.
Result<SendFacts> gatherFacts(JobContext& context, const SendRequest& request, const CancelFlag& cancel = {});
/// The same anew for the next batch of a job that began with `initial`. `batch` has only that batch's messages, and
/// `contents` has them in the same order.
Result<SendFacts> gatherBatchFacts(JobContext& context, Transfer& transfer, const SendRequest& batch,
                                   const std::vector<Packet>& contents, const SendFacts& initial);

} // namespace mqdesk
