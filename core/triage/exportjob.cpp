#include "triage/exportjob.h"

#include "base/privatefile.h"
#include "content/csvrow.h"
#include "content/messagefile.h"
#include "message/body.h"

namespace mqdesk {

namespace {

/// Leaves the file to be finished.
Result<JobReport> writeEach(JobContext& context, const SourceRef& source, const Summaries& messages,
                            const JobControl& control,
                            const std::function<Result<void>(const MessageSummary&, const Packet&)>& write)
{
    constexpr qint64 ProgressStep = 100;
    JobReport report;
    for (const SummaryPtr& message : messages)
        report.results.push_back({message->id, Outcome::Gone});
    // They come in the order asked.
    size_t next = 0;
    MQ_TRY(context.read(source, idsOf(messages), [&](const MessageId& id, const Packet& message) -> Result<void> {
        MQ_TRY(control.cancel.check());
        const auto asked = std::find_if(messages.begin() + qsizetype(next), messages.end(),
                                        [&](const SummaryPtr& one) { return one->id == id; });
        if (asked == messages.end())
            return {};
        next = asked - messages.begin();
        report.results[next++].outcome = Outcome::Done;
        if (control.progress && next % ProgressStep == 0)
            control.progress(qint64(next), std::ssize(messages));
        return write(**asked, message);
    }));
    return report;
}

} // namespace

Result<JobReport> exportMessages(JobContext& context, const SourceRef& source, const Summaries& messages,
                                 const QString& path, const JobControl& control)
{
    MQ_LET(writer, ExportWriter::create(path, exportFormatOf(path)));
    MQ_LET(report, writeEach(context, source, messages, control,
                             [&](const MessageSummary&, const Packet& message) { return writer->add(message); }));
    MQ_TRY(writer->finish());
    return report;
}

Result<JobReport> exportColumns(JobContext& context, const SourceRef& source, const Summaries& messages,
                                const ExportedColumns& columns, const QString& path, const JobControl& control)
{
    QStringList titles;
    for (const auto& [title, cell] : columns.leading)
        titles += title;
    std::vector<Field> fields(columns.fields.size());
    std::ranges::transform(columns.fields, fields.begin(), Field::lenient);
    PrivateFile file(path);
    MQ_TRY(file.open());
    MQ_TRY(file.write(csvHeading(titles + columns.fields)));
    MQ_LET(report,
           writeEach(context, source, messages, control, [&](const MessageSummary& summary, const Packet& message) {
               MessageFields values(message, columns.exceptions.value(summary.id).root());
               QStringList cells;
               // A long list comes without its previews.
               MessageSummary whole = summary;
               whole.preview = bodyPreview(message);
               for (const auto& [title, cell] : columns.leading)
                   cells += cell(whole);
               for (const Field& field : fields)
                   cells += values.cell(field, limits::CsvCellLength + 1);
               return file.write(csvRecord(cells));
           }));
    MQ_TRY(file.commit());
    return report;
}

} // namespace mqdesk
