#include "triage/sendcheck.h"

#include "content/decodedbody.h"
#include "schema/brokerschema.h"

namespace mqdesk {

namespace {

struct Load
{
    qint64 messages = 0;
    qint64 bytes = 0;

    Load operator+(const Load& other) const { return {messages + other.messages, bytes + other.bytes}; }
};

/// How far beyond its limits a destination would be with this much more.
Load excessOf(const DestinationStatus& destination, const Load& more)
{
    const auto beyond = [&](const QString& name, qint64 held) {
        const qint64 limit = settingNumber(destination.settings, name);
        return limit > 0 ? std::max<qint64>(0, held - limit) : 0;
    };
    return {beyond(DestinationProperty::MaxMessages, destination.messages + more.messages),
            beyond(DestinationProperty::MaxTotalBytes, destination.bytes + more.bytes)};
}

bool wouldOverflow(const DestinationStatus& destination, const Load& more)
{
    const Load excess = excessOf(destination, more);
    return excess.messages > 0 || excess.bytes > 0;
}

/// What a destination would push into the dead message queue, if its messages are of their average size.
Load evictedBy(const DestinationStatus& destination, const Load& more)
{
    constexpr qint64 BytesThatDeathAdds = 1024;
    if (!destination.evicts() || !settingFlag(destination.settings, DestinationProperty::UseDmq))
        return {};
    const Load excess = excessOf(destination, more);
    const qint64 average = (destination.bytes + more.bytes) / (destination.messages + more.messages) + 1;
    const qint64 count = std::max(excess.messages, (excess.bytes + average - 1) / average);
    return {count, count * (average + BytesThatDeathAdds)};
}

QString namesOf(const std::set<DestinationKey>& destinations)
{
    constexpr qsizetype MostNamed = 3;
    QStringList names;
    for (const DestinationKey& key : destinations)
        names += oneLine(key.name, 60);
    return names.mid(0, MostNamed).join(u", ") + (names.size() > MostNamed ? u", …"_s : QString());
}

class Assessor
{
public:
    Assessor(const SendRequest& request, const SendFacts& facts) : m_request(request), m_facts(facts) {}

    SendAssessment run()
    {
        for (const SummaryPtr& message : m_request.messages) {
            m_target = m_request.targetOf(*message);
            m_hold.reset();
            const DestinationStatus* status = m_facts.statusOf(m_target);
            checkMessage(*message);
            // Nothing else matters about one that is not going to be sent, or whose destination may be nonsense.
            if (m_hold != Hazard::AlreadySent && m_hold != Hazard::Damaged)
                checkTarget(*message, status);
            // Only messages that go take room.
            const Load load{1, m_request.edited.isNull() ? m_facts.repair.changed.value(message->id, message->size)
                                                         : m_request.edited.size()};
            if (!m_hold && status)
                checkRoom(*status, load);
            if (!m_hold)
                plan(*message, status, load);
            m_result.holds.push_back(m_hold);
        }
        addWarnings();
        return std::move(m_result);
    }

private:
    void check(Hazard hazard, bool applies)
    {
        if (!applies)
            return;
        ++m_result.hazards[hazard];
        m_result.endangered[hazard].insert(m_target);
        if (!m_hold && (!m_request.overrides.contains(hazard) || hazard == Hazard::Unrepairable))
            m_hold = hazard;
    }

    void checkMessage(const MessageSummary& message)
    {
        for (const Hazard hazard : {Hazard::AlreadySent, Hazard::InDoubt, Hazard::StillQueued})
            check(hazard, m_facts.meets(hazard, message.id));
        check(Hazard::Revived, message.isRevived || m_facts.meets(Hazard::Revived, message.id));
        check(Hazard::Damaged, message.isDamaged);
        check(Hazard::Unrepairable, m_facts.repair.faults.contains(message.id));
        check(Hazard::OtherBroker, m_facts.meets(Hazard::OtherBroker, message.id));
        check(Hazard::Truncated, m_request.edited.isNull() ? message.bodyTruncated : isBodyTruncated(m_request.edited));
    }

    void checkTarget(const MessageSummary& message, const DestinationStatus* status)
    {
        const bool isKnown = m_facts.destinations.has_value();
        check(Hazard::Temporary, m_target.isTemporary());
        check(Hazard::Wildcard, m_target.isWildcard());
        check(Hazard::Paused, status && pausesFlow(status->pause, PauseState::Producers));
        check(Hazard::Unchecked, !isKnown);
        check(Hazard::Missing, isKnown && !status && !m_target.isTemporary() && !m_target.isWildcard());
        if (!m_target.isQueue() && isKnown) {
            const bool isHeard = (m_target.isWildcard() || (status && status->consumers > 0))
                                 && !m_facts.meets(Hazard::NoSubscribers, message.id);
            check(Hazard::NoSubscribers, !isHeard);
            check(Hazard::Rebroadcast, isHeard && !m_target.isWildcard() && returnsToOrigin(message));
        }
        // One that goes back as it was has been there before, and gets only a warning.
        check(Hazard::Unvalidated,
              skipsValidation(message, status) && !(returnsToOrigin(message) && !m_request.changesContent()));
        check(Hazard::Undelayed, m_facts.meets(Hazard::Undelayed, message.id));
    }

    /// What a destination evicts dies inside our transaction, before the commit has made any room.
    void checkRoom(const DestinationStatus& status, const Load& load)
    {
        const Load planned = m_planned[m_target] + load;
        check(Hazard::Overflow, wouldOverflow(status, planned));
        const DestinationStatus* dead = m_facts.statusOf(DestinationKey::deadMessageQueue());
        if (m_hold || !dead || evictedBy(status, planned).messages == 0)
            return;
        // Each batch from the dead message queue makes room for the next, so the job needs room for one message only.
        const bool makesRoom =
            m_request.takesFromQueue() && m_request.source.isDeadMessageQueue() && !m_facts.isOneBatch;
        Load deaths = evictedBy(status, makesRoom ? load : planned);
        for (const auto& [key, other] : m_planned) {
            if (const DestinationStatus* full = m_facts.statusOf(key);
                full && key != m_target && other.messages > 0 && !makesRoom)
                deaths = deaths + evictedBy(*full, other);
        }
        check(Hazard::DmqFull, wouldOverflow(*dead, deaths));
    }

    void plan(const MessageSummary& message, const DestinationStatus* status, const Load& load)
    {
        ++m_result.sends[m_target];
        m_planned[m_target] = m_planned[m_target] + load;
        m_returning += message.hasDiedAgain() ? 1 : 0;
        m_repeated +=
            m_request.source.kind == SourceRef::Kind::Originals || m_facts.sentBefore.contains(message.id) ? 1 : 0;
        m_unvalidated += skipsValidation(message, status) && !m_request.overrides.contains(Hazard::Unvalidated) ? 1 : 0;
        const bool isConsumed = status && status->consumers > 0 && !pausesFlow(status->pause, PauseState::Consumers);
        if (message.reason == DeathReason::Expired && m_request.renewsLifetime && m_facts.destinations && !isConsumed) {
            ++m_expiring;
            m_unconsumed.insert(m_target);
        }
    }

    void addWarnings()
    {
        const auto warn = [this](int count, const QString& text) {
            if (count > 0)
                m_result.warnings += text;
        };
        warn(m_expiring, Tr::tr("%Ln expired message(s) will expire again, because nobody is consuming from %1. "
                                "Start a consumer, or send them without a lifetime.",
                                nullptr, m_expiring)
                             .arg(namesOf(m_unconsumed)));
        warn(m_returning,
             Tr::tr("%Ln message(s) died again after an earlier resend. Unless the cause is gone, they will be back.",
                    nullptr, m_returning));
        warn(m_facts.traits.revivesDeadMessages && m_request.source.isDeadMessageQueue() ? m_returning : 0,
             revivalWarning());
        warn(m_repeated, Tr::tr("An earlier job has already sent %Ln message(s), so consumers get them a second time.",
                                nullptr, m_repeated));
        warn(m_unvalidated,
             Tr::tr("For %Ln message(s) the destination asks for XML validation, which mqdesk does not do.", nullptr,
                    m_unvalidated));
    }

    bool returnsToOrigin(const MessageSummary& message) const
    {
        return m_target == message.origin && m_request.source.kind != SourceRef::Kind::File;
    }

    /// In Open MQ the producer validates, and only text.
    static bool skipsValidation(const MessageSummary& message, const DestinationStatus* status)
    {
        return status && message.bodyType == BodyType::Text
               && settingFlag(status->settings, DestinationProperty::ValidateXml);
    }

    const SendRequest& m_request;
    const SendFacts& m_facts;
    SendAssessment m_result;
    std::map<DestinationKey, Load> m_planned;
    std::set<DestinationKey> m_unconsumed;
    int m_expiring = 0;
    int m_returning = 0;
    int m_repeated = 0;
    int m_unvalidated = 0;
    // Of the message being checked.
    DestinationKey m_target;
    std::optional<Hazard> m_hold;
};

} // namespace

QString SendAssessment::targetsOf(Hazard hazard) const
{
    return namesOf(endangered.at(hazard));
}

qint64 SendAssessment::sendCount() const
{
    return std::ranges::count(holds, std::optional<Hazard>());
}

SendAssessment assess(const SendRequest& request, const SendFacts& facts)
{
    return Assessor(request, facts).run();
}

void holdBack(MessageResult& result, Hazard hazard, const SendFacts& facts)
{
    result.set(hazard == Hazard::AlreadySent ? Outcome::AlreadySent : Outcome::Held, hazardNames()[int(hazard)]);
    if (hazard == Hazard::Unrepairable)
        result.detail += u' ' + facts.repair.faults.value(result.id);
}

QString revivalWarning()
{
    return Tr::tr("At its next start, this Open MQ can put a copy that has died again back in its queue, as a double. "
                  "Starting it with %1=false prevents that for later copies.")
        .arg(BrokerProperty::TransactionLog);
}

QString fullQueueWarning(const DestinationStatus& queue)
{
    if (!queue.key.isDeadMessageQueue() || queue.fullness().value_or(0) < 0.95)
        return {};
    return Tr::tr(
        "The dead message queue is at its limit, or nearly. Until it has room, further deaths lose messages.");
}

} // namespace mqdesk
