#pragma once

#include "rules/rule.h"
#include "triage/jobcontext.h"

#include <map>

namespace mqdesk {

/// What a rule has done on one broker. Times are the broker's.
struct RuleRecord
{
    qint64 resent = 0;
    qint64 moved = 0;
    qint64 discarded = 0;
    EpochMs lastAction = 0;

    /// Such as "300 resent, 2 moved". Empty for nothing.
    QString doneText() const;

    /// How many more messages the rate limit allows now.
    qint64 allowance(const Rule& rule, EpochMs now) const;
    /// When it allows more, if it allows none now.
    EpochMs nextPeriod(const Rule& rule) const { return periodStart + rule.rate.periodMs; }
    void useAllowance(const Rule& rule, EpochMs now, qint64 count);

    /// `first` more messages were sent for the first time, and the last copy of `failed` more has died. Stops the rule
    /// once that has lately happened to ten, and to half of those that it sent.
    void weigh(const Rule& rule, EpochMs now, qint64 first, qint64 failed);
    /// A rule that has been changed since it stopped runs again.
    bool isStopped(const Rule& rule) const;

    EpochMs periodStart = 0;
    qint64 usedInPeriod = 0;
    double recentlySent = 0;
    double recentlyFailed = 0;
    EpochMs weighedAt = 0;
    EpochMs lastFailure = 0; ///< Later deaths of its copies have not been counted yet.
    QString stoppedAs;       ///< The rule's lines when it stopped.

    bool operator==(const RuleRecord&) const = default;
};

/// The records of one broker's rules, by name, in a file beside the archive. All runners that use it share them.
using RuleRecords = std::map<QString, RuleRecord>;

/// Waits until no other program with this archive is working through that broker's rules.
Result<std::shared_ptr<QLockFile>> lockRuleRecords(JobContext& context, const CancelFlag& cancel = {});
Result<RuleRecords> readRuleRecords(const JobContext& context);
/// Under the lock.
Result<void> writeRuleRecords(const JobContext& context, const RuleRecords& records);

/// Lets a stopped rule run again, and enters that in the history.
Result<void> resumeRule(JobContext& context, const QString& name);

/// A file of one broker in the folder `rules` beside the archive.
QString rulePath(const QString& archivePath, const QString& broker, const QString& suffix);

} // namespace mqdesk
