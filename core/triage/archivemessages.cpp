// The archive's messages, and the originals that jobs keep.

#include "index/summary.h"
#include "sql/rowchecksum.h"
#include "triage/archive.h"

namespace mqdesk {

namespace {

/// Covers the id too, so that a packet in another message's row is noticed.
qint64 messageChecksum(const MessageId& id, QByteArrayView packet)
{
    return rowChecksum({id.bytes(), packet});
}

/// Keeps a damaged row in the lists, where it can be inspected, exported and deleted. Bytes that are no packet any
/// more become the body of one.
Packet markedAsDamaged(const MessageId& id, const QByteArray& stored)
{
    const auto parsed = Packet::parse(stored);
    const bool isMessage = parsed && parsed->isMessage();
    PacketDraft draft = isMessage ? parsed->draft() : PacketDraft::message(BodyType::Bytes, {}, stored);
    if (!isMessage)
        draft.id = id;
    draft.properties.set(DamagedProperty, true);
    return draft.encode();
}

/// A browsed and a delivered copy differ in flags and items, so only the content counts.
bool hasSameContent(const Packet& one, const Packet& other)
{
    return one.id() == other.id() && one.type() == other.type() && one.rawBody() == other.rawBody()
           && one.destination() == other.destination() && one.properties().encode() == other.properties().encode();
}

} // namespace

/// Reads outside a transaction, since SQLite lets none write once it has met a damaged page.
Result<void> Archive::addChecksums()
{
    MQ_LET(isPending, m_database->number("SELECT value FROM settings WHERE name = 'checksums_pending'"));
    if (!isPending)
        return {};
    MQ_LET(all, ids());
    std::vector<std::pair<MessageId, qint64>> checksums;
    for (const MessageId& id : all) {
        (void)m_database->run("SELECT packet FROM messages WHERE id = ? AND checksum = -1", {id.bytes()},
                              [&](const SqlRow& row) { checksums.emplace_back(id, messageChecksum(id, row.blob(0))); });
    }
    MQ_TRY(changeEach(checksums, [&](const auto& row) {
        return m_database->run("UPDATE messages SET checksum = ? WHERE id = ? AND checksum = -1",
                               {row.second, row.first.bytes()});
    }));
    return m_database->run("DELETE FROM settings WHERE name = 'checksums_pending'");
}

Result<void> Archive::keep(const ArchiveOrigin& origin, Kind kind, const std::vector<Packet>& messages)
{
    const EpochMs now = SystemClock().now();
    const auto insert = [&](const MessageId& id, const Packet& message) -> Result<void> {
        MQ_TRY(m_database->run("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                               {id.bytes(), origin.broker, origin.queue, qint64(kind), now,
                                QByteArrayView(message.bytes()), messageChecksum(id, message.bytes())}));
        if (kind == Kind::Discarded)
            return {};
        // A job may have sent it on since the follower read it, too late to remove this copy.
        return m_database->run(
            "REPLACE INTO sends (scope, id, fresh_id) SELECT ?1, id, id FROM originals WHERE id = ?2",
            {RestoreScope, id.bytes()});
    };
    return changeEach(messages, [&](const Packet& message) -> Result<void> {
        for (MessageId id = message.id();; id = id.withTimestamp(id.timestamp() + 1)) {
            MQ_LET(existing, read(id));
            if (existing.isNull())
                return insert(id, message);
            // The retention counts from the discard, even if the message was followed long before.
            if (hasSameContent(existing, message))
                return kind == Kind::Discarded ? m_database->run(
                           "UPDATE messages SET kind = ?, archived = ? WHERE id = ?", {qint64(kind), now, id.bytes()})
                                               : Result<void>();
        }
    });
}

Result<void> Archive::keepOriginals(qint64 entry, const ArchiveOrigin& origin,
                                    const std::vector<std::pair<MessageId, Packet>>& messages)
{
    return m_database->transaction([&]() -> Result<void> {
        MQ_LET(limits, retention());
        if (!limits.keepsOriginals())
            return {};
        MQ_LET(start, m_database->number("SELECT max(position) FROM originals"));
        qint64 position = start;
        for (const auto& [id, message] : messages) {
            MQ_TRY(m_database->run("REPLACE INTO originals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                   {position += message.size(), entry, id.bytes(), origin.broker, origin.queue,
                                    SystemClock().now(), messageChecksum(id, message.bytes()),
                                    QByteArrayView(message.bytes())}));
        }
        return trimOriginals(limits.originalsBytes, start);
    });
}

Result<void> Archive::trimOriginals(qint64 bytes, qint64 spared)
{
    MQ_LET(end, m_database->number("SELECT max(position) FROM originals"));
    if (end <= bytes)
        return {};
    // The first one that ends at or after the limit begins before it.
    return m_database->run("DELETE FROM originals WHERE position <= "
                           "min(?2, (SELECT min(position) FROM originals WHERE position >= ?1)) "
                           "AND position - length(packet) < ?1",
                           {end - bytes, spared});
}

Result<void> Archive::removeOne(const MessageId& id)
{
    MQ_TRY(m_database->run("DELETE FROM sends WHERE scope = ? AND id = ?", {RestoreScope, id.bytes()}));
    return m_database->run("DELETE FROM messages WHERE id = ?", {id.bytes()});
}

Result<void> Archive::remove(const std::vector<MessageId>& ids, qint64 entry)
{
    return changeEach(ids, [&](const MessageId& id) {
        return entry == 0 ? removeOne(id)
                          : m_database->run("DELETE FROM originals WHERE id = ? AND entry = ?", {id.bytes(), entry});
    });
}

Result<void> Archive::removeCopies(const std::vector<Packet>& messages)
{
    return changeEach(messages, [&](const Packet& message) -> Result<void> {
        MQ_LET(copy, read(message.id()));
        if (copy.isNull())
            return {};
        // It may have died since it was archived, which changes its properties. Another message with its id stays.
        if (copy.destination() == message.destination() && copy.rawBody() == message.rawBody())
            return removeOne(message.id());
        return m_database->run("DELETE FROM sends WHERE scope = ? AND id = ?", {RestoreScope, message.id().bytes()});
    });
}

Result<std::vector<MessageId>> Archive::ids(qint64 entry)
{
    std::vector<MessageId> all;
    const auto collect = [&](const SqlRow& row) { all.push_back(idIn(row, 0)); };
    // The plus makes SQLite read the index of ids, which a damaged row does not harm.
    MQ_TRY(entry == 0
               ? m_database->run("SELECT id FROM messages ORDER BY +number", {}, collect)
               : m_database->run("SELECT id FROM originals WHERE entry = ? ORDER BY position", {entry}, collect));
    return all;
}

Result<Packet> Archive::read(const MessageId& id, qint64 entry)
{
    Packet message;
    const auto take = [&](const SqlRow& row) {
        const QByteArray stored = row.blob(0).toByteArray();
        const auto parsed = Packet::parse(stored);
        const bool isIntact = row.number(1) == -1 || row.number(1) == messageChecksum(id, stored);
        message = parsed && isIntact ? *parsed : markedAsDamaged(id, stored);
    };
    const Result<void> outcome =
        entry == 0 ? m_database->run("SELECT packet, checksum FROM messages WHERE id = ?", {id.bytes()}, take)
                   : m_database->run("SELECT packet, checksum FROM originals WHERE id = ? AND entry = ?",
                                     {id.bytes(), entry}, take);
    if (!outcome && outcome.error().code == ErrorCode::Malformed)
        return markedAsDamaged(id, {});
    MQ_TRY(outcome);
    return message;
}

bool Archive::hasSeenDead(const Packet& message)
{
    const EpochMs died = message.properties().number(DmqProperty::Timestamp);
    bool isSeen = false;
    (void)m_database->run(
        "SELECT packet FROM messages WHERE id = ?1 UNION ALL SELECT packet FROM originals WHERE id = ?1",
        {message.id().bytes()}, [&](const SqlRow& row) {
            const auto kept = Packet::parse(row.blob(0).toByteArray());
            const EpochMs diedThen = kept ? kept->properties().number(DmqProperty::Timestamp) : 0;
            isSeen |= diedThen != 0 && diedThen != died;
        });
    return isSeen;
}

Result<ArchiveOrigin> Archive::origin(const MessageId& id, qint64 entry)
{
    ArchiveOrigin found;
    const auto take = [&](const SqlRow& row) { found = {row.text(0), row.text(1)}; };
    const Result<void> outcome =
        entry == 0 ? m_database->run("SELECT broker, queue FROM messages WHERE id = ?", {id.bytes()}, take)
                   : m_database->run("SELECT broker, queue FROM originals WHERE id = ? AND entry = ?",
                                     {id.bytes(), entry}, take);
    if (!outcome && outcome.error().code != ErrorCode::Malformed)
        return outcome.error();
    return found;
}

} // namespace mqdesk
