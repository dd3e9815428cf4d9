#pragma once

#include "source/brokeraccess.h"

#include <vector>

namespace mqdesk {

/// A broker that the user has given a name. Its passwords are never part of what is saved.
struct SavedConnection
{
    QString name;
    QString colour; ///< `#rrggbb`, or empty for none.
    BrokerAccess access{.isReadOnly = true};
    bool usesKeychain = false;
    QString logPath;    ///< Where this machine can read the broker's log.
    QStringList queues; ///< Those that the user has named, for want of an administrator's account to list them.

    bool operator==(const SavedConnection&) const = default;
};

/// The connections in a settings file, which the window and the command line share.
class SavedConnections
{
public:
    /// The name under which the window's own broker is found, and the address that it last had.
    static inline const QString BuiltInName = u"built-in"_s;

    explicit SavedConnections(QString settingsFile) : m_settingsFile(std::move(settingsFile)) {}

    /// In the order of their first saving, without the window's broker.
    std::vector<SavedConnection> all() const;
    /// Ignores case. Knows the window's broker too.
    std::optional<SavedConnection> find(const QString& name) const;
    /// Takes the place of `formerName`, if that is given. Refuses a name that another has.
    Result<void> save(const SavedConnection& connection, const QString& formerName = {}) const;
    Result<void> remove(const QString& name) const;

    /// `access` without the accounts whose keychain entries a saved connection uses.
    BrokerAccess unsharedAccounts(BrokerAccess access) const;

    /// The window's broker, with the default account that a new data folder has.
    SavedConnection builtIn() const;
    void noteBuiltInAddress(const Endpoint& endpoint) const;

private:
    Result<void> write(const std::vector<SavedConnection>& connections) const;

    QString m_settingsFile;
};

} // namespace mqdesk
