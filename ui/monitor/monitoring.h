#pragma once

#include "ui/window/page.h"

namespace mqdesk {

/// Watches all brokers of a desk, and makes the widgets that show what it sees. `Desk::monitoring()` has the one.
class Monitoring : public QObject
{
    Q_OBJECT

public:
    explicit Monitoring(Desk& desk);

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

private:
    Desk& m_desk;
};

} // namespace mqdesk
