#include "triage/history.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mqdesk {

HistoryResult HistoryResult::of(const Result<void>& outcome)
{
    if (outcome)
        return {};
    return outcome.error().code == ErrorCode::Cancelled ? HistoryResult{.reason = Reason::Cancelled}
                                                        : HistoryResult{.error = outcome.error().message};
}

HistoryResult HistoryResult::of(const JobReport& report)
{
    HistoryResult result = of(report.interruption ? *report.interruption : Result<void>());
    result.counts = report.counts();
    return result;
}

HistoryResult HistoryResult::fromJson(QByteArrayView json)
{
    const QJsonDocument stored = QJsonDocument::fromJson(json.toByteArray());
    if (!stored.isObject())
        return {.error = Tr::tr("This entry is damaged.")};
    HistoryResult result{{}, stored[u"reason"].toString(), stored[u"count"].toInteger(), stored[u"error"].toString()};
    if (!stored[u"counts"].isObject())
        return result;
    result.counts.emplace();
    const QJsonObject counts = stored[u"counts"].toObject();
    for (auto count = counts.begin(); count != counts.end(); ++count) {
        if (const auto outcome = outcomeNamed(count.key()))
            result.counts->emplace(*outcome, count->toInteger());
    }
    return result;
}

QString HistoryResult::toJson() const
{
    QJsonObject stored{{u"reason"_s, reason}, {u"count"_s, reasonCount}, {u"error"_s, error}};
    if (counts) {
        QJsonObject named;
        for (const auto& [outcome, number] : *counts)
            named.insert(outcomeName(outcome), number);
        stored.insert(u"counts", named);
    }
    return QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact));
}

QString HistoryResult::text() const
{
    QStringList sentences{counts ? countsText(*counts) : QString(), reasonText(reason, reasonCount), error};
    sentences.removeAll(QString());
    return sentences.isEmpty() ? Tr::tr("Done.") : sentences.join(u' ');
}

QString HistoryEntry::shownSubject() const
{
    if (action == u"apply cfg" && count > 0)
        return Tr::tr("%Ln change(s)", nullptr, int(count));
    if (action == u"update dst" && count > 1)
        return Tr::tr("%Ln destination(s)", nullptr, int(count)) + u' ' + subject;
    return subject;
}

} // namespace mqdesk
