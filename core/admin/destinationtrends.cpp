#include "admin/destinationtrends.h"

#include "admin/flowfacts.h"

namespace mqdesk {

Result<DestinationTrends> TrendReader::read(AdminContext& context, const std::vector<DestinationStatus>& destinations)
{
    constexpr size_t MostPerRound = 25;
    MQ_LET(admin, context.admin());
    for (size_t asked = 0; asked < std::min(MostPerRound, destinations.size()); ++asked) {
        // A destination may have gone since it was listed.
        if (const auto outcome = readOne(*admin, destinations[m_next++ % destinations.size()]);
            !outcome && admin->isBroken())
            return outcome.error();
    }
    countDead(context, destinations);
    return m_trends;
}

Result<void> TrendReader::readOne(AdminClient& admin, const DestinationStatus& status)
{
    constexpr qint64 ShortestSpanMs = 500;
    MQ_LET(figures, admin.metrics(status.key));
    const EpochMs now = figures.value(u"timeStamp"_s);
    DestinationTrend& trend = m_trends[status.key];
    Figures& before = m_figures[status.key];
    if (const qint64 span = now - before.value(u"timeStamp"_s); qAbs(span) >= ShortestSpanMs) {
        const auto rate = [&](const QString& name) {
            const qint64 rise = figures.value(name) - before.value(name);
            return before.isEmpty() || rise < 0 || span < 0 ? std::nullopt
                                                            : std::optional(1000 * double(rise) / double(span));
        };
        trend.inPerSecond = rate(u"numMsgsIn"_s);
        trend.outPerSecond = rate(u"numMsgsOut"_s);
        before = figures;
    }
    trend.oldestMs.reset();
    MQ_LET(isBuiltIn, admin.isBuiltIn());
    if (status.messages > 0 && (isBuiltIn || status.messages <= FlowFacts::LongestSampledOnOpenMq)) {
        MQ_LET(first, admin.heldMessages(status.key, 1, false));
        if (const EpochMs sent = first.empty() ? 0 : first.front().id.timestamp(); sent > 0)
            trend.oldestMs = std::max<qint64>(0, now - sent);
    }
    return {};
}

/// No counter has the deaths of one origin, so the dead messages are read, unless there are too many for a mere column.
void TrendReader::countDead(AdminContext& context, const std::vector<DestinationStatus>& destinations)
{
    constexpr qint64 MostRead = 20'000;
    const auto queue = std::ranges::find(destinations, DestinationKey::deadMessageQueue(), &DestinationStatus::key);
    const qint64 total = queue == destinations.end() ? 0 : queue->messages;
    const Result<CompactListing> listing = total == 0          ? Result<CompactListing>(CompactListing())
                                           : total <= MostRead ? m_dead.survey(context, {}, context.abort())
                                                               : Error();
    QHash<DestinationKey, qint64> counts;
    for (const Cause& cause : listing ? listing->causes : std::vector<Cause>())
        counts[cause.key.origin] += cause.count;
    for (const DestinationStatus& status : destinations)
        m_trends[status.key].dead =
            listing && !status.key.isDeadMessageQueue() ? std::optional(counts.value(status.key)) : std::nullopt;
}

} // namespace mqdesk
