#include "triage/resend.h"

#include "message/body.h"
#include "triage/bulkjob.h"

namespace mqdesk {

namespace {

class SendJob final : public BulkJob
{
public:
    SendJob(Workspace& workspace, const SendRequest& request, const JobControl& control, bool canVerify)
        : BulkJob(workspace, request.source, request.messages, request.takesFromQueue(), control), m_request(request),
          m_scope(request.journalScope(workspace.brokerName())), m_canVerify(canVerify)
    {
    }

    JobReport send(const SendAssessment& assessment)
    {
        for (size_t index = 0; index < results().size(); ++index) {
            MessageResult& result = results()[index];
            result.target = m_request.targetOf(*m_request.messages[index]);
            if (const auto hold = assessment.holds[index]) {
                result.outcome = Outcome::Held;
                result.detail = hazardText(*hold);
            }
        }
        const QString subject =
            u"%1 → %2"_s.arg(m_request.source.name, m_request.target ? m_request.target->uid() : u"origin"_s);
        JobReport report =
            run(m_request.edited.isNull() ? m_request.action() : u"edit and "_s + m_request.action(), subject);

        // Only an import with nothing left to send is forgotten, so that the same file can be replayed. Until then,
        // running it again must not repeat the part that went.
        const qint64 sentEarlier = std::ranges::count(assessment.holds, std::optional(Hazard::InDoubt));
        const bool isFinished = report.count(Outcome::Done) + sentEarlier == std::ssize(report.results);
        if (const auto archive = workspace().archive();
            archive && m_request.source.kind == SourceRef::Kind::File && isFinished)
            (void)(*archive)->clearSends(m_scope, idsOf(m_request.messages));
        return report;
    }

protected:
    Result<void> stage(MessageClient& client, Batch& batch, qint64 transaction) override
    {
        std::vector<PacketDraft> copies;
        std::vector<std::pair<MessageId, MessageId>> sends;
        for (const Member& member : batch) {
            const MessageId freshId = client.nextMessageId();
            member.result->newId = freshId;
            sends.emplace_back(member.result->id, freshId);
            copies.push_back(resendCopy(m_request.edited.isNull() ? member.message : m_request.edited,
                                        member.result->target.value(), freshId, m_request.renewsLifetime));
        }
        m_isNoted = false;
        MQ_LET(verdicts, client.send(std::move(copies), transaction));
        bool anyFailed = false;
        for (size_t index = 0; index < batch.size(); ++index) {
            if (verdicts[index])
                continue;
            // A transaction that is too long is refused with the status that stands for any error.
            if (verdicts[index].error().code == ErrorCode::Failed && batch.size() > 1)
                return Error{ErrorCode::RollbackLimit, verdicts[index].error().message};
            batch[index].result->outcome = Outcome::Failed;
            batch[index].result->detail = verdicts[index].error().message;
            anyFailed = true;
        }
        if (anyFailed)
            return {};
        MQ_TRY(verifyEntered(client, batch, transaction));
        if (!journals())
            return {};
        MQ_LET(archive, workspace().archive());
        MQ_TRY(archive->noteSends(m_scope, sends));
        m_isNoted = true;
        return {};
    }

    Result<void> settle(const Batch& batch, bool committed) override
    {
        if (!m_isNoted)
            return {};
        MQ_LET(archive, workspace().archive());
        if (!committed || (m_request.keepsOriginal && m_request.source.kind == SourceRef::Kind::Archive))
            return archive->clearSends(m_scope, idsIn(batch));
        if (m_request.source.kind == SourceRef::Kind::Archive)
            return archive->remove(idsIn(batch));
        // A copy that the archive made while following the queue must not be restored as well.
        return m_request.source.isQueue() ? archive->removeCopies(m_request.source.name, idsIn(batch)) : Result<void>();
    }

private:
    bool journals() const { return !m_request.source.isQueue() || !m_request.keepsOriginal; }

    /// A real broker confirms a non-persistent send before it enters it in the transaction, and may then drop it.
    Result<void> verifyEntered(MessageClient& client, const Batch& batch, qint64 transaction)
    {
        const auto isPersistent = [](const Member& member) { return member.message.has(PacketFlag::Persistent); };
        if (!m_canVerify || std::ranges::all_of(batch, isPersistent))
            return {};
        MQ_TRY(client.synchronize());
        MQ_LET(admin, workspace().admin());
        MQ_LET(entered, admin->sendsInTransaction(transaction));
        // Wildcards make several sends of one message.
        if (entered < std::ssize(batch))
            return Error{ErrorCode::RollbackLimit,
                         Tr::tr("The broker confirmed a send and did not enter it in the transaction.")};
        return {};
    }

    const SendRequest& m_request;
    QString m_scope;
    bool m_canVerify;
    bool m_isNoted = false;
};

} // namespace

PacketDraft resendCopy(const Packet& message, const DestinationKey& target, const MessageId& freshId,
                       bool renewsLifetime)
{
    PacketDraft copy = message.draft();
    copy.id = freshId;
    copy.consumerId = 0;
    copy.flags &= PacketFlag::Persistent | PacketFlag::Compressed;
    for (const Item item : {Item::ShownId, Item::Transaction, Item::Producer, Item::DeliveryTime, Item::DeliveryCount})
        copy.items.remove(item);
    copy.setDestination(target);

    const EpochMs sent = message.id().timestamp();
    const bool hadLifetime = sent > 0 && message.expiration() > sent;
    EpochMs expiration = 0;
    copy.expiration =
        renewsLifetime && hadLifetime && !qAddOverflow(freshId.timestamp(), message.expiration() - sent, &expiration)
            ? expiration
            : 0;

    // A body that a real broker has truncated would break the client that reads it.
    if (copy.body.isEmpty()) {
        copy.body = emptyBody(message.bodyType());
        copy.setFlag(PacketFlag::Compressed, false);
    }
    Properties& properties = copy.properties;
    const bool wasDead = properties.contains(DmqProperty::Reason);
    properties.removeWithPrefix(DmqProperty::Prefix);
    if (!properties.contains(ResendProperty::OriginalId))
        properties.set(ResendProperty::OriginalId, message.id().text());
    if (wasDead)
        properties.set(ResendProperty::Count,
                       qint32(std::clamp<qint64>(properties.number(ResendProperty::Count), 0, 1'000'000) + 1));
    return copy;
}

Result<JobReport> sendAgain(Workspace& workspace, const SendRequest& request, const JobControl& control)
{
    if (!request.edited.isNull() && request.messages.size() != 1)
        return Error{ErrorCode::Invalid, Tr::tr("An edit applies to exactly one message.")};
    MQ_LET(facts, gatherFacts(workspace, request));
    return SendJob(workspace, request, control, facts.destinations.has_value()).send(assess(request, facts));
}

} // namespace mqdesk
