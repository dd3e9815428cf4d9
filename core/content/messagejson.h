#pragma once

#include "message/packet.h"

#include <QJsonObject>

#include <functional>

namespace simdjson::dom {
class object;
}

namespace mqdesk {

/// A message as one line of an export, without loss and without the line's end. docs/reference/export-format.md
/// describes the fields; `more` are added to them. A large body comes in several parts, each of whole characters.
Result<void> writeMessageJson(const Packet& message, const QJsonObject& more,
                              const std::function<Result<void>(const QByteArray& part)>& write);

/// Reads it back. Absent fields get defaults (the id is then all zero); an unknown field is refused, since it is most
/// likely a misspelt one. `id` takes the place of the message's own.
Result<Packet> messageFromJson(const simdjson::dom::object& json, const std::optional<MessageId>& id = {});

} // namespace mqdesk
