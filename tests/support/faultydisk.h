#pragma once

#include <QByteArray>

namespace mqdesk {

/// While it exists, SQLite's files that have `name` in their path and are opened meanwhile count their writes, syncs,
/// truncations and deletions, and the Nth fails. A write that fails has written its first half. One at a time.
class FaultyDisk
{
public:
    enum class Fault {
        Passing, ///< An I/O error, once.
        Lasting  ///< A disk that refuses everything from then on.
    };

    /// Counted from 1.
    FaultyDisk(const QByteArray& name, int nth, Fault fault);
    ~FaultyDisk();
    Q_DISABLE_COPY_MOVE(FaultyDisk)

    bool hasFailed() const;
};

} // namespace mqdesk
