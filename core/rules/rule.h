#pragma once

#include "fields/fieldquery.h"
#include "fields/repair.h"
#include "index/causes.h"

namespace mqdesk {

/// What to do with the dead messages that match a query, and when. docs/rules.md has the keys.
struct Rule
{
    enum class Action { Resend, Move, Discard, Keep };
    /// Stable words, in the order of Action.
    static const QStringList& actionNames();

    static constexpr qsizetype MostAttempts = 20;
    /// Also the most messages in one job.
    static constexpr qint64 MostPerSecond = 1000;

    struct Rate
    {
        qint64 count = 100;
        qint64 periodMs = 1000;

        QString text() const;
    };

    QString name;
    FieldQuery where;
    std::optional<Action> action;
    std::optional<DestinationKey> to;
    std::vector<qint64> afterMs{0};
    std::optional<Action> then; ///< Once a resend's attempts are used up.
    Repair repair;
    Rate rate;
    bool renewsLifetime = true;
    bool isEnabled = true;
    QStringList comments;

    /// Takes one line of the file. `key` is in lower case.
    Result<void> set(const QString& key, const QString& value);
    /// Whether it is complete, and its keys fit together.
    Result<void> check() const;
    /// The lines that say what it does, which are all but the heading, the comments and `enabled`.
    QStringList lines() const;
    QString afterText() const;
    /// Such as "Resend after 30s, 5m; then move to parked".
    QString summary() const;
};

/// A rule to start from, for messages that die as these did and that `filter`, words or a query, also matches.
Rule suggestedRule(const std::vector<Cause>& causes, const QString& filter);

} // namespace mqdesk
