#include "ui/pages/admin/fieldsdialog.h"
#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

QString serviceStateText(int state)
{
    switch (state) {
    case ServiceStatus::Running:
        return Tr::tr("Running");
    case ServiceStatus::Paused:
        return Tr::tr("Paused");
    case ServiceStatus::Quiesced:
        return Tr::tr("Quiesced");
    case ServiceStatus::Unknown:
        return Tr::tr("Not active");
    default:
        return Tr::tr("State %1").arg(state);
    }
}

Result<TableListing> serviceListing(AdminClient& admin)
{
    MQ_LET(services, admin.services());
    std::ranges::sort(services, std::less(), [](const ServiceStatus& service) {
        return std::pair(service.state == ServiceStatus::Unknown, service.name);
    });
    TableListing listing;
    for (const ServiceStatus& service : services) {
        std::vector<TableCell> cells{{service.name}, {serviceStateText(service.state)}};
        if (service.state != ServiceStatus::Unknown) {
            cells.insert(cells.end(),
                         {{service.port > 0 ? QString::number(service.port) : QString(), double(service.port)},
                          {service.hasDynamicPort ? Tr::tr("Dynamic") : Tr::tr("Fixed")},
                          TableCell::count(service.connections),
                          TableCell::count(service.threads, service.maxThreads),
                          TableCell::count(service.minThreads),
                          TableCell::count(service.maxThreads),
                          {service.protocol},
                          {service.isAdmin ? Tr::tr("Administrators") : Tr::tr("Applications")}});
        }
        listing.rows.emplace_back(service.name, std::move(cells), service);
    }
    return listing;
}

void proposePausingService(TablePage& page, const ServiceStatus& service)
{
    page.propose(Tr::tr("Pause the service %1 on %2?").arg(service.name, page.session()->name()),
                 Tr::tr("Until you resume it, its applications can neither send nor receive, and no new ones can "
                        "connect. No message is lost, but messages go on expiring."),
                 Tr::tr("&Pause"),
                 {u"pause svc"_s, service.name, Tr::tr("Paused %1.").arg(service.name),
                  [name = service.name](AdminClient& admin) { return admin.setServicePaused(name, true); }});
}

void resumeChosenService(TablePage& page, const ServiceStatus& service)
{
    page.make({u"resume svc"_s, service.name, Tr::tr("Resumed %1.").arg(service.name),
               [name = service.name](AdminClient& admin) { return admin.setServicePaused(name, false); }});
}

/// Under imqcmd's names.
Settings editableServiceSettings(const ServiceStatus& service)
{
    return {{u"port"_s, QString::number(service.hasDynamicPort ? 0 : service.port)},
            {u"minThreads"_s, QString::number(service.minThreads)},
            {u"maxThreads"_s, QString::number(service.maxThreads)}};
}

/// Those of the typed values that differ from the service's.
Result<Settings> checkedServiceChanges(const ServiceStatus& service, const Settings& typed)
{
    const Settings current = editableServiceSettings(service);
    Settings changes;
    for (const auto& [name, text] : typed.asKeyValueRange()) {
        if (text == current.value(name))
            continue;
        const PropertySpec spec = name == u"port" ? PropertySpec{.kind = PropertySpec::Kind::Number, .maximum = 65535}
                                                  : PropertySpec{.kind = PropertySpec::Kind::Number, .minimum = 1};
        MQ_LET(value, spec.canonical(text));
        if (value != current.value(name))
            changes.insert(name, value);
    }
    Settings after = current;
    after.insert(changes);
    if (settingNumber(after, u"minThreads"_s) > settingNumber(after, u"maxThreads"_s))
        return Error{ErrorCode::Invalid, Tr::tr("The minimum cannot be above the maximum.")};
    return changes;
}

void editChosenService(TablePage& page, const ServiceStatus& service)
{
    const Settings current = editableServiceSettings(service);
    const auto field = [&](const QString& name, const QString& label) {
        return FieldsForm::Field{name, label, current.value(name)};
    };
    const auto check = [service](const Settings& typed) -> Result<QString> {
        MQ_LET(changes, checkedServiceChanges(service, typed));
        if (changes.contains(u"port"_s))
            return Tr::tr("The service moves to the new port at once. Firewalls, tunnels and clients that name the old "
                          "port must follow.");
        return Tr::tr("With port 0 the broker picks a free one at each start. By default a connection to Open MQ takes "
                      "two threads.");
    };
    const auto apply = [&page, service](const Settings& typed) {
        const Settings changes = *checkedServiceChanges(service, typed);
        if (changes.isEmpty())
            return;
        const auto number = [&](const QString& name) {
            return changes.contains(name) ? std::optional(changes.value(name).toInt()) : std::nullopt;
        };
        const AdminClient::ServiceChange change{number(u"port"_s), number(u"minThreads"_s), number(u"maxThreads"_s)};
        page.make({u"update svc"_s, service.name + u' ' + settingsText(changes),
                   Tr::tr("Applied %1.").arg(settingsText(changes)),
                   [name = service.name, change](AdminClient& admin) { return admin.updateService(name, change); }});
    };
    openFieldsDialog({Tr::tr("The Service %1 on %2").arg(service.name, page.session()->name()),
                      {field(u"port"_s, Tr::tr("&Port:")), field(u"minThreads"_s, Tr::tr("Mi&nimum threads:")),
                       field(u"maxThreads"_s, Tr::tr("&Maximum threads:"))},
                      check,
                      apply},
                     page.window());
}

} // namespace

TablePage* newServicesPage(Shell& shell)
{
    auto* page = new TablePage(
        shell,
        {.showAction = "showServices",
         .tab = Shell::Tab::Services,
         .title = Tr::tr("Services"),
         .columns = {{Tr::tr("Name")},
                     {Tr::tr("State")},
                     {Tr::tr("Port"), true},
                     {Tr::tr("Port type"), false, Tr::tr("A dynamic port changes at each start and each resume")},
                     {Tr::tr("Connections"), true},
                     {Tr::tr("Threads"), true},
                     {Tr::tr("Min. threads"), true, u"minThreads"_s},
                     {Tr::tr("Max. threads"), true, u"maxThreads"_s},
                     {Tr::tr("Protocol")},
                     {Tr::tr("Used by")}},
         .emptyTitle = Tr::tr("No services"),
         .emptyText = Tr::tr("A broker lists here the ports on which it takes connections."),
         .prepareLoader = adminLoader(serviceListing)});
    page->addRowCommand(
        "pauseService", Tr::tr("&Pause…"),
        [](const ServiceStatus& service) { return !service.isAdmin && service.state == ServiceStatus::Running; },
        proposePausingService);
    page->addRowCommand(
        "resumeService", Tr::tr("&Resume"),
        [](const ServiceStatus& service) { return service.state == ServiceStatus::Paused; }, resumeChosenService);
    page->addRowCommand(
        "editService", Tr::tr("&Edit…"),
        [](const ServiceStatus& service) { return service.state != ServiceStatus::Unknown; }, editChosenService);
    return page;
}

} // namespace mqdesk
