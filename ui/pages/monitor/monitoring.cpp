#include "ui/pages/monitor/monitoring.h"

#include "ui/pages/monitor/activitypage.h"
#include "ui/pages/monitor/alertrulesdialog.h"
#include "ui/pages/monitor/alertspage.h"
#include "ui/pages/monitor/brokerwatch.h"
#include "ui/pages/monitor/desktopnotifier.h"
#include "ui/pages/monitor/healthpanel.h"
#include "ui/shell/fixoffer.h"

#include <QApplication>
#include <QDir>
#include <QMenu>

namespace mqdesk {

Monitoring::Monitoring(Shell& shell) : QObject(&shell), m_shell(shell)
{
    connect(&shell, &Shell::changed, this, &Monitoring::updateForShell);
    updateForShell();
}

void Monitoring::notifyDesktop()
{
    connect(this, &Monitoring::noticed, this, [this](const QString& title, const QString& text) {
        if (!m_notifier)
            m_notifier = new DesktopNotifier(QDBusConnection::sessionBus(), this);
        m_notifier->notify(title, text);
        QApplication::alert(m_shell.window());
    });
}

void Monitoring::updateForShell()
{
    const Place& place = m_shell.place();
    for (BrokerSession* session : m_shell.sessions()) {
        BrokerWatch* watch = BrokerWatch::of(session);
        if (!watch) {
            watch = new BrokerWatch(*session, m_shell.settings(),
                                    QFileInfo(m_shell.archivePath()).dir().filePath(u"monitoring"_s));
            connect(watch, &BrokerWatch::updated, this, [this, session] { announce(*session); });
        }
        watch->setFocus(place.session == session && place.isDestination() ? std::optional(place.destination)
                                                                          : std::nullopt);
    }
    if (std::exchange(m_place, place) != place)
        emit updated();
}

void Monitoring::announce(const BrokerSession& session)
{
    constexpr qsizetype MostLines = 3;
    BrokerMonitor& monitor = BrokerWatch::of(&session)->monitor();
    std::vector<Alert> news = monitor.alerts().takeNews();
    emit updated();
    if (news.empty())
        return;
    emit alertsChanged();
    // Alerts that begin together share one notification.
    std::erase_if(news, [](const Alert& alert) { return !alert.isActive(); });
    if (news.empty() || !monitor.rules().notifies)
        return;
    std::ranges::stable_sort(news, std::greater(), &Alert::isCritical);
    QStringList lines;
    for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(news), MostLines); ++index)
        lines += oneLine(news[index].text, 300);
    const QString what =
        news.size() == 1 ? alertKindLabel(news.front().kind) : tr("%Ln alert(s)", nullptr, int(news.size()));
    emit noticed(tr("%1: %2").arg(session.name(), what), lines.join(u'\n'));
}

std::vector<Page> Monitoring::pages()
{
    const Actions& actions = m_shell.actions();
    QAction* showActivity = Actions::add(actions.viewMenu, "showActivity", tr("Activit&y"));
    connect(showActivity, &QAction::triggered, this,
            [this] { m_shell.goTo(Place(m_shell.place()), Shell::Tab::Activity); });
    connect(&m_shell, &Shell::changed, showActivity,
            [this, showActivity] { showActivity->setEnabled(ActivityPage::appliesTo(m_shell.place())); });
    QAction* showAlerts = Actions::add(actions.viewMenu, "showAlerts", tr("&Alerts"), Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    connect(showAlerts, &QAction::triggered, this, [this] { m_shell.goTo({Place::Kind::Alerts}, Shell::Tab::Alerts); });
    QAction* editRules = Actions::add(actions.brokerMenu, "editAlertRules", tr("A&lert Rules…"));
    connect(editRules, &QAction::triggered, this, [this] { (new AlertRulesDialog(m_shell))->open(); });

    actions.viewMenu->addSeparator();
    auto* activity = new ActivityPage(m_shell);
    auto* alerts = new AlertsPage(m_shell, editRules);
    connect(this, &Monitoring::updated, activity, &ActivityPage::refresh);
    connect(this, &Monitoring::updated, alerts, &AlertsPage::refresh);
    return {{Shell::Tab::Activity, tr("Activity"), activity, ActivityPage::appliesTo},
            {Shell::Tab::Alerts, tr("Alerts"), alerts,
             [](const Place& place) { return place.kind == Place::Kind::Alerts; }}};
}

QWidget* Monitoring::newForecastBanner()
{
    auto* banner = new Banner;
    banner->setObjectName(u"forecast"_s);
    using Shown = std::tuple<BrokerSession*, bool, QString, Fix>;
    connect(this, &Monitoring::updated, banner, [this, banner, shown = Shown()]() mutable {
        const Place& place = m_shell.place();
        BrokerWatch* watch = place.isDestination() ? BrokerWatch::of(place.session) : nullptr;
        if (!watch || !watch->monitor().outlooks().contains(place.destination)) {
            shown = {};
            return banner->hide();
        }
        const Outlook& outlook = watch->monitor().outlooks().at(place.destination);
        const Shown wanted{place.session, place.session->mayAdminister(), outlook.text(), outlook.fix()};
        const bool isFarOff = outlook.fullness < 0.8 && outlook.fullInMs > 3'600'000;
        const Tone tone = outlook.isLosing() ? Tone::Error : isFarOff ? Tone::Info : Tone::Warning;
        if (std::exchange(shown, wanted) != wanted)
            offerFix(*banner, m_shell, *place.session, tone, outlook.text(), outlook.fix());
    });
    return banner;
}

QWidget* Monitoring::newHealthPanel()
{
    auto* panel = new HealthPanel(m_shell);
    connect(this, &Monitoring::updated, panel, &HealthPanel::refresh);
    return panel;
}

int Monitoring::activeAlertCount() const
{
    size_t count = 0;
    for (const BrokerSession* session : m_shell.sessions()) {
        if (BrokerWatch* watch = BrokerWatch::of(session))
            count += watch->monitor().alerts().activeCount();
    }
    return int(count);
}

} // namespace mqdesk
