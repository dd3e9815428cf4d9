#pragma once

#include "base/cancelflag.h"
#include "message/destination.h"
#include "message/messageid.h"

#include <functional>
#include <vector>

namespace mqdesk {

/// What became of one message in a bulk action.
enum class Outcome {
    NotTried, ///< The job ended before its turn.
    Done,
    Held, ///< Held back by the check before sending.
    Gone, ///< It had left its queue already.
    Busy, ///< Another consumer has it.
    Failed,
    InDoubt, ///< The commit was not confirmed.
};

/// A stable word for scripts, such as `in-doubt`.
QString outcomeName(Outcome outcome);
QString outcomeLabel(Outcome outcome);

struct MessageResult
{
    MessageId id;
    Outcome outcome = Outcome::NotTried;
    QString detail;
    std::optional<DestinationKey> target;
    std::optional<MessageId> newId;

    /// Id, outcome and the rest, for the history.
    QString line() const;
};

struct JobReport
{
    std::vector<MessageResult> results; ///< One for each message, in the order asked.
    std::optional<Error> interruption;

    qint64 count(Outcome outcome) const;
    /// Nothing is left to do.
    bool isComplete() const { return count(Outcome::Done) + count(Outcome::Gone) == std::ssize(results); }
    /// Such as "298 done, 2 held back.", followed by the interruption.
    QString summary() const;
};

struct JobControl
{
    CancelFlag cancel; ///< Takes effect between two batches.
    std::function<void(qint64 finished, qint64 total)> progress;
    qint64 perSecond = 0; ///< 0 is as fast as the broker goes.
};

} // namespace mqdesk
