// What a test can tell the built-in broker, for trying it by hand: faults, time and clearing.

#include "base/duration.h"
#include "schema/brokerschema.h"
#include "ui/pages/admin/adminpages.h"
#include "ui/pages/admin/fieldsdialog.h"
#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

Result<TableListing> faultListing(AdminClient& admin)
{
    MQ_LET(properties, admin.brokerProperties());
    TableListing listing;
    for (const Fault& fault : Fault::listedIn(properties))
        listing.rows.emplace_back(QString::number(fault.number),
                                  std::vector<TableCell>{TableCell::count(fault.number), {fault.description()}}, fault);
    return listing;
}

void askForFault(TablePage& page)
{
    const auto check = [](const Settings& typed) -> Result<QString> {
        MQ_LET(fault, Fault::fromSettings(typed));
        return fault.description() + u'\n' + Tr::tr("It never affects an administrator's connection.");
    };
    const auto apply = [&page](const Settings& typed) {
        const Fault fault = *Fault::fromSettings(typed);
        page.make({u"create fault"_s, fault.line(), Tr::tr("Done."), [fault](AdminClient& admin) -> Result<void> {
                       MQ_TRY(admin.createFault(fault));
                       return {};
                   }});
    };
    openFieldsDialog(
        {Tr::tr("New Fault on %1").arg(page.session()->name()),
         {{u"on"_s,
           Tr::tr("&Request:"),
           u"send"_s,
           Fault::pointNames(),
           {Tr::tr("Connect", "a request"), Tr::tr("Send", "a request"), Tr::tr("Acknowledge", "a request"),
            Tr::tr("Commit", "a request")}},
          {u"do"_s,
           Tr::tr("&Effect:"),
           u"refuse"_s,
           Fault::effectNames(),
           {Tr::tr("Refuse"), Tr::tr("Disconnect", "a fault"), Tr::tr("Lose the reply"), Tr::tr("Delay", "a fault")}},
          {.name = u"destination"_s, .label = Tr::tr("&Destination:"), .placeholder = Tr::tr("All", "destinations")},
          {.name = u"times"_s,
           .label = Tr::tr("&Times:"),
           .text = u"1"_s,
           .placeholder = Tr::tr("Until it is removed")},
          {.name = u"delay"_s, .label = Tr::tr("&Length of a delay:"), .placeholder = u"1s"_s}},
         check,
         apply},
        page.window());
}

void askToAdvanceTime(TablePage& page)
{
    const auto check = [](const Settings& typed) -> Result<QString> {
        if (!parseDuration(typed.first()))
            return Error{ErrorCode::Invalid, Tr::tr("Give a time of up to a year, such as 90s, 2h or 7d.")};
        return Tr::tr(
            "All messages become that much older, so that they expire or become due. Later ones are not affected.");
    };
    const auto apply = [&page](const Settings& typed) {
        const qint64 ms = parseDuration(typed.first()).value();
        page.make({u"advance bkr"_s, exactDuration(ms), Tr::tr("All messages are now %1 older.").arg(exactDuration(ms)),
                   [ms](AdminClient& admin) { return admin.advanceTime(ms); }});
    };
    openFieldsDialog(
        {Tr::tr("Advance Time on %1").arg(page.session()->name()), {{u"by"_s, Tr::tr("&By:"), u"1h"_s}}, check, apply},
        page.window());
}

void proposeClearing(TablePage& page)
{
    page.propose(
        Tr::tr("Delete all messages of %1, and undo all changes since it started?").arg(page.session()->name()),
        Tr::tr("Dead messages, faults and the trace go too, and none is archived. Applications that hold messages "
               "are disconnected."),
        Tr::tr("C&lear"), {u"clear bkr"_s, {}, Tr::tr("Done."), [](AdminClient& admin) -> Result<void> {
                               MQ_TRY(admin.clearBroker());
                               return {};
                           }});
}

} // namespace

TablePage* newFaultsPage(Shell& shell)
{
    auto* page = new TablePage(
        shell,
        {.showAction = "showFaults",
         .tab = Shell::Tab::Faults,
         .title = Tr::tr("Faults"),
         .columns = {{Tr::tr("Number"), true}, {Tr::tr("Fault")}},
         .emptyTitle = Tr::tr("No faults"),
         .emptyText = Tr::tr("A fault makes a login, send, acknowledgement or commit fail, so that you can see how "
                             "your application copes."),
         .prepareLoader = adminLoader(faultListing),
         .about = Place::Kind::Trace});
    const auto always = [page] { return isBuiltInBroker(page->session()->properties()); };
    page->addTableCommand("createFault", Tr::tr("&New Fault…"), always, [page] { askForFault(*page); });
    page->addRowCommand<Fault>(
        "destroyFault", Tr::tr("&Remove"), [](const Fault&) { return true; },
        [](TablePage& shown, const Fault& fault) {
            shown.make({u"destroy fault"_s, QString::number(fault.number), Tr::tr("Done."),
                        [number = fault.number](AdminClient& admin) { return admin.destroyFault(number); }});
        });
    page->addTableCommand("advanceTime", Tr::tr("&Advance Time…"), always, [page] { askToAdvanceTime(*page); });
    page->setNextCommandsApart();
    page->addTableCommand("clearBroker", Tr::tr("&Clear the Broker…"), always, [page] { proposeClearing(*page); });
    return page;
}

QWidget* newFaultsBanner(Shell& shell)
{
    auto* banner = new Banner;
    banner->setObjectName(u"faultsBanner"_s);
    QObject::connect(&shell, &Shell::changed, banner, [&shell, banner] {
        const QPointer<BrokerSession> session = shell.place().session;
        const auto faults =
            session && session->isOnline() ? Fault::listedIn(session->properties()) : std::vector<Fault>();
        if (faults.empty())
            return banner->say(Tone::Warning, {});
        banner->say(Tone::Warning,
                    Tr::tr("%Ln fault(s) staged. %1", nullptr, int(faults.size()))
                        .arg(oneLine(faults.front().description(), 200) + (faults.size() > 1 ? u", …"_s : QString())),
                    Tr::tr("Show Faults"), [&shell, session] {
                        shell.goTo({Place::Kind::Trace, session}, Shell::Tab::Faults);
                    });
    });
    return banner;
}

} // namespace mqdesk
