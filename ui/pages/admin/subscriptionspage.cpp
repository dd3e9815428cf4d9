#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

Result<TableListing> subscriptionListing(AdminClient& admin)
{
    MQ_LET(durables, admin.durables());
    TableListing listing;
    for (const DurableStatus& durable : durables) {
        const bool isShared = durable.isShared || durable.isJmsShared;
        const QString kind = !durable.isDurable ? Tr::tr("Shared, not durable")
                             : isShared         ? Tr::tr("Durable, shared")
                                                : Tr::tr("Durable");
        listing.rows.push_back({QStringList{durable.topic, durable.name, durable.clientId, kind}.join(u'\n'),
                                {{durable.name},
                                 {durable.clientId},
                                 {durable.topic},
                                 durable.backlog ? TableCell::count(*durable.backlog) : TableCell{Tr::tr("unknown")},
                                 {durable.isActive ? Tr::tr("Active") : Tr::tr("No consumer")},
                                 {kind},
                                 {durable.selector}},
                                durable});
        if (!durable.backlog)
            listing.note = Tr::tr("This broker fails to list a topic's subscriptions while one of them is active, as "
                                  "Open MQ does when its cluster service is off. Those come from the topic's consumers "
                                  "instead, without their backlog; Destinations shows what the topic holds in all.");
    }
    std::ranges::sort(listing.rows, std::less(), &TableRow::key);
    return listing;
}

QString subscriptionSubject(const DurableStatus& durable)
{
    return durable.clientId.isEmpty() ? durable.name : u"%1 (%2)"_s.arg(durable.name, durable.clientId);
}

void proposePurgingSubscription(TablePage& page, const DurableStatus& durable)
{
    const QString subject = subscriptionSubject(durable);
    page.propose(
        (durable.backlog
             ? Tr::tr("Purge %Ln message(s) from the subscription %1 on %2?", nullptr, int(*durable.backlog))
             : Tr::tr("Purge the backlog of the subscription %1 on %2?"))
            .arg(subject, page.session()->name()),
        Tr::tr("This subscriber will never get them, nor any that arrive before you confirm. They do not go to the "
               "dead message queue. Other subscriptions keep theirs."),
        Tr::tr("&Purge"), {u"purge dur"_s, subject, Tr::tr("Purged %1.").arg(subject), [durable](AdminClient& admin) {
                               return admin.purgeDurable(durable.name, durable.clientId);
                           }});
}

void proposeDestroyingSubscription(TablePage& page, const DurableStatus& durable)
{
    const QString subject = subscriptionSubject(durable);
    QString consequence = Tr::tr("Its backlog will be gone for good, and it collects nothing more from %1 until the "
                                 "application subscribes again.")
                              .arg(durable.topic);
    if (durable.isActive)
        consequence += u' ' + Tr::tr("A broker may refuse while the subscription has a consumer.");
    page.propose(Tr::tr("Destroy the subscription %1 on %2?").arg(subject, page.session()->name()), consequence,
                 Tr::tr("D&estroy"),
                 {u"destroy dur"_s, subject, Tr::tr("Destroyed %1.").arg(subject),
                  [durable](AdminClient& admin) { return admin.destroyDurable(durable.name, durable.clientId); }});
}

} // namespace

TablePage* newSubscriptionsPage(Shell& shell)
{
    auto* page = new TablePage(
        shell, {.showAction = "showSubscriptions",
                .tab = Shell::Tab::Subscriptions,
                .title = Tr::tr("Durable Subscriptions"),
                .columns = {{Tr::tr("Name")},
                            {Tr::tr("Client id")},
                            {Tr::tr("Topic")},
                            {Tr::tr("Backlog"), true, Tr::tr("Messages that wait for this subscriber")},
                            {Tr::tr("State")},
                            {Tr::tr("Kind")},
                            {Tr::tr("Selector")}},
                .emptyTitle = Tr::tr("No durable subscriptions"),
                .emptyText = Tr::tr("An application makes one to have a topic keep its messages while it is away."),
                .prepareLoader = adminLoader(subscriptionListing)});
    page->addRowCommand(
        "purgeSubscription", Tr::tr("&Purge…"),
        [](const DurableStatus& durable) { return durable.isDurable && durable.backlog != 0; },
        proposePurgingSubscription);
    page->addRowCommand(
        "destroySubscription", Tr::tr("&Destroy…"), [](const DurableStatus& durable) { return durable.isDurable; },
        proposeDestroyingSubscription);
    return page;
}

} // namespace mqdesk
