#pragma once

#include <QTimeZone>

namespace mqdesk {

/// What the user knows about a log better than mqdesk can guess.
struct LogOptions
{
    QByteArray encoding;     ///< An IANA name; empty to guess.
    QTimeZone zone;          ///< For times with a zone name other than UTC, or with no zone.
    bool findsEvents = true; ///< Else a record's codes, event, message id and destination stay empty.
};

} // namespace mqdesk
