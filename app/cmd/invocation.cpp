#include "app/cmd/invocation.h"

#include "app/common/terminal.h"
#include "base/bytesize.h"
#include "triage/sendcheck.h"

namespace mqdesk {

void Invocation::describeFlags(QCommandLineParser& parser)
{
    parser.addOptions({
        {u"b"_s, Tr::tr("The broker."), u"HOST:PORT"_s, u"localhost:7676"_s},
        {u"u"_s, Tr::tr("The user."), u"USER"_s, u"admin"_s},
        {u"passfile"_s, Tr::tr("A file with the line imq.imqcmd.password=…"), u"FILE"_s},
        {u"f"_s, Tr::tr("Do not ask for confirmation.")},
        {u"json"_s, Tr::tr("Print one JSON object a line.")},
        {u"t"_s, Tr::tr("From: the destination's type."), u"q|t"_s, u"q"_s},
        {u"n"_s, Tr::tr("From: the destination's name; mq.sys.dmq unless given."), u"NAME"_s},
        {u"archive"_s, Tr::tr("From: the local archive.")},
        {u"file"_s, Tr::tr("The export to read or write; for send msg, the body."), u"FILE"_s},
        {{u"id"_s, u"msgID"_s}, Tr::tr("Which: this message. May be repeated."), u"ID"_s},
        {u"selector"_s, Tr::tr("Which: those that a JMS selector picks."), u"EXPR"_s},
        {u"search"_s, Tr::tr("Which: those with these words in headers, properties or body."), u"TEXT"_s},
        {u"cause"_s, Tr::tr("Which: those of a key from list cause. May be repeated."), u"KEY"_s},
        {u"since"_s, Tr::tr("Which: those that died at or after an ISO 8601 time."), u"TIME"_s},
        {u"until"_s, Tr::tr("Which: those that died at or before it."), u"TIME"_s},
        {u"all"_s, Tr::tr("Which: all.")},
        {u"column"_s, Tr::tr("list msg: also show this property. May be repeated."), u"PROPERTY"_s},
        {u"to"_s, Tr::tr("Send to this queue, or to T:NAME for a topic, instead of the origin."), u"NAME"_s},
        {u"copy"_s, Tr::tr("Leave the originals where they are.")},
        {u"no-expiry"_s, Tr::tr("Give the copies no lifetime instead of their original one.")},
        {u"rate"_s, Tr::tr("At most this many messages a second."), u"N"_s},
        {u"override"_s, Tr::tr("Send what the check would hold back for: %1.").arg(hazardNames().join(u", ")),
         u"KIND"_s},
        {u"dry-run"_s, Tr::tr("Say what would happen, and change nothing.")},
        {u"body"_s, Tr::tr("send msg: the body."), u"TEXT"_s},
        {u"body-type"_s, Tr::tr("send msg: text, bytes, map, stream, object or none."), u"TYPE"_s, u"text"_s},
        {u"property"_s, Tr::tr("send msg: a property, such as region=eu or total:int=5. May be repeated."),
         u"NAME=VALUE"_s},
        {u"priority"_s, Tr::tr("send msg: from 0 to 9."), u"N"_s},
        {u"ttl"_s, Tr::tr("send msg: the lifetime in milliseconds."), u"MS"_s},
        {u"non-persistent"_s, Tr::tr("send msg: the broker need not store it.")},
        {u"count"_s, Tr::tr("send msg: how many."), u"N"_s},
    });
}

Result<qint64> Invocation::number(const QString& flag, qint64 absent, qint64 minimum, qint64 maximum) const
{
    if (!has(flag))
        return absent;
    if (const auto given = parseWholeNumber(value(flag)); given && *given >= minimum && *given <= maximum)
        return *given;
    return Error{ErrorCode::Invalid, Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                                         .arg(flag, QString::number(minimum), QString::number(maximum), value(flag))};
}

Result<QString> Invocation::password(const QString& user) const
{
    static const QString key = u"imq.imqcmd.password"_s;
    if (has(u"passfile"_s)) {
        MQ_LET(entries, readPropertiesFile(value(u"passfile"_s)));
        if (!entries.contains(key))
            return Error{ErrorCode::Invalid, Tr::tr("%1 has no line %2=…").arg(value(u"passfile"_s), key)};
        return entries.value(key);
    }
    if (!hasTerminal())
        return Error{
            ErrorCode::Invalid,
            Tr::tr("There is no terminal to ask for the password. Give -passfile FILE, with the line %1=…").arg(key)};
    return askPassword(Tr::tr("Password for %1:").arg(user));
}

Result<BrokerAccess> Invocation::access() const
{
    MQ_LET(endpoint, Endpoint::parse(value(u"b"_s)));
    MQ_LET(secret, password(value(u"u"_s)));
    return BrokerAccess{endpoint, value(u"u"_s), secret};
}

Result<std::unique_ptr<Workspace>> Invocation::workspace(bool needsBroker) const
{
    if (!needsBroker)
        return std::make_unique<Workspace>(std::nullopt, Archive::defaultPath());
    MQ_LET(broker, access());
    return std::make_unique<Workspace>(broker, Archive::defaultPath());
}

Result<DestinationKey> Invocation::destination() const
{
    const QString type = value(u"t"_s).toLower();
    if (type != u"q" && type != u"t")
        return Error{ErrorCode::Invalid, Tr::tr("-t takes q for a queue or t for a topic.")};
    return DestinationKey{type == u"q" ? DestinationType::Queue : DestinationType::Topic,
                          has(u"n"_s) ? value(u"n"_s) : DeadMessageQueueName};
}

Result<SourceRef> Invocation::source(bool fileIsSource) const
{
    const bool namesFile = fileIsSource && has(u"file"_s);
    if (int(namesFile) + int(has(u"archive"_s)) + int(has(u"n"_s)) > 1)
        return Error{ErrorCode::Invalid,
                     Tr::tr("Give only one of -n, --archive and --file as the place to read from.")};
    if (namesFile)
        return SourceRef::file(value(u"file"_s));
    if (has(u"archive"_s))
        return SourceRef::archive();
    MQ_LET(key, destination());
    if (!key.isQueue())
        return Error{ErrorCode::Invalid, Tr::tr("Only queues can be browsed, and %1 is a topic.").arg(key.name)};
    return SourceRef::queue(key.name);
}

Result<std::optional<DestinationKey>> Invocation::target() const
{
    if (!has(u"to"_s))
        return std::nullopt;
    const DestinationKey key = DestinationKey::parse(value(u"to"_s));
    if (key.name.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("--to needs a name.")};
    return key;
}

Result<EpochMs> Invocation::time(const QString& flag) const
{
    if (!has(flag))
        return 0;
    const QDateTime given = QDateTime::fromString(value(flag).trimmed().replace(u' ', u'T'), Qt::ISODateWithMs);
    if (!given.isValid())
        return Error{ErrorCode::Invalid,
                     Tr::tr("--%1 takes a time such as 2026-03-31T02:00, not “%2”.").arg(flag, value(flag))};
    return given.toMSecsSinceEpoch();
}

Result<Listing> Invocation::chosen(Workspace& workspace, const SourceRef& source, Which which) const
{
    MQ_LET(from, time(u"since"_s));
    MQ_LET(until, time(u"until"_s));
    const MessageQuery query{.text = value(u"search"_s).trimmed(),
                             .selector = value(u"selector"_s).trimmed(),
                             .from = from,
                             .until = until,
                             .causes = values(u"cause"_s),
                             .columns = values(u"column"_s)};
    QSet<MessageId> ids;
    for (const QString& text : values(u"id"_s)) {
        const auto id = MessageId::fromText(text.trimmed());
        if (!id)
            return Error{ErrorCode::Invalid, Tr::tr("“%1” is not a message id as list msg prints them.").arg(text)};
        ids.insert(*id);
    }
    // An empty variable in a script must not turn into "all".
    if ((has(u"search"_s) && SearchQuery(query.text).isEmpty()) || (has(u"selector"_s) && query.selector.isEmpty()))
        return Error{ErrorCode::Invalid,
                     Tr::tr("--search and --selector may not be empty. For every message, give --all.")};
    const bool narrows = query.filters() || !ids.isEmpty();
    if (narrows && has(u"all"_s))
        return Error{ErrorCode::Invalid, Tr::tr("--all cannot go with a flag that picks some messages.")};
    if (which == Which::Required && !narrows && !has(u"all"_s))
        return Error{ErrorCode::Invalid,
                     Tr::tr("Say which messages: --id, --selector, --search, --cause, --since, --until or --all.")};

    MQ_LET(listing, MessageIndex(source).list(workspace, query, m_cancel));
    for (const QString& key : query.causes) {
        if (std::ranges::find(listing.causes, key, &Cause::id) == listing.causes.end())
            return Error{ErrorCode::NotFound, Tr::tr("No such message has the cause %1. See list cause.").arg(key)};
    }
    if (!ids.isEmpty()) {
        std::erase_if(listing.rows, [&](const SummaryPtr& row) { return !ids.remove(row->id); });
        if (!ids.isEmpty())
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 holds no such message as %2.").arg(source.name, ids.cbegin()->text())};
    }
    return listing;
}

Result<void> Invocation::confirm(const QString& question) const
{
    if (has(u"f"_s) || askYesOrNo(question))
        return {};
    return Error{ErrorCode::Cancelled, Tr::tr("Nothing was changed. To go ahead without this question, give -f.")};
}

} // namespace mqdesk
