#pragma once

#include <QDBusConnection>
#include <QObject>

class QSystemTrayIcon;

namespace mqdesk {

/// Shows plain text as a desktop notification: through the freedesktop.org service, or else the system tray.
class DesktopNotifier : public QObject
{
public:
    DesktopNotifier(const QDBusConnection& bus, QObject* parent) : QObject(parent), m_bus(bus) {}

    void notify(const QString& title, const QString& text);

private:
    void notifyThroughTray(const QString& title, const QString& text);

    QDBusConnection m_bus;
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace mqdesk
