#pragma once

#include "javaobject/javavalue.h"
#include "message/packet.h"

namespace mqdesk {

/// The whole body as readable plain text: map and stream as lines, objects as an indented tree, bytes as guessed text
/// or hex. What cannot be decoded comes as the reason and hex. Fails if the body cannot be inflated or is too large
/// to spell out. The text may hold control characters.
Result<QString> bodyText(const Packet& message);

/// UTF-8 for a text body, and a guess for bytes. Empty if they are not text.
QByteArray bodyEncoding(BodyType type, QByteArrayView plain);

/// The values of a map, stream or object body, each with its name.
Result<JavaEntries> bodyValues(BodyType type, const QByteArray& plain);

/// Values as indented lines of `name (type) = value`. An object that occurs twice is spelled out once.
Result<QString> valuesText(const JavaEntries& values);

} // namespace mqdesk
