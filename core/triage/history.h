#pragma once

#include "triage/jobreport.h"

namespace mqdesk {

/// How a change ended. It is stored as data, and put into words when it is read. Empty stands for plain success.
struct HistoryResult
{
    std::optional<OutcomeCounts> counts; ///< For a change to many things.
    QString reason;                      ///< A word of `Reason`.
    qint64 reasonCount = 0;
    QString error; ///< As the broker or the system put it.

    static HistoryResult of(const Result<void>& outcome);
    static HistoryResult of(const JobReport& report);
    static HistoryResult fromJson(QByteArrayView json);
    QString toJson() const;
    QString text() const;
};

/// One change that was made through mqdesk.
struct HistoryEntry
{
    qint64 number = 0;
    EpochMs time = 0;
    QString who;
    QString broker;
    QString action; ///< A stable word, such as `resend` or `update dst`.
    QString subject;
    qint64 count = 0;     ///< Of the messages, destinations or changes that it is about.
    QString result;       ///< In the user's language. Empty while it runs, and for good if it was interrupted.
    qint64 originals = 0; ///< How many of the messages that it took are still kept.

    bool operator==(const HistoryEntry&) const = default;
    QString shownSubject() const;
    QString shownResult() const { return result.isEmpty() ? Tr::tr("Still running, or interrupted.") : result; }
};

} // namespace mqdesk
