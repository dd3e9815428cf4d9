#include "app/broker/instancecommands.h"

#include "app/common/terminal.h"
#include "base/folders.h"
#include "store/sqlitestore.h"

#include <QDir>

namespace mqdesk {

Result<void> initInstance(const ServerOptions& options)
{
    MQ_TRY(options.checkInstanceName());
    MQ_TRY(makePrivateFolder(options.instanceFolder()));
    MQ_TRY(makePrivateFolder(QFileInfo(options.configFile()).path()));
    printResult(Tr::tr("The instance is in %1.").arg(options.instanceFolder()));
    return {};
}

Result<void> removeInstance(const ServerOptions& options, const QString& what, bool isForced)
{
    if (what != u"instance")
        return Error{ErrorCode::Invalid, Tr::tr("%1 takes %2, not “%3”.").arg(u"-remove"_s, u"instance"_s, what)};
    MQ_TRY(options.checkInstanceName());
    QDir folder(options.instanceFolder());
    if (!folder.exists())
        return Error{ErrorCode::NotFound, Tr::tr("There is no %1.").arg(folder.path())};
    // Under the name imqbrokerd, this program can be given the folder of a real broker.
    if (folder.exists(u"fs370"_s) || folder.exists(u"lock"_s))
        return Error{ErrorCode::Forbidden, Tr::tr("%1 belongs to a real Open MQ.").arg(folder.path())};
    if (!isForced && !askYesOrNo(Tr::tr("Delete %1, with all its messages?").arg(folder.path())))
        return Error{ErrorCode::Cancelled, Tr::tr("Nothing was changed.")};
    if (const auto store = SqliteStore::open(options.storeFile()); !store && store.error().code == ErrorCode::Conflict)
        return store.error();
    if (!folder.removeRecursively())
        return Error{ErrorCode::Io, Tr::tr("Cannot remove %1.").arg(folder.path())};
    return {};
}

} // namespace mqdesk
