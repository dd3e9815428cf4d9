#pragma once

#include "schema/brokerschema.h"
#include "server/embeddedbroker.h"
#include "tests/support/files.h"
#include "tests/support/rawclient.h"

#include <QTemporaryDir>
#include <QTest>

namespace mqdesk {

/// A broker in its own thread, on loopback, with a port that the system picks and a temporary folder.
struct TestServer
{
    QTemporaryDir folder;
    ServerOptions options{.varHome = folder.path()};
    ServerAddress address;
    std::optional<Error> failure;
    EmbeddedBroker broker;

    explicit TestServer(const Settings& properties = {}, const Clock* clock = nullptr)
    {
        options.clock = clock;
        options.properties = {{BrokerProperty::Port, "0"},
                              {BrokerProperty::BridgeEnabled, "true"},
                              {BrokerProperty::BridgeList, "stomp"},
                              {BrokerProperty::StompPort, "0"}};
        options.properties.insert(properties);
        QObject::connect(&broker, &EmbeddedBroker::started, &broker, [this](const ServerAddress& at) { address = at; });
        QObject::connect(&broker, &EmbeddedBroker::failed, &broker, [this](const Error& error) { failure = error; });
        broker.start(options);
        if (!QTest::qWaitFor([this] { return address.port != 0 || failure; }, RawSocket::PatienceMs))
            qFatal("The broker neither started nor failed.");
    }

    RawClient guest() const { return {address.port, "jms", "guest"}; }
    RawClient admin() const { return {address.port, "admin", "admin"}; }
    QString log() const { return QString::fromUtf8(contentOf(options.logFile())); }
};

} // namespace mqdesk
