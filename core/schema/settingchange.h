#pragma once

#include "message/destination.h"

namespace mqdesk {

/// One property's values before and after a change, as the history keeps them for Undo.
struct SettingChange
{
    std::optional<DestinationKey> destination; ///< Absent for the broker's own.
    QString name;
    QString before; ///< Canonical text.
    QString after;

    /// With tabs between the parts.
    QString line() const;
    /// Those among the lines of a history entry.
    static std::vector<SettingChange> inLines(const QStringList& lines);
};

} // namespace mqdesk
