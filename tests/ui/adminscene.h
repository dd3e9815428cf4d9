#pragma once

#include "tests/support/windowuser.h"
#include "ui/shell/shell.h"

namespace mqdesk {

/// Someone at the window, with the broker under test current: the one at MQ_ADDRESS, or else the built-in one.
class Administrator : public WindowUser
{
public:
    Administrator();

    static bool isOnOpenMq() { return qEnvironmentVariableIsSet("MQ_ADDRESS"); }
    AdminClient& admin() { return client().admin(); }
    /// Makes another connection the current one, once it is online.
    BrokerSession* connectAs(const QString& name, const BrokerAccess& access);
    void showOverview();
    bool mayUse(const QString& action);
    /// Gives the command, checks that the question has this part and names the broker, and agrees.
    void confirm(const QString& action, const QString& part);
    /// `action subject: result` for each change, a line each.
    QString history();
    ServiceStatus service(const QString& name);
    void awaitPolls(int count);
    /// Into the folder MQDESK_SCREENSHOTS, if that is set.
    void photograph(const QString& name);
};

/// A JMS application, as far as the administration pages can tell.
class ClientApplication
{
public:
    ClientApplication(const BrokerAccess& access, const QString& clientId);

    void consume(const DestinationKey& from, const QString& selector, const QString& durableName = {});
    void send(const DestinationKey& to, int count, qint64 transaction = 0);
    /// Sends one message in an XA transaction, and prepares that. Returns its id.
    qint64 leaveInDoubt(const DestinationKey& to, char name);

private:
    std::unique_ptr<Channel> m_channel;
    qint64 m_session = 0;
};

} // namespace mqdesk
