#pragma once

#include "wire/protocol.h"

namespace mqdesk {

/// How far a reader has followed the dead message queue. A new reader starts with the default.
struct ChangeCursor
{
    qint64 run = 0;        ///< Tells one run of the broker from another.
    qint64 oldest = 0;     ///< The positions from here to `newest` have been listed; 0 once nothing older is left.
    qint64 newest = 0;     ///< Positions count up with each arrival.
    qint64 departures = 0; ///< How many have been told.
};

/// The built-in broker's extension of BROWSE: a page of what has changed in the dead message queue since a cursor, the
/// newest messages first. Open MQ ignores the request's extra properties and lists all ids, which reads as a page that
/// starts over and has no positions.
struct QueueChanges
{
    bool startsOver = false;           ///< Whatever is not listed from here until `hasOlder` ends is gone.
    std::vector<MessageId> departures; ///< They count before the arrivals.
    std::vector<MessageId> arrivals;
    std::vector<qint64> positions; ///< Of the arrivals. Without them the arrivals are in order.
    qint64 total = 0;              ///< All in the queue.
    qint64 latest = 0;             ///< The cursor is up to date once its `newest` is here.
    ChangeCursor cursor;           ///< For the next request.

    static QueueChanges wholeList(std::vector<MessageId> ids);
    bool hasOlder() const { return cursor.oldest > 0; }

    Properties replyProperties() const;
    QByteArray replyBody() const;
    static Result<QueueChanges> ofReply(const Packet& reply);
};

/// What a BROWSE asks for with the extension.
struct ChangeRequest
{
    ChangeCursor cursor;
    qint64 limit = 0; ///< Of the newer arrivals, and again of the older ones.

    void addTo(Properties& browse) const;
    /// Absent for an ordinary BROWSE.
    static std::optional<ChangeRequest> of(const Properties& browse);
};

} // namespace mqdesk
