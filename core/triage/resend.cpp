#include "triage/resend.h"

#include "triage/bulkjob.h"
#include "triage/fate.h"
#include "triage/subscribers.h"

namespace mqdesk {

namespace {

class SendJob final : public BulkJob
{
public:
    SendJob(JobContext& context, const SendRequest& request, const JobControl& control, const SendFacts& facts)
        : BulkJob(context, request.source, request.messages, request.takesFromQueue(), control), m_request(request),
          m_terms(request), m_facts(facts), m_scope(request.journalScope(context.brokerName()))
    {
        m_terms.messages = {};
    }

    JobReport send()
    {
        const SendAssessment assessment = assess(m_request, m_facts);
        for (size_t index = 0; index < results().size(); ++index) {
            results()[index].target = m_request.targetOf(*m_request.messages[index]);
            if (const auto hazard = assessment.holds[index])
                holdBack(results()[index], *hazard, m_facts);
        }
        const QString subject =
            u"%1 → %2"_s.arg(m_request.source.name, m_request.target ? m_request.target->uid() : u"origin"_s);
        const QString prefix = !m_request.edited.isNull()   ? u"edit and "_s
                               : m_request.changesContent() ? u"repair and "_s
                                                            : QString();
        JobReport report =
            run(prefix + m_request.action(), (subject + u' ' + m_request.repair.flags()).trimmed(), m_request.rule);
        if (report.count(Outcome::Done) > 0)
            report.warnings = assessment.warnings + report.warnings;
        report.warnings.removeDuplicates();

        // Until a run has succeeded, the next one finishes it. Only afterwards does a run mean to send them again.
        if (const auto archive = context().archive();
            archive && !m_request.takes() && report.isComplete() && !report.interruption)
            (void)(*archive)->markSends(m_scope, idsOf(m_request.messages), NotedSend::State::Finished);
        return report;
    }

protected:
    /// From a queue, the broker hands each message to one job only.
    Result<std::shared_ptr<QLockFile>> lock(const CancelFlag& cancel) override
    {
        if (m_request.takesFromQueue())
            return nullptr;
        MQ_LET(archive, context().archive());
        return archive->lockSends(m_scope, cancel);
    }

    Result<void> mayGoOn() override
    {
        // An overflow that the user has allowed kills copies on purpose.
        const bool watches = m_request.stopsIfCopiesDie && !m_request.overrides.contains(Hazard::Overflow);
        return watches ? m_dying.check(context()) : Result<void>();
    }

    Result<void> screen(Transfer& transfer, Batch& batch) override
    {
        SendRequest part = m_terms;
        for (const Member& member : batch) {
            auto summary = std::make_shared<MessageSummary>(*m_request.messages[member.index]);
            summary->isDamaged = member.message.property(DamagedProperty.toLatin1()).has_value();
            part.messages.push_back(summary);
        }
        MQ_LET(facts, gatherBatchFacts(context(), transfer, part, packetsIn(batch), m_facts));
        const SendAssessment assessment = assess(part, facts);
        Batch cleared;
        for (size_t index = 0; index < batch.size(); ++index) {
            const auto hazard = assessment.holds[index];
            if (!hazard)
                cleared.push_back(batch[index]);
            // The commit of the others may make room in the dead message queue.
            else if (hazard != Hazard::DmqFull || assessment.sendCount() == 0)
                holdBack(*batch[index].result, *hazard, facts);
        }
        batch = std::move(cleared);
        return {};
    }

    Result<void> stage(Transfer& transfer, Batch& batch) override
    {
        MQ_LET(archive, context().archive());
        if (m_request.takes())
            MQ_TRY(keepOriginals(*archive, batch));
        MQ_LET(copies, copiesOf(transfer, batch));
        MQ_LET(verdicts, transfer.send(std::move(copies)));
        bool anyFailed = false;
        for (size_t index = 0; index < batch.size(); ++index) {
            if (verdicts[index])
                continue;
            batch[index].result->outcome = Outcome::Failed;
            batch[index].result->detail = verdicts[index].error().message;
            anyFailed = true;
        }
        if (anyFailed)
            return {};

        MQ_LET(areHeard, noteTakers(batch));
        if (!areHeard)
            return {};
        std::vector<std::pair<MessageId, MessageId>> sends;
        for (const Member& member : batch)
            sends.emplace_back(member.result->id, member.result->newId.value());
        return archive->claimSends(m_scope, sends);
    }

    Result<void> settle(Transfer& transfer, const Batch& batch, bool committed) override
    {
        MQ_LET(archive, context().archive());
        if (!committed)
            return m_request.takes() ? archive->remove(idsIn(batch), historyEntry()) : Result<void>();
        const Result<void> asked = confirmTakers(transfer, batch);
        // The claims of those in doubt stay.
        Batch done = batch;
        std::erase_if(done, [](const Member& member) { return member.result->outcome != Outcome::Done; });
        for (const Member& member : done)
            m_dying.add(member.result->newId.value());
        if (m_request.takesFromArchive())
            MQ_TRY(archive->remove(idsIn(done)));
        else if (m_request.takesFromQueue()) // A copy in the archive must not be restored as well.
            MQ_TRY(archive->removeCopies(packetsIn(done)));
        else
            MQ_TRY(archive->markSends(m_scope, idsIn(done), NotedSend::State::Confirmed));
        return asked;
    }

private:
    /// A copy for a topic, and the subscriptions that wanted it just before the commit.
    struct Publication
    {
        size_t member = 0;
        Packet copy;
        QSet<QString> takers;
    };

    Result<void> keepOriginals(Archive& archive, const Batch& batch)
    {
        std::vector<std::pair<MessageId, Packet>> originals;
        for (const Member& member : batch)
            originals.emplace_back(member.result->id, member.message);
        const QString queue = m_request.source.isQueue() ? m_request.source.name : QString();
        return archive.keepOriginals(historyEntry(), {context().brokerName(), queue}, originals);
    }

    Result<std::vector<PacketDraft>> copiesOf(Transfer& transfer, const Batch& batch)
    {
        // A copy that died before the commit would enter the dead message queue while that still holds its original,
        // and stay there after a rollback. The time that the batch took to come here shows how slow the line is.
        constexpr qint64 ShortestLifetimeMs = 3000;
        const qint64 lifetime = std::max(ShortestLifetimeMs, 4 * readingMs());
        const bool watchesTopics = m_facts.destinations && !m_request.overrides.contains(Hazard::NoSubscribers);
        m_publications.clear();
        std::vector<PacketDraft> copies;
        for (const Member& member : batch) {
            const DestinationKey& target = member.result->target.value();
            MQ_LET(copy, m_request.copyOf(member.message, target, transfer.nextMessageId()));
            if (copy.expiration != 0)
                copy.expiration = std::max(copy.expiration, copy.id.timestamp() + lifetime);
            member.result->newId = copy.id;
            if (watchesTopics && !target.isQueue())
                m_publications.push_back({copies.size(), copy.encode()});
            copies.push_back(std::move(copy));
        }
        return copies;
    }

    Result<Subscribers> subscribersNow()
    {
        Subscribers subscribers;
        MQ_LET(broker, context().broker());
        for (const Publication& publication : m_publications)
            MQ_TRY(subscribers.learn(*broker, publication.copy.destination()));
        return subscribers;
    }

    /// A topic routes at the commit, so this is the last moment to hold a copy back. False if one was.
    Result<bool> noteTakers(Batch& batch)
    {
        MQ_LET(subscribers, subscribersNow());
        bool areHeard = true;
        for (Publication& publication : m_publications) {
            publication.takers = subscribers.takersOf(publication.copy);
            if (publication.takers.isEmpty()) {
                holdBack(*batch[publication.member].result, Hazard::NoSubscribers, m_facts);
                areHeard = false;
            }
        }
        return areHeard;
    }

    /// Only a subscription that was there before the commit and after it is sure to have the copy.
    Result<void> confirmTakers(Transfer& transfer, const Batch& batch)
    {
        if (m_publications.empty())
            return {};

        const Result<void> routed = transfer.synchronize();
        const Result<Subscribers> subscribers = routed ? subscribersNow() : routed.error();
        for (const Publication& publication : m_publications) {
            if (!subscribers || !subscribers->takersOf(publication.copy).intersects(publication.takers))
                batch[publication.member].result->set(Outcome::InDoubt,
                                                      subscribers ? Reason::SubscriberLeft : Reason::Unconfirmed);
        }
        MQ_TRY(subscribers);
        return {};
    }

    const SendRequest& m_request;
    SendRequest m_terms; ///< The request without its messages.
    DyingCopies m_dying;
    const SendFacts& m_facts;
    QString m_scope;
    std::vector<Publication> m_publications;
};

} // namespace

Result<JobReport> sendAgain(JobContext& context, const SendRequest& request, const JobControl& control)
{
    if (!request.edited.isNull() && request.messages.size() != 1)
        return Error{ErrorCode::Invalid, Tr::tr("An edit applies to exactly one message.")};
    MQ_LET(facts, gatherFacts(context, request));
    return SendJob(context, request, control, facts).send();
}

} // namespace mqdesk
