#pragma once

#include "javaobject/javavalue.h"

#include <optional>

namespace mqdesk {

struct JavaScalar
{
    QString type; ///< The class that the application used, where the stream holds a stand-in.
    QString text;
};

/// One of the JDK's dates, times, big numbers or UUIDs as one value. Absent for other objects, and for damaged ones.
std::optional<JavaScalar> javaScalar(const JavaObject& object);

/// The data that `java.time.Ser` wrote for any class of `java.time`.
std::optional<JavaScalar> javaTimeScalar(QByteArrayView data);

/// ISO 8601 in UTC, with as many decimals as the nanoseconds need.
QString instantText(qint64 epochSeconds, qint32 nanoseconds);
QString instantText(qint64 epochMs);

} // namespace mqdesk
