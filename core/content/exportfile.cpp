#include "base/bytes.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "content/exportmarks.h"
#include "content/jsonrecords.h"
#include "content/messagefile.h"
#include "content/messagejson.h"
#include "content/valuejson.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStringDecoder>
#include <QTemporaryFile>

namespace mqdesk {

namespace {

/// Opens the file, or a copy in UTF-8 if it is in UTF-16 or UTF-32.
Result<std::unique_ptr<QFile>> openAsUtf8(const QString& path)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{file->exists() ? ErrorCode::Io : ErrorCode::NotFound, file->errorString()};
    if (file->isSequential())
        return Error{ErrorCode::NotSupported, Tr::tr("A pipe cannot be read twice. Save it to a file first.")};
    const auto encoding = evidentEncoding(file->read(4));
    file->seek(0);
    if (!encoding || encoding == QStringConverter::Utf8)
        return file;

    auto copy = std::make_unique<QTemporaryFile>();
    QStringDecoder decoder(*encoding);
    QStringEncoder encoder(QStringConverter::Utf8);
    bool copied = copy->open();
    while (copied && !file->atEnd()) {
        const QByteArray chunk = file->read(limits::MiB);
        if (chunk.isEmpty())
            return Error{ErrorCode::Io, file->errorString()};
        const QString text = decoder(chunk);
        copied = copy->write(QByteArray(encoder(text))) >= 0;
    }
    if (!copied || !copy->seek(0))
        return Error{ErrorCode::Io, Tr::tr("Cannot make a temporary copy in UTF-8: %1").arg(copy->errorString())};
    return copy;
}

Result<void> checkExportHeader(const QJsonObject& header)
{
    const auto version = integerFromJson(header[exportmark::VersionKey], 1);
    if (header[exportmark::FormatKey].toString() != exportmark::FormatName || !version)
        return Error{ErrorCode::Malformed, Tr::tr("This is not an export of mqdesk.")};
    if (*version > exportmark::Version) {
        return Error{
            ErrorCode::NotSupported,
            fillIn(Tr::tr("The export has format version %1, and this mqdesk reads up to %2. Use a newer mqdesk."),
                   *version, exportmark::Version)};
    }
    return {};
}

Error cutOffExport(qint64 line)
{
    return onLine(line, {ErrorCode::Malformed,
                         Tr::tr("The export is cut off: its end mark is missing. To use what is left, remove its first "
                                "line.")});
}

Error inExport(const QString& path, const Error& error)
{
    return {error.code, Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), error.message)};
}

} // namespace

Result<std::unique_ptr<ExportFile>> ExportFile::open(const QString& path)
{
    auto file = openAsUtf8(path);
    if (!file)
        return inExport(path, file.error());
    std::unique_ptr<ExportFile> opened(new ExportFile);
    opened->m_path = path;
    opened->m_file = std::move(*file);
    if (const auto indexed = opened->index(); !indexed) {
        const bool isCsv = opened->m_ids.empty() && exportFormatOf(path) == ExportFormat::Csv;
        return inExport(path, isCsv ? Error{ErrorCode::Malformed, csvRefusal()} : indexed.error());
    }
    return opened;
}

Result<void> ExportFile::index()
{
    JsonRecords records(*m_file);
    bool awaitsEnd = false;
    bool isBlank = true;
    for (;; isBlank = false) {
        MQ_LET(record, records.next());
        if (!record)
            break;
        MQ_LET(json, record->parse());
        if (json.contains(exportmark::FormatKey)) {
            if (awaitsEnd)
                return cutOffExport(record->line);
            if (const auto checked = checkExportHeader(json); !checked)
                return onLine(record->line, checked.error());
            awaitsEnd = true;
        } else if (json.size() == 1 && json.value(exportmark::EndKey).toString() == exportmark::FormatName) {
            awaitsEnd = false;
        } else if (const auto message = messageFromJson(json)) {
            remember(*message, {record->offset, record->bytes.size(), qHash(record->bytes)});
        } else {
            return onLine(record->line, message.error());
        }
    }
    if (awaitsEnd)
        return cutOffExport(records.line());
    if (isBlank)
        return Error{ErrorCode::Malformed, Tr::tr("The file is empty.")};
    return {};
}

void ExportFile::remember(const Packet& message, const Place& place)
{
    MessageId id = message.id();
    for (qint32 attempt = 0; id == MessageId() || m_places.contains(id); ++attempt) {
        QByteArray salt;
        appendBigEndian(salt, qint64(m_ids.size()));
        appendBigEndian(salt, attempt);
        const QByteArray hash = QCryptographicHash::hash(salt + message.bytes(), QCryptographicHash::Sha256);
        id = MessageIdSource(qFromBigEndian<quint64>(hash.data())).next(message.id().timestamp());
    }
    m_ids.push_back(id);
    m_places.emplace(id, place);
}

Result<Packet> ExportFile::read(const MessageId& id)
{
    const auto found = m_places.find(id);
    if (found == m_places.end())
        return inExport(m_path, {ErrorCode::NotFound, Tr::tr("It holds no message %1.").arg(id.text())});
    const Place& place = found->second;
    const JsonRecord record{.bytes = m_file->seek(place.offset) ? m_file->read(place.size) : QByteArray()};
    if (qHash(record.bytes) != place.checksum)
        return inExport(m_path, {ErrorCode::Conflict, Tr::tr("The file has changed since it was opened.")});
    MQ_LET(json, record.parse());
    json[u"id"] = id.text();
    return messageFromJson(json);
}

} // namespace mqdesk
