#pragma once

#include "base/result.h"

#include <QIODevice>
#include <QJsonObject>

namespace mqdesk {

struct JsonRecord
{
    qint64 offset = 0;
    qint64 line = 1; ///< Where it starts.
    QByteArray bytes;

    /// The error names the line.
    Result<QJsonObject> parse() const;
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
    Result<void> readObject(JsonRecord& record);

    QIODevice& m_input;
    QByteArray m_buffer;
    qsizetype m_at = 0;
    qint64 m_line = 1;
    bool m_inArray = false;
    bool m_foundAny = false;
};

Error onLine(qint64 line, const Error& error);
/// Why a CSV file cannot be opened.
QString csvRefusal();

} // namespace mqdesk
