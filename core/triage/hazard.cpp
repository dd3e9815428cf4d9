#include "triage/hazard.h"

#include "base/text.h"

namespace mqdesk {

const QStringList& hazardNames()
{
    static const QStringList names =
        u"already-sent in-doubt still-queued revived damaged other-broker truncated temporary wildcard missing "
        u"no-subscribers "
        u"rebroadcast unvalidated undelayed overflow dmq-full paused unchecked unrepairable"_s.split(u' ');
    return names;
}

QStringList overridableHazardNames()
{
    return hazardNames().first(int(Hazard::Unrepairable));
}

QString hazardText(Hazard hazard)
{
    switch (hazard) {
    case Hazard::AlreadySent:
        return Tr::tr("Sent already, by another run.");
    case Hazard::InDoubt:
        return Tr::tr("Perhaps sent already: the broker did not confirm it to an earlier run.");
    case Hazard::StillQueued:
        return Tr::tr("Still in the queue on the broker, so sending it would make a double.");
    case Hazard::Revived:
        return Tr::tr(
            "A restart of Open MQ has doubled it, and its twin is in its queue or was dealt with. Discard it.");
    case Hazard::Damaged:
        return Tr::tr("Damaged in the archive, so the copy would differ from the message.");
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
        return Tr::tr("The topic has no subscriber that would take it, so the copy would be lost.");
    case Hazard::Rebroadcast:
        return Tr::tr("Every subscriber of the topic would get the copy, also those that got the original.");
    case Hazard::Unvalidated:
        return Tr::tr("The destination has its producers validate XML, which mqdesk does not do.");
    case Hazard::Undelayed:
        return Tr::tr("Its delivery delay has not ended, and Open MQ 4 would deliver it at once.");
    case Hazard::Overflow:
        return Tr::tr("The destination has no room: other messages would die, or the copy would be refused.");
    case Hazard::DmqFull:
        return Tr::tr(
            "The dead message queue has no room for what the destination would evict, so messages would be lost.");
    case Hazard::Paused:
        return Tr::tr("The destination is paused, so it takes no messages until it is resumed.");
    case Hazard::Unrepairable:
        return Tr::tr("The repair cannot be made.");
    case Hazard::Unchecked:
        return Tr::tr("The destination cannot be checked without an administrator's account.");
    }
    return {};
}

} // namespace mqdesk
