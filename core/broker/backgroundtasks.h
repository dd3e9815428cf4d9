#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace mqdesk {

/// Work on more messages than one turn should take. It goes in steps, and other clients are served in between.
class BackgroundTasks
{
public:
    /// How many messages one step may read or change: some milliseconds' work.
    static constexpr size_t MessagesPerStep = 1000;

    /// Returns true while there is more to do.
    using Step = std::function<bool()>;

    /// Takes the first step at once, so a small task is done when this returns.
    void start(Step step)
    {
        if (step())
            m_steps.push_back(std::move(step));
    }
    /// One step of each.
    void advance()
    {
        for (Step& step : std::exchange(m_steps, {}))
            start(std::move(step));
    }
    bool isEmpty() const { return m_steps.empty(); }

private:
    std::vector<Step> m_steps;
};

} // namespace mqdesk
