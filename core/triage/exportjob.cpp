#include "triage/exportjob.h"

#include "content/messagefile.h"

namespace mqdesk {

Result<JobReport> exportMessages(JobContext& context, const SourceRef& source, const Summaries& messages,
                                 const QString& path, const JobControl& control)
{
    constexpr qint64 ProgressStep = 100;
    MQ_LET(writer, ExportWriter::create(path, exportFormatOf(path)));
    QSet<MessageId> written;
    MQ_TRY(context.read(source, idsOf(messages), [&](const MessageId& id, const Packet& message) -> Result<void> {
        MQ_TRY(control.cancel.check());
        written.insert(id);
        if (control.progress && written.size() % ProgressStep == 0)
            control.progress(written.size(), std::ssize(messages));
        return writer->add(message);
    }));
    MQ_TRY(writer->finish());
    JobReport report;
    for (const SummaryPtr& message : messages)
        report.results.push_back({message->id, written.contains(message->id) ? Outcome::Done : Outcome::Gone});
    return report;
}

} // namespace mqdesk
