#pragma once

#include "base/result.h"
#include "log/logcapture.h"

#include <QIODevice>
#include <QStringDecoder>

#include <memory>
#include <optional>

namespace mqdesk {

/// Turns what a log file holds into bytes in which ASCII is ASCII: it inflates gzip, recodes UTF-16 as UTF-8,
/// and undoes a `LogCapture`.
class LogUnpacker
{
public:
    /// `encoding` is empty to guess.
    explicit LogUnpacker(QByteArray encoding = {});
    LogUnpacker(LogUnpacker&& other) noexcept;
    LogUnpacker& operator=(LogUnpacker&& other) noexcept;
    ~LogUnpacker();

    /// About `bytes` more, from the device's position. Empty once the device has nothing more for now.
    Result<QByteArray> read(QIODevice& device, qint64 bytes);
    /// Fails if the input may not end here.
    Result<void> checkEnd() const;

    /// Whether what comes out differs from what the file holds.
    bool converts() const { return m_gzip || m_wide || m_capture; }
    /// Empty unless the text is recoded.
    QByteArray wideEncoding() const { return m_wide ? m_encoding : QByteArray(); }

private:
    class Gunzip;

    Result<QByteArray> readInflated(QIODevice& device, qint64 bytes);
    Result<QByteArray> readRecoded(QIODevice& device, qint64 bytes);
    void chooseWideEncoding(const QByteArray& start);

    QByteArray m_encoding;
    bool m_hasRead = false;
    bool m_hasText = false;
    bool m_hasLines = false;
    std::optional<LogCapture> m_capture;
    std::unique_ptr<Gunzip> m_gzip;
    std::optional<QStringDecoder> m_wide;
    QStringEncoder m_toUtf8{QStringConverter::Utf8};
};

} // namespace mqdesk
