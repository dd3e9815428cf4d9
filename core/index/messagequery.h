#pragma once

#include "message/messageid.h"

#include <QSet>
#include <QStringList>

namespace mqdesk {

/// Which messages to list, and how.
struct MessageQuery
{
    /// The columns of fields follow, from `FirstProperty` on.
    enum Column { SourceOrder = -1, Time, Broker, Place, Origin, Reason, Priority, Type, Size, Preview, FirstProperty };

    QString text;
    QString selector;
    QString where;    ///< A FieldQuery.
    EpochMs from = 0; ///< Of death, or of sending for a message that is not dead. 0 is open.
    EpochMs until = 0;
    QStringList causes; ///< Ids; none means all.
    QSet<MessageId> hidden;
    QStringList columns;
    int sortColumn = SourceOrder;
    bool descending = false;
    QStringList serverLogs; ///< Where to look for the exceptions of undeliverable messages.

    bool filters() const
    {
        return !text.isEmpty() || !selector.isEmpty() || !where.isEmpty() || from != 0 || until != 0
               || !causes.isEmpty();
    }
};

} // namespace mqdesk
