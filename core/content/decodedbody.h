#pragma once

#include "content/prettytext.h"
#include "javaobject/javavalue.h"
#include "message/packet.h"

namespace mqdesk {

/// Every reading of a body that a viewer can offer. Making one may take seconds.
struct DecodedBody
{
    QByteArray bytes; ///< Inflated, unless that failed.
    std::optional<JavaEntries> values;
    std::optional<QString> text;
    PrettyText pretty;
    QByteArray encoding; ///< The one in which a text or bytes body was read.
    bool prefersHex = false;
    QString notice; ///< Why the body is absent or could not be read.
};

/// Without a `chosen` encoding, a text body is read as UTF-8 and the encoding of bytes is guessed.
DecodedBody decodeBody(const Packet& message, const QByteArray& chosen = {});

/// Whether the broker dropped the body when the message died.
bool isBodyTruncated(const Packet& message);
/// Says so, and names the setting.
QString truncatedBodyNotice();

} // namespace mqdesk
