#pragma once

#include "admin/flowfacts.h"

namespace mqdesk {

/// One reason why a destination's messages are not moving, or where they went.
struct FlowFinding
{
    /// What the window offers beside the sentence.
    enum class Step {
        None,
        ShowClients,
        ShowStates,
        ShowDead,
        ShowTrace,
        ShowNamesake,
        ShowSubscriptions,
        KillMessage
    };

    QString code; ///< A stable word, such as `no-consumer`.
    QString text; ///< What is the matter, and what to do.
    QString client;
    Step step = Step::None;
    bool isInferred = false; ///< The broker does not tell this, but its figures suggest it.
    /// False where it only says where messages went, and for what busy applications go through all the time.
    bool isStuck = true;
    std::optional<MessageId> message;
};

std::optional<FlowFinding> findRedeliveryLoop(const FlowFacts& facts);
/// The weightiest first, and at least one.
std::vector<FlowFinding> explainFlow(const FlowFacts& facts);

} // namespace mqdesk
