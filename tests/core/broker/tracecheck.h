#pragma once

#include "broker/trace.h"
#include "tests/core/broker/simulationledger.h"

namespace mqdesk {

/// Holds a broker's trace against what the ledger has seen happen, message by message.
class TraceCheck
{
public:
    /// Call it only when both have seen the same, and then again for what follows.
    void compare(const Trace& trace, Ledger& ledger, const std::map<MessageId, int>& numbers)
    {
        using enum TraceEvent::Kind;
        ledger.check(trace.dropped() == 0, "stands for a trace that was too small", {});
        std::map<int, Ledger::Life> traced;
        for (const TraceEvent& event : trace.events(std::exchange(m_read, trace.latest()))) {
            const int number = numbers.at(event.id);
            Ledger::Life& life = traced[number];
            life.sends += event.kind == Sent;
            life.refusals += event.kind == Refused;
            life.deliveries += event.kind == Delivered;
            life.acknowledgements += event.kind == Acknowledged;
            life.wasPurged |= event.kind == Purged;
            life.hasDied |= event.kind == Died || event.kind == Dropped;
            life.wasUnsent |= event.kind == RolledBack && event.delivery == 0;
            ledger.check(trace.content(event.id).id() == event.id, "has another's content in the trace", {number, {}});
        }
        std::map<int, Ledger::Life> seen = std::exchange(ledger.lives, {});
        for (const auto& [number, life] : traced)
            seen[number];
        for (const auto& [number, life] : seen) {
            if (life != traced[number])
                ledger.violations << QString("message %1 has %2 in the ledger, but %3 in the trace")
                                         .arg(number)
                                         .arg(life.text(), traced[number].text());
        }
    }

private:
    qint64 m_read = 0;
};

} // namespace mqdesk
