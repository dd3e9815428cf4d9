#pragma once

#include "source/messagesource.h"

#include <QSet>

namespace mqdesk {

/// Tells which messages of a source are new. It keeps a 64-bit hash of each id, and no more.
class ArrivalFinder
{
public:
    /// Those that have come since the last call, in the source's order. The first call gives all.
    Result<std::vector<MessageId>> next(MessageSource& source);
    /// Lets it arrive again, if the source still lists it.
    void forget(const MessageId& id);

private:
    ChangeTracker m_tracker;
    QSet<size_t> m_known;
};

} // namespace mqdesk
