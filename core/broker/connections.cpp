#include "broker/broker.h"

namespace mqdesk {

void Connections::open(ConnectionId id, const QString& user, bool isAdmin, const QString& address)
{
    m_connections[id] = {.id = id, .user = user, .isAdmin = isAdmin, .peer = user + u'@' + address};
}

void Connections::close(ConnectionId id)
{
    Connection* connection = find(id);
    if (!connection)
        return;
    m_broker.transactions().abandon(id);
    releaseClients(*connection, {});
    for (const SessionId session : connection->sessions)
        m_sessions.erase(session);
    m_broker.destinations().destroyOwnedBy(id);
    m_connections.erase(id);
}

void Connections::releaseClients(Connection& connection, SessionId session)
{
    for (const ProducerId id : std::set(connection.producers)) {
        if (const Producer& producer = *m_broker.producers().find(id); !isSet(session) || producer.session == session)
            m_broker.producers().remove(producer);
    }
    for (const ConsumerId id : std::set(connection.consumers)) {
        if (Consumer& consumer = *m_broker.consumers().find(id); !isSet(session) || consumer.session == session)
            m_broker.consumers().release(consumer);
    }
}

Result<void> Connections::setClientId(ConnectionId id, const std::optional<QString>& clientId, bool shares,
                                      const QString& clientNamespace)
{
    Connection& connection = *find(id);
    QString wanted = clientId.value_or(QString());
    if (clientId && (wanted.trimmed().isEmpty() || wanted.startsWith(u"${u:")))
        return Error{ErrorCode::Invalid, u"A client id may not be blank or start with ${u:."_s};
    if (wanted.startsWith(u"${u}"))
        wanted.insert(3, u':' + connection.user);
    for (const auto& [otherId, other] : m_connections) {
        const bool bothShare = shares && other.sharesClientId && other.clientNamespace == clientNamespace;
        if (clientId && otherId != id && other.clientId == wanted && !bothShare)
            return Error{ErrorCode::Conflict, u"Another connection uses the client id %1."_s.arg(wanted)};
    }
    connection.clientId = wanted;
    connection.clientNamespace = clientNamespace;
    connection.sharesClientId = shares;
    return {};
}

void Connections::setStarted(ConnectionId id, bool started)
{
    Connection& connection = *find(id);
    connection.started = started;
    wakeConsumers(connection);
}

void Connections::drained(ConnectionId id)
{
    if (Connection* connection = find(id); connection && std::exchange(connection->congested, false))
        wakeConsumers(*connection);
}

void Connections::wakeConsumers(const Connection& connection)
{
    for (const ConsumerId id : connection.consumers)
        m_broker.dispatcher().wake(m_broker.consumers().find(id)->feed);
}

SessionId Connections::createSession(ConnectionId id, qint32 acknowledgeMode, bool acknowledges)
{
    const auto session = m_broker.nextId<SessionId>();
    m_sessions[session] = {session, id, acknowledgeMode, acknowledges};
    find(id)->sessions.insert(session);
    return session;
}

Result<Session*> Connections::requireSession(ConnectionId owner, SessionId id)
{
    if (Session* session = findSession(id); session && session->connection == owner)
        return session;
    return Error{ErrorCode::NotFound, u"This connection has no session %1."_s.arg(qint64(id))};
}

Result<void> Connections::setSessionPaused(ConnectionId owner, SessionId id, bool paused)
{
    MQ_LET(session, requireSession(owner, id));
    session->paused = paused;
    wakeConsumers(*find(owner));
    return {};
}

Result<void> Connections::destroySession(ConnectionId owner, SessionId id)
{
    MQ_TRY(requireSession(owner, id));
    Connection& connection = *find(owner);
    releaseClients(connection, id);
    connection.sessions.erase(id);
    m_sessions.erase(id);
    return {};
}

} // namespace mqdesk
