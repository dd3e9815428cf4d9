#pragma once

#include "message/packet.h"

#include <array>

/// The names in a JSON Lines export that both its writer and its reader need.
namespace mqdesk::exportmark {

// The first and the last line.
constexpr const char* FormatKey = "format";
constexpr const char* VersionKey = "version";
constexpr const char* EndKey = "end";
constexpr const char* FormatName = "mqdesk-messages";
constexpr int Version = 1;

constexpr std::array<std::pair<const char*, Item>, 4> TextFields{{{"destination", Item::Destination},
                                                                  {"correlationId", Item::CorrelationId},
                                                                  {"type", Item::Type},
                                                                  {"replyTo", Item::ReplyTo}}};
constexpr std::array<std::pair<const char*, quint16>, 3> FlagFields{{{"persistent", PacketFlag::Persistent},
                                                                     {"redelivered", PacketFlag::Redelivered},
                                                                     {"compressed", PacketFlag::Compressed}}};
constexpr quint16 NamedFlags =
    PacketFlag::Queue | PacketFlag::Persistent | PacketFlag::Redelivered | PacketFlag::Compressed;

// In the order of BodyType and of DestinationType, which count from 1.
constexpr std::array BodyTypeWords{"text", "bytes", "map", "stream", "object", "none"};
constexpr std::array DestinationTypeWords{"queue", "topic"};

} // namespace mqdesk::exportmark
