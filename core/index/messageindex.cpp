#include "index/messageindex.h"

#include "index/knownmessages.h"

#include <QDeadlineTimer>

#include <deque>
#include <random>

namespace mqdesk {

/// Messages are asked for in portions of this many, so that no list of a million ids is made.
constexpr size_t Portion = 50'000;

/// What outlives a call, so that the next can go on after a cancel or an error.
struct MessageIndex::State
{
    ChangeTracker tracker;
    KnownMessages known;
    /// Listed by the source and not read yet, with their positions.
    std::deque<std::pair<MessageId, qint64>> toRead;
    /// While the source lists everything anew: the slots that it has not named yet.
    std::vector<bool> unconfirmed;
    qint64 sourceTotal = 0;
    qint64 nextPosition = 0;
    /// What `list` last returned, by slot, and with which columns.
    Summaries spelledOut;
    QStringList spelledColumns;
    QStringList serverLogs;
};

/// One call of `survey`.
class MessageIndex::Survey
{
public:
    Survey(MessageIndex& index, Sources& sources, MessageSource& source, const CancelFlag& cancel,
           const std::function<void(const CompactListing&)>& progress)
        : m_ref(index.m_source), m_state(*index.m_state), m_known(m_state.known), m_sources(sources), m_source(source),
          m_cancel(cancel), m_progress(progress), m_owesFirstRows(m_known.slotCount() == 0)
    {
    }

    Result<void> catchUp(bool readsNewestFirst)
    {
        // What dies while this runs is not waited for, or a busy broker could keep it going for ever.
        std::optional<qint64> goal;
        for (bool isDone = false; !isDone;) {
            MQ_TRY(m_cancel.check());
            if (m_state.toRead.empty()) {
                MQ_LET(changes, m_source.changes(m_state.tracker));
                if (!goal || changes.startsOver)
                    goal = changes.latest;
                isDone = !changes.hasOlder() && changes.cursor.newest >= *goal;
                absorb(changes, readsNewestFirst);
            }
            MQ_TRY(examineStale());
            MQ_TRY(readNew());
        }
        MQ_TRY(m_known.findExceptions(m_cancel));
        return examineStale();
    }

private:
    void absorb(const QueueChanges& changes, bool readsNewestFirst)
    {
        std::vector<bool>& unconfirmed = m_state.unconfirmed;
        m_state.sourceTotal = changes.total;
        if (changes.startsOver)
            unconfirmed.assign(m_known.slotCount(), true);
        for (const MessageId& id : changes.departures) {
            if (const auto slot = m_known.find(id))
                m_known.remove(*slot);
        }
        const bool hasPositions = !changes.positions.empty();
        for (size_t index = 0; index < changes.arrivals.size(); ++index) {
            const auto slot = m_known.find(changes.arrivals[index]);
            if (!slot)
                m_state.toRead.emplace_back(changes.arrivals[index],
                                            hasPositions ? changes.positions[index] : m_state.nextPosition++);
            else if (*slot < unconfirmed.size())
                unconfirmed[*slot] = false;
            if (slot && !m_state.tracker.standings.isEmpty())
                m_known.setPlace(*slot, m_state.tracker.standings.value(changes.arrivals[index]).text);
        }
        if (readsNewestFirst && !hasPositions)
            std::ranges::reverse(m_state.toRead);
        if (changes.hasOlder())
            return;
        for (Slot slot = 0; slot < unconfirmed.size(); ++slot) {
            if (unconfirmed[slot] && m_known.isThere(slot))
                m_known.remove(slot);
        }
        unconfirmed.clear();
    }

    Result<void> examineStale()
    {
        std::vector<MessageId> ids;
        for (Slot slot = 0; m_known.hasStale() && slot < m_known.slotCount(); ++slot) {
            if (!m_known.isStale(slot))
                continue;
            if (m_known.examineKeptFields(slot)) {
                MQ_TRY(afterMessage());
                continue;
            }
            const Packet cached = m_known.cached(slot);
            if (cached.isNull())
                ids.push_back(m_known.idOf(slot));
            if (!cached.isNull() || ids.size() == Portion)
                MQ_TRY(examineFromSource(std::exchange(ids, {})));
            if (!cached.isNull()) {
                m_known.examine(slot, cached);
                MQ_TRY(afterMessage());
            }
        }
        return examineFromSource(ids);
    }

    Result<void> examineFromSource(const std::vector<MessageId>& ids)
    {
        if (ids.empty())
            return {};
        MQ_TRY(m_source.read(ids, [&](const MessageId& id, const Packet& message) {
            if (const auto slot = m_known.find(id); slot && m_known.isStale(*slot))
                m_known.examine(*slot, message);
            return afterMessage();
        }));
        // What could not be read has left the source in the meantime.
        for (const MessageId& id : ids) {
            if (const auto slot = m_known.find(id); slot && m_known.isStale(*slot))
                m_known.remove(*slot);
        }
        return {};
    }

    Result<void> readNew()
    {
        auto& toRead = m_state.toRead;
        while (!toRead.empty()) {
            std::vector<MessageId> ids;
            for (size_t index = 0; index < std::min(Portion, toRead.size()); ++index)
                ids.push_back(toRead[index].first);
            const size_t later = toRead.size() - ids.size();
            // Messages come in the order asked, without those that have left the source.
            size_t visited = 0;
            MQ_TRY(m_source.read(ids, [&](const MessageId& id, const Packet& message) -> Result<void> {
                const auto end = toRead.end() - qsizetype(later);
                const auto asked =
                    std::find_if(toRead.begin(), end, [&](const auto& entry) { return entry.first == id; });
                if (asked == end)
                    return {};
                ++visited;
                MQ_LET(past, pastOf(id, message));
                // One id can stand for two messages, but a broker hands out only one of them under it.
                if (!m_known.find(id))
                    m_known.add(id, message, placeOf(message, asked->second), past);
                toRead.erase(toRead.begin(), asked + 1);
                return afterMessage();
            }));
            toRead.erase(toRead.begin(), toRead.end() - qsizetype(later));
            // For a moment while a message dies, a real broker lists it and cannot find it.
            if (visited < ids.size())
                m_state.tracker.listedAt.reset();
        }
        return {};
    }

    Result<KnownMessages::Past> pastOf(const MessageId& id, const Packet& message)
    {
        static const QByteArray resent = ResendProperty::OriginalId.toLatin1();
        MQ_LET(where, m_source.whereIs(id));
        const bool isOnBroker = m_ref.isQueue() || m_ref.kind == SourceRef::Kind::Cluster;
        return KnownMessages::Past{where.broker, m_state.tracker.standings.value(id, {where.place}).text,
                                   isOnBroker && message.property(resent) && m_sources.hasSeenDead(message)};
    }

    /// A queue hands out higher priorities first.
    quint64 placeOf(const Packet& message, qint64 position) const
    {
        return (m_ref.isQueue() ? quint64(9 - message.priority()) << 60 : 0) + quint64(position);
    }

    Result<void> afterMessage()
    {
        constexpr qint64 FirstRows = 100;
        constexpr int ClockEvery = 16;
        if (m_progress
            && ((m_owesFirstRows && m_known.count() == FirstRows)
                || ((m_messages++ % ClockEvery == 0 || m_messages < FirstRows) && m_nextReport.hasExpired()))) {
            m_progress(m_known.listing(std::max<qint64>(0, m_state.sourceTotal - m_known.count())));
            // A report after much reading sorts all rows, so they get rarer.
            if (!std::exchange(m_owesFirstRows, false))
                m_pause = std::min(2 * m_pause, std::chrono::milliseconds(2000));
            m_nextReport.setRemainingTime(m_pause);
        }
        return m_cancel.check();
    }

    const SourceRef& m_ref;
    State& m_state;
    KnownMessages& m_known;
    Sources& m_sources;
    MessageSource& m_source;
    const CancelFlag& m_cancel;
    const std::function<void(const CompactListing&)>& m_progress;
    bool m_owesFirstRows;

    qint64 m_messages = 0;
    std::chrono::milliseconds m_pause{50};
    QDeadlineTimer m_nextReport{m_pause};
};

MessageIndex::MessageIndex(SourceRef source) : m_source(std::move(source)), m_state(std::make_unique<State>()) {}
MessageIndex::~MessageIndex() = default;
MessageIndex::MessageIndex(MessageIndex&& other) noexcept = default;
MessageIndex& MessageIndex::operator=(MessageIndex&& other) noexcept = default;

Result<CompactListing> MessageIndex::survey(Sources& sources, const MessageQuery& query, const CancelFlag& cancel,
                                            const std::function<void(const CompactListing&)>& progress)
{
    // Slots are never used again, so after millions of messages have passed through it pays to begin afresh.
    constexpr qint64 SpareSlots = 1'000'000;
    if (m_state->known.slotCount() > 4 * m_state->known.count() + SpareSlots || query.serverLogs != m_state->serverLogs)
        m_state = std::make_unique<State>();
    m_state->serverLogs = query.serverLogs;
    MQ_TRY(m_state->known.adopt(query));
    MQ_LET(source, sources.open(m_source));
    const Result<void> outcome =
        Survey(*this, sources, *source, cancel, progress).catchUp(query.descending && m_source.isQueue());
    // A member that has failed must not hold up the others. The next list leaves it out.
    if (!outcome && !m_source.members.empty())
        m_state->toRead.clear();
    MQ_TRY(outcome);
    CompactListing listing = m_state->known.listing(0);
    listing.sourceProblem = source->problem();
    return listing;
}

Result<Listing> MessageIndex::list(Sources& sources, const MessageQuery& query, const CancelFlag& cancel)
{
    MQ_LET(compact, survey(sources, query, cancel));
    if (std::exchange(m_state->spelledColumns, compact.columns) != compact.columns || !query.serverLogs.isEmpty())
        m_state->spelledOut.clear();
    return Listing{compact, compact.rows.summaries(m_state->spelledOut)};
}

Result<void> MessageIndex::visitFields(Sources& sources, const std::vector<MessageId>& ids,
                                       const std::function<Result<void>(MessageFields&)>& visit,
                                       std::vector<Field> only)
{
    KnownMessages& known = m_state->known;
    FieldCache& kept = known.fieldCache();
    kept.choose(std::move(only));
    const auto examine = [&](const MessageId& id, const Packet& message) {
        const auto slot = known.find(id);
        MessageFields fields = slot ? known.fieldsOf(*slot, message) : MessageFields(message);
        Result<void> outcome = visit(fields);
        if (slot)
            kept.keep(*slot, fields);
        return outcome;
    };
    std::vector<MessageId> uncached;
    for (const MessageId& id : ids) {
        const auto slot = known.find(id);
        if (MessageFields fields; slot && kept.find(*slot, fields))
            MQ_TRY(visit(fields));
        else if (const Packet cached = slot ? known.cached(*slot) : Packet(); cached.isNull())
            uncached.push_back(id);
        else
            MQ_TRY(examine(id, cached));
        if (uncached.size() == Portion)
            MQ_TRY(sources.read(m_source, std::exchange(uncached, {}), examine));
    }
    return uncached.empty() ? Result<void>() : sources.read(m_source, uncached, examine);
}

Result<FieldGroups> MessageIndex::groups(Sources& sources, const std::vector<MessageId>& ids, const QString& by,
                                         const QString& summed, const CancelFlag& cancel,
                                         const std::function<void(const FieldGroups&)>& progress)
{
    MQ_LET(counter, GroupCounter::create(by, summed));
    size_t counted = 0;
    size_t nextReport = 1000;
    const auto count = [&](MessageFields& message) -> Result<void> {
        MQ_TRY(cancel.check());
        if (progress && counted++ == nextReport) {
            progress(counter.groups());
            nextReport *= 4;
        }
        return counter.add(message);
    };
    MQ_TRY(visitFields(sources, ids, count, counter.fields()));
    return counter.groups();
}

Result<std::vector<Pattern>> MessageIndex::patterns(Sources& sources, const CauseKey& cause,
                                                    const std::optional<SourceRef>& origin, const CancelFlag& cancel,
                                                    const QSet<MessageId>& among)
{
    const auto sampled = [](std::vector<MessageId> ids, qint64 most) {
        std::vector<MessageId> some;
        std::ranges::sample(ids, std::back_inserter(some), most, std::mt19937(1));
        return some;
    };
    const auto profile = [&](MessageIndex& index, const std::vector<MessageId>& ids) -> Result<FieldProfile> {
        FieldProfile made;
        qint64 bytes = 0;
        const Result<void> read = index.visitFields(sources, ids, [&](MessageFields& message) {
            made.add(message);
            return (bytes += message.message().size()) > 2 * limits::FieldBodyBytes ? Error{ErrorCode::TooLarge}
                                                                                    : cancel.check();
        });
        return read || read.error().code == ErrorCode::TooLarge ? Result<FieldProfile>(std::move(made)) : read.error();
    };
    constexpr qint64 BaselineMessages = limits::PatternMessages / 5;
    std::vector<MessageId> own = m_state->known.idsFromOrigin(cause, true);
    std::erase_if(own, [&](const MessageId& id) { return !among.isEmpty() && !among.contains(id); });
    MQ_LET(subjects, profile(*this, sampled(own, limits::PatternMessages)));
    MQ_LET(others, profile(*this, sampled(m_state->known.idsFromOrigin(cause, false), BaselineMessages)));
    // A queue that has gone, or that this account may not read, leaves the other dead to compare with.
    const auto queued = origin ? sources.ids(*origin) : Error();
    MessageIndex originIndex(origin.value_or(m_source));
    const auto waiting = queued ? profile(originIndex, sampled(*queued, BaselineMessages)) : queued.error();
    MQ_TRY(cancel.check());
    return findPatterns(subjects, waiting ? *waiting : FieldProfile(), others);
}

qint64 MessageIndex::steps() const
{
    return m_state->known.steps();
}

} // namespace mqdesk
