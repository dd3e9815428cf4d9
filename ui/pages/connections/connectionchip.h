#pragma once

#include <QToolButton>

namespace mqdesk {

class Shell;

/// Beside a page's title: which broker this is, in its colour, and whether it is read-only. A click switches that.
class ConnectionChip : public QToolButton
{
    Q_OBJECT

public:
    explicit ConnectionChip(Shell& shell);

private:
    void updateForShell();

    Shell& m_shell;
    QString m_colour;
};

} // namespace mqdesk
