#include "app/broker/usercommand.h"

#include "app/common/terminal.h"
#include "base/folders.h"
#include "server/users.h"

namespace mqdesk {

Result<void> runUserCommand(const ServerOptions& options, const QString& verb, const QString& name,
                            const QString& group)
{
    MQ_TRY(options.checkInstanceName());
    MQ_LET(users, Users::load(options.passwordFile()));
    if (verb == u"list") {
        for (const auto& [listed, user] : users.all().asKeyValueRange())
            printResult(listed + (user.isAdmin ? u"\tadmin"_s : u"\tuser"_s)
                        + (user.isActive ? QString() : u"\tinactive"_s));
        return {};
    }
    if (verb != u"add" && verb != u"update" && verb != u"delete")
        return Error{ErrorCode::Invalid, Tr::tr("After “user” comes add, update, delete or list.")};
    if (name.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Name the user with -u.")};
    if (!group.isEmpty() && (verb != u"add" || (group != u"admin" && group != u"user")))
        return Error{ErrorCode::Invalid, Tr::tr("-g goes with “user add”, and is admin or user.")};

    if (verb == u"delete") {
        MQ_TRY(users.remove(name));
    } else {
        MQ_LET(password, askPassword(Tr::tr("New password for %1:").arg(name)));
        MQ_TRY(verb == u"add" ? users.add(name, password, group == u"admin") : users.setPassword(name, password));
    }
    MQ_TRY(makePrivateFolder(options.instanceFolder()));
    MQ_TRY(users.save(options.passwordFile()));
    printResult(Tr::tr("Saved %1.").arg(options.passwordFile()));
    return {};
}

} // namespace mqdesk
