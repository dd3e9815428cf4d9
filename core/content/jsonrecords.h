#pragma once

#include "base/result.h"

#include <QIODevice>

#include <optional>
#include <simdjson.h>

namespace mqdesk {

/// Parses one JSON object at a time. Each is good until the next.
class JsonParser
{
public:
    /// `line` is where the text starts in its file, which the error names.
    Result<simdjson::dom::object> parse(QByteArray text, qint64 line);
    /// Absent for anything but one object. The memory behind `text` must go on for SIMDJSON_PADDING bytes.
    std::optional<simdjson::dom::object> tryParse(QByteArrayView text);
    /// Gives back the buffers of a large object.
    void shrink();

private:
    simdjson::dom::parser m_parser;
};

struct JsonRecord
{
    /// Several times faster than qHash.
    static size_t checksumOf(QByteArrayView bytes)
    {
        return std::hash<std::string_view>()({bytes.data(), size_t(bytes.size())});
    }

    qint64 offset = 0;
    qint64 line = 1; ///< Where it starts.
    qint64 size = 0;
    size_t checksum = 0; ///< By `checksumOf`.
    simdjson::dom::object json;
};

/// Splits UTF-8 into its outermost JSON objects, holding one at a time. They may stand one on a line, spread over
/// lines, or in an array.
class JsonRecords
{
public:
    explicit JsonRecords(QIODevice& input) : m_input(input) {}

    /// Absent at the end of the input. The error names the line.
    Result<std::optional<JsonRecord>> next();
    qint64 line() const { return m_line; }

private:
    bool fill();
    Result<JsonRecord> readRecord();
    Result<QByteArray> readObject();

    QIODevice& m_input;
    JsonParser m_parser;
    QByteArray m_buffer;
    qsizetype m_at = 0;
    qint64 m_bufferOffset = 0;
    qint64 m_line = 1;
    bool m_inArray = false;
    bool m_foundAny = false;
};

Error onLine(qint64 line, const Error& error);

/// Why a CSV file cannot be opened.
QString csvRefusal();

} // namespace mqdesk
