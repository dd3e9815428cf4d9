#pragma once

#include "triage/jobcontext.h"

namespace mqdesk {

/// What an operator has said of a cause. Each change is an entry of the history, and the latest counts.
struct CauseNote
{
    enum class Status { New, Known, Fixed };

    Status status = Status::New;
    QString text;
    QString who;
    EpochMs time = 0;

    /// Stable words, in the order of Status.
    static const QStringList& statusNames();
    static QStringList statusLabels();
    /// On one line, with who and when. Empty for a new cause without a note.
    QString summary() const;
    bool operator==(const CauseNote&) const = default;
};

/// Those made on the context's broker, by the causes' ids. Creates no archive.
Result<QHash<QString, CauseNote>> causeNotes(JobContext& context);
Result<void> setCauseNote(JobContext& context, const QString& cause, CauseNote::Status status, const QString& text);

} // namespace mqdesk
