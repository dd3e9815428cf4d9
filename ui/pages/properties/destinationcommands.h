#pragma once

#include "ui/shell/shell.h"

namespace mqdesk {

/// The Destination menu.
class DestinationCommands : public QObject
{
    Q_OBJECT

public:
    explicit DestinationCommands(Shell& shell);

private:
    void create();
    void sendTestMessage();
    void setPause(const Place& place, PauseState state);
    void resume();
    void purge();
    void archiveAll(const Place& place, const std::vector<MessageId>& ids);
    void destroy();
    void change(const Place& place, const QString& action, const QString& success,
                const std::function<Result<void>(AdminClient&)>& request);
    void updateActions();

    Shell& m_shell;
};

} // namespace mqdesk
