#pragma once

#include "ui/shell/page.h"

namespace mqdesk {

class DesktopNotifier;

/// Watches all brokers of a shell, and makes the widgets that show what it sees.
class Monitoring : public QObject
{
    Q_OBJECT

public:
    explicit Monitoring(Shell& shell);

    /// From now on, shows new alerts as notifications of the desktop.
    void notifyDesktop();
    /// Activity, and the list of alerts.
    std::vector<Page> pages();
    /// Above the tabs: how full the current destination is, and what comes of it. Hidden while all is well.
    QWidget* newForecastBanner();
    /// On a broker's overview: is anything wrong?
    QWidget* newHealthPanel();
    /// For the tree.
    int activeAlertCount() const;

signals:
    void alertsChanged();
    /// A broker has been looked at, or the place has changed.
    void updated();
    /// What the desktop is asked to show.
    void noticed(const QString& title, const QString& text);

private:
    void updateForShell();
    void announce(const BrokerSession& session);

    Shell& m_shell;
    DesktopNotifier* m_notifier = nullptr;
    Place m_place;
};

} // namespace mqdesk
