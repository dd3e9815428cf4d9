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
#include <QScopeGuard>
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

bool hasFormatName(const simdjson::dom::object& json, const char* key)
{
    JsonElement name;
    return !json[key].get(name) && stringBytes(name) == QByteArrayView(exportmark::FormatName);
}

Result<void> checkExportHeader(const simdjson::dom::object& header)
{
    JsonElement given;
    const auto version = header[exportmark::VersionKey].get(given)
                             ? Error()
                             : integerFromJson(given, 1, std::numeric_limits<qint64>::max());
    if (!hasFormatName(header, exportmark::FormatKey) || !version)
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

ExportFile::ExportFile() : m_parser(std::make_unique<JsonParser>()) {}

ExportFile::~ExportFile() = default;

Result<std::unique_ptr<ExportFile>> ExportFile::start(const QString& path)
{
    auto file = openAsUtf8(path);
    if (!file)
        return inExport(path, file.error());
    std::unique_ptr<ExportFile> opened(new ExportFile);
    opened->m_path = path;
    opened->m_file = std::move(*file);
    opened->m_records = std::make_unique<JsonRecords>(*opened->m_file);
    return opened;
}

Result<std::unique_ptr<ExportFile>> ExportFile::open(const QString& path)
{
    MQ_LET(file, start(path));
    while (!file->isChecked())
        MQ_TRY(file->readOn());
    file->m_page.clear();
    return std::move(file);
}

Result<void> ExportFile::readOn()
{
    m_page.clear();
    if (const auto checked = isChecked() ? Result<void>() : checkPage(); !checked) {
        const bool isCsv = m_ids.empty() && exportFormatOf(m_path) == ExportFormat::Csv;
        return inExport(m_path, isCsv ? Error{ErrorCode::Malformed, csvRefusal()} : checked.error());
    }
    return {};
}

Result<void> ExportFile::checkPage()
{
    // Small enough to stay in the processor's cache.
    constexpr qint64 PageBytes = 256 * limits::KiB;
    for (qint64 bytes = 0; bytes < PageBytes; m_isBlank = false) {
        MQ_LET(record, m_records->next());
        if (!record && m_awaitsEnd)
            return cutOffExport(m_records->line());
        if (!record && m_isBlank)
            return Error{ErrorCode::Malformed, Tr::tr("The file is empty.")};
        if (!record) {
            m_records.reset();
            break;
        }
        bytes += record->size;
        if (!record->json[exportmark::FormatKey].error()) {
            if (std::exchange(m_awaitsEnd, true))
                return cutOffExport(record->line);
            if (const auto checked = checkExportHeader(record->json); !checked)
                return onLine(record->line, checked.error());
        } else if (record->json.size() == 1 && hasFormatName(record->json, exportmark::EndKey)) {
            m_awaitsEnd = false;
        } else if (auto message = messageFromJson(record->json)) {
            remember(std::move(*message), {record->offset, record->size, record->checksum});
        } else {
            return onLine(record->line, message.error());
        }
    }
    return {};
}

void ExportFile::remember(Packet message, const Place& place)
{
    MessageId id = message.id();
    for (qint32 attempt = 0; id == MessageId() || m_positions.contains(id); ++attempt) {
        QByteArray salt;
        appendBigEndian(salt, qint64(m_ids.size()));
        appendBigEndian(salt, attempt);
        const QByteArray hash = QCryptographicHash::hash(salt + message.bytes(), QCryptographicHash::Sha256);
        id = MessageIdSource(qFromBigEndian<quint64>(hash.data())).next(message.id().timestamp());
    }
    if (id != message.id()) {
        PacketDraft draft = message.draft();
        draft.id = id;
        message = draft.encode();
    }
    ++m_parsedCount;
    m_positions.insert(id, m_ids.size());
    m_ids.push_back(id);
    m_places.push_back(place);
    m_page.push_back(std::move(message));
}

Result<Packet> ExportFile::read(const MessageId& id)
{
    const auto found = m_positions.constFind(id);
    if (found == m_positions.cend())
        return inExport(m_path, {ErrorCode::NotFound, Tr::tr("It holds no message %1.").arg(id.text())});
    if (const size_t fromEnd = m_ids.size() - *found; fromEnd <= m_page.size())
        return m_page[m_page.size() - fromEnd];
    const Place& place = m_places[*found];
    const qint64 checkedUntil = m_file->pos();
    QByteArray bytes = m_file->seek(place.offset) ? m_file->read(place.size) : QByteArray();
    if (!m_file->seek(checkedUntil) || JsonRecord::checksumOf(bytes) != place.checksum)
        return inExport(m_path, {ErrorCode::Conflict, Tr::tr("The file has changed since it was opened.")});
    ++m_parsedCount;
    const auto tidy = qScopeGuard([this] { m_parser->shrink(); });
    MQ_LET(json, m_parser->parse(std::move(bytes), 1));
    return messageFromJson(json, id);
}

} // namespace mqdesk
