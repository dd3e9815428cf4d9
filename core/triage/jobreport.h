#pragma once

#include "base/cancelflag.h"
#include "message/destination.h"
#include "message/messageid.h"

#include <functional>
#include <map>
#include <vector>

namespace mqdesk {

/// What became of one message in a bulk action, in the order in which a summary names them.
enum class Outcome {
    Done,
    AlreadySent, ///< By another run, whose work this one finishes.
    Held,        ///< Held back by the check before sending.
    Gone,        ///< It had left its queue already.
    Busy,        ///< Another consumer has it.
    Failed,
    InDoubt,  ///< The commit was not confirmed.
    NotTried, ///< The job ended before its turn.
};
using OutcomeCounts = std::map<Outcome, qint64>;

/// A stable word for scripts, such as `in-doubt`.
QString outcomeName(Outcome outcome);
std::optional<Outcome> outcomeNamed(QStringView name);
QString outcomeLabel(Outcome outcome);
/// Such as "298 done, 2 held back."
QString countsText(const OutcomeCounts& counts);

/// Stable words for why something ended as it did. The history stores these, so that it reads in any language. The
/// names of hazards count too.
namespace Reason {
inline const QString NotHandedOut = u"not-handed-out"_s;
inline const QString AllOrNothing = u"all-or-nothing"_s;
inline const QString Unconfirmed = u"unconfirmed"_s;
inline const QString SubscriberLeft = u"subscriber-left"_s;
inline const QString Dropped = u"dropped"_s;
inline const QString SavedToArchive = u"saved-to-archive"_s;
inline const QString Cancelled = u"cancelled"_s;
inline const QString BrokerRestarted = u"broker-restarted"_s;
inline const QString WasFull = u"was-full"_s;
inline const QString Missed = u"missed"_s; ///< Takes a count.
} // namespace Reason
/// Empty for an unknown word.
QString reasonText(const QString& reason, qint64 count = 0);

/// What became of a copy after its job.
enum class Fate {
    Taken, ///< Inferred: the broker has it neither in its destination nor among the dead.
    Waiting,
    Died,
};

struct MessageResult
{
    MessageId id;
    Outcome outcome = Outcome::NotTried;
    QString detail;
    std::optional<DestinationKey> target;
    std::optional<MessageId> newId;
    QString reason; ///< Empty if `detail` is not ours, as a broker's refusal.
    std::optional<Fate> fate;
    QString death; ///< What the copy died of.

    void set(Outcome newOutcome, const QString& newReason = {});
    /// Id, outcome and the rest, as the history stores it: with `#reason` in place of a sentence.
    QString storedLine() const;
    /// Absent for a line that is about no message.
    static std::optional<MessageResult> fromStoredLine(const QString& line);
};
/// A stored line in the user's language.
QString shownLine(const QString& storedLine);

struct JobReport
{
    std::vector<MessageResult> results; ///< One for each message, in the order asked.
    std::optional<Error> interruption;
    QStringList warnings; ///< What the user should know even if all is done.

    qint64 count(Outcome outcome) const;
    qint64 count(Fate fate) const;
    OutcomeCounts counts() const;
    /// Nothing is left to do.
    bool isComplete() const;
    /// The counts, followed by the interruption.
    QString summary() const;
};

struct JobControl
{
    CancelFlag cancel; ///< Takes effect between two batches.
    std::function<void(qint64 finished, qint64 total)> progress;
    qint64 perSecond = 0; ///< 0 is as fast as the broker goes.
};

} // namespace mqdesk
