#include "triage/notes.h"

#include "index/explanation.h"
#include "triage/historyrecord.h"

namespace mqdesk {

const QStringList& CauseNote::statusNames()
{
    static const QStringList names{u"new"_s, u"known"_s, u"fixed"_s};
    return names;
}

QStringList CauseNote::statusLabels()
{
    return {Tr::tr("New", "a cause"), Tr::tr("Known"), Tr::tr("Fixed", "a cause")};
}

QString CauseNote::summary() const
{
    if (status == Status::New && text.isEmpty())
        return {};
    return u"%1 (%2, %3) %4"_s.arg(statusLabels()[int(status)], who, shortTime(time), text).trimmed();
}

Result<QHash<QString, CauseNote>> causeNotes(JobContext& context)
{
    QHash<QString, CauseNote> notes;
    if (!context.hasArchive())
        return notes;
    MQ_LET(archive, context.archive());
    MQ_LET(entries, archive->history());
    // The subject is "KEY STATUS TEXT".
    for (const HistoryEntry& entry : entries) {
        const QString cause = entry.subject.section(u' ', 0, 0);
        const qsizetype status = CauseNote::statusNames().indexOf(entry.subject.section(u' ', 1, 1));
        if (entry.action == u"note" && entry.broker == context.brokerName() && status >= 0 && !notes.contains(cause))
            notes.insert(cause, {CauseNote::Status(status), entry.subject.section(u' ', 2), entry.who, entry.time});
    }
    return notes;
}

Result<void> setCauseNote(JobContext& context, const QString& cause, CauseNote::Status status, const QString& text)
{
    if (text.size() > limits::TypedValueLength)
        return Error{ErrorCode::TooLarge, Tr::tr("A note holds at most %L1 characters.").arg(limits::TypedValueLength)};
    MQ_LET(entry,
           HistoryRecord::beginEvent(context, u"note"_s,
                                     u"%1 %2 %3"_s.arg(cause, CauseNote::statusNames()[int(status)], text).trimmed()));
    entry.finish(HistoryResult());
    return {};
}

} // namespace mqdesk
