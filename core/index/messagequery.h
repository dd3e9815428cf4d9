#pragma once

#include "message/messageid.h"

#include <QSet>
#include <QStringList>

namespace mqdesk {

/// Which messages to list, and how.
struct MessageQuery
{
    /// The property columns follow, from `FirstProperty` on.
    enum Column { SourceOrder = -1, Time, Broker, Origin, Reason, Priority, Type, Size, Preview, FirstProperty };

    QString text;
    QString selector;
    EpochMs from = 0; ///< Of death, or of sending for a message that is not dead. 0 is open.
    EpochMs until = 0;
    QStringList causes; ///< Ids; none means all.
    QSet<MessageId> hidden;
    QStringList columns;
    int sortColumn = SourceOrder;
    bool descending = false;

    bool filters() const
    {
        return !text.isEmpty() || !selector.isEmpty() || from != 0 || until != 0 || !causes.isEmpty();
    }
};

} // namespace mqdesk
