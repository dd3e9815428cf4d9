#pragma once

#include "schema/fault.h"

#include "base/text.h"

namespace mqdesk {

/// The faults that wait to strike. They are never stored.
class Faults
{
public:
    static constexpr size_t Most = 100;

    const std::vector<Fault>& all() const { return m_faults; }

    /// Returns its number.
    Result<qint64> add(Fault fault)
    {
        if (m_faults.size() == Most)
            return Error{ErrorCode::Full, u"A broker holds at most %1 faults."_s.arg(Most)};
        fault.number = ++m_lastNumber;
        return m_faults.emplace_back(std::move(fault)).number;
    }

    /// False if there is none of that number.
    bool remove(qint64 number)
    {
        return std::erase_if(m_faults, [&](const Fault& fault) { return fault.number == number; }) > 0;
    }
    void clear() { m_faults.clear(); }

    /// Uses up one time of the oldest fault that applies to a request about these destinations.
    std::optional<Fault> strike(Fault::Point point, const QStringList& destinations)
    {
        const auto found = std::ranges::find_if(m_faults, [&](const Fault& fault) {
            return fault.point == point && (fault.destination.isEmpty() || destinations.contains(fault.destination));
        });
        if (found == m_faults.end())
            return {};
        Fault struck = *found;
        if (found->times && --*found->times == 0)
            m_faults.erase(found);
        struck.times.reset();
        return struck;
    }

private:
    std::vector<Fault> m_faults;
    qint64 m_lastNumber = 0;
};

} // namespace mqdesk
