#pragma once

#include "base/limits.h"
#include "base/result.h"
#include "base/text.h"

#include <chrono>
#include <vector>

namespace mqdesk {

/// A broker's port mapper.
struct Endpoint
{
    static constexpr quint16 DefaultPort = 7676;
    /// The window's broker: as in the Interstage manual's examples, which also keeps it clear of a GlassFish.
    static constexpr quint16 WindowPort = 37676;

    QString host = u"localhost"_s;
    quint16 port = DefaultPort;

    /// Reads `host`, `host:port`, `:port`, `[::1]:7676` or `mq://host:port/jms`.
    static Result<Endpoint> parse(const QString& text);
    /// `host:port`, the same for each way of naming this machine.
    QString text() const;
    bool isLoopback() const;
    bool operator==(const Endpoint&) const = default;
};

/// All that it takes to reach one broker.
struct BrokerAccess
{
    Endpoint endpoint;
    QString user; ///< The administrator. Without one, only messages can be reached.
    QString password;
    quint16 jmsPort = 0; ///< If not 0, the jms service is reached here, without asking the port mapper.
    quint16 adminPort = 0;
    QString messagingUser; ///< If empty, the administrator's account serves for messages too.
    QString messagingPassword;
    bool isReadOnly = false;
    bool usesTls = false;
    /// SHA-256 of the only certificate to accept. If empty, a certificate needs an authority that the system trusts.
    QString pinnedFingerprint;
    /// How long the broker may be silent.
    std::chrono::milliseconds timeout = limits::ClientTimeout;

    struct Account
    {
        QString user;
        QString* password;
    };
    /// Those that have a user, for filling in their passwords.
    std::vector<Account> accounts();
    bool hasAdminAccount() const { return !user.isEmpty(); }
    /// User and password.
    std::pair<QString, QString> messagingAccount() const;
    Result<void> checkWritable() const;
    bool operator==(const BrokerAccess&) const = default;
};

} // namespace mqdesk
