#include "triage/sendrequest.h"

#include "message/body.h"

#include <QFileInfo>

namespace mqdesk {

QString SendRequest::action() const
{
    if (source.kind == SourceRef::Kind::Archive)
        return u"restore"_s;
    if (source.kind == SourceRef::Kind::File)
        return u"import"_s;
    return !takes() ? u"copy"_s : target ? u"move"_s : u"resend"_s;
}

QString SendRequest::journalScope(const QString& broker) const
{
    if (takes())
        return Archive::RestoreScope;
    const QString name = source.kind == SourceRef::Kind::File ? QFileInfo(source.name).absoluteFilePath() : source.name;
    return QStringList{action(), name, broker, target ? target->uid() : QString()}.join(u'\n');
}

Result<PacketDraft> SendRequest::copyOf(const Packet& message, const DestinationKey& to, const MessageId& freshId) const
{
    const Packet& content = edited.isNull() ? message : edited;
    MQ_LET(repaired, repair.isEmpty() ? Repair::Repaired{content} : repair.apply(content));
    PacketDraft copy = resendCopy(repaired.message, to, freshId, renewsLifetime);
    if (!rule.isEmpty())
        copy.properties.set(ResendProperty::Rule, rule);
    return copy;
}

PacketDraft resendCopy(const Packet& message, const DestinationKey& target, const MessageId& freshId,
                       bool renewsLifetime)
{
    PacketDraft copy = message.draft();
    copy.id = freshId;
    copy.consumerId = 0;
    copy.flags &= PacketFlag::Persistent | PacketFlag::Compressed;
    for (const Item item : {Item::ShownId, Item::Transaction, Item::Producer, Item::DeliveryCount})
        copy.items.remove(item);
    copy.setDestination(target);

    const EpochMs sent = message.id().timestamp();
    if (message.number(Item::DeliveryTime) <= std::max(sent, freshId.timestamp()))
        copy.items.remove(Item::DeliveryTime);
    const bool hadLifetime = sent > 0 && message.expiration() > sent;
    EpochMs expiration = 0;
    copy.expiration =
        renewsLifetime && hadLifetime && !qAddOverflow(freshId.timestamp(), message.expiration() - sent, &expiration)
            ? expiration
            : 0;

    // A body that a real broker has truncated would break the client that reads it.
    if (copy.body.isEmpty()) {
        copy.body = emptyBody(message.bodyType());
        copy.setFlag(PacketFlag::Compressed, false);
    }
    Properties& properties = copy.properties;
    const bool wasDead = properties.contains(DmqProperty::Reason);
    properties.removeWithPrefix(DmqProperty::Prefix);
    properties.remove(ResendProperty::Rule);
    if (!properties.contains(ResendProperty::OriginalId))
        properties.set(ResendProperty::OriginalId, message.id().text());
    if (wasDead)
        properties.set(ResendProperty::Count,
                       qint32(std::clamp<qint64>(properties.number(ResendProperty::Count), 0, 1'000'000) + 1));
    return copy;
}

} // namespace mqdesk
