#include "admin/testmessage.h"

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "triage/historyrecord.h"

namespace mqdesk {

namespace {

Result<void> sendTestBatch(MessageClient& client, const TestMessage& message, qint64 count, JobReport& report)
{
    std::vector<PacketDraft> drafts;
    for (qint64 made = 0; made < count; ++made) {
        PacketDraft draft = PacketDraft::message(message.type, message.to, message.body);
        draft.id = client.nextMessageId();
        draft.properties = message.properties;
        draft.priority = quint8(message.priority);
        draft.expiration = message.lifetimeMs > 0 ? draft.id.timestamp() + message.lifetimeMs : 0;
        draft.setFlag(PacketFlag::Persistent, message.persistent);
        report.results.push_back({draft.id, Outcome::InDoubt, {}, message.to});
        drafts.push_back(std::move(draft));
    }
    MQ_LET(verdicts, client.send(std::move(drafts)));
    Result<void> outcome;
    auto result = report.results.end() - count;
    for (const Result<void>& verdict : verdicts) {
        result->outcome = verdict ? Outcome::Done : Outcome::Failed;
        (result++)->detail = verdict ? QString() : verdict.error().message;
        if (outcome)
            outcome = verdict;
    }
    return outcome;
}

} // namespace

Result<QByteArray> bodyFromText(BodyType type, const QString& text)
{
    const QStringList lines = QString(text).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    switch (type) {
    case BodyType::None:
        return QByteArray();
    case BodyType::Object:
        return writeJavaStream({text});
    case BodyType::Stream:
        return lines.isEmpty() ? QByteArray() : writeJavaStream({lines.begin(), lines.end()});
    case BodyType::Map: {
        JavaEntries entries;
        for (const QString& line : lines) {
            if (line.indexOf(u'=') <= 0)
                return Error{ErrorCode::Invalid,
                             Tr::tr("A map takes one name=value a line, not “%1”.").arg(oneLine(line, 60))};
            entries.emplace_back(line.section(u'=', 0, 0).trimmed(), line.section(u'=', 1).trimmed());
        }
        return writeJavaStream({javaHashMap(entries)});
    }
    default:
        return text.toUtf8();
    }
}

Result<JobReport> sendTestMessages(AdminContext& context, const TestMessage& message, const JobControl& control)
{
    const qint64 batchLength = std::clamp<qint64>(8'000'000 / (message.body.size() + 1), 1, 200);
    if (message.to.isDeadMessageQueue())
        return Error{ErrorCode::Forbidden, Tr::tr("Nobody can send to the dead message queue.")};
    MQ_LET(client, context.messages());
    MQ_LET(entry, HistoryRecord::beginChange(context, u"send"_s,
                                             u"%1 × %2"_s.arg(QString::number(message.count), message.to.uid())));
    JobReport report;
    while (!report.interruption && std::ssize(report.results) < message.count) {
        Result<void> outcome = control.cancel.check();
        if (outcome)
            outcome = sendTestBatch(*client, message, std::min(batchLength, message.count - std::ssize(report.results)),
                                    report);
        if (!outcome)
            report.interruption = outcome.error();
        if (control.progress)
            control.progress(std::ssize(report.results), message.count);
    }
    client->closeProducers();
    entry.finish(report);
    return report;
}

} // namespace mqdesk
