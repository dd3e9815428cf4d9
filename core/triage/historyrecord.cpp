#include "triage/historyrecord.h"

#include <QDir>

namespace mqdesk {

Result<HistoryRecord> HistoryRecord::beginJob(JobContext& context, const QString& action, const QString& subject,
                                              const std::vector<MessageId>& ids, const QString& rule)
{
    if (context.access())
        MQ_TRY(context.access()->checkWritable());
    QStringList details;
    for (const MessageId& id : ids)
        details += id.text();
    return beginEvent(context, action, subject, details.size(), details, rule);
}

Result<HistoryRecord> HistoryRecord::beginChange(JobContext& context, const QString& action, const QString& subject,
                                                 qint64 count)
{
    if (context.access())
        MQ_TRY(context.access()->checkWritable());
    Result<HistoryRecord> record = beginEvent(context, action, subject, count);
    if (record || record.error().code != ErrorCode::Malformed || !context.warn)
        return record;
    context.warn(Tr::tr("This change is not entered in the history. %1").arg(record.error().message));
    return HistoryRecord();
}

Result<HistoryRecord> HistoryRecord::beginEvent(JobContext& context, const QString& action, const QString& subject,
                                                qint64 count, const QStringList& details, const QString& rule)
{
    MQ_LET(archive, context.archive());
    QString who = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()));
    if (const auto& access = context.access()) {
        const QString account = access->hasAdminAccount() ? access->user : access->messagingUser;
        who = who.isEmpty() ? account : u"%1 as %2"_s.arg(who, account);
    }
    if (!rule.isEmpty())
        who = u"rule %1 (%2)"_s.arg(rule, who);
    MQ_LET(number,
           archive->beginHistory({0, SystemClock().now(), who, context.brokerName(), action, subject, count}, details));
    HistoryRecord record;
    record.m_archive = archive;
    record.m_number = number;
    return record;
}

void HistoryRecord::finish(const HistoryResult& result, const QStringList& details) const
{
    if (m_archive)
        (void)m_archive->finishHistory(m_number, result, details);
}

void HistoryRecord::finish(const JobReport& report) const
{
    QStringList details;
    for (const MessageResult& result : report.results)
        details += result.storedLine();
    finish(HistoryResult::of(report), details);
}

} // namespace mqdesk
