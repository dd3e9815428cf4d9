#pragma once

#include "base/cancelflag.h"
#include "base/propertiesfile.h"
#include "serverlog/failure.h"

namespace mqdesk {

/// Follows the `server.log`s of GlassFish or Payara, with their rotated files, and keeps the messages that their
/// resource adapters gave up. For one thread.
class ServerLogs
{
public:
    /// Files that are parts of one log count as one server.
    explicit ServerLogs(const QStringList& paths = {});
    ServerLogs(ServerLogs&& other) noexcept;
    ServerLogs& operator=(ServerLogs&& other) noexcept;
    ~ServerLogs();

    /// Reads what the files have gained, and says whether there are new failures. Fails only by a cancel.
    Result<bool> readOn(const CancelFlag& cancel);
    std::vector<const ServerFailures*> servers() const;
    /// One for each file that could not be read to its end.
    QStringList problems() const;

private:
    class Reader;
    std::vector<std::unique_ptr<Reader>> m_readers;
    bool m_hasNews = false; ///< Outlasts a cancel.
};

/// The log of the server that a broker on this machine runs inside or was started by; empty if there is none.
QString serverLogBeside(const Settings& brokerProperties);

} // namespace mqdesk
