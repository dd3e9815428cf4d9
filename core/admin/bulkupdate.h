#pragma once

#include "admin/admincontext.h"

namespace mqdesk {

struct BulkUpdateReport
{
    struct Entry
    {
        DestinationKey key;
        Outcome outcome = Outcome::NotTried;
        QString detail;
    };

    std::vector<Entry> entries; ///< One for each destination, in the order asked.

    qint64 count(Outcome outcome) const;
    /// Such as "Changed: 12. Failed: 1."
    QString summary() const;
};

/// Gives many destinations the same properties, as one entry of the history. A refusal does not stop the others; a lost
/// connection or a cancel does.
Result<BulkUpdateReport> updateDestinations(AdminContext& context, const std::vector<DestinationKey>& keys,
                                            const Settings& changes, const JobControl& control);

/// Without those that only the other type has, unless that would leave none.
Settings changesFor(const DestinationKey& key, const Settings& changes);

/// Replaces an auto-created destination by one with the same properties, which the broker keeps. Open MQ has no other
/// way, so it must be empty and without clients.
Result<void> makePermanent(AdminClient& admin, const DestinationKey& key);

} // namespace mqdesk
