#include "serverlog/pairing.h"

#include "base/text.h"
#include "message/death.h"
#include "serverlog/clockoffset.h"

#include <QSet>

#include <map>
#include <numeric>
#include <span>

namespace mqdesk {

namespace {

constexpr size_t MostCandidates = 6;

class Pairing
{
public:
    Pairing(const std::vector<const UnexplainedDeath*>& deaths, const std::vector<const ServerFailures*>& servers)
        : m_deaths(deaths), m_order(deaths.size()), m_matches(deaths.size()), m_isInWholeBurst(deaths.size())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::stable_sort(m_order, {}, [&](size_t death) { return deaths[death]->time; });
        for (size_t death = 0; death < deaths.size(); ++death) {
            m_byId.insert(deaths[death]->messageId, death);
            for (const size_t mark : deaths[death]->marks)
                m_byMark[mark].push_back(death);
        }
        for (const ServerFailures* server : servers) {
            for (const Failure& failure : server->failures) {
                for (const size_t mark : failure.marks)
                    ++m_markUses[mark];
            }
        }
        for (const ServerFailures* server : servers)
            addServer(*server);
        std::ranges::stable_sort(m_events, {}, &Event::time);
        std::ranges::stable_sort(m_unfinished, {}, &Event::time);
        for (const Event& event : m_events)
            m_fatalKinds.insert(event.kind());
    }

    std::vector<ExceptionMatch> run()
    {
        pairByEvidence();
        // A bean reads one destination. The clear pairs show which, and that separates the unclear ones.
        pairByTime([](const Event&, const QString&) { return true; }, {});
        learnOrigins();
        QSet<QString> origins;
        for (const UnexplainedDeath* death : m_deaths)
            origins.insert(death->origin);
        for (const QString& origin : m_originOfBean.isEmpty() ? QSet<QString>() : origins)
            pairByTime([this](const Event& event,
                              const QString& from) { return m_originOfBean.value(event.bean(), from) == from; },
                       origin);
        return std::move(m_matches);
    }

private:
    /// A failure, on the broker's clock.
    struct Event
    {
        EpochMs time = 0;
        const Failure* failure = nullptr;
        bool isClockSure = false;
        bool isTaken = false;

        QString bean() const { return failure->exception ? failure->exception->bean : QString(); }
        QString kind() const { return failure->exception ? failure->exception->masked : QString(); }
    };

    /// Deaths and failures that follow each other so closely that any could belong to a neighbour.
    struct Burst
    {
        std::span<const size_t> deaths;
        std::span<Event* const> events;
        qint64 paired = 0;
    };

    EpochMs timeOf(size_t death) const { return m_deaths[death]->time; }

    /// Those that were logged at most `longest` before a death.
    std::span<const Event> eventsBefore(std::span<const Event> events, size_t death, qint64 longest) const
    {
        return {std::ranges::lower_bound(events, timeOf(death) - longest, {}, &Event::time),
                std::ranges::upper_bound(events, timeOf(death) - ShortestDeathDelayMs, {}, &Event::time)};
    }

    /// The deaths that share a rare word with a failure.
    std::vector<size_t> namedBy(const Failure& failure) const
    {
        constexpr size_t Rare = 3;
        std::vector<size_t> named;
        for (const size_t mark : failure.marks) {
            const auto having = m_byMark.find(mark);
            if (having != m_byMark.end() && having->size() <= Rare && m_markUses.value(mark) <= Rare)
                named.insert(named.end(), having->begin(), having->end());
        }
        std::ranges::sort(named);
        named.erase(std::unique(named.begin(), named.end()), named.end());
        return named;
    }

    void addServer(const ServerFailures& server)
    {
        std::vector<EpochMs> failureTimes;
        std::vector<qint64> anchors;
        for (const Failure& failure : server.failures) {
            failureTimes.push_back(failure.time);
            const auto own = m_byId.constFind(failure.messageId);
            for (const size_t death : own == m_byId.cend() ? namedBy(failure) : std::vector{*own})
                anchors.push_back(timeOf(death) - failure.time);
        }
        std::vector<EpochMs> deathTimes(m_order.size());
        std::ranges::transform(m_order, deathTimes.begin(), [this](size_t death) { return timeOf(death); });
        const ClockOffset offset = findClockOffset(failureTimes, deathTimes, std::move(anchors));
        const bool isRelated = offset.verdict != ClockOffset::Verdict::Unrelated;
        if (isRelated)
            m_covered.emplace_back(server.first + offset.ms, server.last + offset.ms + LongestDeathDelayMs);
        for (const Failure& failure : server.failures) {
            const auto own = m_byId.constFind(failure.messageId);
            if (own != m_byId.cend() && failure.exception)
                m_matches[*own] = {failure.isDoubtful ? Match::Ambiguous : Match::Certain, {failure.exception}};
            if (isRelated && failure.messageId.isEmpty())
                m_events.push_back({failure.time + offset.ms, &failure, offset.verdict == ClockOffset::Verdict::Sure});
        }
        for (const Failure& failure : isRelated ? std::span(server.unfinished) : std::span<const Failure>())
            m_unfinished.push_back({failure.time + offset.ms, &failure});
    }

    void pairByEvidence()
    {
        constexpr qint64 SlowestMs = 5000;
        std::map<size_t, std::vector<Event*>> namers;
        for (Event& event : m_events) {
            std::vector<size_t> named = namedBy(*event.failure);
            std::erase_if(named, [&](size_t death) {
                return timeOf(death) < event.time + 4 * ShortestDeathDelayMs || timeOf(death) > event.time + SlowestMs;
            });
            if (named.size() == 1 && event.failure->exception)
                namers[named.front()].push_back(&event);
        }
        for (const auto& [death, events] : namers) {
            if (events.size() > 1 || m_matches[death].match != Match::None)
                continue;
            Event& event = *events.front();
            // A late death with a failure of its own may share the value by chance, or be of the same customer.
            if (timeOf(death) - event.time > LongestDeathDelayMs
                && !eventsBefore(m_events, death, LongestDeathDelayMs).empty())
                continue;
            event.isTaken = true;
            m_matches[death] = {event.isClockSure ? Match::Certain : Match::Ambiguous, {event.failure->exception}};
            ++m_namingKinds[event.kind()];
        }
        for (const ExceptionMatch& match : m_matches)
            m_isSettled.push_back(match.match != Match::None);
    }

    /// An exception that usually names its message, and names none of the dead, is that of one that has left.
    bool namesAnother(const Event& event) const
    {
        const auto isRareAndUnknown = [this](size_t mark) {
            return m_markUses.value(mark) <= 3 && !m_byMark.contains(mark);
        };
        return m_namingKinds.value(event.kind()) >= 3 && namedBy(*event.failure).empty()
               && std::ranges::any_of(event.failure->marks, isRareAndUnknown)
               && std::ranges::none_of(event.failure->marks, [this](size_t mark) { return m_byMark.contains(mark); });
    }

    void learnOrigins()
    {
        QHash<QString, QHash<QString, qint64>> counts;
        for (size_t death = 0; death < m_deaths.size(); ++death) {
            if (const LoggedException* exception = m_matches[death].exception();
                exception && !exception->bean.isEmpty())
                ++counts[exception->bean][m_deaths[death]->origin];
        }
        for (const auto& [bean, origins] : counts.asKeyValueRange()) {
            if (origins.size() == 1 && *origins.begin() >= 3)
                m_originOfBean.insert(bean, origins.begin().key());
        }
    }

    /// For the deaths from one origin, or without one for all.
    template <typename Fits>
    void pairByTime(const Fits& fits, const std::optional<QString>& origin)
    {
        std::vector<size_t> deaths;
        std::ranges::copy_if(m_order, std::back_inserter(deaths), [&](size_t death) {
            return !m_isSettled[death] && (!origin || m_deaths[death]->origin == origin);
        });
        std::vector<Event*> events;
        qint64 lostDeaths = 0;
        for (Event& event : m_events) {
            if (event.isTaken || !fits(event, origin.value_or(QString())))
                continue;
            if (!namesAnother(event))
                events.push_back(&event);
            lostDeaths += event.time >= timeOf(m_order.front()) && event.time <= timeOf(m_order.back()) ? 1 : 0;
        }

        const std::vector<Burst> bursts = burstsOf(deaths, events);
        qint64 paired = 0;
        qint64 lostFailures = 0;
        for (const Burst& burst : bursts) {
            const EpochMs time = timeOf(burst.deaths.front());
            paired += burst.paired;
            if (std::ranges::any_of(m_covered,
                                    [&](const auto& span) { return time >= span.first && time <= span.second; }))
                lostFailures += std::ssize(burst.deaths) - burst.paired;
            lostDeaths -= std::min<qint64>(burst.paired, std::ranges::count_if(burst.events, [&](const Event* event) {
                                               return event->time >= timeOf(m_order.front());
                                           }));
        }
        const double all = double(paired + 1);
        for (const Burst& burst : bursts)
            judge(burst, double(lostFailures) / all, double(std::max<qint64>(0, lostDeaths)) / all, origin.has_value());
    }

    std::vector<Burst> burstsOf(std::span<const size_t> deaths, std::span<Event* const> events) const
    {
        const auto from = [&](EpochMs time) { return std::ranges::lower_bound(events, time, {}, &Event::time); };
        std::vector<Burst> bursts;
        for (auto death = deaths.begin(); death != deaths.end();) {
            const auto firstDeath = death;
            const auto first = from(timeOf(*death) - LongestDeathDelayMs);
            auto next = first;
            auto end = first;
            qint64 paired = 0;
            do {
                next = std::max(next, from(timeOf(*death) - LongestDeathDelayMs));
                end = from(timeOf(*death) - ShortestDeathDelayMs + 1);
                paired += next < end ? 1 : 0;
                next += next < end ? 1 : 0;
            } while (++death != deaths.end() && from(timeOf(*death) - LongestDeathDelayMs) < end);
            bursts.push_back({{firstDeath, death}, {first, end}, paired});
        }
        return bursts;
    }

    /// The shares are those of deaths without a failure in the log, and of failures whose message has left.
    void judge(const Burst& burst, double unloggedShare, double leftShare, bool isOfOneOrigin)
    {
        // If both occur, two such may lie side by side and look like a pair.
        constexpr qint64 NearbyMs = 10'000;
        const auto from = [&](EpochMs time) { return std::ranges::lower_bound(burst.events, time, {}, &Event::time); };
        const EpochMs start = timeOf(burst.deaths.front());
        const auto deathsFrom = [&](EpochMs time) {
            return std::ranges::lower_bound(m_order, time, {}, [this](size_t death) { return timeOf(death); });
        };
        const double crowding =
            double(deathsFrom(start + NearbyMs) - deathsFrom(start - NearbyMs)) * LongestDeathDelayMs / (2 * NearbyMs);
        // A failure of a bean that is not placed counts for each origin, and may be another origin's.
        const bool isWhole =
            burst.paired == std::ssize(burst.deaths)
            && (!isOfOneOrigin
                || std::ranges::all_of(burst.deaths, [this](size_t death) { return bool(m_isInWholeBurst[death]); })
                || std::ranges::all_of(burst.events,
                                       [this](const Event* event) { return m_originOfBean.contains(event->bean()); }));
        const bool isTrusted =
            isWhole && (unloggedShare == 0 || leftShare == 0 || unloggedShare * leftShare * crowding < 0.0002);

        auto open = burst.events.begin();
        qint64 waiting = 0;
        for (const size_t death : burst.deaths) {
            const auto first = std::max(open, from(timeOf(death) - LongestDeathDelayMs));
            const auto end = from(timeOf(death) - ShortestDeathDelayMs + 1);
            m_matches[death] = matchAmong({first, end}, isTrusted);
            // With losses about, a slow pair is more probably two strangers.
            if (m_matches[death].match == Match::Likely && unloggedShare + leftShare > 0
                && timeOf(death) - (*(end - 1))->time > LongestDeathDelayMs / 3)
                m_matches[death].match = Match::Ambiguous;
            doubtByUnfinished(death, unloggedShare + leftShare > 0);
            if (!isOfOneOrigin)
                m_isInWholeBurst[death] = isWhole;
            // As many deaths as failures so far have used those up.
            if (isTrusted && ++waiting == end - open) {
                open = end;
                waiting = 0;
            }
        }
    }

    /// Where the log is cut, a message's own failure may be missing and a neighbour's stand in for it.
    void doubtByUnfinished(size_t death, bool hasLosses)
    {
        ExceptionMatch& found = m_matches[death];
        const QString& origin = m_deaths[death]->origin;
        for (const Event& event : eventsBefore(m_unfinished, death, LongestDeathDelayMs + 100)) {
            // In the midst of a whole log, a kind that has never killed was overcome by the next retry.
            const bool mayHaveKilled = hasLosses || m_fatalKinds.contains(event.kind())
                                       || std::ranges::any_of(m_covered, [&](const auto& span) {
                                              return std::abs(span.second - event.time) <= 2 * LongestDeathDelayMs;
                                          });
            if (mayHaveKilled && found.match == Match::Likely && event.kind() != found.exception()->masked
                && m_originOfBean.value(event.bean(), origin) == origin) {
                found.match = Match::Ambiguous;
                found.candidates.push_back(event.failure->exception);
            }
        }
    }

    static ExceptionMatch matchAmong(std::span<Event* const> events, bool isTrusted)
    {
        constexpr size_t MostExamined = 2000;
        ExceptionMatch found;
        bool isClear = isTrusted && events.size() <= MostExamined;
        for (const Event* event : events.last(std::min(events.size(), MostExamined))) {
            const LoggedExceptionPtr& exception = event->failure->exception;
            isClear = isClear && exception && event->isClockSure && !event->failure->isDoubtful;
            if (!exception || std::ranges::count(found.candidates, exception) > 0)
                continue;
            const auto isSameKind = [&](const LoggedExceptionPtr& other) { return other->masked == exception->masked; };
            const auto sameKind = std::ranges::count_if(found.candidates, isSameKind);
            isClear = isClear && sameKind == std::ssize(found.candidates);
            if (found.candidates.size() < MostCandidates && sameKind < 2)
                found.candidates.push_back(exception);
        }
        found.match = found.candidates.empty() ? Match::None : isClear ? Match::Likely : Match::Ambiguous;
        return found;
    }

    const std::vector<const UnexplainedDeath*>& m_deaths;
    std::vector<size_t> m_order; ///< Of the deaths, by time.
    std::vector<ExceptionMatch> m_matches;
    std::vector<bool> m_isInWholeBurst; ///< Among the deaths from all origins.
    std::vector<bool> m_isSettled;
    std::vector<Event> m_events;
    std::vector<Event> m_unfinished;
    std::vector<std::pair<EpochMs, EpochMs>> m_covered;
    QHash<QString, size_t> m_byId;
    QHash<size_t, std::vector<size_t>> m_byMark;
    QHash<size_t, size_t> m_markUses;
    QSet<QString> m_fatalKinds;
    QHash<QString, qint64> m_namingKinds;
    QHash<QString, QString> m_originOfBean;
};

} // namespace

std::optional<UnexplainedDeath> UnexplainedDeath::of(MessageFields& message)
{
    constexpr qsizetype LongestText = 4000;
    constexpr EpochMs Year3000 = 32'503'680'000'000;
    const auto death = Death::of(message.properties());
    // B2260 is the broker's own verdict after rollbacks, which no adapter logs.
    if (!death || death->reason != DeathReason::Undeliverable || !death->exception.isEmpty()
        || death->comment.contains(u"B2260") || death->time <= 0 || death->time > Year3000)
        return {};
    UnexplainedDeath found{death->time, message.message().destination().uid(), message.message().id().text()};
    addMarks(found.marks, message.message().text(Item::CorrelationId));
    // For an application that logs the id.
    addMarks(found.marks, found.messageId.section(u'-', -1));
    for (const auto& [name, value] : message.properties()) {
        if (!name.startsWith(u"JMS"))
            addMarks(found.marks, propertyText(value));
    }
    if (const auto& text = message.body().text())
        addMarks(found.marks, QString::fromUtf8(text->left(LongestText)));
    else
        message.forEach([&](const QString& path, const FieldValue& value) {
            addMarks(found.marks, path.startsWith(u"body") ? value.text : QString());
        });
    return found;
}

QString matchName(Match match)
{
    return QStringList{QString(), u"ambiguous"_s, u"likely"_s, u"certain"_s}[int(match)];
}

QString ExceptionMatch::root() const
{
    if (!exception())
        return {};
    const bool isOwn = std::ranges::all_of(
        candidates, [&](const LoggedExceptionPtr& other) { return other->root == exception()->root; });
    return isOwn ? exception()->root : exception()->masked;
}

QString ExceptionMatch::text() const
{
    if (match == Match::None)
        return {};
    QStringList parts{
        match == Match::Certain ? Tr::tr("Certain: the log names this message, or a value that only it has.")
        : match == Match::Likely
            ? Tr::tr("Likely: it was logged just before this message died, and no other kind of exception fits.")
            : Tr::tr("Ambiguous: the log does not settle it. It may be one of these, or none.")};
    for (const LoggedExceptionPtr& candidate : candidates)
        parts += u"%1 · %2\n%3\n\n%4"_s.arg(candidate->log, candidate->bean, candidate->root, candidate->stackTrace);
    return parts.join(u"\n\n");
}

std::vector<ExceptionMatch> pairWithFailures(const std::vector<const UnexplainedDeath*>& deaths,
                                             const std::vector<const ServerFailures*>& servers)
{
    return deaths.empty() ? std::vector<ExceptionMatch>() : Pairing(deaths, servers).run();
}

} // namespace mqdesk
