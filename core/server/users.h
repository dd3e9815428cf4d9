#pragma once

#include "base/result.h"

#include <QMap>

namespace mqdesk {

struct User
{
    QString passwordHash;
    bool isAdmin = false;
    bool isActive = true;
};

/// The accounts of a broker, in a file of Open MQ's `passwd` format. Without the file they are `admin` and `guest`,
/// each with its name as password.
class Users
{
public:
    static Result<Users> load(const QString& path);
    Result<void> save(const QString& path) const;

    const QMap<QString, User>& all() const { return m_users; }
    /// Null for an unknown or inactive user.
    const User* findActive(const QString& name) const;
    /// Whether an administrator still has the password that everybody knows.
    bool hasDefaultAdminPassword() const;

    Result<void> add(const QString& name, const QString& password, bool isAdmin);
    Result<void> setPassword(const QString& name, const QString& password);
    Result<void> remove(const QString& name);

private:
    Result<User*> require(const QString& name);

    QMap<QString, User> m_users;
};

} // namespace mqdesk
