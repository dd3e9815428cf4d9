#pragma once

#include "monitor/brokermonitor.h"
#include "tests/support/fakeclock.h"

#include <QTest>

namespace mqdesk {

/// A monitor on a clock that the test moves, and a broker with a dead message queue and `orders` that the test edits.
class MonitorRig
{
public:
    MonitorRig()
    {
        for (const DestinationKey& key : {DestinationKey::deadMessageQueue(), DestinationKey::queue("orders")}) {
            reading.destinations.push_back({.key = key, .settings = destinationDefaults(key)});
            reading.counters.destinations[key] = {};
        }
        orders().consumers = 1;
        reading.counters.traffic = FlowCounters();
    }

    DestinationStatus& dead() { return reading.destinations[0]; }
    DestinationStatus& orders() { return reading.destinations[1]; }
    FlowCounters& countersOf(const DestinationStatus& status) { return reading.counters.destinations[status.key]; }

    /// One reading a second, each after `step(second)`.
    void run(int seconds, const std::function<void(int)>& step = {})
    {
        for (int second = 0; second < seconds && !QTest::currentTestFailed(); ++second) {
            clock.advance(1000);
            if (step)
                step(second);
            monitor.observe(reading);
            reading.deaths = {};
        }
    }

    void beDown(int seconds)
    {
        for (int second = 0; second < seconds; ++second) {
            clock.advance(1000);
            monitor.miss("No answer.");
        }
    }

    void die(qint64 count, DeathReason reason = DeathReason::Expired)
    {
        const CauseKey key{orders().key, reason};
        reading.deaths.causes.push_back({key, key.id(), count});
    }

    /// -1 without a forecast.
    qint64 secondsLeft(const DestinationStatus& status) const
    {
        const auto found = monitor.outlooks().find(status.key);
        return found == monitor.outlooks().end() ? -1 : found->second.fullInMs.value_or(-1000) / 1000;
    }

    /// Such as `+nearly-full -nearly-full`: the beginnings and ends since the last call.
    QString news()
    {
        QStringList words;
        for (const Alert& alert : monitor.alerts().takeNews())
            words += (alert.isActive() ? '+' : '-') + alertKindName(alert.kind);
        return words.join(' ');
    }

    /// The last seconds of a measure, with `_` for a gap.
    QString last(int seconds, const DestinationKey& key, Measure measure) const
    {
        QStringList words;
        for (const ActivityTable::Row& row : monitor.history().table(key, clock.now(), seconds * 1000LL, 1000).rows)
            words += row[size_t(measure)] ? QString::number(*row[size_t(measure)]) : "_";
        return words.join(' ');
    }

    FakeClock clock;
    BrokerReading reading;
    BrokerMonitor monitor{clock};
};

} // namespace mqdesk
