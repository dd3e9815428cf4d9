#pragma once

#include "message/packet.h"

#include <QFile>

#include <QHash>
#include <memory>

namespace mqdesk {

/// docs/reference/export-format.md describes both.
enum class ExportFormat { JsonLines, Csv };

/// CSV for a name that ends in `.csv`, else JSON Lines.
ExportFormat exportFormatOf(const QString& path);

/// Writes messages to a file that only its owner can read. Until `finish` succeeds, the path stays as it was.
class ExportWriter
{
public:
    static Result<std::unique_ptr<ExportWriter>> create(const QString& path, ExportFormat format);
    virtual ~ExportWriter() = default;

    virtual Result<void> add(const Packet& message) = 0;
    virtual Result<void> finish() = 0;
};

class JsonParser;
class JsonRecords;

/// A JSON Lines export, whose messages are read one at a time. For one thread at a time.
class ExportFile
{
public:
    /// Checks it whole. The error names the file and the line.
    static Result<std::unique_ptr<ExportFile>> open(const QString& path);
    /// Checks nothing yet: see `readOn`.
    static Result<std::unique_ptr<ExportFile>> start(const QString& path);
    ~ExportFile();

    /// Checks some more messages and adds them to `ids`. Until the next call, `read` has them without parsing them
    /// again. After an error the object is of no further use.
    Result<void> readOn();
    bool isChecked() const { return !m_records; }

    /// Unique, in file order, and the same each time: a message without an id of its own gets one from its content.
    const std::vector<MessageId>& ids() const { return m_ids; }
    bool holds(const MessageId& id) const { return m_positions.contains(id); }
    /// Fails if the file has changed since it was checked.
    Result<Packet> read(const MessageId& id);
    /// How many messages have been parsed, each time counted.
    qint64 parsedCount() const { return m_parsedCount; }

private:
    struct Place
    {
        qint64 offset = 0;
        qint64 size = 0;
        size_t checksum = 0;
    };

    ExportFile();
    Result<void> checkPage();
    void remember(Packet message, const Place& place);

    QString m_path;
    std::unique_ptr<QFile> m_file; ///< In UTF-8: the export itself, or a temporary copy.
    std::unique_ptr<JsonRecords> m_records;
    std::unique_ptr<JsonParser> m_parser;
    bool m_awaitsEnd = false;
    bool m_isBlank = true;
    std::vector<MessageId> m_ids;
    std::vector<Place> m_places;
    QHash<MessageId, size_t> m_positions;
    std::vector<Packet> m_page; ///< The last of `m_ids`.
    qint64 m_parsedCount = 0;
};

} // namespace mqdesk
