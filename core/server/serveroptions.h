#pragma once

#include "base/clock.h"
#include "base/propertiesfile.h"
#include "base/text.h"

#include <functional>

namespace mqdesk {

struct ServerOptions
{
    QString instanceName = u"imqbroker"_s;
    QString varHome;       ///< Holds `instances/NAME`.
    bool inMemory = false; ///< Keeps no store. Users, configuration and log are still in the instance's folder.
    bool resetsStore = false;
    /// What else goes at start.
    struct Resets
    {
        bool messages = false;
        bool subscriptions = false;
        bool properties = false; ///< Those that administrators have set.
        bool logs = false;
    } resets;
    Settings properties; ///< As typed. They beat the configuration file and what administrators stored.
    /// If set, the password of one more administrator, `OwnerName`, who is in no file: the program that runs the
    /// broker.
    QString ownerPassword;
    const Clock* clock = nullptr; ///< Null means the system's. It is read in the broker's thread.
    /// Called in the broker's thread with warnings and errors; with `echoesAll`, with every log record.
    std::function<void(const QString&)> echo;
    bool echoesAll = false;

    static inline const QString OwnerName = u"mqdesk"_s;

    QString instanceFolder() const { return varHome + u"/instances/"_s + instanceName; }
    QString configFile() const { return instanceFolder() + u"/props/config.properties"_s; }
    QString passwordFile() const { return instanceFolder() + u"/etc/passwd"_s; }
    QString logFile() const { return instanceFolder() + u"/log/log.txt"_s; }
    QString storeFile() const { return instanceFolder() + u"/store.sqlite"_s; }

    Result<void> checkInstanceName() const;
};

/// Where a running broker can be reached.
struct ServerAddress
{
    QString host;
    quint16 port = 0;
    quint16 stompPort = 0; ///< 0 without STOMP.
};

} // namespace mqdesk
