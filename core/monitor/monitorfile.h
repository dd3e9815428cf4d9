#pragma once

#include "monitor/activityhistory.h"
#include "monitor/alertbook.h"

namespace mqdesk {

/// One broker's alerts and activity, as they are kept from one start of the window to the next.
struct MonitorFile
{
    static constexpr quint16 Version = 1;
    static constexpr qsizetype MostBytes = qsizetype(16) << 20;
    static constexpr int KeptDays = 30;

    EpochMs saved = 0;
    std::vector<Alert> alerts; ///< In the order of AlertBook::all.
    ActivityHistory history;

    /// `broker` may be any text.
    static QString pathIn(const QString& folder, const QString& broker);
    /// Empty if there is no file. Fails as NotSupported if a newer mqdesk wrote it.
    static Result<MonitorFile> read(const QString& path);
    /// Leaves out the destinations that do not fit, and deletes the files beside it that are older than `KeptDays`.
    /// Returns its size.
    Result<qsizetype> write(const QString& path) const;
};

} // namespace mqdesk
