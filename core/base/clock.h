#pragma once

#include <QDateTime>

namespace mqdesk {

/// Milliseconds since 1970 UTC, as JMS counts time. 0 stands for "never" or "not set".
using EpochMs = qint64;

class Clock
{
public:
    virtual ~Clock() = default;
    virtual EpochMs now() const = 0;
};

class SystemClock final : public Clock
{
public:
    EpochMs now() const override { return QDateTime::currentMSecsSinceEpoch(); }
};

} // namespace mqdesk
