#pragma once

#include "ui/shell/brokersession.h"

namespace mqdesk {

/// Something that the tree lists and the window can show.
struct Place
{
    enum class Kind {
        Broker,
        Destination,
        Archive,
        File,
        History,
        Originals,
        LogFile,
        Alerts,
        Everywhere,
        Rules,
        Trace
    };

    Kind kind = Kind::Broker;
    QPointer<BrokerSession> session; ///< Of a broker, its trace or a destination.
    DestinationKey destination;
    QString path;
    qint64 entry = 0; ///< Of the history, for originals.

    static Place of(BrokerSession* session) { return {Kind::Broker, session}; }
    static Place of(BrokerSession* session, const DestinationKey& key) { return {Kind::Destination, session, key}; }
    static Place deadMessagesOf(BrokerSession* session) { return of(session, DestinationKey::deadMessageQueue()); }

    bool isInArchiveFile() const { return kind == Kind::Archive || kind == Kind::Originals; }
    bool isEverywhere() const { return kind == Kind::Everywhere; }
    bool isBroker() const { return kind == Kind::Broker; }
    /// On a broker for which there is an administrator's account.
    bool isAdministered() const { return session && session->hasAdminAccount(); }
    bool isDestination() const { return kind == Kind::Destination; }
    bool isDeadMessageQueue() const { return isDestination() && destination.isDeadMessageQueue(); }
    const DestinationStatus* status() const
    {
        return isDestination() && session ? session->find(destination) : nullptr;
    }
    /// Absent where there are no messages to browse.
    std::optional<SourceRef> source() const
    {
        if (isDestination())
            return SourceRef::of(destination);
        if (kind == Kind::Trace)
            return SourceRef::trace();
        if (isEverywhere())
            return SourceRef::everywhere({});
        if (kind == Kind::Originals)
            return SourceRef::originals(entry);
        if (kind == Kind::Archive || kind == Kind::File)
            return kind == Kind::Archive ? SourceRef::archive() : SourceRef::file(path);
        return {};
    }

    bool operator==(const Place&) const = default;
};

} // namespace mqdesk
