// How a broker instance starts and stops. brokerinstance.cpp has how it runs.

#include "base/folders.h"
#include "server/brokerinstance.h"
#include "server/tlslistener.h"
#include "store/sqlitestore.h"

#include <QAbstractEventDispatcher>
#include <QDir>
#include <QFileInfo>
#include <QHostInfo>
#include <QRandomGenerator>

namespace mqdesk {

namespace {

Result<Settings> configFileSettings(const QString& path)
{
    if (!QFileInfo::exists(path))
        return Settings();
    MQ_LET(typed, readPropertiesFile(path));
    auto checked = checkBrokerSettings(typed);
    if (!checked)
        return Error{ErrorCode::Invalid, u"%1: %2"_s.arg(path, checked.error().message)};
    return checked;
}

Result<QHostAddress> addressToBind(const QString& host)
{
    if (host.isEmpty() || host.compare(u"localhost", Qt::CaseInsensitive) == 0)
        return QHostAddress(QHostAddress::LocalHost);
    if (host == u"*")
        return QHostAddress(QHostAddress::Any);
    if (const QHostAddress literal(host); !literal.isNull())
        return literal;
    const QHostInfo found = QHostInfo::fromName(host);
    if (found.addresses().isEmpty())
        return Error{ErrorCode::Network,
                     Tr::tr("Cannot look up %1, the value of imq.hostname: %2.").arg(host, found.errorString())};
    return found.addresses().constFirst();
}

} // namespace

BrokerInstance::BrokerInstance(ServerOptions options, StopHandler onStopRequest)
    : m_options(std::move(options)), m_onStopRequest(std::move(onStopRequest)),
      m_sessionId(qint64(QRandomGenerator::system()->generate64() >> 1)),
      m_services(m_options.instanceName, m_sessionId,
                 [this](Service& service, QTcpSocket* socket) { accept(service, socket); })
{
    m_wake.setSingleShot(true);
    m_wake.setTimerType(Qt::PreciseTimer);
    connect(&m_wake, &QTimer::timeout, this, &BrokerInstance::turn);
    // Between two rounds of the event loop. A posted event would cost three more system calls a turn.
    const QAbstractEventDispatcher* loop = QAbstractEventDispatcher::instance();
    connect(loop, &QAbstractEventDispatcher::awake, this, &BrokerInstance::turnIfScheduled);
    connect(loop, &QAbstractEventDispatcher::aboutToBlock, this, &BrokerInstance::turnIfScheduled);
    connect(&m_tick, &QTimer::timeout, this, &BrokerInstance::tick);
}

BrokerInstance::~BrokerInstance()
{
    stop(GoodbyeReason::Shutdown);
    // Links refer to members, which are gone by the time QObject deletes its children.
    qDeleteAll(QObjectList(children()));
}

Result<std::unique_ptr<BrokerInstance>> BrokerInstance::start(const ServerOptions& options, StopHandler onStopRequest)
{
    std::unique_ptr<BrokerInstance> instance(new BrokerInstance(options, std::move(onStopRequest)));
    MQ_TRY(instance->open());
    return instance;
}

Result<void> BrokerInstance::open()
{
    MQ_TRY(m_options.checkInstanceName());
    MQ_LET(commandLine, checkBrokerSettings(m_options.properties));
    MQ_LET(file, configFileSettings(m_options.configFile()));
    MQ_TRY(makePrivateFolder(m_options.instanceFolder()));
    // It may have been made by hand, to hold a configuration file.
    QFile::setPermissions(m_options.instanceFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    MQ_TRY(openStore());
    // Ids start from the current time, so that those that clients remember from before a restart are not reused.
    m_broker = std::make_unique<Broker>(clock(), *this, m_store.get(), Config(file, commandLine), clock().now() << 12);
    MQ_TRY(recover(*m_broker));
    if (m_options.resets.properties)
        m_broker->resetProperties(Config(file, commandLine));
    MQ_TRY(listen());
    if (m_options.resets.messages)
        m_broker->removeMessages();
    if (m_options.resets.subscriptions)
        m_broker->removeIdleSubscriptions();
    m_broker->markStart();
    // If that fails, it is in the log and is tried again.
    (void)m_broker->journal().flush();
    const QDir logs = QFileInfo(m_options.logFile()).dir();
    for (const QString& name : m_options.resets.logs ? logs.entryList({u"log*.txt"_s}, QDir::Files) : QStringList())
        QFile::remove(logs.filePath(name));
    MQ_TRY(m_log.open(m_options.logFile()));

    warnOfIgnored(file);
    warnOfIgnored(commandLine);
    const QString host = m_address.host.contains(u':') ? u'[' + m_address.host + u']' : m_address.host;
    m_broker->setAddress(u"mq://%1:%2/"_s.arg(host, QString::number(m_address.port)));
    m_log.write(
        clock().now(), LogLevel::Forced,
        u"[B1039]: Broker \"%1@%2:%3\" ready."_s.arg(m_options.instanceName, host, QString::number(m_address.port)));
    m_isRunning = true;
    m_tick.start(std::chrono::seconds(1));
    turn();
    return {};
}

Result<void> BrokerInstance::openStore()
{
    if (m_options.inMemory)
        return {};
    const QString path = m_options.storeFile();
    if (m_options.resetsStore) {
        // A damaged or newer store may be reset, but not one that another broker is using.
        if (const auto old = SqliteStore::open(path); !old && old.error().code == ErrorCode::Conflict)
            return old.error();
        for (const QString& part : {path + u"-wal"_s, path}) {
            if (QFileInfo::exists(part) && !QFile::remove(part))
                return Error{ErrorCode::Io, Tr::tr("Cannot remove %1.").arg(part)};
        }
    }
    MQ_LET(store, SqliteStore::open(path));
    m_store = std::move(store);
    return {};
}

Result<void> BrokerInstance::listen()
{
    const Config& config = m_broker->config();
    const QString host = config.all().value(BrokerProperty::Host);
    MQ_LET(address, addressToBind(host));
    MQ_LET(users, Users::load(m_options.passwordFile()));
    if (!address.isLoopback() && users.hasDefaultAdminPassword()) {
        return Error{ErrorCode::Forbidden,
                     Tr::tr("With imq.hostname=%1 other machines could log in as admin with the default password. "
                            "Change it first: %2")
                         .arg(host, u"mqdesk-broker user update -u admin -name %1 -varhome %2"_s.arg(
                                        m_options.instanceName, shellWord(m_options.varHome)))};
    }
    const auto add = [&](Service::Kind kind, const QString& name, const QString& property,
                         const std::optional<QSslConfiguration>& tls = {}) {
        return m_services.add({kind, name, property, quint16(config.number(property)), tls});
    };
    MQ_TRY(m_services.openPortMapper(address, quint16(config.number(BrokerProperty::Port))));
    MQ_TRY(add(Service::Kind::Admin, u"admin"_s, BrokerProperty::AdminPort));
    MQ_TRY(add(Service::Kind::Jms, u"jms"_s, BrokerProperty::JmsPort));
    const QString certificate = config.all().value(BrokerProperty::TlsCertificate);
    if (const QString key = config.all().value(BrokerProperty::TlsKey); !certificate.isEmpty() || !key.isEmpty()) {
        MQ_LET(identity, loadTlsIdentity(certificate, key));
        MQ_TRY(add(Service::Kind::Admin, u"ssladmin"_s, BrokerProperty::TlsAdminPort, identity));
        MQ_TRY(add(Service::Kind::Jms, u"ssljms"_s, BrokerProperty::TlsJmsPort, identity));
    }
    const bool bindsAll = address.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    m_address = {bindsAll ? u"localhost"_s : address.toString(), m_services.portMapperPort()};
    if (config.flag(BrokerProperty::BridgeEnabled)
        && config.all().value(BrokerProperty::BridgeList).remove(u' ').split(u',').contains(u"stomp"_s)) {
        MQ_TRY(add(Service::Kind::Stomp, u"stomp"_s, BrokerProperty::StompPort));
        m_address.stompPort = m_services.find(u"stomp"_s)->port();
    }
    return {};
}

void BrokerInstance::requestStop(bool restart, std::chrono::seconds delay)
{
    QTimer::singleShot(delay, this, [this, restart] { m_onStopRequest(restart); });
}

void BrokerInstance::stop(GoodbyeReason reason)
{
    if (!m_isRunning)
        return;
    m_services.closeAll();
    turn();
    m_isRunning = false;
    for (const auto& [id, link] : std::map(m_links))
        link->sendGoodbye(reason, reason == GoodbyeReason::Restart ? u"The broker is restarting."_s
                                                                   : u"The broker is shutting down."_s);
    // A failure is in the log, and nothing that was confirmed depends on this.
    (void)m_broker->journal().flush();
    m_log.write(clock().now(), LogLevel::Forced, u"[B1048]: The broker has stopped."_s);
    m_log.flush();
}

} // namespace mqdesk
