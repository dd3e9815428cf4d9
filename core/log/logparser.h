#pragma once

#include "base/result.h"
#include "log/logscanner.h"

#include <vector>

namespace mqdesk {

/// Turns the bytes of a log into records, as they arrive. A record waits until nothing more can belong to it. Text
/// outside any record comes out line by line, so nothing is dropped.
class LogParser
{
public:
    LogParser() = default;
    explicit LogParser(const LogOptions& options) : m_scanner(options) {}

    /// Takes what `LogUnpacker` gives, which for most logs is the file's own bytes.
    std::vector<LogRecord> feed(const QByteArray& bytes) { return parse(bytes, Release::Closed); }
    /// For when the writer has paused: the waiting record, unless it is half written.
    std::vector<LogRecord> settle() { return parse({}, Release::Whole); }
    /// For the end of the input: whatever waits.
    std::vector<LogRecord> finish() { return parse({}, Release::All); }

    const std::vector<LogZone>& zones() const { return m_scanner.clock().zones(); }
    const QByteArray& encoding() const { return m_scanner.charset().encoding(); }

private:
    enum class Release { Closed, Whole, All };

    std::vector<LogRecord> parse(const QByteArray& bytes, Release release);

    LogScanner m_scanner;
    QByteArray m_pending;
};

} // namespace mqdesk
