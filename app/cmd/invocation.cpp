#include "app/cmd/invocation.h"

#include "app/cmd/flags.h"
#include "app/common/terminal.h"
#include "base/bytesize.h"
#include "fields/fieldquery.h"
#include "triage/hazard.h"

#include <iostream>

namespace mqdesk {

Result<void> Invocation::checkOutput() const
{
    if (std::cout || has(u"s"_s))
        return {};
    return Error{ErrorCode::Io, Tr::tr("Cannot write to standard output.")};
}

Result<qint64> Invocation::number(const QString& flag, qint64 absent, qint64 minimum, qint64 maximum) const
{
    if (!has(flag))
        return absent;
    if (const auto given = parseWholeNumber(value(flag)); given && *given >= minimum && *given <= maximum)
        return *given;
    return Error{ErrorCode::Invalid,
                 Tr::tr("%1 takes a whole number from %2 to %3, not “%4”.")
                     .arg(flagSpelling(flag), QString::number(minimum), QString::number(maximum), value(flag))};
}

std::unique_ptr<AdminContext> contextOn(const std::optional<BrokerAccess>& access)
{
    auto context = std::make_unique<AdminContext>(access, Archive::defaultPath());
    context->warn = printWarning;
    return context;
}

Result<std::unique_ptr<AdminContext>> Invocation::context(bool needsBroker) const
{
    if (!needsBroker)
        return contextOn({});
    MQ_LET(broker, access());
    return contextOn(broker);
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
    if (int(namesFile) + int(has(u"archive"_s)) + int(has(u"history"_s)) + int(has(u"trace"_s))
            + int(has(u"n"_s) || has(u"held"_s))
        > 1)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("Give only one of -n, --archive, --history, --trace and --file as the place to read from.")};
    if (namesFile)
        return SourceRef::file(value(u"file"_s));
    if (has(u"archive"_s))
        return SourceRef::archive();
    if (has(u"trace"_s))
        return SourceRef::trace();
    if (has(u"history"_s)) {
        MQ_LET(entry, number(u"history"_s, 0, 1, std::numeric_limits<qint32>::max()));
        return SourceRef::originals(entry);
    }
    MQ_LET(key, destination());
    return has(u"held"_s) ? SourceRef::held(key) : SourceRef::of(key);
}

Result<QString> Invocation::requiredFile() const
{
    if (value(u"file"_s).isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Name the file with --file.")};
    return value(u"file"_s);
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

Result<MessageQuery> Invocation::query() const
{
    MQ_LET(from, time(u"since"_s));
    MQ_LET(until, time(u"until"_s));
    const MessageQuery query{.text = value(u"search"_s).trimmed(),
                             .selector = value(u"selector"_s).trimmed(),
                             .where = value(u"where"_s).trimmed(),
                             .from = from,
                             .until = until,
                             .causes = values(u"cause"_s),
                             .columns = values(u"column"_s),
                             .serverLogs = values(u"app-log"_s)};
    // An empty variable in a script must not turn into "all".
    if ((has(u"search"_s) && SearchQuery(query.text).isEmpty()) || (has(u"selector"_s) && query.selector.isEmpty())
        || (has(u"where"_s) && query.where.isEmpty()))
        return Error{ErrorCode::Invalid,
                     Tr::tr("--search, --selector and --where may not be empty. For every message, give --all.")};
    MQ_TRY(FieldQuery::parse(query.where));
    // Any other column may be a property with an odd name.
    for (const QString& column : query.columns) {
        if (column.startsWith(u"body.") || column.startsWith(u"body["))
            MQ_TRY(Field::parse(column));
    }
    return query;
}

Result<Listing> Invocation::pick(AdminContext& context, MessageIndex& index, Which which) const
{
    const SourceRef& source = index.source();
    MQ_LET(query, this->query());
    MQ_LET(limit, number(u"limit"_s, std::numeric_limits<qint64>::max(), 1, std::numeric_limits<qint32>::max()));
    QSet<MessageId> ids;
    for (const QString& text : values(u"id"_s)) {
        const auto id = MessageId::fromText(text.trimmed());
        if (!id)
            return Error{ErrorCode::Invalid, Tr::tr("“%1” is not a message id as list msg prints them.").arg(text)};
        ids.insert(*id);
    }
    const bool narrows = query.filters() || !ids.isEmpty();
    if (narrows && has(u"all"_s))
        return Error{ErrorCode::Invalid, Tr::tr("--all cannot go with a flag that picks some messages.")};
    if (which == Which::Required && !narrows && !has(u"all"_s) && !has(u"limit"_s))
        return Error{
            ErrorCode::Invalid,
            Tr::tr("Say which messages: --id, --where, --selector, --search, --cause, --since, --until or --all.")};

    MQ_LET(listing, index.list(context, query, m_cancel));
    if (!listing.logProblem.isEmpty())
        return Error{ErrorCode::Io, listing.logProblem};
    std::ranges::for_each(listing.hints, printWarning);
    if (source.kind == SourceRef::Kind::Originals && listing.total == 0)
        return Error{ErrorCode::NotFound,
                     Tr::tr("No originals are kept for %1. See list history, and query retention.").arg(source.name)};
    for (const QString& key : query.causes) {
        if (std::ranges::find(listing.causes, key, &Cause::id) == listing.causes.end())
            return Error{ErrorCode::NotFound, Tr::tr("No such message has the cause %1. See list cause.").arg(key)};
    }
    if (!ids.isEmpty()) {
        std::erase_if(listing.rows, [&](const SummaryPtr& row) { return !ids.remove(row->id); });
        if (!ids.isEmpty() && source.kind == SourceRef::Kind::Everywhere)
            return Error{
                ErrorCode::NotFound,
                (Tr::tr("%1 was not found.").arg(ids.cbegin()->text()) + u'\n' + listing.sourceProblem).trimmed()};
        if (!ids.isEmpty())
            return Error{ErrorCode::NotFound,
                         Tr::tr("%1 holds no such message as %2.").arg(source.name, ids.cbegin()->text())};
    }
    listing.rows.resize(std::min<qint64>(limit, std::ssize(listing.rows)));
    return listing;
}

Result<Listing> Invocation::chosen(AdminContext& context, MessageIndex& index, Which which) const
{
    MQ_LET(listing, pick(context, index, which));
    if (!listing.selectorProblem.isEmpty())
        printWarning(listing.selectorProblem);
    if (index.source().isView() && !listing.sourceProblem.isEmpty())
        printWarning(listing.sourceProblem);
    for (const SummaryPtr& row : listing.rows) {
        if (row->isRevived)
            printWarning(u"%1: %2"_s.arg(row->id.text(), hazardText(Hazard::Revived)));
    }
    const auto damaged = int(std::ranges::count_if(listing.rows, [](const SummaryPtr& row) { return row->isDamaged; }));
    if (damaged > 0)
        printWarning(Tr::tr("Damaged in the archive: %Ln message(s), marked with the property %1.", nullptr, damaged)
                         .arg(DamagedProperty));
    return listing;
}

Result<Listing> Invocation::chosenToChange(AdminContext& context, const SourceRef& source, Which which) const
{
    if (source.kind == SourceRef::Kind::Held && !has(u"copy"_s) && name() != u"replay msg")
        return Error{ErrorCode::Invalid,
                     Tr::tr("Messages can be copied from %1, but not taken: it is a topic or a temporary queue.")
                         .arg(source.name)};
    MessageIndex index(source);
    MQ_LET(listing, pick(context, index, which));
    if (!listing.selectorProblem.isEmpty())
        return Error{ErrorCode::Invalid, listing.selectorProblem};
    return listing;
}

Result<void> Invocation::confirm(const QString& question) const
{
    if (has(u"f"_s) || askYesOrNo(oneLine(question, question.size())))
        return {};
    return Error{ErrorCode::Cancelled, Tr::tr("Nothing was changed. To go ahead without this question, give -f.")};
}

} // namespace mqdesk
