#pragma once

#include "javaobject/javavalue.h"
#include "message/packet.h"

namespace mqdesk {

/// The JMS interface of a body type, such as `TextMessage`.
QString bodyTypeName(BodyType type);

/// The body as the application wrote it: inflated if it travelled compressed.
Result<QByteArray> plainBody(const Packet& message);

/// The smallest body that a client can read as that type. Only a map needs any bytes.
QByteArray emptyBody(BodyType type);

/// The named values of a map body, or the numbered values of a stream body.
Result<JavaEntries> bodyEntries(BodyType type, const QByteArray& plain);

/// The start of the body on one line, for a table.
QString bodyPreview(const Packet& message);

/// Bytes as text, if they are UTF-8 without control characters. `bytes` may end in the middle of a character.
std::optional<QString> readableText(QByteArrayView bytes);

/// Offsets, hex and ASCII, sixteen bytes a line.
QString hexDump(QByteArrayView bytes);

} // namespace mqdesk
