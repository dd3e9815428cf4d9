#include "ui/pages/monitor/desktopnotifier.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QSystemTrayIcon>

namespace mqdesk {

namespace {

QDBusMessage notificationCall(const QString& method, const QVariantList& arguments = {})
{
    static const QString service = u"org.freedesktop.Notifications"_s;
    QDBusMessage call = QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, method);
    call.setArguments(arguments);
    return call;
}

} // namespace

void DesktopNotifier::notify(const QString& title, const QString& text)
{
    if (!m_bus.isConnected())
        return notifyThroughTray(title, text);
    auto* asked = new QDBusPendingCallWatcher(m_bus.asyncCall(notificationCall(u"GetCapabilities"_s)), this);
    connect(asked, &QDBusPendingCallWatcher::finished, this, [=, this] {
        asked->deleteLater();
        const QDBusPendingReply<QStringList> capabilities = *asked;
        if (capabilities.isError())
            return notifyThroughTray(title, text);
        // The title is never markup. The body is, on the desktops that say so.
        const QString body = capabilities.value().contains(u"body-markup"_s) ? text.toHtmlEscaped() : text;
        m_bus.asyncCall(notificationCall(
            u"Notify"_s, {u"mqdesk"_s, 0U, u"dialog-warning"_s, title, body, QStringList(), QVariantMap(), -1}));
    });
}

void DesktopNotifier::notifyThroughTray(const QString& title, const QString& text)
{
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return;
    if (!m_tray) {
        m_tray = new QSystemTrayIcon(appIcon(u"mqdesk"_s), this);
        m_tray->show();
    }
    m_tray->showMessage(title, text, QSystemTrayIcon::Warning);
}

} // namespace mqdesk
