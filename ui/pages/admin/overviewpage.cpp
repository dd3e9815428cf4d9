#include "ui/pages/admin/overviewpage.h"

#include "schema/brokerschema.h"
#include "ui/shell/applicationsettings.h"
#include "ui/widgets/tablerow.h"

#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>

namespace mqdesk {

namespace {

TableCell overviewAmount(qint64 messages, qint64 bytes, qint64 mostMessages = 0, qint64 mostBytes = 0)
{
    const TableCell count = TableCell::count(messages, mostMessages);
    const TableCell size = TableCell::bytes(bytes, mostBytes);
    // A negative count would not fill in %Ln.
    return {(messages < 0 ? Tr::tr("%1 messages, %2").arg(count.text, size.text)
                          : Tr::tr("%Ln message(s), %1", nullptr, int(messages)).arg(size.text)),
            {},
            count.warning.isEmpty() ? size.warning : count.warning};
}

} // namespace

OverviewPage::OverviewPage(Shell& shell, QWidget* healthPanel)
    : BrokerPage(shell), m_state(plainLabel()),
      m_clientHeading(plainLabel(Tr::tr("To point an application or Open MQ's own tools at this broker:"))),
      m_clientSettings(new ApplicationSettings)
{
    QFont bold = font();
    bold.setBold(true);
    m_state->setFont(bold);
    m_state->setObjectName(u"brokerState"_s);
    toolRow()->setContentsMargins(8, 0, 0, 0);
    toolRow()->addWidget(m_state, 1);

    auto* facts = new QWidget;
    facts->setObjectName(u"brokerFacts"_s);
    auto* form = new QFormLayout(facts);
    form->setContentsMargins({});
    form->setHorizontalSpacing(24);
    for (const QString& caption :
         {Tr::tr("Address"), Tr::tr("Instance"), Tr::tr("Version"), Tr::tr("Connections"), Tr::tr("Destinations"),
          Tr::tr("Waiting"), Tr::tr("Dead"), Tr::tr("Total, as the broker counts"), Tr::tr("Log")}) {
        m_values.push_back(plainLabel());
        QLabel* label = plainLabel(caption, Tone::Quiet);
        label->setWordWrap(false);
        form->addRow(label, m_values.back());
    }

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(healthPanel);
    layout->addWidget(facts);
    layout->addSpacing(16);
    layout->addWidget(m_clientHeading);
    layout->addWidget(m_clientSettings);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    content->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    body()->addWidget(scroller, 1);

    // The commands for the whole broker lead the menu, whatever is in it already.
    QMenu* menu = shell.actions().administerMenu;
    const QList<QAction*> earlier = menu->actions();
    addCommands();
    addStoppingCommands();
    menu->addSeparator();
    menu->addActions(earlier);
}

void OverviewPage::addCommands()
{
    QMenu* menu = shell().actions().administerMenu;
    addCommand(menu, "pauseBroker", Tr::tr("&Pause the Broker…"), Tr::tr("Pause…"),
               whileAnyServiceIs(ServiceStatus::Running), [this] {
                   const QString name = session()->name();
                   propose(Tr::tr("Pause %1?").arg(name),
                           Tr::tr("Until you resume it, no application can send, receive or connect, and mqdesk "
                                  "cannot show messages. No message is lost, but messages go on expiring."),
                           Tr::tr("&Pause"),
                           {u"pause bkr"_s, name, Tr::tr("Paused %1.").arg(name),
                            [](AdminClient& admin) { return admin.setServicePaused({}, true); }});
               });
    addCommand(menu, "resumeBroker", Tr::tr("&Resume the Broker"), Tr::tr("Resume"),
               whileAnyServiceIs(ServiceStatus::Paused), [this] {
                   make({u"resume bkr"_s, session()->name(), Tr::tr("Resumed %1.").arg(session()->name()),
                         [](AdminClient& admin) { return admin.setServicePaused({}, false); }});
               });
    addCommand(menu, "quiesceBroker", Tr::tr("&Quiesce the Broker…"), Tr::tr("Quiesce…"),
               whileAnyServiceIs(ServiceStatus::Running), [this] {
                   const QString name = session()->name();
                   propose(Tr::tr("Quiesce %1?").arg(name),
                           Tr::tr("Until you unquiesce it, it takes no new connections from applications. Those that "
                                  "are connected carry on."),
                           Tr::tr("&Quiesce"),
                           {u"quiesce bkr"_s, name, Tr::tr("Quiesced %1.").arg(name),
                            [](AdminClient& admin) { return admin.setQuiesced(true); }});
               });
    addCommand(menu, "unquiesceBroker", Tr::tr("&Unquiesce the Broker"), Tr::tr("Unquiesce"),
               whileAnyServiceIs(ServiceStatus::Quiesced), [this] {
                   make({u"unquiesce bkr"_s, session()->name(),
                         Tr::tr("%1 takes new connections again.").arg(session()->name()),
                         [](AdminClient& admin) { return admin.setQuiesced(false); }});
               });
}

void OverviewPage::addStoppingCommands()
{
    QMenu* menu = shell().actions().administerMenu;
    const auto always = [] { return true; };
    const auto withLosses = [this](const QString& afterwards) {
        QStringList sentences{Tr::tr("All applications are disconnected. Messages that are not persistent, temporary "
                                     "destinations and transactions that are not prepared will be lost."),
                              afterwards};
        if (settingFlag(session()->properties(), u"imq.embedded"_s))
            sentences += Tr::tr("This broker runs inside an application server, which may have to be restarted to "
                                "bring it back.");
        return sentences.join(u' ');
    };
    addCommand(menu, "restartBroker", Tr::tr("Res&tart the Broker…"), {}, always, [this, withLosses] {
        const QString name = session()->name();
        propose(Tr::tr("Restart %1?").arg(name),
                withLosses(session()->isBuiltIn()
                               ? Tr::tr("If it keeps its messages in memory only, all of them will be lost.")
                               : Tr::tr("It comes back only if its launcher, such as imqbrokerd, starts it again.")),
                Tr::tr("&Restart"),
                {u"restart bkr"_s, name, Tr::tr("%1 is restarting.").arg(name), &AdminClient::restart});
    });
    addCommand(menu, "shutDownBroker", Tr::tr("Shut &Down the Broker…"), {}, always, [this, withLosses] {
        const QString name = session()->name();
        propose(Tr::tr("Shut down %1?").arg(name),
                withLosses(session()->isBuiltIn()
                               ? Tr::tr("If it keeps its messages in memory only, all of them will be lost.")
                               : Tr::tr("mqdesk cannot start it again: that has to be done on its machine.")),
                Tr::tr("&Shut Down"),
                {u"shutdown bkr"_s, name, Tr::tr("%1 is shutting down.").arg(name), &AdminClient::shutDown});
    });
}

QStringList OverviewPage::servicesThatAre(ServiceStatus::State state) const
{
    QStringList names;
    if (!m_details)
        return names;
    for (const ServiceStatus& service : m_details->services) {
        if (!service.isAdmin && service.state == state)
            names += service.name;
    }
    return names;
}

std::function<bool()> OverviewPage::whileAnyServiceIs(ServiceStatus::State state) const
{
    return [this, state] { return !isVisible() || !servicesThatAre(state).isEmpty(); };
}

void OverviewPage::forget()
{
    m_details.reset();
}

void OverviewPage::reload()
{
    if (!session()->isOnline())
        return;
    ask(
        session()->control(),
        [](AdminContext& context) -> Result<Details> {
            MQ_LET(admin, context.admin());
            MQ_LET(services, admin->services());
            MQ_LET(properties, admin->brokerProperties());
            return Details{services, properties};
        },
        [this](const Details& details) { m_details = details; });
}

void OverviewPage::present()
{
    presentState();
    presentFacts();
    // Nobody should be invited to point a test at production.
    const bool isForTests = session()->isBuiltIn() || isBuiltInBroker(session()->properties());
    m_clientSettings->pointAt(session()->access());
    m_clientHeading->setVisible(isForTests);
    m_clientSettings->setVisible(isForTests);
}

void OverviewPage::presentState()
{
    const QStringList paused = servicesThatAre(ServiceStatus::Paused);
    if (session()->state() == BrokerSession::State::Stopped)
        setLabel(m_state, session()->isBuiltIn() ? Tr::tr("Stopped") : Tr::tr("Not connected"), Tone::Quiet);
    else if (!session()->isOnline() && session()->lastSeen() != 0)
        setLabel(m_state, Tr::tr("Stale, from %1").arg(TableCell::time(session()->lastSeen()).text), Tone::Warning);
    else if (isStale() || !m_details)
        setLabel(m_state, Tr::tr("State unknown"), Tone::Quiet);
    else if (!servicesThatAre(ServiceStatus::Quiesced).isEmpty())
        setLabel(m_state, Tr::tr("Quiesced: no new connections"), Tone::Warning);
    else if (paused.isEmpty())
        setLabel(m_state, Tr::tr("Running"), Tone::Success);
    else if (servicesThatAre(ServiceStatus::Running).isEmpty())
        setLabel(m_state, Tr::tr("Paused: applications wait"), Tone::Warning);
    else
        setLabel(m_state, Tr::tr("Partly paused: %1").arg(paused.join(u", ")), Tone::Warning);
}

void OverviewPage::presentFacts()
{
    int queues = 0;
    int topics = 0;
    DestinationStatus waiting;
    DestinationStatus dead;
    for (const DestinationStatus& destination : session()->destinations()) {
        if (destination.key.isDeadMessageQueue()) {
            dead = destination;
            continue;
        }
        waiting.messages += destination.messages;
        waiting.bytes += destination.bytes;
        ++(destination.key.isQueue() ? queues : topics);
    }
    const Details details = m_details.value_or(Details{{}, session()->properties()});
    QStringList connections;
    for (const ServiceStatus& service : details.services) {
        if (service.state != ServiceStatus::Unknown)
            connections += fillIn(Tr::tr("%L1 on %2"), service.connections, service.name);
    }
    const Settings& properties = details.properties;
    const auto number = [&](const QString& name) { return settingNumber(properties, name); };
    const std::vector<TableCell> facts{
        {session()->address()},
        {properties.value(BrokerProperty::InstanceName)},
        {properties.value(BrokerProperty::Version)},
        {connections.join(u", ")},
        {Tr::tr("%Ln queue(s)", nullptr, queues) + u", "_s + Tr::tr("%Ln topic(s)", nullptr, topics)},
        overviewAmount(waiting.messages, waiting.bytes),
        overviewAmount(dead.messages, dead.bytes, settingNumber(dead.settings, DestinationProperty::MaxMessages),
                       settingNumber(dead.settings, DestinationProperty::MaxTotalBytes)),
        overviewAmount(number(u"imq.system.current_count"_s), number(u"imq.system.current_size"_s),
                       number(BrokerProperty::MaxMessages), number(BrokerProperty::MaxTotalBytes)),
        {properties.value(BrokerProperty::LogFile)}};
    for (size_t row = 0; row < facts.size(); ++row) {
        const TableCell& fact = facts[row];
        if (fact.text.isEmpty() || (row > 0 && properties.isEmpty()))
            setLabel(m_values[row], u"–"_s, Tone::Quiet);
        else if (!fact.warning.isEmpty())
            setLabel(m_values[row], u"%1  ⚠ %2"_s.arg(fact.text, fact.warning), Tone::Warning);
        else
            setLabel(m_values[row], fact.text, isStale() ? Tone::Quiet : Tone::Normal);
    }
}

} // namespace mqdesk
