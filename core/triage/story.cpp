#include "triage/story.h"

#include "base/privatefile.h"
#include "content/csvrow.h"
#include "content/messagefile.h"
#include "fields/fieldquery.h"
#include "index/explanation.h"
#include "index/summary.h"
#include "source/standing.h"
#include "triage/jobreport.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace mqdesk {

namespace {

class StoryTeller
{
public:
    StoryTeller(JobContext& context, Archive& archive, std::vector<HistoryEntry> history)
        : m_context(context), m_archive(archive), m_history(std::move(history))
    {
    }

    Result<std::vector<StoryEvent>> tell(const MessageId& id, const Packet& content, const ExceptionMatch& logged)
    {
        constexpr size_t MostIds = 100;
        m_ids = {id};
        for (size_t next = 0; next < std::min(MostIds, m_ids.size()); ++next) {
            const MessageId one = m_ids[next];
            MQ_TRY(follow(one, next == 0 ? content : Packet(), next == 0 ? logged : ExceptionMatch()));
        }
        if (m_events.empty())
            return m_events;
        const auto first = std::ranges::min(m_ids, {}, &MessageId::timestamp);
        const bool addsSend = !m_traced.contains({first, TraceEvent::Kind::Sent})
                              && !m_traced.contains({first, TraceEvent::Kind::Refused});
        if (addsSend)
            m_events.insert(m_events.begin(),
                            {first.timestamp(), u"sent"_s, first,
                             m_origin.isEmpty() ? Tr::tr("Sent.") : Tr::tr("Sent to %1.").arg(m_origin)});
        std::stable_sort(m_events.begin() + int(addsSend), m_events.end(),
                         [](const StoryEvent& one, const StoryEvent& other) {
                             return quint64(one.time) - 1 < quint64(other.time) - 1;
                         });
        return m_events;
    }

private:
    void include(const std::optional<MessageId>& id)
    {
        if (id && std::ranges::count(m_ids, *id) == 0)
            m_ids.push_back(*id);
    }

    Result<void> follow(const MessageId& id, Packet content, const ExceptionMatch& logged)
    {
        MQ_LET(lines, m_archive.historyLinesWith(id.text()));
        bool wasTaken = false;
        QString sentOn;
        for (const auto& [number, line] : lines) {
            const auto result = MessageResult::fromStoredLine(line);
            const auto entry = std::ranges::find(m_history, number, &HistoryEntry::number);
            if (!result || entry == m_history.end() || (result->id != id && result->newId != id))
                continue;
            include(result->id);
            include(result->newId);
            if (result->id != id) {
                sentOn = entry->broker;
                continue;
            }
            const QString outcome =
                (outcomeLabel(result->outcome) + (result->target ? u" → "_s + result->target->name : QString()) + u' '
                 + result->detail)
                    .trimmed();
            m_events.push_back(
                {entry->time, entry->action, id,
                 fillIn(Tr::tr("%1 by %2 (#%3: %4): %5"), entry->action, entry->who, number, entry->subject, outcome)});
            wasTaken = wasTaken
                       || (result->outcome == Outcome::Done && !entry->action.endsWith(u"copy")
                           && !entry->action.endsWith(u"import"));
            MQ_LET(original, m_archive.read(id, number));
            content = content.isNull() ? original : content;
        }

        followTrace(id, wasTaken);
        MQ_LET(archived, m_archive.read(id));
        const Result<Packet> live = onBroker(id);
        for (const Packet& other : {archived, live ? *live : Packet()})
            content = content.isNull() ? other : content;
        if (!content.isNull())
            noteContent(id, content, logged);

        const auto now = [&](const QString& text) { m_events.push_back({0, u"now"_s, id, text}); };
        if (live && !live->isNull())
            now(Tr::tr("Now in %1 on %2.")
                    .arg(live->property(DmqProperty::Reason.toLatin1()) ? DeadMessageQueueName
                                                                        : live->destination().name,
                         m_context.brokerName()));
        else if (!archived.isNull())
            now(Tr::tr("Now in the archive."));
        else if (!wasTaken && !sentOn.isEmpty() && !m_traced.contains({id, TraceEvent::Kind::Acknowledged}))
            now(live && sentOn == m_context.brokerName()
                    ? Tr::tr("No longer on %1, so a consumer has probably taken it.").arg(sentOn)
                    : Tr::tr("Sent on to %1. Connect to it to see where the copy is now.").arg(sentOn));
        return {};
    }

    /// Only the built-in broker has a trace, and only while it is on.
    void followTrace(const MessageId& id, bool wasTakenByJob)
    {
        const auto broker = m_context.broker();
        const auto page = broker ? (*broker)->traceOf(id) : broker.error();
        if (!page)
            return;
        const auto own = std::ranges::find(page->events, id, &TraceEvent::id);
        for (const TraceEvent& event : page->events) {
            if (event.id == id)
                m_traced.insert({id, event.kind});
            // The history has told that.
            if (wasTakenByJob && event.id == id && event.destination.isDeadMessageQueue())
                continue;
            const QString detail = traceDetail(event);
            QString text = u"%1: %2"_s.arg(event.destination.name, traceHeadline(event))
                           + (detail.isEmpty() ? QString() : u" (%1)"_s.arg(detail));
            if (event.id != id) {
                const bool isRequest = std::ranges::find(page->events, event.id, &TraceEvent::id) < own;
                text = (isRequest ? Tr::tr("Its request, in %1") : Tr::tr("Its reply, in %1")).arg(text);
            }
            m_events.push_back({event.time, traceKindName(event.kind), event.id, text});
        }
    }

    void noteContent(const MessageId& id, const Packet& content, const ExceptionMatch& logged)
    {
        const Properties properties = content.properties();
        include(MessageId::fromText(properties.text(ResendProperty::OriginalId)));
        if (!properties.contains(ResendProperty::OriginalId))
            m_origin = content.destination().name;
        if (const auto death = Death::of(properties)) {
            // This says more than the trace does.
            std::erase_if(m_events, [&](const StoryEvent& event) { return event.id == id && event.event == u"died"; });
            m_events.push_back({death->time, u"died"_s, id, explainDeath(content, *death, logged)});
        }
    }

    /// Null if the broker does not have it.
    Result<Packet> onBroker(const MessageId& id)
    {
        MQ_LET(broker, m_context.broker());
        MQ_TRY(broker->traits());
        MQ_LET(transfer, broker->startTransfer());
        Packet found;
        MQ_TRY(transfer->fetch({id}, [&](const MessageId&, const Packet& message) {
            found = message;
            return Result<void>();
        }));
        return found;
    }

    JobContext& m_context;
    Archive& m_archive;
    std::vector<HistoryEntry> m_history;
    std::vector<MessageId> m_ids;
    std::vector<StoryEvent> m_events;
    std::set<std::pair<MessageId, TraceEvent::Kind>> m_traced;
    QString m_origin;
};

QString isoTime(EpochMs time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs);
}

} // namespace

Result<std::vector<StoryEvent>> storyOf(JobContext& context, const MessageId& id, const Packet& content,
                                        const ExceptionMatch& logged)
{
    MQ_LET(archive, context.archive());
    MQ_LET(history, archive->history());
    return StoryTeller(context, *archive, std::move(history)).tell(id, content, logged);
}

Result<std::vector<HistoryEntry>> searchHistory(JobContext& context, const QString& typed, bool isQuery,
                                                const CancelFlag& cancel)
{
    MQ_LET(archive, context.archive());
    MQ_LET(entries, archive->history());
    MQ_LET(query, FieldQuery::parse(isQuery ? typed : QString()));
    const SearchQuery words(isQuery ? QString() : typed);
    if (query.matchesAll() && words.isEmpty())
        return entries;
    std::vector<HistoryEntry> found;
    for (const HistoryEntry& entry : entries) {
        MQ_LET(lines, archive->historyDetails(entry.number));
        const QString own =
            (QStringList{entry.who, entry.broker, entry.action, entry.subject, entry.result} + lines).join(u'\n');
        bool matches = !isQuery && words.matches(PacketDraft::message(BodyType::Text, {}, own.toUtf8()).encode());
        // A discard's messages are in the archive, and those of any other job among its originals.
        const bool isDiscard = entry.action == u"discard";
        for (auto line = lines.cbegin(); !matches && (isDiscard || entry.originals > 0) && line != lines.cend();
             ++line) {
            MQ_TRY(cancel.check());
            const auto result = MessageResult::fromStoredLine(*line);
            MQ_LET(message, result ? archive->read(result->id, isDiscard ? 0 : entry.number) : Packet());
            MessageFields fields(message);
            matches = !message.isNull() && query.matches(fields) && words.matches(message);
        }
        if (matches)
            found.push_back(entry);
    }
    return found;
}

QJsonObject historyJson(const HistoryEntry& entry, const QStringList& details)
{
    return {{u"number"_s, entry.number},
            {u"originals"_s, entry.originals},
            {u"time"_s, isoTime(entry.time)},
            {u"who"_s, entry.who},
            {u"broker"_s, entry.broker},
            {u"action"_s, entry.action},
            {u"subject"_s, entry.shownSubject()},
            {u"result"_s, entry.result.isEmpty() ? QJsonValue() : entry.result},
            {u"messages"_s, QJsonArray::fromStringList(details)}};
}

Result<void> exportHistory(JobContext& context, const std::vector<HistoryEntry>& entries, const QString& path)
{
    MQ_LET(archive, context.archive());
    const bool isCsv = exportFormatOf(path) == ExportFormat::Csv;
    PrivateFile file(path);
    MQ_TRY(file.open());
    if (isCsv)
        MQ_TRY(file.write(csvHeading(u"number,timeUtc,who,broker,action,subject,result,message"_s.split(u','))));
    for (const HistoryEntry& entry : entries) {
        MQ_LET(lines, archive->historyDetails(entry.number));
        if (!isCsv)
            MQ_TRY(file.write(QJsonDocument(historyJson(entry, lines)).toJson(QJsonDocument::Compact) + '\n'));
        for (const QString& line : !isCsv ? QStringList() : lines.isEmpty() ? QStringList{QString()} : lines)
            MQ_TRY(file.write(csvRecord({QString::number(entry.number), isoTime(entry.time), entry.who, entry.broker,
                                         entry.action, entry.shownSubject(), entry.shownResult(), line})));
    }
    return file.commit();
}

} // namespace mqdesk
