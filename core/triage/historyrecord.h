#pragma once

#include "triage/jobcontext.h"

namespace mqdesk {

/// A change's entry in the history, which is made before the change is.
class HistoryRecord
{
public:
    /// For a job on messages. A read-only connection fails here.
    static Result<HistoryRecord> beginJob(JobContext& context, const QString& action, const QString& subject,
                                          const std::vector<MessageId>& ids, const QString& rule = {});
    /// The same for a change to `count` things that needs nothing else of the archive. A damaged one does not stop it:
    /// then there is a warning, and no entry.
    static Result<HistoryRecord> beginChange(JobContext& context, const QString& action, const QString& subject,
                                             qint64 count = 0);
    /// For an event that changes no broker, so on a read-only connection too.
    static Result<HistoryRecord> beginEvent(JobContext& context, const QString& action, const QString& subject,
                                            qint64 count = 0, const QStringList& details = {},
                                            const QString& rule = {});

    qint64 number() const { return m_number; }
    /// If this fails the entry reads as interrupted; the caller has the true outcome all the same.
    void finish(const HistoryResult& result, const QStringList& details = {}) const;
    void finish(const JobReport& report) const;

private:
    Archive* m_archive = nullptr;
    qint64 m_number = 0;
};

} // namespace mqdesk
