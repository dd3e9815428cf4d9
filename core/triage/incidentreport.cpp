#include "triage/incidentreport.h"

#include "base/privatefile.h"
#include "content/bodytext.h"
#include "content/document.h"
#include "index/explanation.h"
#include "triage/causepatterns.h"
#include "triage/fate.h"
#include "triage/notes.h"

#include <QFileInfo>

#include <span>

namespace mqdesk {

namespace {

class ReportWriter
{
public:
    ReportWriter(JobContext& context, const ReportRequest& request, Document::Format format, CancelFlag cancel)
        : m_context(context), m_request(request), m_cancel(std::move(cancel)),
          m_out(format, Tr::tr("Report on %1").arg((request.source.name + u' ' + context.brokerName()).trimmed()))
    {
    }

    Result<QString> write()
    {
        MQ_LET(notes, causeNotes(m_context));
        m_notes = notes;
        const MessageQuery& query = m_request.query;
        m_out.paragraph(Tr::tr("Written by mqdesk at %1.").arg(fullTime(SystemClock().now())));
        if (const QString filter =
                QStringList{query.text, query.where, query.selector, query.causes.join(u' ')}.join(u' ').simplified();
            !filter.isEmpty())
            m_out.paragraph(Tr::tr("Only the messages that match: %1").arg(filter));

        MessageIndex index(m_request.source);
        MQ_LET(left, index.list(m_context, query, m_cancel));
        m_out.heading(2, Tr::tr("Remaining dead messages"));
        m_out.paragraph(fillIn(Tr::tr("%L1 of %Ln message(s) in %2.", nullptr, int(left.total)), left.rows.size(),
                               m_request.source.name));
        m_out.list(left.hints + (left.logProblem + u'\n' + left.sourceProblem).split(u'\n', Qt::SkipEmptyParts));
        MQ_TRY(writeMessages(index, left, 3));
        MQ_TRY(writeJobs());
        return m_out.text();
    }

private:
    Result<void> writeMessages(MessageIndex& index, const Listing& listing, int level)
    {
        constexpr size_t MostCauses = 50;
        constexpr qsizetype MostPatterns = 8;
        std::vector<Cause> causes = groupByCause(listing.rows);
        MQ_LET(patterns, patternsOfCauses(m_context, index, listing.rows, m_cancel));
        if (causes.size() > MostCauses)
            m_out.paragraph(fillIn(Tr::tr("The largest %L1 of %L2."), MostCauses, causes.size()));
        for (const Cause& cause : std::span(causes).first(std::min(MostCauses, causes.size()))) {
            m_out.heading(level, causeHeadline(cause));
            m_out.paragraph(explainCause(cause, nullptr));
            m_out.paragraph(m_notes.value(cause.id).summary());
            QStringList found;
            for (const auto& [id, pattern] : patterns) {
                if (id == cause.id && found.size() < MostPatterns)
                    found += pattern.text;
            }
            m_out.list(found);
            MQ_TRY(writeSamples(index, listing, cause));
        }
        writeTimeline(causes, level);
        return m_request.groupBy.isEmpty() || listing.rows.empty() ? Result<void>()
                                                                   : writeGroups(index, listing, level);
    }

    Result<void> writeSamples(MessageIndex& index, const Listing& listing, const Cause& cause)
    {
        constexpr qsizetype LongestSample = 10'000;
        constexpr int TraceLines = 12;
        Summaries own;
        std::ranges::copy_if(listing.rows, std::back_inserter(own),
                             [&](const SummaryPtr& row) { return row->cause() == cause.key; });
        if (const ExceptionMatch logged = listing.exceptions.value(own.front()->id); logged.exception()) {
            // Only its frames: the exception's own text may quote a body.
            const QString trace = logged.exception()->stackTrace;
            const QString frames =
                trace.mid(std::max<qsizetype>(0, trace.lastIndexOf(u"Caused by: "))).section(u'\n', 1, TraceLines);
            m_out.code(logged.exception()->masked + u'\n' + frames);
        }
        own.resize(std::min<qint64>(m_request.samples, std::ssize(own)));
        return index.visitFields(m_context, idsOf(own), [&](MessageFields& sample) {
            const auto body = bodyText(sample.message());
            m_out.paragraph(sample.message().id().text());
            m_out.code(body ? body->left(LongestSample) : body.error().message);
            return m_cancel.check();
        });
    }

    void writeTimeline(const std::vector<Cause>& causes, int level)
    {
        constexpr qint64 LongestBar = 30;
        if (causes.empty())
            return;
        const EpochMs start = std::ranges::min(causes, {}, &Cause::first).first;
        const EpochMs end = std::ranges::max(causes, {}, &Cause::last).last;
        std::array<qint64, Cause::Buckets> deaths{};
        for (const Cause& cause : causes)
            std::ranges::transform(deaths, cause.timeline, deaths.begin(), std::plus());
        std::vector<QStringList> rows;
        for (int bucket = 0; bucket < Cause::Buckets; ++bucket) {
            if (deaths[bucket] > 0)
                rows.push_back({fullTime(start + EpochMs((double(end) - double(start)) * bucket / Cause::Buckets)),
                                QLocale().toString(deaths[bucket]),
                                QString(1 + deaths[bucket] * LongestBar / std::ranges::max(deaths), u'█')});
        }
        m_out.heading(level, Tr::tr("Timeline"));
        m_out.table({Tr::tr("Time"), Tr::tr("Died"), QString()}, rows);
    }

    Result<void> writeGroups(MessageIndex& index, const Listing& listing, int level)
    {
        constexpr qsizetype MostGroups = 200;
        MQ_LET(all, index.groups(m_context, idsOf(listing.rows), m_request.groupBy, m_request.summed, m_cancel));
        std::vector<QStringList> rows;
        for (const FieldGroup& group : all.groups.mid(0, MostGroups))
            rows.push_back({group.value.isScalar() ? group.value.text : Tr::tr("(none)"),
                            QLocale().toString(group.count), localDecimal(group.sum)});
        m_out.heading(level, Tr::tr("By %1").arg(m_request.groupBy));
        m_out.paragraph(all.summary(m_request.groupBy, m_request.summed));
        if (all.groups.size() > MostGroups)
            m_out.paragraph(fillIn(Tr::tr("The largest %L1 of %L2."), MostGroups, all.groups.size()));
        m_out.table({m_request.groupBy, Tr::tr("Count"), m_request.summed}, rows);
        return {};
    }

    Result<void> writeJobs()
    {
        constexpr qint64 DayMs = 86'400'000;
        const EpochMs from = m_request.jobsFrom != 0 ? m_request.jobsFrom : SystemClock().now() - DayMs;
        MQ_LET(archive, m_context.archive());
        MQ_LET(entries, archive->history());
        const bool hasBroker = !m_context.brokerName().isEmpty();
        std::erase_if(entries, [&](const HistoryEntry& entry) {
            return entry.time < from || (hasBroker && entry.broker != m_context.brokerName());
        });
        std::ranges::reverse(entries);
        m_out.heading(2, Tr::tr("What was done"));
        m_out.paragraph(Tr::tr("%Ln change(s) through mqdesk on this machine since %1.", nullptr, int(entries.size()))
                            .arg(fullTime(from)));
        for (const HistoryEntry& entry : entries) {
            m_out.heading(
                3, fillIn(Tr::tr("#%1, %2: %3 by %4"), entry.number, fullTime(entry.time), entry.action, entry.who));
            m_out.paragraph(entry.shownSubject());
            MQ_LET(lines, archive->historyLinesWith(u"ID:"_s, entry.number));
            JobReport job;
            for (const auto& [number, line] : lines) {
                if (const auto result = MessageResult::fromStoredLine(line))
                    job.results.push_back(*result);
            }
            const auto checked = hasBroker ? updateFates(m_context, job, m_request.query.serverLogs) : false;
            m_out.paragraph(
                (QStringList{entry.shownResult(), checked ? fatesText(job) : checked.error().message} + job.warnings)
                    .join(u' '));
            if (entry.originals == 0)
                continue;
            MessageIndex originals(SourceRef::originals(entry.number));
            MQ_LET(listing, originals.list(m_context, {.serverLogs = m_request.query.serverLogs}, m_cancel));
            MQ_TRY(writeMessages(originals, listing, 4));
        }
        return {};
    }

    JobContext& m_context;
    const ReportRequest& m_request;
    CancelFlag m_cancel;
    Document m_out;
    QHash<QString, CauseNote> m_notes;
};

} // namespace

Result<void> writeReport(JobContext& context, const ReportRequest& request, const QString& path,
                         const CancelFlag& cancel)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"md" && suffix != u"html" && suffix != u"htm")
        return Error{ErrorCode::Invalid, Tr::tr("The name of a report ends in .html or .md.")};
    MQ_LET(text,
           ReportWriter(context, request, suffix == u"md" ? Document::Format::Markdown : Document::Format::Html, cancel)
               .write());
    return writePrivateFile(path, text.toUtf8());
}

} // namespace mqdesk
