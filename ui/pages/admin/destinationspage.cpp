#include "index/explanation.h"
#include "ui/pages/admin/listpages.h"
#include "ui/pages/properties/bulkeditdialog.h"

namespace mqdesk {

namespace {

QString pauseStateText(PauseState state)
{
    switch (state) {
    case PauseState::Running:
        return Tr::tr("Running");
    case PauseState::Consumers:
        return Tr::tr("Consumers paused");
    case PauseState::Producers:
        return Tr::tr("Producers paused");
    default:
        return Tr::tr("Paused");
    }
}

TableRow destinationTableRow(const DestinationStatus& status, const DestinationTrend& trend)
{
    const auto rate = [](std::optional<double> value) {
        return value ? TableCell{QLocale().toString(*value, 'f', *value > 0 && *value < 10 ? 1 : 0), value}
                     : TableCell{{}, -1};
    };
    const Settings& settings = status.settings;
    const qint64 mostMessages = settingNumber(settings, DestinationProperty::MaxMessages);
    const std::optional<double> fullness = status.fullness();
    const QString whenFull = settings.value(DestinationProperty::LimitBehavior);
    const bool keepsDead = settingFlag(settings, DestinationProperty::UseDmq);
    return {
        status.key.uid(),
        {{status.key.name},
         {status.key.isQueue() ? Tr::tr("Queue") : Tr::tr("Topic")},
         {pauseStateText(status.pause)},
         TableCell::count(status.messages, mostMessages),
         mostMessages > 0 ? TableCell::count(mostMessages) : TableCell{u"–"_s, std::numeric_limits<double>::infinity()},
         TableCell::bytes(status.bytes, settingNumber(settings, DestinationProperty::MaxTotalBytes)),
         {trend.oldestMs ? durationText(*trend.oldestMs / 1000 * 1000) : QString(),
          double(trend.oldestMs.value_or(-1))},
         rate(trend.inPerSecond),
         rate(trend.outPerSecond),
         trend.dead ? TableCell::count(*trend.dead) : TableCell{{}, -1},
         TableCell::count(status.unacknowledged),
         TableCell::count(status.producers),
         TableCell::count(status.consumers),
         {fullness ? Tr::tr("%L1%").arg(qint64(*fullness * 100)) : QString(), fullness.value_or(-1)},
         {keepsDead ? Tr::tr("yes") : Tr::tr("no")},
         {choiceLabel(whenFull)}},
        status.key};
}

/// Reads trends beside the list, which never waits for them: each reload shows those that are known by then.
class TrendFollower
{
public:
    DestinationTrends follow(BrokerSession& session)
    {
        if (!m_state || m_session != &session || m_state->access != session.access())
            m_state = std::make_shared<State>(session.access());
        m_session = &session;
        if (session.isOnline() && m_state->next.hasExpired()) {
            m_state->next = QDeadlineTimer::Forever;
            session.reader().run(
                &session,
                [state = m_state, destinations = session.destinations()](AdminContext& context) {
                    return state->reader.read(context, destinations);
                },
                [state = m_state](const Result<DestinationTrends>& trends) {
                    state->trends = trends ? *trends : DestinationTrends();
                    state->next.setRemainingTime(1500);
                });
        }
        return m_state->trends;
    }

private:
    struct State
    {
        explicit State(std::optional<BrokerAccess> of) : access(std::move(of)) {}

        std::optional<BrokerAccess> access;
        TrendReader reader; ///< Used in the worker's thread only.
        DestinationTrends trends;
        QDeadlineTimer next;
    };

    QPointer<BrokerSession> m_session;
    std::shared_ptr<State> m_state;
};

std::vector<DestinationKey> selectedDestinations(const TablePage& page)
{
    std::vector<DestinationKey> keys;
    for (const TableRow* row : page.table().selectedRows())
        keys.push_back(std::any_cast<DestinationKey>(row->record));
    return keys;
}

} // namespace

TableListing destinationListing(const std::vector<DestinationStatus>& destinations, const DestinationTrends& trends)
{
    TableListing listing;
    listing.rows.reserve(destinations.size());
    int odd = 0;
    for (const DestinationStatus& status : destinations) {
        const TableRow& row = listing.rows.emplace_back(destinationTableRow(status, trends.value(status.key)));
        odd += std::ranges::any_of(row.cells, [](const TableCell& cell) { return !cell.warning.isEmpty(); }) ? 1 : 0;
    }
    if (odd > 0)
        listing.note = Tr::tr("Figures are negative or over a limit for %Ln destination(s). They are shown as the "
                              "broker reports them, and marked.",
                              nullptr, odd);
    return listing;
}

TablePage* newDestinationsPage(Shell& shell)
{
    auto* page = new TablePage(
        shell,
        {.showAction = "showDestinations",
         .tab = Shell::Tab::Destinations,
         .title = Tr::tr("Destinations"),
         .columns = {{Tr::tr("Name")},
                     {Tr::tr("Type")},
                     {Tr::tr("State")},
                     {Tr::tr("Messages"), true, Tr::tr("Unacknowledged and uncommitted ones included")},
                     {Tr::tr("Limit"), true, DestinationProperty::MaxMessages},
                     {Tr::tr("Size"), true},
                     {Tr::tr("Oldest", "an age"), true,
                      Tr::tr("The age of the oldest message of the highest priority")},
                     {Tr::tr("In/s"), true, Tr::tr("Messages that arrive in a second")},
                     {Tr::tr("Out/s"), true, Tr::tr("Messages that leave in a second, for any reason")},
                     {Tr::tr("Died", "a count"), true, Tr::tr("Its messages that are in the dead message queue now")},
                     {Tr::tr("Unacked"), true, Tr::tr("Delivered, and not yet acknowledged")},
                     {Tr::tr("Producers"), true},
                     {Tr::tr("Consumers"), true},
                     {Tr::tr("Full"), true, Tr::tr("The larger share of the limits on messages and on bytes")},
                     {Tr::tr("Keeps dead"), false,
                      Tr::tr("Whether its dead messages go to the dead message queue (useDMQ)")},
                     {Tr::tr("When full"), false, DestinationProperty::LimitBehavior}},
         .emptyTitle = Tr::tr("No destinations"),
         .emptyText = Tr::tr("Queues and topics appear here when you create them, or an application uses them."),
         .prepareLoader =
             [follower = std::make_shared<TrendFollower>()](const TablePage& shown) {
                 return [destinations = shown.session()->destinations(), trends = follower->follow(*shown.session())](
                            AdminContext&) { return destinationListing(destinations, trends); };
             },
         .isFromSession = true});
    page->addTableCommand(
        "editDestinations", Tr::tr("&Edit Properties…"), [page] { return page->table().selectedCount() > 0; },
        [page, &shell] {
            (new BulkEditDialog(shell, *page->session(), selectedDestinations(*page), page->window()))->open();
        });
    QObject::connect(&page->table(), &QAbstractItemView::activated, page, [page, &shell] {
        if (const auto key = page->chosen<DestinationKey>())
            shell.goTo(Place::of(page->session(), *key));
    });
    return page;
}

} // namespace mqdesk
