#pragma once

#include <QtGlobal>

#include <type_traits>

namespace mqdesk {

// All come from one counter, so they are positive and ordered by age. `{}` means none.
enum class ConnectionId : qint64 {};
enum class SessionId : qint64 {};
enum class ProducerId : qint64 {};
enum class ConsumerId : qint64 {};
enum class TransactionId : qint64 {};
enum class FeedId : qint64 {};
/// Names a message inside the broker. Unlike its MessageId it is unique, and it stays the same when the message dies.
enum class EntryKey : qint64 {};

template <typename Id>
requires std::is_enum_v<Id>
constexpr bool isSet(Id id)
{
    return id != Id{};
}

/// The value that a map holds under `key`, or null.
template <typename Map, typename Key>
auto* findIn(Map& map, const Key& key)
{
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

} // namespace mqdesk
