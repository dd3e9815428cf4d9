#pragma once

#include "content/messagefile.h"
#include "openmq/adminclient.h"
#include "openmq/messageclient.h"
#include "triage/archive.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// Names a place that holds messages.
struct SourceRef
{
    enum class Kind { Queue, Archive, Originals, File };

    Kind kind = Kind::Queue;
    QString name;     ///< Of the queue, or the path of the export.
    qint64 entry = 0; ///< Of the history, for originals.

    static SourceRef queue(const QString& name) { return {Kind::Queue, name}; }
    static SourceRef archive() { return {Kind::Archive, u"archive"_s}; }
    static SourceRef originals(qint64 entry) { return {Kind::Originals, u"history #%1"_s.arg(entry), entry}; }
    static SourceRef file(const QString& path) { return {Kind::File, path}; }

    bool isQueue() const { return kind == Kind::Queue; }
    bool isDeadMessageQueue() const { return isQueue() && key().isDeadMessageQueue(); }
    bool isInArchiveFile() const { return kind == Kind::Archive || kind == Kind::Originals; }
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
    /// Whether its file exists. Looking creates none.
    bool hasArchive() const;
    /// Closes all that is open.
    void disconnect();
    const std::optional<BrokerAccess>& access() const { return m_access; }
    const CancelFlag& abort() const { return m_abort; }
    /// Empty without a broker.
    QString brokerName() const { return m_access ? m_access->endpoint.text() : QString(); }

    Result<std::vector<MessageId>> ids(const SourceRef& source);
    /// Visits those that still exist. In the archive and in files `id` may differ from the message's own.
    Result<void> read(const SourceRef& source, const std::vector<MessageId>& ids, const Visitor& visit);
    /// Null if it is gone.
    Result<Packet> read(const SourceRef& source, const MessageId& id);

    /// Gets what the user should know of a change that went ahead all the same.
    void onWarning(std::function<void(const QString&)> warn) { m_warn = std::move(warn); }

    /// Enters a job in the history before it begins. Returns the entry's number. A read-only connection fails here.
    Result<qint64> beginHistory(const QString& action, const QString& subject, const std::vector<MessageId>& ids);
    /// The same for a change to `count` things that needs nothing else of the archive. A damaged one does not stop it:
    /// then there is a warning, and the number is 0.
    Result<qint64> beginChange(const QString& action, const QString& subject, qint64 count = 0);
    /// For an event that changes no broker, so on a read-only connection too.
    Result<qint64> beginEvent(const QString& action, const QString& subject, qint64 count = 0,
                              const QStringList& details = {});
    /// If this fails the entry reads as interrupted; the caller has the true outcome all the same.
    void finishHistory(qint64 entry, const HistoryResult& result, const QStringList& details = {});
    void finishHistory(qint64 entry, const JobReport& report);
    /// Makes a change to the broker, and enters it and its result in the history.
    Result<void> administer(const QString& action, const QString& subject,
                            const std::function<Result<void>(AdminClient&)>& change);

private:
    template <typename Client>
    Result<Client*> connected(std::unique_ptr<Client>& client);
    Result<ExportFile*> file(const QString& path);
    Result<void> readQueue(const SourceRef& queue, std::vector<MessageId> ids, const Visitor& visit);

    std::optional<BrokerAccess> m_access;
    QString m_archivePath;
    CancelFlag m_abort;
    std::function<void(const QString&)> m_warn;
    std::unique_ptr<AdminClient> m_admin;
    std::unique_ptr<MessageClient> m_messages;
    std::unique_ptr<Archive> m_archive;
    QString m_filePath;
    std::unique_ptr<ExportFile> m_file;
};

/// `name=value` for each, as the history shows a change of properties.
QString settingsText(const Settings& settings);

} // namespace mqdesk
