#pragma once

#include "message/packet.h"

#include <QFile>

#include <memory>
#include <unordered_map>

namespace mqdesk {

/// docs/export-format.md describes both.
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

/// A JSON Lines export, checked whole and then read one message at a time. For one thread at a time.
class ExportFile
{
public:
    /// The error names the file and the line.
    static Result<std::unique_ptr<ExportFile>> open(const QString& path);

    /// Unique, in file order, and the same each time: a message without an id of its own gets one from its content.
    const std::vector<MessageId>& ids() const { return m_ids; }
    /// Fails if the file has changed since it was checked.
    Result<Packet> read(const MessageId& id);

private:
    struct Place
    {
        qint64 offset = 0;
        qint64 size = 0;
        size_t checksum = 0;
    };

    ExportFile() = default;
    Result<void> index();
    void remember(const Packet& message, const Place& place);

    QString m_path;
    std::unique_ptr<QFile> m_file; ///< In UTF-8: the export itself, or a temporary copy.
    std::vector<MessageId> m_ids;
    std::unordered_map<MessageId, Place> m_places;
};

} // namespace mqdesk
