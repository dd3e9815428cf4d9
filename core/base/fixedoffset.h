#pragma once

#include "base/clock.h"

#include <QTimeZone>

namespace mqdesk {

/// A moment as a clock `utcOffset` seconds east of UTC shows it. No time zone data is looked up.
inline QDateTime dateTimeAtOffset(EpochMs time, int utcOffset = 0)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Qt refuses an offset that no place has had, which a log may still claim.
    const QTimeZone zone = QTimeZone::fromSecondsAheadOfUtc(utcOffset);
    return QDateTime::fromMSecsSinceEpoch(time, zone.isValid() ? zone : QTimeZone(QTimeZone::UTC));
#else
    return QDateTime::fromMSecsSinceEpoch(time, Qt::OffsetFromUTC, utcOffset);
#endif
}

} // namespace mqdesk
