#pragma once

#include "fields/edit.h"
#include "message/packet.h"

namespace mqdesk {

/// Edits to make to each message of a job, in their order. Any thread may use a copy.
struct Repair
{
    struct Repaired
    {
        Packet message; ///< The very bytes that came in, if nothing changes.
        bool addsField = false;
    };

    std::vector<Edit> edits;
    /// Of bytes bodies. One whose encoding is only a guess is not changed without this.
    QByteArray encoding;

    bool isEmpty() const { return edits.empty(); }
    /// Makes all edits or none. Compression and encoding stay. The code of the error for a guessed encoding is
    /// Precondition.
    Result<Repaired> apply(const Packet& message) const;
    /// The flags of mqdesk-cmd that make it, quoted for a shell.
    QString flags() const;
};

} // namespace mqdesk
