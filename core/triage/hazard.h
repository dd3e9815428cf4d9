#pragma once

#include <QStringList>

namespace mqdesk {

/// Why a message is held back from sending, unless the user overrides that kind.
enum class Hazard {
    AlreadySent,
    InDoubt,
    StillQueued,
    Revived,
    Damaged,
    OtherBroker,
    Truncated,
    Temporary,
    Wildcard,
    Missing,
    NoSubscribers,
    Rebroadcast,
    Unvalidated,
    Undelayed,
    Overflow,
    DmqFull,
    Paused,
    Unchecked,
    Unrepairable, ///< Cannot be overridden.
};

/// Stable words for scripts, in the order of Hazard.
const QStringList& hazardNames();
/// Those that the user can override.
QStringList overridableHazardNames();
QString hazardText(Hazard hazard);

} // namespace mqdesk
