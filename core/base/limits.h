#pragma once

#include <QtGlobal>

#include <chrono>

/// Bounds on what others can make mqdesk read or hold. Each has a row in docs/reference/limits.md, which
/// tests/system/tst_limits.cpp checks against this file. A `Length` counts UTF-16 units.
namespace mqdesk::limits {

constexpr qint64 KiB = 1024;
constexpr qint64 MiB = 1024 * KiB;
constexpr qint64 GiB = 1024 * MiB;

// Connections.
constexpr qint64 PacketBytesBeforeLogin = 64 * KiB;
constexpr qint64 PacketBytesToBroker = 900 * MiB; ///< Whatever imq.message.max_size says; SQLite stops at 1 GB.
constexpr qint64 PacketBytesFromBroker = 2 * GiB - 1;
constexpr qint64 PortMapperBytes = 64 * KiB;
constexpr qint64 StompHeaderBytes = 256 * KiB;
/// Past this much unsent output a connection gets no further messages until it has read some.
constexpr qint64 UnsentBytesPerConnection = 4 * MiB;
constexpr std::chrono::seconds ClientTimeout{20};

// Messages.
constexpr qint64 PropertiesPerMessage = 4096; ///< In what our broker takes. Any number is read and shown.
constexpr qint64 UtfBytes = 65535;            ///< A property's name or string value, so a selector too.
constexpr qint64 ItemBytes = 32767;
constexpr int SelectorDepth = 200;
constexpr qint64 InflatedBodyBytes = 512 * MiB;

// Java streams, where references let a few bytes stand for much.
constexpr int JavaObjectDepth = 300;
constexpr qint64 JavaValuesPerStream = 20'000'000;
constexpr qint64 JavaFieldsPerObject = 4096;
constexpr qint64 JavaClassNameLength = 4096;
constexpr qint64 StackTraceLength = 1'000'000;
constexpr qint64 BigNumberBytes = 512; ///< Long division is quadratic.

// Fields.
constexpr qint64 FieldBodyBytes = 64 * MiB;
constexpr qint64 ValuesPerBody = 1'000'000;
constexpr int FieldDepth = 200;
constexpr qint64 FieldSteps = 100;
constexpr qint64 NumberDigits = 400;
constexpr qint64 DistinctValues = 1'000'000;
constexpr qint64 FieldNames = 2000;
constexpr qint64 ProfiledValues = 2000;
constexpr qint64 PatternMessages = 5000;
constexpr qint64 LoggedFailures = 200'000;

// Showing a body.
constexpr qint64 SpelledBodyLength = 256 * MiB;
constexpr qint64 FormattedBodyLength = 64 * MiB;
constexpr int JsonDepth = 1024; ///< That of Qt's parser.
constexpr qint64 IndentedDepth = 32;
constexpr qint64 ColouredLineLength = 2000; ///< Qt's layout slows down with the number of formats in a line.
constexpr qint64 AlignedEdits = 1000;
constexpr qint64 ComparedLines = 1'000'000;
constexpr qint64 EditedBodyBytes = 1 * MiB; ///< It is checked after every keystroke.

// Files and typed values.
constexpr qint64 ImportRecordBytes = 1350 * MiB; ///< Room for the largest message that our broker takes, in Base64.
constexpr qint64 CsvCellLength = 32'000;         ///< Excel spills a cell of more than 32,767 over the rows below.
constexpr qint64 CsvPropertyColumns = 200;
constexpr qint64 LogRecordBytes = 1 * MiB;
constexpr qint64 InflatedLogBytes = 4 * GiB;     ///< What one gzip file may unpack to.
constexpr qint64 IndexedLogRecords = 20'000'000; ///< In the window, over all files of a rotated set.
constexpr qint64 ConfigFileBytes = 16 * MiB;
constexpr qint64 TypedValueLength = 1000; ///< Normalising a run of combining marks is quadratic.

} // namespace mqdesk::limits
