#include "ui/window/contentpane.h"

#include "base/bytesize.h"
#include "ui/logs/logview.h"
#include "ui/messages/historyview.h"
#include "ui/messages/messagebrowser.h"
#include "ui/properties/propertypage.h"
#include "ui/window/overviewpage.h"

#include <QFileInfo>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace mqdesk {

namespace {

enum ContentTab { OverviewTab, MessagesTab, SettingsTab, LogTab, HistoryTab };

QString whenFullText(const DestinationStatus& status)
{
    const LimitBehavior behavior = limitBehaviorOf(status.settings);
    if (status.key.isDeadMessageQueue())
        return behavior == LimitBehavior::RejectNewest
                   ? Tr::tr("When it is full, new dead messages are lost.")
                   : Tr::tr("When it is full, each new dead message pushes an older one out for good.");
    if (behavior == LimitBehavior::FlowControl)
        return Tr::tr("When it is full, producers wait.");
    if (behavior == LimitBehavior::RejectNewest)
        return Tr::tr("When it is full, new messages are refused.");
    return settingFlag(status.settings, DestinationProperty::UseDmq)
               ? Tr::tr("When it is full, each new message sends another to the dead message queue.")
               : Tr::tr("When it is full, each new message pushes another out for good.");
}

} // namespace

ContentPane::ContentPane(Desk& desk)
    : m_desk(desk), m_title(plainLabel()), m_subtitle(plainLabel({}, Tone::Quiet)), m_attention(new Banner),
      m_tabs(new QTabWidget), m_browser(new MessageBrowser(desk)), m_properties(new PropertyPage(desk)),
      m_log(new LogView(desk))
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    large.setBold(true);
    m_title->setFont(large);
    m_title->setObjectName(u"placeTitle"_s);
    m_title->setWordWrap(false);
    m_subtitle->setWordWrap(false);
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_attention->setObjectName(u"attention"_s);
    m_tabs->setObjectName(u"pages"_s);
    m_tabs->addTab(new OverviewPage(desk), tr("Overview"));
    m_tabs->addTab(m_browser, tr("Messages"));
    m_tabs->addTab(m_properties, tr("Properties"));
    m_tabs->addTab(m_log, tr("Log"));
    m_tabs->addTab(new HistoryView(desk), tr("Changes"));

    auto* head = new QHBoxLayout;
    head->addWidget(m_title);
    head->addSpacing(8);
    head->addWidget(m_subtitle, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 6, 0);
    layout->addLayout(head);
    layout->addWidget(m_attention);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(&desk.notices());

    connect(&desk, &Desk::changed, this, &ContentPane::follow);
    connect(&desk, &Desk::tabRequested, this, &ContentPane::showTab);
    connect(m_tabs, &QTabWidget::currentChanged, m_browser, &MessageBrowser::subjectsChanged);
    follow();
}

void ContentPane::follow()
{
    const Place& place = m_desk.place();
    if (std::exchange(m_kind, place.kind) != place.kind) {
        const bool isBroker = place.kind == Place::Kind::Broker;
        const bool isHistory = place.kind == Place::Kind::History;
        m_tabs->setTabVisible(OverviewTab, isBroker);
        m_tabs->setTabVisible(MessagesTab, !isBroker && !isHistory);
        m_tabs->setTabVisible(SettingsTab, isBroker || place.isDestination());
        m_tabs->setTabVisible(LogTab, isBroker || place.isDestination());
        m_tabs->setTabVisible(HistoryTab, isHistory);
        m_tabs->setCurrentIndex(isBroker ? OverviewTab : isHistory ? HistoryTab : MessagesTab);
    }
    const Actions& actions = m_desk.actions();
    actions.find->setEnabled(place.source().has_value());
    actions.showMessages->setEnabled(m_tabs->isTabVisible(MessagesTab));
    actions.showProperties->setEnabled(m_tabs->isTabVisible(SettingsTab));
    actions.showLog->setEnabled(m_tabs->isTabVisible(LogTab));
    actions.closeExport->setEnabled(place.kind == Place::Kind::File);
    showTitle();
    showAttention();
}

void ContentPane::showTitle()
{
    const Place& place = m_desk.place();
    QString title = place.session ? place.session->name() : QString();
    QStringList facts;
    if (place.isDestination()) {
        facts += (place.isDeadMessageQueue()    ? tr("mq.sys.dmq on %1")
                  : place.destination.isQueue() ? tr("Queue on %1")
                                                : tr("Topic on %1"))
                     .arg(title);
        title = place.isDeadMessageQueue() ? tr("Dead messages") : place.destination.name;
    } else if (place.kind == Place::Kind::Archive) {
        title = tr("Archive");
        facts += m_desk.archivePath();
    } else if (place.kind == Place::Kind::File) {
        title = QFileInfo(place.path).fileName();
        facts += place.path;
    } else if (place.kind == Place::Kind::History) {
        title = tr("History");
    }
    if (const DestinationStatus* status = place.status()) {
        const qint64 limit = settingNumber(status->settings, DestinationProperty::MaxMessages);
        facts << (limit > 0 ? tr("%L1 of at most %L2").arg(status->messages).arg(limit)
                            : tr("%Ln message(s)", nullptr, int(status->messages)))
              << readableByteSize(status->bytes);
        if (!place.isDeadMessageQueue())
            facts << tr("%Ln producer(s)", nullptr, int(status->producers))
                  << tr("%Ln consumer(s)", nullptr, int(status->consumers));
    }
    m_title->setText(oneLine(title, 50));
    m_subtitle->setText(facts.join(u" · "));
}

void ContentPane::showAttention()
{
    const Place& place = m_desk.place();
    const Actions& actions = m_desk.actions();
    const BrokerSession* session = place.session;
    const DestinationStatus* status = place.status();
    const auto offer = [this](Tone tone, const QString& text, const QString& label, QAction* action) {
        m_attention->say(tone, text, label, [action] { action->trigger(); });
    };

    if (session && session->state() == BrokerSession::State::Stopped) {
        const auto& problem = session->problem();
        if (!session->isBuiltIn())
            offer(Tone::Error, problem ? problem->message : tr("Not connected."), tr("Connect…"),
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
        m_attention->say(Tone::Error,
                         tr("%1 Trying again; what you see may be out of date.").arg(session->problem()->message));
    } else if (status && status->pause != PauseState::Running) {
        const QString text = status->pause == PauseState::All ? tr("Paused: producers wait, and consumers get nothing.")
                             : status->pause == PauseState::Producers ? tr("Paused for producers: they wait.")
                                                                      : tr("Paused for consumers: they get nothing.");
        offer(Tone::Warning, text, tr("Resume"), actions.resumeDestination);
    } else if (status && status->fullness().value_or(0) >= 0.8) {
        const qint64 limit = settingNumber(status->settings, DestinationProperty::MaxMessages);
        const QString tightest = limit > 0 && double(status->messages) / double(limit) >= status->fullness()
                                     ? DestinationProperty::MaxMessages
                                     : DestinationProperty::MaxTotalBytes;
        const QString level =
            status->fullness() >= 1 ? tr("Full.") : tr("%1% full.").arg(int(status->fullness().value() * 100));
        m_attention->say(Tone::Warning, level + u' ' + whenFullText(*status), tr("Raise the Limit"),
                         [this, tightest] { showTab(Desk::Tab::Properties, tightest); });
    } else {
        m_attention->say(Tone::Info, {});
    }
}

void ContentPane::showTab(Desk::Tab tab, const QString& subject)
{
    m_tabs->setCurrentIndex(tab == Desk::Tab::Messages     ? MessagesTab
                            : tab == Desk::Tab::Properties ? SettingsTab
                                                           : LogTab);
    if (tab == Desk::Tab::Properties)
        m_properties->focusProperty(subject);
    else if (tab == Desk::Tab::Log)
        m_log->search(subject);
    else if (const auto id = MessageId::fromText(subject))
        m_browser->reveal(*id);
}

} // namespace mqdesk
