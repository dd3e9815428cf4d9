#pragma once

#include "message/packet.h"

#include <QJsonObject>

namespace mqdesk {

/// A message as one line of an export, without loss. docs/export-format.md describes the fields.
QJsonObject messageJson(const Packet& message);

/// Reads it back. Absent fields get defaults (the id is then all zero); an unknown field is refused, since it is most
/// likely a misspelt one.
Result<Packet> messageFromJson(const QJsonObject& json);

} // namespace mqdesk
