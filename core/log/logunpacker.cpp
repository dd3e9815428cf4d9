#include "log/logunpacker.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"

#include <QMimeDatabase>

#include <utility>
#include <zlib.h>

namespace mqdesk {

namespace {

Result<QByteArray> readLogDevice(QIODevice& device, qint64 bytes)
{
    QByteArray read(bytes, Qt::Uninitialized);
    const qint64 count = device.read(read.data(), bytes);
    if (count < 0)
        return Error{ErrorCode::Io, device.errorString()};
    read.truncate(count);
    return read;
}

} // namespace

class LogUnpacker::Gunzip
{
public:
    explicit Gunzip(QByteArray start)
    {
        constexpr int GzipWindow = 16 + MAX_WBITS;
        m_status = inflateInit2(&m_stream, GzipWindow);
        take(std::move(start));
    }
    ~Gunzip() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Gunzip)

    bool isWhole() const { return m_status == Z_STREAM_END; }

    Result<QByteArray> read(QIODevice& device, qint64 bytes)
    {
        if (m_total > limits::InflatedLogBytes)
            return Error{ErrorCode::TooLarge, Tr::tr("It unpacks to more than %1 GiB. Unpack it with gunzip first.")
                                                  .arg(limits::InflatedLogBytes / limits::GiB)};
        QByteArray text(bytes, Qt::Uninitialized);
        m_stream.next_out = reinterpret_cast<Bytef*>(text.data());
        m_stream.avail_out = uInt(bytes);
        while (m_stream.avail_out > 0 && !isDamaged()) {
            if (m_stream.avail_in == 0) {
                MQ_LET(more, readLogDevice(device, 64 * limits::KiB));
                take(std::move(more));
            }
            const bool isDrained = m_stream.avail_in == 0;
            if (isWhole() && !isDrained)
                inflateReset(&m_stream); // Files that were joined with cat.
            m_status = inflate(&m_stream, Z_NO_FLUSH);
            if (isDrained)
                break;
        }
        text.chop(m_stream.avail_out);
        m_total += text.size();
        // What came before the damage goes out first.
        if (text.isEmpty() && isDamaged())
            return Error{ErrorCode::Malformed, Tr::tr("Its gzip data is damaged, so the rest cannot be read.")};
        return text;
    }

private:
    bool isDamaged() const { return m_status != Z_OK && m_status != Z_STREAM_END && m_status != Z_BUF_ERROR; }

    void take(QByteArray input)
    {
        m_input = std::move(input);
        m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
        m_stream.avail_in = uInt(m_input.size());
    }

    z_stream m_stream{};
    QByteArray m_input;
    int m_status;
    qint64 m_total = 0;
};

LogUnpacker::LogUnpacker(QByteArray encoding) : m_encoding(std::move(encoding)) {}
LogUnpacker::LogUnpacker(LogUnpacker&& other) noexcept = default;
LogUnpacker& LogUnpacker::operator=(LogUnpacker&& other) noexcept = default;
LogUnpacker::~LogUnpacker() = default;

Result<QByteArray> LogUnpacker::readInflated(QIODevice& device, qint64 bytes)
{
    if (!m_gzip) {
        MQ_LET(raw, readLogDevice(device, bytes));
        if (m_hasRead || raw.isEmpty())
            return raw;
        const QMimeType type = QMimeDatabase().mimeTypeForData(raw);
        const bool isGzip = type.inherits(u"application/gzip"_s);
        if (!isGzip && type.genericIconName() == u"package-x-generic")
            return Error{ErrorCode::NotSupported,
                         Tr::tr("It is packed with something other than gzip. Unpack it first.")};
        m_hasRead = true;
        if (!isGzip)
            return raw;
        m_gzip = std::make_unique<Gunzip>(std::move(raw));
    }
    return m_gzip->read(device, bytes);
}

void LogUnpacker::chooseWideEncoding(const QByteArray& start)
{
    const auto encoding = m_encoding.isEmpty() ? std::nullopt : QStringConverter::encodingForName(m_encoding.data());
    const auto found = evidentEncoding(start);
    const auto isWide = [](std::optional<QStringConverter::Encoding> one) {
        return one && *one >= QStringConverter::Utf16 && *one <= QStringConverter::Utf32BE;
    };
    const bool leavesOrderOpen = m_encoding.isEmpty() || encoding == QStringConverter::Utf16;
    const auto chosen = leavesOrderOpen && isWide(found) ? found : encoding;
    if (isWide(chosen)) {
        m_wide.emplace(*chosen);
        m_encoding = QStringConverter::nameForEncoding(*chosen);
    }
}

Result<QByteArray> LogUnpacker::readRecoded(QIODevice& device, qint64 bytes)
{
    for (;;) {
        MQ_LET(inflated, readInflated(device, bytes));
        if (!inflated.isEmpty() && !std::exchange(m_hasText, true))
            chooseWideEncoding(inflated);
        if (inflated.isEmpty() || !m_wide)
            return std::move(inflated);
        const QString text = m_wide->decode(inflated);
        if (QByteArray recoded = m_toUtf8(text); !recoded.isEmpty())
            return recoded;
    }
}

Result<QByteArray> LogUnpacker::read(QIODevice& device, qint64 bytes)
{
    for (;;) {
        MQ_LET(recoded, readRecoded(device, bytes));
        if (!recoded.isEmpty() && !std::exchange(m_hasLines, true))
            m_capture = LogCapture::of(recoded);
        if (!m_capture)
            return std::move(recoded);
        if (recoded.isEmpty())
            return m_capture->settle();
        if (QByteArray lines = m_capture->feed(std::move(recoded)); !lines.isEmpty())
            return lines;
    }
}

Result<void> LogUnpacker::checkEnd() const
{
    if (m_gzip && !m_gzip->isWhole())
        return Error{ErrorCode::Malformed, Tr::tr("Its gzip data is cut off, so the last records are missing.")};
    return {};
}

} // namespace mqdesk
