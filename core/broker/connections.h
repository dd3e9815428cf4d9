#pragma once

#include "base/result.h"
#include "broker/ids.h"

#include <map>
#include <set>

namespace mqdesk {

class Broker;

struct Connection
{
    ConnectionId id{};
    QString user;
    bool isAdmin = false; ///< It came in through the admin service.
    QString peer;         ///< `user@host:port`, which names a client that has no id.
    QString clientId;
    QString clientNamespace;
    bool sharesClientId = false;
    bool started = false;
    bool congested = false;
    std::set<SessionId> sessions;
    std::set<ProducerId> producers;
    std::set<ConsumerId> consumers; ///< Also closed ones that still have unacknowledged messages.

    const QString& name() const { return clientId.isEmpty() ? peer : clientId; }
};

struct Session
{
    SessionId id{};
    ConnectionId connection{};
    qint32 acknowledgeMode = 0; ///< As the client gave it, for reports.
    bool acknowledges = true;   ///< If not, a message is consumed as it is sent out.
    bool paused = false;
};

/// Logged-in connections and their sessions. Ids that a client gives are checked against its own connection.
class Connections
{
public:
    explicit Connections(Broker& broker) : m_broker(broker) {}

    void open(ConnectionId id, const QString& user, bool isAdmin, const QString& address = {});
    /// Rolls back, gives unacknowledged messages back, and ends the connection's temporary destinations.
    void close(ConnectionId id);
    Connection* find(ConnectionId id) { return findIn(m_connections, id); }

    /// Connections may have the same id if all of them share it within one namespace. Absent releases the id.
    Result<void> setClientId(ConnectionId id, const std::optional<QString>& clientId, bool shares,
                             const QString& clientNamespace);
    void setStarted(ConnectionId id, bool started);
    /// The connection can take messages again.
    void drained(ConnectionId id);

    SessionId createSession(ConnectionId id, qint32 acknowledgeMode, bool acknowledges);
    Session* findSession(SessionId id) { return findIn(m_sessions, id); }
    Result<Session*> requireSession(ConnectionId owner, SessionId id);
    Result<void> setSessionPaused(ConnectionId owner, SessionId id, bool paused);
    Result<void> destroySession(ConnectionId owner, SessionId id);

private:
    void wakeConsumers(const Connection& connection);
    /// With no session, releases all.
    void releaseClients(Connection& connection, SessionId session);

    Broker& m_broker;
    std::map<ConnectionId, Connection> m_connections;
    std::map<SessionId, Session> m_sessions;
};

} // namespace mqdesk
