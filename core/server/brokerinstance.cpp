// How a broker instance runs. instancestartup.cpp has how it starts and stops.

#include "server/brokerinstance.h"

#include "server/packetlink.h"
#include "server/stomplink.h"
#include "wire/credentials.h"

namespace mqdesk {

void BrokerInstance::accept(Service& service, QTcpSocket* socket)
{
    Link* link = nullptr;
    if (service.kind == Service::Kind::Stomp)
        link = new StompLink(*this, service, socket);
    else
        link = new PacketLink(*this, service, socket);
    m_links[link->id()] = link;
    const qint64 limit = m_broker->config().number(BrokerProperty::MaxConnections);
    if (++service.connections <= limit)
        return;
    // The oldest connection that has not logged in is closed, so that idle connections cannot lock out real clients.
    Link* leaving = std::ranges::find_if(m_links, [&](const auto& other) {
                        return &other.second->service() == &service && !other.second->isLoggedIn();
                    })->second;
    const QString cause = u"The %1 service has its limit of %2 connections (%3)."_s.arg(
        service.name, QString::number(limit), BrokerProperty::MaxConnections);
    log(Severity::Warning, cause);
    leaving->sendGoodbye(GoodbyeReason::Fatal, cause);
}

Link* BrokerInstance::link(ConnectionId id) const
{
    Link* const* found = findIn(m_links, id);
    return found ? *found : nullptr;
}

qint64 BrokerInstance::connectionCount(const Service* service) const
{
    return service ? service->connections : std::ssize(m_links);
}

void BrokerInstance::forget(const Link& link)
{
    m_links.erase(link.id());
    --link.service().connections;
    scheduleTurn();
}

std::optional<User> BrokerInstance::account(const QString& name)
{
    if (name == ServerOptions::OwnerName && !m_options.ownerPassword.isEmpty())
        return User{passwordHash(name, m_options.ownerPassword), true};
    const auto users = Users::load(m_options.passwordFile());
    if (!users)
        log(Severity::Error, users.error().message);
    // Without its file a broker falls back on the default accounts, which other machines must never get.
    const bool isExposed = users && !m_services.isLoopback() && users->hasDefaultAdminPassword() && name == u"admin";
    const User* user = users && !isExposed ? users->findActive(name) : nullptr;
    return user ? std::optional(*user) : std::nullopt;
}

Result<void> BrokerInstance::setServiceState(Service& service, Service::State state)
{
    MQ_TRY(m_services.setState(service, state));
    for (const auto& [id, link] : m_links) {
        if (&link->service() != &service)
            continue;
        if (Connection* connection = m_broker->connections().find(id); connection && state == Service::State::Paused)
            connection->congested = true;
        QMetaObject::invokeMethod(link, &Link::process, Qt::QueuedConnection);
    }
    return {};
}

void BrokerInstance::turnIfScheduled()
{
    if (m_turnIsScheduled)
        turn();
}

void BrokerInstance::flushLater(Link& link)
{
    m_toFlush.emplace_back(&link);
    scheduleTurn();
}

void BrokerInstance::turn()
{
    if (!m_isRunning)
        return;
    for (const auto& [level, text] : std::exchange(m_recordsToPublish, {}))
        m_metrics.publishLogRecord(level, text);
    m_broker->settle();
    // The log goes first, so that a client that has its reply finds the record.
    m_log.setRolloverBytes(m_broker->config().number(BrokerProperty::LogRolloverBytes));
    m_log.flush();
    for (const QPointer<Link>& link : std::exchange(m_toFlush, {})) {
        if (link)
            link->flushOutput();
    }
    m_turnIsScheduled = false;
    const int waitMs = int(std::clamp<qint64>(m_broker->nextWake() - clock().now(), 0, 1000));
    if (!m_wake.isActive() || waitMs < m_wake.remainingTime())
        m_wake.start(waitMs);
}

void BrokerInstance::tick()
{
    for (const auto& [id, link] : std::map(m_links))
        link->tick();
    m_services.resumeAccepting();
    m_metrics.publishIfDue();
    scheduleTurn();
}

void BrokerInstance::warnOfIgnored(const Settings& properties)
{
    for (const QString& name : properties.keys()) {
        // Open MQ writes this one into every configuration file.
        if (!findSpec(brokerSpecs(), name) && name != u"imq.instanceconfig.version")
            log(Severity::Warning, u"The property %1 is ignored: mqdesk's broker has no use for it."_s.arg(name));
    }
}

bool BrokerInstance::deliver(const Delivery& delivery)
{
    Link& receiver = *link(delivery.connection);
    receiver.deliver(delivery);
    return !receiver.isCongested();
}

void BrokerInstance::allowProducer(ConnectionId connection, ProducerId producer, const DestinationKey& destination,
                                   qint32 messages)
{
    link(connection)->allowProducer(producer, destination, messages);
}

void BrokerInstance::log(Severity severity, const QString& text)
{
    static const QStringList levels{u"INFO"_s, u"WARNING"_s, u"ERROR"_s, u"NONE"_s};
    if (int(severity) < levels.indexOf(m_broker->config().all().value(BrokerProperty::LogLevel)))
        return;
    m_log.write(clock().now(),
                severity == Severity::Info      ? LogLevel::Info
                : severity == Severity::Warning ? LogLevel::Warning
                                                : LogLevel::Error,
                text);
    if (severity != Severity::Info)
        m_recordsToPublish.emplace_back(levels[int(severity)], text);
    if (m_options.echo && (severity != Severity::Info || m_options.echoesAll))
        m_options.echo(levels[int(severity)] + u' ' + oneLine(text, 2000));
    scheduleTurn();
}

} // namespace mqdesk
