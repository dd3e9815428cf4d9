#include "server/users.h"

#include "base/folders.h"
#include "base/privatefile.h"
#include "base/propertiesfile.h"
#include "base/text.h"
#include "wire/credentials.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mqdesk {

namespace {
const QString DefaultAdmin = u"admin"_s;
const QString DefaultGuest = u"guest"_s;
/// Has no blanks or colons that Open MQ would take for a user. A newer format must change it.
const QString UsersFormatMark = u"#mqdesk-users-"_s;
} // namespace

Result<Users> Users::load(const QString& path)
{
    Users users;
    if (!QFileInfo::exists(path)) {
        users.m_users = {{DefaultAdmin, {passwordHash(DefaultAdmin, DefaultAdmin), true}},
                         {DefaultGuest, {passwordHash(DefaultGuest, DefaultGuest)}}};
        return users;
    }
    static const QRegularExpression account(uR"(\A([^:]+):(-?[0-9a-f]{1,32}):([^:]*):([01])\z)"_s);
    MQ_LET(text, readTextFile(path));
    int number = 0;
    static const QRegularExpression lineBreak(u"\r\n|\r|\n"_s);
    for (const QString& rawLine : text.split(lineBreak)) {
        ++number;
        const QString line = rawLine.trimmed();
        if (line.startsWith(UsersFormatMark) && line != UsersFormatMark + u'1')
            return Error{ErrorCode::NotSupported, Tr::tr("%1 was written by a newer mqdesk.").arg(path)};
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        const auto match = account.match(line);
        if (!match.hasMatch())
            return Error{ErrorCode::Malformed,
                         Tr::tr("%1, line %2: expected name:hash:group:active.").arg(path, QString::number(number))};
        users.m_users.insert(match.captured(1),
                             {match.captured(2), match.captured(3) == u"admin", match.captured(4) == u"1"});
    }
    return users;
}

Result<void> Users::save(const QString& path) const
{
    QString text = UsersFormatMark + u"1\n"_s;
    for (const auto& [name, user] : m_users.asKeyValueRange())
        text += QStringList{name, user.passwordHash, user.isAdmin ? u"admin"_s : u"user"_s,
                            user.isActive ? u"1\n"_s : u"0\n"_s}
                    .join(u':');
    MQ_TRY(makePrivateFolder(QFileInfo(path).path()));
    return writePrivateFile(path, text.toUtf8());
}

const User* Users::findActive(const QString& name) const
{
    const auto found = m_users.constFind(name);
    return found != m_users.constEnd() && found->isActive ? &*found : nullptr;
}

bool Users::hasDefaultAdminPassword() const
{
    const User* admin = findActive(DefaultAdmin);
    return admin && admin->passwordHash == passwordHash(DefaultAdmin, DefaultAdmin);
}

Result<User*> Users::require(const QString& name)
{
    if (!m_users.contains(name))
        return Error{ErrorCode::NotFound, Tr::tr("There is no user “%1”.").arg(name)};
    return &m_users[name];
}

Result<void> Users::add(const QString& name, const QString& password, bool isAdmin)
{
    static const QRegularExpression valid(uR"(\A[^#:*,\s\p{C}][^:*,\s\p{C}]*\z)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (!valid.match(name).hasMatch())
        return Error{ErrorCode::Invalid,
                     Tr::tr("A user name may not be empty, start with # or hold blanks, colons, commas or asterisks.")};
    if (m_users.contains(name))
        return Error{ErrorCode::Conflict, Tr::tr("The user “%1” exists already.").arg(name)};
    m_users.insert(name, {.isAdmin = isAdmin});
    const Result<void> outcome = setPassword(name, password);
    if (!outcome)
        m_users.remove(name);
    return outcome;
}

Result<void> Users::setPassword(const QString& name, const QString& password)
{
    MQ_LET(user, require(name));
    if (password.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("A password may not be empty.")};
    user->passwordHash = passwordHash(name, password);
    return {};
}

Result<void> Users::remove(const QString& name)
{
    MQ_TRY(require(name));
    m_users.remove(name);
    return {};
}

} // namespace mqdesk
