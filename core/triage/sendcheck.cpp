#include "triage/sendcheck.h"

#include "content/decodedbody.h"

#include <QFileInfo>

namespace mqdesk {

namespace {

Result<void> gatherArchiveFacts(Workspace& workspace, const SendRequest& request, SendFacts& facts)
{
    MQ_LET(archive, workspace.archive());
    MQ_LET(origins, archive->origins());
    std::set<QString> queues;
    for (const SummaryPtr& message : request.messages) {
        // One broker can go by several addresses, so this one's queues are looked at whatever the archive says.
        const ArchiveOrigin origin = origins.value(message->id);
        if (!origin.queue.isEmpty())
            queues.insert(origin.queue);
        if (origin.broker != workspace.brokerName())
            facts.fromOtherBroker.insert(message->id);
    }
    for (const QString& queue : queues) {
        const auto ids = workspace.ids(SourceRef::queue(queue));
        if (!ids && ids.error().code == ErrorCode::NotFound)
            continue;
        MQ_TRY(ids);
        facts.stillQueued.unite({ids->begin(), ids->end()});
    }
    return {};
}

bool wouldOverflow(const DestinationStatus& destination, qint64 moreMessages, qint64 moreBytes)
{
    const qint64 maxMessages = settingNumber(destination.settings, DestinationProperty::MaxMessages);
    const qint64 maxBytes = settingNumber(destination.settings, DestinationProperty::MaxTotalBytes);
    return (maxMessages > 0 && destination.messages + moreMessages > maxMessages)
           || (maxBytes > 0 && destination.bytes + moreBytes > maxBytes);
}

} // namespace

QStringList hazardNames()
{
    return u"in-doubt still-queued other-broker truncated temporary wildcard missing no-subscribers rebroadcast overflow paused unchecked"_s
        .split(u' ');
}

QString hazardText(Hazard hazard)
{
    switch (hazard) {
    case Hazard::InDoubt:
        return Tr::tr("Already sent, or perhaps sent, by an earlier run that did not finish.");
    case Hazard::StillQueued:
        return Tr::tr("Still in the queue on the broker, so restoring would make a double.");
    case Hazard::OtherBroker:
        return Tr::tr("Archived from another broker, or from this one under another address.");
    case Hazard::Truncated:
        return Tr::tr("The broker dropped the body, so the copy would be empty.");
    case Hazard::Temporary:
        return Tr::tr("The destination is temporary, and may have ended with its connection.");
    case Hazard::Wildcard:
        return Tr::tr("The destination is a wildcard, so every matching topic would get a copy.");
    case Hazard::Missing:
        return Tr::tr("The destination does not exist. Sending would create it, if the broker allows that.");
    case Hazard::NoSubscribers:
        return Tr::tr("The topic has no subscribers, so the copy would reach nobody and be lost.");
    case Hazard::Rebroadcast:
        return Tr::tr("Every subscriber of the topic would get the copy, also those that got the original.");
    case Hazard::Overflow:
        return Tr::tr("The destination has no room: other messages would die, or the copy would be refused.");
    case Hazard::Paused:
        return Tr::tr("The destination is paused, so it takes no messages until it is resumed.");
    case Hazard::Unchecked:
        return Tr::tr("The destination cannot be checked without an administrator's account.");
    }
    return {};
}

QString SendRequest::action() const
{
    if (!source.isQueue())
        return source.kind == SourceRef::Kind::Archive ? u"restore"_s : u"import"_s;
    return keepsOriginal ? u"copy"_s : target ? u"move"_s : u"resend"_s;
}

QString SendRequest::journalScope(const QString& broker) const
{
    if (source.kind != SourceRef::Kind::File)
        return Archive::RestoreScope;
    return QStringList{u"import"_s, QFileInfo(source.name).absoluteFilePath(), broker,
                       target ? target->uid() : QString()}
        .join(u'\n');
}

Result<void> checkNotPaused(const DestinationStatus& queue)
{
    if (pausesFlow(queue.pause, PauseState::Consumers))
        return Error{ErrorCode::Unavailable,
                     Tr::tr("%1 is paused, so no message can be taken from it. Resume it first.").arg(queue.key.name)};
    return {};
}

Result<SendFacts> gatherFacts(Workspace& workspace, const SendRequest& request)
{
    for (const SummaryPtr& message : request.messages) {
        const DestinationKey target = request.targetOf(*message);
        if (target.isDeadMessageQueue())
            return Error{ErrorCode::Forbidden, Tr::tr("Nobody can send to the dead message queue.")};
        if (target.name.isEmpty())
            return Error{ErrorCode::Invalid,
                         Tr::tr("Message %1 names no destination. Choose one.").arg(message->id.text())};
        if (request.takesFromQueue() && request.source.key() == target && request.edited.isNull())
            return Error{ErrorCode::Invalid,
                         Tr::tr("The messages are in %1 already. Choose another destination.").arg(target.name)};
    }
    SendFacts facts;
    if (const auto admin = workspace.admin()) {
        MQ_LET(destinations, (*admin)->destinations());
        facts.destinations.emplace();
        for (const DestinationStatus& destination : destinations) {
            facts.destinations->emplace(destination.key, destination);
            if (request.takesFromQueue() && destination.key == request.source.key())
                MQ_TRY(checkNotPaused(destination));
        }
    } else if (admin.error().code != ErrorCode::Forbidden) {
        return admin.error();
    }
    if (request.source.isQueue())
        return facts;
    MQ_LET(archive, workspace.archive());
    MQ_LET(noted, archive->notedSends(request.journalScope(workspace.brokerName())));
    facts.inDoubt = noted;
    if (request.source.kind == SourceRef::Kind::Archive)
        MQ_TRY(gatherArchiveFacts(workspace, request, facts));
    return facts;
}

QString returningWarning(qint64 count)
{
    return Tr::tr(
        "Warning: %Ln message(s) died again after an earlier resend. Unless the cause is gone, they will be back.",
        nullptr, int(count));
}

QString SendAssessment::targetsOf(Hazard hazard) const
{
    constexpr qsizetype MostNamed = 3;
    QStringList names;
    for (const DestinationKey& target : endangered.at(hazard))
        names += oneLine(target.name, 60);
    return names.mid(0, MostNamed).join(u", ") + (names.size() > MostNamed ? u", …"_s : QString());
}

qint64 SendAssessment::sendCount() const
{
    return std::ranges::count(holds, std::optional<Hazard>());
}

SendAssessment assess(const SendRequest& request, const SendFacts& facts)
{
    SendAssessment assessment;
    std::map<DestinationKey, qint64> plannedBytes;
    for (const SummaryPtr& message : request.messages) {
        const DestinationKey target = request.targetOf(*message);
        const DestinationStatus* status = nullptr;
        if (facts.destinations && facts.destinations->contains(target))
            status = &facts.destinations->at(target);
        const bool isEdited = !request.edited.isNull();
        const qint64 size = isEdited ? request.edited.size() : message->size;

        std::optional<Hazard> hold;
        const auto check = [&](Hazard hazard, bool applies) {
            if (!applies)
                return;
            ++assessment.hazards[hazard];
            assessment.endangered[hazard].insert(target);
            if (!hold && !request.overrides.contains(hazard))
                hold = hazard;
        };
        check(Hazard::InDoubt, facts.inDoubt.contains(message->id));
        check(Hazard::StillQueued, facts.stillQueued.contains(message->id));
        check(Hazard::OtherBroker, facts.fromOtherBroker.contains(message->id));
        check(Hazard::Truncated, isEdited ? isBodyTruncated(request.edited) : message->bodyTruncated);
        check(Hazard::Temporary, target.isTemporary());
        check(Hazard::Wildcard, target.isWildcard());
        check(Hazard::Paused, status && pausesFlow(status->pause, PauseState::Producers));
        check(Hazard::Unchecked, !facts.destinations);
        check(Hazard::Missing, facts.destinations && !status && !target.isTemporary() && !target.isWildcard());
        if (!target.isQueue() && !target.isWildcard() && facts.destinations) {
            const bool hasSubscribers = status && status->consumers > 0;
            check(Hazard::NoSubscribers, !hasSubscribers);
            check(Hazard::Rebroadcast,
                  hasSubscribers && target == message->origin && request.source.kind != SourceRef::Kind::File);
        }
        // Only messages that go take room.
        if (!hold && status) {
            const auto planned = assessment.sends.find(target);
            check(Hazard::Overflow,
                  wouldOverflow(*status, (planned == assessment.sends.end() ? 0 : planned->second) + 1,
                                plannedBytes[target] + size));
        }
        if (!hold) {
            ++assessment.sends[target];
            plannedBytes[target] += size;
            assessment.returning += message->reason && message->resendCount > 0 ? 1 : 0;
        }
        assessment.holds.push_back(hold);
    }
    return assessment;
}

} // namespace mqdesk
