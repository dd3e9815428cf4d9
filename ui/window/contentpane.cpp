#include "ui/window/contentpane.h"

#include "monitor/forecast.h"
#include "ui/pages/admin/adminpages.h"
#include "ui/pages/admin/listpages.h"
#include "ui/pages/cluster/clusterpages.h"
#include "ui/pages/configuration/configurationcommands.h"
#include "ui/pages/connections/connectionchip.h"
#include "ui/pages/logs/logpages.h"
#include "ui/pages/messages/historyview.h"
#include "ui/pages/messages/messagecommands.h"
#include "ui/pages/monitor/monitoring.h"
#include "ui/pages/properties/propertypage.h"
#include "ui/pages/rules/rulespage.h"
#include "ui/window/pagetabs.h"
#include "ui/window/welcomepage.h"

#include <QFileInfo>
#include <QLabel>
#include <QShortcut>
#include <QTabWidget>
#include <QVBoxLayout>

namespace mqdesk {

std::vector<Page> ContentPane::makePages(MessageCommands& messageCommands)
{
    auto* properties = new PropertyPage(m_shell, newAllPropertiesPage(m_shell, PropertyPage::EveryPropertySubject));
    auto* history = new HistoryView(m_shell);
    connect(history, &HistoryView::undoRequested, this,
            [this](const HistoryEntry& entry, const std::vector<SettingChange>& changes) {
                offerUndo(m_shell, entry, changes);
            });
    std::vector<Page> pages{
        {Shell::Tab::Messages, tr("Messages"), m_browser, [](const Place& place) { return place.source().has_value(); },
         [this](const QString& subject) {
             if (const auto id = MessageId::fromText(subject))
                 m_browser->reveal(*id);
             else if (subject == Shell::StatesSubject)
                 m_browser->showStates();
             else if (!subject.isEmpty())
                 m_browser->showOnly(subject);
         }},
        {Shell::Tab::Properties, tr("Properties"), properties,
         [](const Place& place) { return place.isAdministered() && place.kind != Place::Kind::Trace; },
         [properties](const QString& subject) { properties->focusProperty(subject); }},
        {Shell::Tab::Rules, tr("Rules"), new RulesPage(m_shell),
         [](const Place& place) { return place.kind == Place::Kind::Rules; }},
        {Shell::Tab::History, tr("Changes"), history,
         [](const Place& place) { return place.kind == Place::Kind::History; }},
    };
    for (const auto& more : {adminPages(m_shell, m_monitoring.newHealthPanel()), clusterPages(m_shell, messageCommands),
                             logPages(m_shell), m_monitoring.pages()})
        pages.insert(pages.end(), more.begin(), more.end());
    std::ranges::stable_sort(pages, std::less(), &Page::tab);
    return pages;
}

ContentPane::ContentPane(Shell& shell, Monitoring& monitoring, MessageCommands& messageCommands)
    : m_shell(shell), m_monitoring(monitoring), m_welcome(new WelcomePage(shell)), m_place(new QWidget),
      m_title(plainLabel()), m_subtitle(elidingLabel(Tone::Quiet)), m_chip(new ConnectionChip(shell)),
      m_attention(new Banner), m_tabs(new PageTabs),
      m_browser(messageCommands.newBrowser(MessageBrowser::Scope::Place)), m_pages(makePages(messageCommands))
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    m_title->setFont(large);
    m_title->setObjectName(u"placeTitle"_s);
    m_title->setWordWrap(false);
    m_title->setMinimumWidth(1);
    m_attention->setObjectName(u"attention"_s);
    m_tabs->setObjectName(u"pages"_s);
    m_tabs->setTabBarAutoHide(true);
    for (const Page& page : m_pages) {
        page.widget->setParent(m_tabs);
        page.widget->hide();
    }

    m_colourStrip->setObjectName(u"colourStrip"_s);
    m_colourStrip->setFixedHeight(4);
    m_colourStrip->setAutoFillBackground(true);
    for (int number = 1; number <= 9; ++number)
        new QShortcut(Qt::CTRL | Qt::Key(Qt::Key_0 + number), this, this,
                      [this, number] { m_tabs->setCurrentIndex(number - 1); });

    auto* head = new QHBoxLayout;
    m_titles->addWidget(m_title);
    m_titles->addWidget(m_subtitle, 1);
    head->addLayout(m_titles, 1);
    head->addWidget(m_chip);
    auto* parts = new QVBoxLayout(m_place);
    parts->setContentsMargins({});
    parts->addWidget(m_colourStrip);
    parts->addLayout(head);
    parts->addWidget(m_attention);
    parts->addWidget(newFaultsBanner(shell));
    parts->addWidget(m_monitoring.newForecastBanner());
    parts->addWidget(newFlowBanner(shell));
    parts->addWidget(m_tabs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 6, 0);
    layout->addWidget(m_welcome, 1);
    layout->addWidget(m_place, 1);
    layout->addWidget(&shell.notices());
    m_welcome->hide();

    connect(&shell, &Shell::changed, this, &ContentPane::updateForShell);
    connect(&shell, &Shell::tabRequested, this, &ContentPane::showTab);
    connect(m_tabs, &QTabWidget::currentChanged, m_browser, &MessageBrowser::subjectsChanged);
    connect(shell.actions().nextPage, &QAction::triggered, this, [this] { stepTab(1); });
    connect(shell.actions().previousPage, &QAction::triggered, this, [this] { stepTab(-1); });
    updateForShell();
}

Shell::Tab ContentPane::currentTab() const
{
    const auto page = std::ranges::find(m_pages, m_tabs->currentWidget(), &Page::widget);
    return page == m_pages.end() ? Shell::Tab::Current : page->tab;
}

void ContentPane::showWelcome(bool isShown)
{
    m_welcomedAt = m_shell.place();
    m_place->setVisible(!isShown);
    m_welcome->setVisible(isShown);
    if (isShown)
        m_welcome->setFocus();
}

void ContentPane::stepTab(int step)
{
    if (m_tabs->count() > 0)
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count());
}

void ContentPane::updateForShell()
{
    const Place& place = m_shell.place();
    // A broker that fails to start says so on its own page.
    if (!m_welcome->isHidden() && (place != m_welcomedAt || (place.session && place.session->problem())))
        showWelcome(false);
    const bool isOtherKind = std::exchange(m_kind, place.kind) != place.kind;
    // Tabs come and go, because Qt cannot scroll a bar that has hidden ones. New ones come first, so that only the page
    // that ends up current is shown.
    int before = 0;
    QWidget* first = nullptr;
    bool losesCurrent = false;
    for (const Page& page : m_pages) {
        const bool applies = page.appliesTo(place);
        if (applies && m_tabs->indexOf(page.widget) < 0)
            m_tabs->insertTab(before, page.widget, page.title);
        before += m_tabs->indexOf(page.widget) >= 0 ? 1 : 0;
        first = !first && applies ? page.widget : first;
        losesCurrent = losesCurrent || (!applies && page.widget == m_tabs->currentWidget());
    }
    if (first && (isOtherKind || losesCurrent))
        m_tabs->setCurrentWidget(first);
    for (const Page& page : m_pages) {
        if (!page.appliesTo(place))
            m_tabs->removeTab(m_tabs->indexOf(page.widget));
    }
    for (int tab = 0; tab < std::min(m_tabs->count(), 9); ++tab)
        m_tabs->setTabToolTip(tab,
                              QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + tab)).toString(QKeySequence::NativeText));
    const auto isOffered = [&](Shell::Tab tab) { return offeredPage(tab) != nullptr; };
    const Actions& actions = m_shell.actions();
    actions.find->setEnabled(place.source().has_value());
    actions.showMessages->setEnabled(isOffered(Shell::Tab::Messages));
    actions.showProperties->setEnabled(isOffered(Shell::Tab::Properties));
    actions.showLog->setEnabled(isOffered(Shell::Tab::Log));
    actions.closeExport->setEnabled(!place.path.isEmpty());
    showTitle();
    showAttention();
}

void ContentPane::showTitle()
{
    const Place& place = m_shell.place();
    QString title = place.session ? place.session->name() : QString();
    QStringList facts;
    if (place.isDestination()) {
        facts += (place.isDeadMessageQueue()    ? tr("mq.sys.dmq on %1")
                  : place.destination.isQueue() ? tr("Queue on %1")
                                                : tr("Topic on %1"))
                     .arg(title);
        title = place.isDeadMessageQueue() ? tr("Dead messages") : place.destination.name;
    } else if (place.kind == Place::Kind::Trace) {
        facts += tr("What happened to each message on %1").arg(title);
        title = tr("Trace");
    } else if (place.kind == Place::Kind::Archive) {
        title = tr("Archive");
        facts += m_shell.archivePath();
    } else if (place.kind == Place::Kind::Originals) {
        title = tr("Originals of #%1").arg(place.entry);
        facts += tr("The messages as they were before that job sent them on");
    } else if (place.isEverywhere()) {
        title = tr("Find everywhere");
        facts += tr("All queues, the archive and the kept originals");
    } else if (place.kind == Place::Kind::Alerts) {
        title = tr("Alerts");
    } else if (place.kind == Place::Kind::Rules) {
        title = tr("Rules");
        facts += tr("For each dead message, the first rule that matches decides");
    } else if (!place.path.isEmpty()) {
        title = QFileInfo(place.path).fileName();
        facts += place.path;
    } else if (place.kind == Place::Kind::History) {
        title = tr("History");
    }
    if (const DestinationStatus* status = place.status()) {
        const HeldAmounts held = heldAmounts(*status);
        facts << held.messages;
        if (place.isAdministered())
            facts << held.bytes;
        if (place.isAdministered() && !place.isDeadMessageQueue())
            facts << tr("%Ln producer(s)", nullptr, int(status->producers))
                  << tr("%Ln consumer(s)", nullptr, int(status->consumers));
    }
    const QColor colour(place.session ? place.session->connection().colour : QString());
    m_colourStrip->setVisible(colour.isValid());
    m_colourStrip->setPalette(colour);
    m_fullTitle = oneLine(title, 300);
    m_subtitle->setText(facts.join(u" · "));
    fitTitle();
}

void ContentPane::resizeEvent(QResizeEvent* /*event*/)
{
    fitTitle();
}

void ContentPane::fitTitle()
{
    constexpr int Gap = 14;
    const int room = width() - 2 * Gap - (m_chip->isHidden() ? 0 : m_chip->sizeHint().width());
    // A long name gets a line of its own. It goes by the name alone, so that changing figures do not move the page.
    const bool isLong = m_title->fontMetrics().horizontalAdvance(m_fullTitle) > room * 3 / 10;
    m_titles->setDirection(isLong ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_titles->setSpacing(isLong ? 0 : Gap);
    const QString shown = m_title->fontMetrics().elidedText(m_fullTitle, Qt::ElideMiddle, room);
    m_title->setText(shown);
    m_title->setToolTip(shown == m_fullTitle ? QString() : plainToolTip(m_fullTitle));
}

void ContentPane::showAttention()
{
    const Place& place = m_shell.place();
    const Actions& actions = m_shell.actions();
    const BrokerSession* session = place.session;
    const DestinationStatus* status = place.status();
    const auto offer = [this](Tone tone, const QString& text, const QString& label, QAction* action) {
        m_attention->say(tone, text, label, [action] { action->trigger(); });
    };

    if (session && session->state() == BrokerSession::State::Stopped) {
        const auto& problem = session->problem();
        if (!session->isBuiltIn())
            offer(problem ? Tone::Error : Tone::Info, problem ? problem->message : tr("Not connected."), tr("Connect…"),
                  actions.connectBroker);
        else if (!problem)
            offer(Tone::Info, tr("The built-in broker is not running."), tr("Start It"), actions.startBroker);
        else if (problem->code == ErrorCode::PortInUse)
            offer(Tone::Error, tr("The built-in broker cannot start. %1").arg(problem->message), tr("Use a Free Port"),
                  actions.startOnFreePort);
        else
            offer(Tone::Error, tr("The built-in broker cannot start. %1").arg(problem->message), tr("Configure…"),
                  actions.configureBroker);
    } else if (session && session->problem()) {
        const QDateTime seen = QDateTime::fromMSecsSinceEpoch(session->lastSeen());
        const QString text = session->lastSeen() == 0 ? tr("%1 Trying again.").arg(session->problem()->message)
                                                      : tr("%1 Trying again; what you see is stale, from %2.")
                                                            .arg(session->problem()->message,
                                                                 QLocale().toString(seen, QLocale::ShortFormat));
        offer(Tone::Error, text, session->isBuiltIn() ? QString() : tr("Test…"), actions.editConnection);
    } else if (status && status->pause != PauseState::Running) {
        const QString text = status->pause == PauseState::All ? tr("Paused: producers wait, and consumers get nothing.")
                             : status->pause == PauseState::Producers ? tr("Paused for producers: they wait.")
                                                                      : tr("Paused for consumers: they get nothing.");
        offer(Tone::Warning, text, session->mayAdminister() ? tr("Resume") : QString(), actions.resumeDestination);
    } else {
        m_attention->say(Tone::Info, {});
    }
}

const Page* ContentPane::offeredPage(Shell::Tab tab) const
{
    const auto page = std::ranges::find(m_pages, tab, &Page::tab);
    return page != m_pages.end() && m_tabs->indexOf(page->widget) >= 0 ? &*page : nullptr;
}

void ContentPane::showTab(Shell::Tab tab, const QString& subject)
{
    showWelcome(false);
    const Page* page = offeredPage(tab);
    if (!page)
        return;
    m_tabs->setCurrentWidget(page->widget);
    if (page->reveal)
        page->reveal(subject);
}

} // namespace mqdesk
