#pragma once

#include "base/result.h"
#include "base/text.h"

#include <atomic>
#include <chrono>
#include <memory>

namespace mqdesk {

/// Lets one thread tell a busy one to stop. Copies share the flag.
class CancelFlag
{
public:
    /// How often a wait looks at the flag.
    static constexpr std::chrono::milliseconds CheckInterval{50};

    void cancel() const { *m_isSet = true; }
    bool isCancelled() const { return *m_isSet; }
    Result<void> check() const
    {
        return isCancelled() ? Error{ErrorCode::Cancelled, Tr::tr("Cancelled.")} : Result<void>();
    }

private:
    std::shared_ptr<std::atomic<bool>> m_isSet = std::make_shared<std::atomic<bool>>(false);
};

} // namespace mqdesk
