#pragma once

#include "ui/window/desk.h"

namespace mqdesk {

/// The Destination menu.
class DestinationCommands : public QObject
{
    Q_OBJECT

public:
    explicit DestinationCommands(Desk& desk);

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

    Desk& m_desk;
};

} // namespace mqdesk
