#include "ui/pages/connections/connectionchip.h"

#include "ui/shell/shell.h"

namespace mqdesk {

ConnectionChip::ConnectionChip(Shell& shell) : m_shell(shell)
{
    setObjectName(u"connectionChip"_s);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QToolButton::clicked, shell.actions().readOnly, &QAction::trigger);
    connect(&shell, &Shell::changed, this, &ConnectionChip::updateForShell);
    hide();
}

void ConnectionChip::updateForShell()
{
    const BrokerSession* session = m_shell.place().session;
    setVisible(session && !session->isBuiltIn());
    if (isHidden())
        return;
    const bool isReadOnly = session->isReadOnly();
    setText(
        (isReadOnly ? tr("%1: read-only") : tr("%1: changes allowed")).arg(buttonText(oneLine(session->name(), 30))));
    setToolTip(isReadOnly ? tr("Allow changes") : tr("Make it read-only"));
    if (property("isReadOnly") != isReadOnly) {
        setProperty("isReadOnly", isReadOnly);
        setIcon(appIcon(isReadOnly ? u"lock"_s : u"unlock"_s));
    }
    if (std::exchange(m_colour, session->connection().colour) == session->connection().colour)
        return;
    const QColor colour(m_colour);
    setStyleSheet(colour.isValid()
                      ? u"QToolButton { border: 2px solid %1; border-radius: 5px; padding: 2px; }"_s.arg(colour.name())
                      : QString());
}

} // namespace mqdesk
