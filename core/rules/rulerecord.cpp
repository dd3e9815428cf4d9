#include "rules/rulerecord.h"

#include "base/folders.h"
#include "base/privatefile.h"
#include "triage/historyrecord.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <cmath>
#include <numeric>

namespace mqdesk {

namespace {

constexpr int RecordsVersion = 1;

const std::map<QString, qint64 RuleRecord::*> WholeRecordFields{
    {u"resent"_s, &RuleRecord::resent},           {u"moved"_s, &RuleRecord::moved},
    {u"discarded"_s, &RuleRecord::discarded},     {u"lastAction"_s, &RuleRecord::lastAction},
    {u"periodStart"_s, &RuleRecord::periodStart}, {u"usedInPeriod"_s, &RuleRecord::usedInPeriod},
    {u"weighedAt"_s, &RuleRecord::weighedAt},     {u"lastFailure"_s, &RuleRecord::lastFailure}};

QString recordsPath(const JobContext& context)
{
    return rulePath(context.archivePath(), context.brokerName(), u"json"_s);
}

} // namespace

QString RuleRecord::doneText() const
{
    QStringList parts;
    for (const auto& [count, text] : {std::pair(resent, Tr::tr("%L1 resent")),
                                      {moved, Tr::tr("%L1 moved")},
                                      {discarded, Tr::tr("%L1 discarded")}}) {
        if (count > 0)
            parts += text.arg(count);
    }
    return parts.join(Tr::tr(", "));
}

qint64 RuleRecord::allowance(const Rule& rule, EpochMs now) const
{
    // A clock that was set back must not hold the rule up for longer than one period.
    const bool isInPeriod = std::abs(now - periodStart) < rule.rate.periodMs;
    return std::max<qint64>(0, rule.rate.count - (isInPeriod ? usedInPeriod : 0));
}

void RuleRecord::useAllowance(const Rule& rule, EpochMs now, qint64 count)
{
    if (allowance(rule, now) == rule.rate.count) {
        periodStart = now;
        usedInPeriod = 0;
    }
    usedInPeriod += count;
}

void RuleRecord::weigh(const Rule& rule, EpochMs now, qint64 first, qint64 failed)
{
    constexpr double Fewest = 9.5;
    constexpr qint64 ShortestHalfLifeMs = 300'000;
    if (isStopped(rule) || first + failed == 0)
        return;
    // A message must still count as sent when its last attempt fails.
    const auto halfLife = double(std::reduce(rule.afterMs.begin(), rule.afterMs.end(), ShortestHalfLifeMs));
    const double fading = std::exp2(-double(std::max<qint64>(0, now - std::exchange(weighedAt, now))) / halfLife);
    recentlySent = recentlySent * fading + double(first);
    recentlyFailed = recentlyFailed * fading + double(failed);
    if (recentlyFailed >= Fewest && 2 * recentlyFailed >= recentlySent) {
        stoppedAs = rule.lines().join(u'\n');
        recentlySent = recentlyFailed = 0;
    }
}

bool RuleRecord::isStopped(const Rule& rule) const
{
    return !stoppedAs.isEmpty() && stoppedAs == rule.lines().join(u'\n');
}

QString rulePath(const QString& archivePath, const QString& broker, const QString& suffix)
{
    const QString name = QString::fromLatin1(QUrl::toPercentEncoding(QString(broker).replace(u':', u'-')));
    return QFileInfo(archivePath).dir().filePath(u"rules/%1.%2"_s.arg(name, suffix));
}

Result<std::shared_ptr<QLockFile>> lockRuleRecords(JobContext& context, const CancelFlag& cancel)
{
    MQ_LET(archive, context.archive());
    return archive->lockSends(u"rules\n"_s + context.brokerName(), cancel);
}

Result<RuleRecords> readRuleRecords(const JobContext& context)
{
    QFile file(recordsPath(context));
    RuleRecords records;
    if (!file.exists())
        return records;
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Io, Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString())};
    const QJsonDocument stored = QJsonDocument::fromJson(file.readAll());
    if (stored[u"version"] != RecordsVersion)
        return Error{ErrorCode::Malformed, Tr::tr("%1 is damaged, or from a newer mqdesk. Deleting it resets the "
                                                  "rules' counters, and resumes stopped rules.")
                                               .arg(file.fileName())};
    const QJsonObject rules = stored[u"rules"].toObject();
    for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
        const QJsonObject fields = rule->toObject();
        RuleRecord& record = records[rule.key()];
        for (const auto& [name, field] : WholeRecordFields)
            record.*field = std::clamp<qint64>(fields[name].toInteger(), 0, qint64(1) << 60);
        record.recentlySent = fields[u"recentlySent"].toDouble();
        record.recentlyFailed = fields[u"recentlyFailed"].toDouble();
        record.stoppedAs = fields[u"stoppedAs"].toString();
    }
    return records;
}

Result<void> writeRuleRecords(const JobContext& context, const RuleRecords& records)
{
    QJsonObject rules;
    for (const auto& [rule, record] : records) {
        QJsonObject fields{{u"recentlySent"_s, record.recentlySent},
                           {u"recentlyFailed"_s, record.recentlyFailed},
                           {u"stoppedAs"_s, record.stoppedAs}};
        for (const auto& [name, field] : WholeRecordFields)
            fields.insert(name, record.*field);
        rules.insert(rule, fields);
    }
    const QString path = recordsPath(context);
    MQ_TRY(makePrivateFolder(QFileInfo(path).path()));
    return writePrivateFile(path,
                            QJsonDocument(QJsonObject{{u"version"_s, RecordsVersion}, {u"rules"_s, rules}}).toJson());
}

Result<void> resumeRule(JobContext& context, const QString& name)
{
    const auto lock = lockRuleRecords(context, context.abort());
    MQ_TRY(lock);
    MQ_LET(records, readRuleRecords(context));
    if (std::exchange(records[name].stoppedAs, {}).isEmpty())
        return Error{ErrorCode::NotFound,
                     Tr::tr("No rule named %1 has stopped on %2.").arg(name, context.brokerName())};
    MQ_LET(entry, HistoryRecord::beginEvent(context, u"resume rule"_s, name));
    const Result<void> outcome = writeRuleRecords(context, records);
    entry.finish(HistoryResult::of(outcome));
    return outcome;
}

} // namespace mqdesk
