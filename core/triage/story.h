#pragma once

#include "serverlog/pairing.h"
#include "triage/jobcontext.h"

#include <QJsonObject>

namespace mqdesk {

struct StoryEvent
{
    EpochMs time = 0; ///< 0 for where it is now.
    QString event;    ///< A stable word: now, an event of the trace, or an action of the history.
    MessageId id;
    QString text;
};

/// What happened to a message under all of its ids, as far as this machine's history and the context's broker know.
/// `content` is the message with that id, if the caller has it. Empty if nobody knows the id.
Result<std::vector<StoryEvent>> storyOf(JobContext& context, const MessageId& id, const Packet& content = {},
                                        const ExceptionMatch& logged = {});

/// The entries of the history, newest first, whose own text or whose kept messages match what was typed into a search
/// box: words or a query.
Result<std::vector<HistoryEntry>> searchHistory(JobContext& context, const QString& typed, bool isQuery,
                                                const CancelFlag& cancel = {});

/// As CSV with one row for each message of an entry if the name ends in `.csv`, else as JSON Lines.
Result<void> exportHistory(JobContext& context, const std::vector<HistoryEntry>& entries, const QString& path);
QJsonObject historyJson(const HistoryEntry& entry, const QStringList& details);

} // namespace mqdesk
