#pragma once

#include "fields/messagefields.h"
#include "serverlog/failure.h"

namespace mqdesk {

/// A message that a consumer gave up without saying why.
struct UnexplainedDeath
{
    /// Absent for any other message.
    static std::optional<UnexplainedDeath> of(MessageFields& message);

    EpochMs time = 0;
    QString origin;
    QString messageId;
    Marks marks;
};

enum class Match : quint8 {
    None,
    Ambiguous,
    Likely,  ///< By time, and nothing else fits.
    Certain, ///< The log names its id or a value that only it has, or the message carries its exception.
};

/// A stable word for scripts; empty for None.
QString matchName(Match match);

struct ExceptionMatch
{
    Match match = Match::None;
    /// The first few. Unless it is ambiguous, they differ only in ids and numbers.
    std::vector<LoggedExceptionPtr> candidates;

    /// Null for one that is ambiguous, since a wrong exception is worse than none.
    const LoggedException* exception() const { return match >= Match::Likely ? candidates.front().get() : nullptr; }
    /// The root's line, masked unless it is known to be this message's. Empty where `exception` is null.
    QString root() const;
    /// How sure it is, followed by each candidate's stack trace.
    QString text() const;

    bool operator==(const ExceptionMatch&) const = default;
};

/// One for each death, in their order. docs/internals/methods.md has the method.
std::vector<ExceptionMatch> pairWithFailures(const std::vector<const UnexplainedDeath*>& deaths,
                                             const std::vector<const ServerFailures*>& servers);

} // namespace mqdesk
