#pragma once

#include "broker/broker.h"
#include "log/logwriter.h"
#include "server/link.h"
#include "server/loginthrottle.h"
#include "server/metricspublisher.h"
#include "server/serveroptions.h"
#include "server/users.h"

#include <QTimer>

namespace mqdesk {

/// One run of a broker, from start to stop: its store, log, listeners and connections, all in one thread.
///
/// Work goes in turns. Links handle the input that has arrived; then one turn commits what all of them changed,
/// delivers, and writes the sockets. That is the group commit.
class BrokerInstance final : public QObject, public BrokerEvents
{
public:
    /// The Open MQ release whose behaviour this broker follows. Clients decide by it what they may ask.
    static inline const QString ProtocolVersion = u"6.5.1"_s;

    using StopHandler = std::function<void(bool restart)>;

    /// `onStopRequest` is called when an administrator shuts the broker down; it should destroy the instance later.
    static Result<std::unique_ptr<BrokerInstance>> start(const ServerOptions& options, StopHandler onStopRequest);
    ~BrokerInstance() override;
    Q_DISABLE_COPY_MOVE(BrokerInstance)

    /// Says goodbye to the clients and completes the store.
    void stop(GoodbyeReason reason);
    void requestStop(bool restart, std::chrono::seconds delay);

    const ServerOptions& options() const { return m_options; }
    ServerAddress address() const { return m_address; }
    qint64 sessionId() const { return m_sessionId; }
    Broker& broker() { return *m_broker; }
    Services& services() { return m_services; }
    MetricsPublisher& metrics() { return m_metrics; }
    LoginThrottle& loginThrottle() { return m_loginThrottle; }
    Result<void> setServiceState(Service& service, Service::State state);

    const std::map<ConnectionId, Link*>& links() const { return m_links; }
    Link* link(ConnectionId id) const;
    /// Of one service, or of all.
    qint64 connectionCount(const Service* service) const;
    void forget(const Link& link);
    /// The file is read anew each time, so that changes need no restart.
    std::optional<User> account(const QString& name);

    void scheduleTurn() { m_turnIsScheduled = true; }
    void flushLater(Link& link);
    void warnOfIgnored(const Settings& properties);

    bool deliver(const Delivery& delivery) override;
    void allowProducer(ConnectionId connection, ProducerId producer, const DestinationKey& destination,
                       qint32 messages) override;
    void log(Severity severity, const QString& text) override;

private:
    BrokerInstance(ServerOptions options, StopHandler onStopRequest);
    Result<void> open();
    Result<void> openStore();
    Result<void> listen();
    void accept(Service& service, QTcpSocket* socket);
    void turnIfScheduled();
    void turn();
    void tick();
    const Clock& clock() const { return m_options.clock ? *m_options.clock : m_systemClock; }

    ServerOptions m_options;
    StopHandler m_onStopRequest;
    SystemClock m_systemClock;
    qint64 m_sessionId;
    LogWriter m_log;
    std::vector<std::pair<QString, QString>> m_recordsToPublish;
    std::unique_ptr<Storage> m_store;
    std::unique_ptr<Broker> m_broker;
    Services m_services;
    MetricsPublisher m_metrics{*this};
    LoginThrottle m_loginThrottle;
    ServerAddress m_address;
    std::map<ConnectionId, Link*> m_links;
    std::vector<QPointer<Link>> m_toFlush;
    QTimer m_wake;
    QTimer m_tick;
    bool m_turnIsScheduled = false;
    bool m_isRunning = false;
};

} // namespace mqdesk
