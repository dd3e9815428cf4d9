#pragma once

#include "client/adminclient.h"
#include "client/messageclient.h"
#include "content/messagefile.h"
#include "triage/archive.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// Names a place that holds messages.
struct SourceRef
{
    enum class Kind { Queue, Archive, File };

    Kind kind = Kind::Queue;
    QString name; ///< Of the queue, or the path of the export.

    static SourceRef queue(const QString& name) { return {Kind::Queue, name}; }
    static SourceRef archive() { return {Kind::Archive, u"archive"_s}; }
    static SourceRef file(const QString& path) { return {Kind::File, path}; }

    bool isQueue() const { return kind == Kind::Queue; }
    DestinationKey key() const { return DestinationKey::queue(name); }
    bool operator==(const SourceRef&) const = default;
};

/// One thread's way to a broker, the archive and export files. Each is opened on first use, and a broken connection
/// is replaced on the next, so a pointer from here is good only until the same call is made again.
class Workspace
{
public:
    using Visitor = std::function<Result<void>(const MessageId& id, const Packet& message)>;

    /// Without `access` only the archive and files can be read. `abort` ends every wait for the broker.
    Workspace(std::optional<BrokerAccess> access, QString archivePath, CancelFlag abort = {});

    Result<AdminClient*> admin();
    Result<MessageClient*> messages();
    Result<Archive*> archive();
    const std::optional<BrokerAccess>& access() const { return m_access; }
    /// Empty without a broker.
    QString brokerName() const { return m_access ? m_access->endpoint.text() : QString(); }

    Result<std::vector<MessageId>> ids(const SourceRef& source);
    /// Visits those that still exist. In the archive and in files `id` may differ from the message's own.
    Result<void> read(const SourceRef& source, const std::vector<MessageId>& ids, const Visitor& visit);
    /// Null if it is gone.
    Result<Packet> read(const SourceRef& source, const MessageId& id);

    /// Enters a change in the history before it is made. Returns the entry's number. A read-only connection fails here.
    Result<qint64> beginHistory(const QString& action, const QString& subject, const std::vector<MessageId>& ids = {});
    /// The same for an event that changes no broker, so on a read-only connection too.
    Result<qint64> beginEvent(const QString& action, const QString& subject, const std::vector<MessageId>& ids = {});
    /// If this fails the entry reads as interrupted; the caller has the true report all the same.
    void finishHistory(qint64 entry, const JobReport& report);
    /// Makes a change to the broker, and enters it and its result in the history.
    Result<void> administer(const QString& action, const QString& subject,
                            const std::function<Result<void>(AdminClient&)>& change);

private:
    template <typename Client>
    Result<Client*> connected(std::unique_ptr<Client>& client);
    Result<ExportFile*> file(const QString& path);

    std::optional<BrokerAccess> m_access;
    QString m_archivePath;
    CancelFlag m_abort;
    std::unique_ptr<AdminClient> m_admin;
    std::unique_ptr<MessageClient> m_messages;
    std::unique_ptr<Archive> m_archive;
    QString m_filePath;
    std::unique_ptr<ExportFile> m_file;
};

/// `name=value` for each, as the history shows a change of properties.
QString settingsText(const Settings& settings);

} // namespace mqdesk
