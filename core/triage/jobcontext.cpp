#include "triage/jobcontext.h"

#include "content/messagefile.h"
#include "source/mergedsource.h"

#include <QFile>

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

class FileSource final : public LocalSource
{
public:
    FileSource(std::unique_ptr<ExportFile> file, CancelFlag abort)
        : LocalSource(std::move(abort)), m_file(std::move(file))
    {
    }
    Result<std::vector<MessageId>> ids() override { return m_file->ids(); }

private:
    Result<Packet> readOne(const MessageId& id) override { return m_file->read(id); }

    std::unique_ptr<ExportFile> m_file;
};

class ArchiveSource final : public LocalSource
{
public:
    ArchiveSource(Archive& archive, qint64 entry, CancelFlag abort)
        : LocalSource(std::move(abort)), m_archive(archive), m_entry(entry)
    {
    }
    Result<std::vector<MessageId>> ids() override { return m_archive.ids(m_entry); }
    Result<QString> brokerOf(const MessageId& id) override
    {
        MQ_LET(origin, m_archive.origin(id, m_entry));
        return origin.broker;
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
    if (source.isQueue()) {
        MQ_LET(own, broker());
        return own->queue(source.name);
    }
    if (source.isInArchiveFile()) {
        MQ_LET(kept, archive());
        return std::make_shared<ArchiveSource>(*kept, source.entry, m_abort);
    }
    if (m_kept.first != source && source.kind == SourceRef::Kind::File) {
        MQ_LET(file, ExportFile::open(source.name));
        m_kept = {source, std::make_shared<FileSource>(std::move(file), m_abort)};
    } else if (m_kept.first != source) {
        std::vector<MergedSource::Part> parts;
        for (const auto& [name, member] : source.members)
            parts.push_back({name, brokerAt(member).queue(source.name)});
        m_kept = {source, std::make_shared<MergedSource>(std::move(parts))};
    }
    return m_kept.second;
}

/// Reading a queue needs no archive, and creates none.
bool JobContext::hasSeenDead(const Packet& message)
{
    if (!m_archive && !m_isArchiveUnreadable && QFile::exists(m_archivePath))
        m_isArchiveUnreadable = !archive();
    return m_archive && m_archive->hasSeenDead(message);
}

void JobContext::disconnect()
{
    m_kept = {};
    m_archive.reset();
}

} // namespace mqdesk
