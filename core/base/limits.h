#pragma once

#include <QtGlobal>

#include <chrono>

/// Bounds on what others can make mqdesk read or hold. docs/broker.md has the table.
namespace mqdesk::limits {

constexpr qint64 KiB = 1024;
constexpr qint64 MiB = 1024 * KiB;
constexpr qint64 GiB = 1024 * MiB;

constexpr qint64 PacketBytesBeforeLogin = 64 * KiB;
constexpr qint64 PacketBytesToBroker = 900 * MiB; ///< Whatever imq.message.max_size says; SQLite stops at 1 GB.
constexpr qint64 PacketBytesFromBroker = 2 * GiB - 1;
constexpr qint64 PortMapperBytes = 64 * KiB;
constexpr qint64 StompHeaderBytes = 256 * KiB;
constexpr qint64 InflatedBodyBytes = 512 * MiB;
constexpr qint64 UtfBytes = 65535; ///< A property's name or string value, so a selector too.
constexpr qint64 ItemBytes = 32767;
constexpr int SelectorDepth = 200;
constexpr int JavaObjectDepth = 300;
constexpr qint64 JavaValuesPerStream = 20'000'000;
constexpr qint64 LogRecordBytes = 1 * MiB;
constexpr qint64 InflatedLogBytes = 4 * GiB;     ///< What one gzip file may unpack to.
constexpr qint64 IndexedLogRecords = 20'000'000; ///< In the window, over all files of a rotated set.
constexpr qint64 ConfigFileBytes = 16 * MiB;
/// Past this much unsent output a connection gets no further messages until it has read some.
constexpr qint64 UnsentBytesPerConnection = 4 * MiB;
constexpr std::chrono::seconds ClientTimeout{20};

} // namespace mqdesk::limits
