#pragma once

#include "schema/brokerschema.h"
#include "server/brokerinstance.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fakeclock.h"
#include "tests/support/must.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QNetworkProxy>
#include <QTcpSocket>

#ifdef Q_OS_UNIX
#include <sys/socket.h>
#endif

namespace mqdesk::fuzz {

/// A whole broker for one input, in the fuzzer's own thread and on loopback, with a clock that stands still.
class FuzzedBroker
{
public:
    FuzzedBroker()
    {
        const ServerOptions options{.varHome = scratchPath("broker"),
                                    .inMemory = true,
                                    .properties = {{BrokerProperty::Port, "0"},
                                                   {BrokerProperty::AuthenticationType, "basic"},
                                                   {BrokerProperty::LogDeadMessages, "true"},
                                                   {BrokerProperty::BridgeEnabled, "true"},
                                                   {BrokerProperty::BridgeList, "stomp"},
                                                   {BrokerProperty::StompPort, "0"}},
                                    .clock = &m_clock};
        QFile::remove(options.logFile());
        m_instance = must(BrokerInstance::start(options, [](bool) {}));
    }

    EpochMs now() const { return m_clock.now(); }

    void advance(qint64 milliseconds)
    {
        m_clock.advance(milliseconds);
        m_instance->scheduleTurn();
    }

    /// Null while the service does not listen.
    std::unique_ptr<QTcpSocket> connectTo(const QString& service)
    {
        const quint16 port = m_instance->services().find(service)->port();
        if (port == 0)
            return {};
        auto socket = std::make_unique<QTcpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(QHostAddress::LocalHost, port);
        PROMISE(socket->waitForConnected());
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
#ifdef Q_OS_UNIX
        // Closing with a reset leaves no port in TIME_WAIT. A run would use them all up within a minute.
        const linger reset{1, 0};
        setsockopt(int(socket->socketDescriptor()), SOL_SOCKET, SO_LINGER, &reset, sizeof(reset));
#endif
        return socket;
    }

    /// Lets the broker work on what has been sent, and beyond that until `isDone` or the end of `patience`.
    static void run(const std::function<bool()>& isDone)
    {
        // Enough to write, accept, read, take a turn, and read the answer.
        constexpr int Rounds = 6;
        const QDeadlineTimer deadline(patience);
        for (int round = 0; round < Rounds || !(isDone() || deadline.hasExpired()); ++round)
            QCoreApplication::processEvents();
    }

private:
    FakeClock m_clock;
    std::unique_ptr<BrokerInstance> m_instance;
};

} // namespace mqdesk::fuzz
