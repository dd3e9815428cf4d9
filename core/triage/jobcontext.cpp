#include "triage/jobcontext.h"

#include "content/messagefile.h"
#include "source/mergedsource.h"

#include <QFile>
#include <atomic>

namespace mqdesk {

namespace {

/// A source on this machine, which is read one message at a time.
class LocalSource : public MessageSource
{
public:
    explicit LocalSource(CancelFlag abort) : m_abort(std::move(abort)) {}

    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) final
    {
        for (const MessageId& id : ids) {
            MQ_TRY(m_abort.check());
            MQ_LET(message, readOne(id));
            if (!message.isNull())
                MQ_TRY(visit(id, message));
        }
        return {};
    }

private:
    virtual Result<Packet> readOne(const MessageId& id) = 0;

    CancelFlag m_abort;
};

/// A reader of changes gets the messages as they are checked, so that each is parsed once. Any other waits for the end.
class FileSource final : public LocalSource
{
public:
    FileSource(QString path, CancelFlag abort) : LocalSource(std::move(abort)), m_path(std::move(path)) {}

    Result<std::vector<MessageId>> ids() override
    {
        while (!m_file || !m_file->isChecked())
            MQ_TRY(readOn());
        return m_file->ids();
    }

    Result<QueueChanges> changes(ChangeTracker& tracker) override
    {
        // A reader's `run` says which opening of the file it has followed, and `newest` how far.
        ChangeCursor& cursor = tracker.request.cursor;
        if (!m_file || (cursor.run == m_run && cursor.newest == std::ssize(m_file->ids())))
            MQ_TRY(readOn());
        const std::vector<MessageId>& all = m_file->ids();
        const bool startsOver = std::exchange(cursor.run, m_run) != m_run;
        QueueChanges page{.startsOver = startsOver,
                          .arrivals = {all.begin() + (startsOver ? 0 : cursor.newest), all.end()},
                          .total = std::ssize(all)};
        page.cursor = cursor = {m_run, m_file->isChecked() ? 0 : 1, std::ssize(all)};
        return page;
    }

private:
    Result<void> readOn()
    {
        static std::atomic<qint64> lastRun = 0;
        if (!m_file) {
            MQ_LET(file, ExportFile::start(m_path));
            m_file = std::move(file);
            m_run = ++lastRun;
        }
        const Result<void> outcome = m_file->readOn();
        if (!outcome)
            m_file.reset();
        return outcome;
    }

    Result<Packet> readOne(const MessageId& id) override
    {
        if (!m_file || (!m_file->isChecked() && !m_file->holds(id)))
            MQ_TRY(ids());
        return m_file->read(id);
    }

    QString m_path;
    std::unique_ptr<ExportFile> m_file;
    qint64 m_run = 0;
};

class ArchiveSource final : public LocalSource
{
public:
    ArchiveSource(Archive& archive, qint64 entry, CancelFlag abort)
        : LocalSource(std::move(abort)), m_archive(archive), m_entry(entry)
    {
    }
    Result<std::vector<MessageId>> ids() override { return m_archive.ids(m_entry); }
    Result<Whereabouts> whereIs(const MessageId& id) override
    {
        MQ_LET(origin, m_archive.origin(id, m_entry));
        return Whereabouts{origin.broker};
    }

private:
    Result<Packet> readOne(const MessageId& id) override { return m_archive.read(id, m_entry); }

    Archive& m_archive;
    qint64 m_entry;
};

} // namespace

Result<MessageBroker*> JobContext::broker()
{
    if (!m_access)
        return Error{ErrorCode::Unavailable, Tr::tr("No broker is connected.")};
    return &brokerAt(*m_access);
}

Result<Archive*> JobContext::archive()
{
    if (!m_archive) {
        MQ_LET(opened, Archive::open(m_archivePath));
        m_archive = std::move(opened);
    }
    return m_archive.get();
}

Result<std::shared_ptr<MessageSource>> JobContext::open(const SourceRef& source)
{
    m_isArchiveUnreadable = false;
    if (source.watch)
        return source.watch;
    if (source.isOnBroker()) {
        MQ_LET(own, broker());
        return source.isQueue()                        ? own->queue(source.name)
               : source.kind == SourceRef::Kind::Trace ? own->trace()
                                                       : own->held(source.key());
    }
    if (source.isInArchiveFile()) {
        MQ_LET(kept, archive());
        return std::make_shared<ArchiveSource>(*kept, source.entry, m_abort);
    }
    if (m_kept.first != source && source.kind == SourceRef::Kind::File) {
        m_kept = {source, std::make_shared<FileSource>(source.name, m_abort)};
    } else if (m_kept.first != source && source.kind == SourceRef::Kind::Everywhere) {
        m_kept = {source, everywhere(source.members)};
    } else if (m_kept.first != source) {
        std::vector<MergedSource::Part> parts;
        for (const auto& [name, member] : source.members)
            parts.push_back({{name}, brokerAt(member).queue(source.name)});
        m_kept = {source, std::make_shared<MergedSource>(std::move(parts))};
    }
    return m_kept.second;
}

/// Where a message is now comes before where it was.
std::shared_ptr<MessageSource> JobContext::everywhere(const SourceRef::Members& members)
{
    std::vector<MergedSource::Part> parts;
    const auto addProblem = [&](const QString& broker, const QString& place, const QString& problem) {
        parts.push_back({.where = {broker, place}, .problem = problem});
    };
    for (const auto& [name, access] : members) {
        MessageBroker& member = brokerAt(access);
        const auto destinations = member.destinations();
        if (!destinations) {
            parts.push_back({{name, DeadMessageQueueName}, member.queue(DeadMessageQueueName)});
            addProblem(name, u"*"_s, destinations.error().message);
            continue;
        }
        for (const DestinationStatus& status : *destinations) {
            const DestinationKey& key = status.key;
            const bool isBrowsed = SourceRef::of(key).isQueue();
            if (status.messages > 0 && isBrowsed)
                parts.push_back({{name, key.name}, member.queue(key.name)});
            if (isBrowsed ? status.uncommitted + status.delayed > 0 : status.messages > 0 && !isOwnReplyQueue(key))
                parts.push_back({{name, key.isQueue() ? key.name : key.uid()}, member.held(key)});
        }
    }
    if (!hasArchive())
        return std::make_shared<MergedSource>(std::move(parts), true);
    const auto kept = archive();
    const auto entries = kept ? (*kept)->history() : kept.error();
    if (entries) {
        parts.push_back({{{}, SourceRef::archive().name}, std::make_shared<ArchiveSource>(**kept, 0, m_abort)});
        for (const HistoryEntry& entry : *entries) {
            if (entry.originals > 0)
                parts.push_back({{{}, SourceRef::originals(entry.number).name},
                                 std::make_shared<ArchiveSource>(**kept, entry.number, m_abort)});
        }
    } else {
        addProblem({}, SourceRef::archive().name, entries.error().message);
    }
    return std::make_shared<MergedSource>(std::move(parts), true);
}

/// Reading a queue needs no archive, and creates none.
bool JobContext::hasSeenDead(const Packet& message)
{
    if (!m_archive && !m_isArchiveUnreadable && hasArchive())
        m_isArchiveUnreadable = !archive();
    return m_archive && m_archive->hasSeenDead(message);
}

void JobContext::disconnect()
{
    m_kept = {};
    m_archive.reset();
}

} // namespace mqdesk
