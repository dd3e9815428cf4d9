#include "triage/sendfacts.h"

#include "fields/bodytree.h"
#include "triage/subscribers.h"

namespace mqdesk {

namespace {

Result<void> checkTargets(const SendRequest& request)
{
    for (const SummaryPtr& message : request.messages) {
        // Whatever is wrong with a damaged one must not stop the others.
        if (message->isDamaged && !request.overrides.contains(Hazard::Damaged))
            continue;
        const DestinationKey target = request.targetOf(*message);
        if (target.isDeadMessageQueue())
            return Error{ErrorCode::Forbidden, Tr::tr("Nobody can send to the dead message queue.")};
        if (target.name.isEmpty())
            return Error{ErrorCode::Invalid,
                         Tr::tr("Message %1 names no destination. Choose one.").arg(message->id.text())};
        if (request.takesFromQueue() && request.source.key() == target && !request.changesContent())
            return Error{ErrorCode::Invalid,
                         Tr::tr("The messages are in %1 already. Choose another destination.").arg(target.name)};
    }
    return {};
}

/// The hazards that only a message's properties and headers show.
class ContentCheck
{
public:
    ContentCheck(const SendRequest& request, MessageBroker& broker, Transfer& transfer, SendFacts& facts)
        : m_request(request), m_broker(broker), m_transfer(transfer), m_facts(facts),
          m_losesDelays(!facts.traits.knowsDeliveryDelay && !request.source.isQueue())
    {
    }

    Result<bool> needs(const MessageSummary& message)
    {
        const DestinationKey target = m_request.targetOf(message);
        if (!asksSubscribers(target))
            return m_losesDelays;
        MQ_TRY(m_subscribers.learn(m_broker, target));
        return m_losesDelays || !m_subscribers.takeEverything(target);
    }

    /// After `needs`.
    void examine(const MessageSummary& message, const Packet& content)
    {
        const DestinationKey target = m_request.targetOf(message);
        const auto draft = m_request.copyOf(content, target, m_transfer.nextMessageId());
        if (!draft)
            return;
        const Packet copy = draft->encode();
        if (asksSubscribers(target) && m_subscribers.takersOf(copy).isEmpty())
            m_facts.affected[Hazard::NoSubscribers].insert(message.id);
        if (m_losesDelays && copy.item(Item::DeliveryTime))
            m_facts.affected[Hazard::Undelayed].insert(message.id);
    }

private:
    bool asksSubscribers(const DestinationKey& target) const
    {
        return !target.isQueue() && (target.isWildcard() || m_facts.statusOf(target));
    }

    const SendRequest& m_request;
    MessageBroker& m_broker;
    Transfer& m_transfer;
    SendFacts& m_facts;
    bool m_losesDelays;
    Subscribers m_subscribers;
};

Result<void> gatherContentFacts(JobContext& context, MessageBroker& broker, const SendRequest& request,
                                SendFacts& facts)
{
    MQ_LET(transfer, broker.startTransfer());
    ContentCheck check(request, broker, *transfer, facts);
    QHash<MessageId, SummaryPtr> needed;
    for (const SummaryPtr& message : request.messages) {
        MQ_LET(isNeeded, check.needs(*message));
        if (isNeeded)
            needed.insert(message->id, message);
    }
    return context.read(request.source, {needed.keyBegin(), needed.keyEnd()},
                        [&](const MessageId& id, const Packet& content) {
                            if (const SummaryPtr message = needed.value(id))
                                check.examine(*message, content);
                            return Result<void>();
                        });
}

/// A send that had finished when this job began is to be repeated. Any other is another run of this job.
Result<void> gatherJournalFacts(JobContext& context, const SendRequest& request, const NotedSends* sentBefore,
                                SendFacts& facts)
{
    MQ_LET(archive, context.archive());
    MQ_LET(noted, archive->notedSends(request.journalScope(context.brokerName()), idsOf(request.messages)));
    for (const auto& [id, send] : noted.asKeyValueRange()) {
        if (send.state == NotedSend::State::Finished && (!sentBefore || sentBefore->value(id) == send))
            facts.sentBefore.insert(id, send);
        else
            facts.affected[send.state == NotedSend::State::Claimed ? Hazard::InDoubt : Hazard::AlreadySent].insert(id);
    }
    return {};
}

/// Notes the messages of these queues as meeting a hazard.
Result<void> noteQueued(JobContext& context, const std::set<QString>& queues, Hazard hazard, SendFacts& facts)
{
    for (const QString& queue : queues) {
        const auto ids = context.ids(SourceRef::queue(queue));
        if (!ids && (ids.error().code == ErrorCode::NotFound || ids.error().code == ErrorCode::Forbidden))
            continue;
        MQ_TRY(ids);
        facts.affected[hazard].unite({ids->begin(), ids->end()});
    }
    return {};
}

/// A dead message that the broker has revived is in its own queue too, under the same id.
Result<void> gatherRevivalFacts(JobContext& context, const SendRequest& request, SendFacts& facts)
{
    std::set<QString> queues;
    for (const SummaryPtr& message : request.messages) {
        const DestinationStatus* origin = facts.statusOf(message->origin);
        if (origin && origin->key.isQueue() && !origin->key.isDeadMessageQueue() && origin->messages > 0)
            queues.insert(origin->key.name);
    }
    return noteQueued(context, queues, Hazard::Revived, facts);
}

Result<void> gatherOriginFacts(JobContext& context, const SendRequest& request, SendFacts& facts)
{
    MQ_LET(archive, context.archive());
    // It may have died since it was archived.
    std::set<QString> queues{DeadMessageQueueName};
    for (const SummaryPtr& message : request.messages) {
        // One broker can go by several addresses, so this one's queues are looked at whatever the archive says.
        MQ_LET(origin, archive->origin(message->id, request.source.entry));
        if (origin.queue.isEmpty())
            continue;
        queues.insert(origin.queue);
        if (origin.broker != context.brokerName())
            facts.affected[Hazard::OtherBroker].insert(message->id);
    }
    return noteQueued(context, queues, Hazard::StillQueued, facts);
}

/// A traced or a held message may still be on its way, in any state, or dead.
Result<void> gatherLiveFacts(JobContext& context, const SendRequest& request, SendFacts& facts)
{
    std::set<DestinationKey> origins;
    for (const SummaryPtr& message : request.messages) {
        if (facts.statusOf(message->origin))
            origins.insert(message->origin);
    }
    for (const DestinationKey& origin : origins) {
        MQ_LET(ids, context.ids(SourceRef::held(origin)));
        facts.affected[Hazard::StillQueued].unite({ids.begin(), ids.end()});
    }
    if (request.source.kind == SourceRef::Kind::Held) {
        for (const SummaryPtr& message : request.messages)
            facts.affected[Hazard::StillQueued].insert(message->id);
    }
    return noteQueued(context, {DeadMessageQueueName}, Hazard::StillQueued, facts);
}

} // namespace

void RepairPreview::add(const Repair& repair, const MessageId& id, const Packet& message)
{
    const auto repaired = repair.apply(message);
    if (!repaired) {
        faults.insert(id, repaired.error().message);
        if (repaired.error().code == ErrorCode::Precondition)
            guessedEncoding = BodyTree(message).encoding();
    } else if (repaired->message.bytes() == message.bytes()) {
        ++unchanged;
    } else {
        changed.insert(id, repaired->message.size());
        added += repaired->addsField ? 1 : 0;
    }
}

QString RepairPreview::summary() const
{
    QStringList sentences{Tr::tr("The repair changes %Ln message(s).", nullptr, int(changed.size()))};
    if (added > 0)
        sentences += Tr::tr("It adds a new field to %Ln message(s).", nullptr, int(added));
    if (unchanged > 0)
        sentences += Tr::tr("%Ln message(s) would be sent unchanged.", nullptr, int(unchanged));
    if (!faults.isEmpty())
        sentences += Tr::tr("%Ln message(s) cannot be edited.", nullptr, int(faults.size()));
    return sentences.join(u' ');
}

const DestinationStatus* SendFacts::statusOf(const DestinationKey& key) const
{
    return destinations && destinations->contains(key) ? &destinations->at(key) : nullptr;
}

bool SendFacts::meets(Hazard hazard, const MessageId& id) const
{
    const auto found = affected.find(hazard);
    return found != affected.end() && found->second.contains(id);
}

Result<void> checkNotPaused(const DestinationStatus& queue)
{
    if (pausesFlow(queue.pause, PauseState::Consumers))
        return Error{ErrorCode::Unavailable,
                     Tr::tr("%1 is paused, so no message can be taken from it. Resume it first.").arg(queue.key.name)};
    return {};
}

Result<SendFacts> gatherFacts(JobContext& context, const SendRequest& request, const CancelFlag& cancel)
{
    MQ_TRY(checkTargets(request));
    MQ_LET(broker, context.broker());
    MQ_LET(traits, broker->traits());
    SendFacts facts{.traits = traits};
    if (traits.isAdministered) {
        MQ_LET(destinations, broker->destinations());
        facts.destinations.emplace();
        for (const DestinationStatus& destination : destinations)
            facts.destinations->emplace(destination.key, destination);
        if (const DestinationStatus* queue = request.takesFromQueue() ? facts.statusOf(request.source.key()) : nullptr)
            MQ_TRY(checkNotPaused(*queue));
        MQ_TRY(gatherContentFacts(context, *broker, request, facts));
        if (request.source.isDeadMessageQueue() && traits.revivesDeadMessages)
            MQ_TRY(gatherRevivalFacts(context, request, facts));
    }
    if (!request.repair.isEmpty()) {
        MQ_TRY(context.read(request.source, idsOf(request.messages), [&](const MessageId& id, const Packet& message) {
            facts.repair.add(request.repair, id, message);
            return cancel.check();
        }));
    }
    if (request.source.isInArchiveFile())
        MQ_TRY(gatherOriginFacts(context, request, facts));
    if (request.source.isView() && !request.target)
        MQ_TRY(gatherLiveFacts(context, request, facts));
    if (!request.takesFromQueue()) {
        // Without the lock, the claims of a job that is running would look like those of one that broke off.
        MQ_LET(archive, context.archive());
        MQ_LET(lock, archive->lockSends(request.journalScope(context.brokerName()), context.abort()));
        MQ_TRY(gatherJournalFacts(context, request, nullptr, facts));
        lock.reset();
    }
    return facts;
}

Result<SendFacts> gatherBatchFacts(JobContext& context, Transfer& transfer, const SendRequest& batch,
                                   const std::vector<Packet>& contents, const SendFacts& initial)
{
    SendFacts facts{.traits = initial.traits, .isOneBatch = true};
    for (size_t index = 0; !batch.repair.isEmpty() && index < contents.size(); ++index)
        facts.repair.add(batch.repair, batch.messages[index]->id, contents[index]);
    if (initial.destinations) {
        MQ_LET(broker, context.broker());
        std::set<DestinationKey> keys;
        for (const SummaryPtr& message : batch.messages)
            keys.insert(batch.targetOf(*message));
        if (batch.overrides.contains(Hazard::Overflow))
            keys.insert(DestinationKey::deadMessageQueue());
        facts.destinations.emplace();
        for (const DestinationKey& key : keys) {
            const auto status = key.isWildcard() ? Error{ErrorCode::NotFound} : broker->destination(key);
            if (status)
                facts.destinations->emplace(key, *status);
            else if (status.error().code != ErrorCode::NotFound)
                return status.error();
        }
        ContentCheck check(batch, *broker, transfer, facts);
        for (size_t index = 0; index < contents.size(); ++index) {
            MQ_LET(isNeeded, check.needs(*batch.messages[index]));
            if (isNeeded)
                check.examine(*batch.messages[index], contents[index]);
        }
    }
    // Asking by id also finds what a queue's list leaves out, such as an expired message that is yet to die.
    if (batch.source.isInArchiveFile()) {
        MQ_TRY(transfer.fetch(idsOf(batch.messages), [&](const MessageId& id, const Packet&) {
            facts.affected[Hazard::StillQueued].insert(id);
            return Result<void>();
        }));
    }
    if (!batch.takesFromQueue())
        MQ_TRY(gatherJournalFacts(context, batch, &initial.sentBefore, facts));
    return facts;
}

} // namespace mqdesk
