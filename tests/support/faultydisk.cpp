#include "tests/support/faultydisk.h"

#include <QMutex>

#include <sqlite3.h>

#include <map>

namespace mqdesk {

namespace {

/// SQLite's callbacks carry no context of ours, and a file may outlive its FaultyDisk.
struct DiskPlan
{
    QByteArray name; ///< Empty while nothing is to fail.
    int untilFault = 0;
    FaultyDisk::Fault fault = {};
};
QMutex diskMutex;
DiskPlan diskPlan;

struct FaultyMethods : sqlite3_io_methods
{
    const sqlite3_io_methods* real = nullptr;
};

const sqlite3_io_methods& realMethods(const sqlite3_file* file)
{
    return *static_cast<const FaultyMethods*>(file->pMethods)->real;
}

sqlite3_vfs* realDisk()
{
    static sqlite3_vfs* const real = sqlite3_vfs_find(nullptr);
    return real;
}

bool isWatched(const char* path)
{
    const QMutexLocker lock(&diskMutex);
    return path && !diskPlan.name.isEmpty() && QByteArray(path).contains(diskPlan.name);
}

/// Counts one operation, and returns its status.
int nextStatus(int passing, int lasting)
{
    const QMutexLocker lock(&diskMutex);
    if (diskPlan.name.isEmpty() || --diskPlan.untilFault > 0)
        return SQLITE_OK;
    if (diskPlan.fault == FaultyDisk::Fault::Lasting)
        return lasting;
    return diskPlan.untilFault == 0 ? passing : SQLITE_OK;
}

int faultyWrite(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset)
{
    const int status = nextStatus(SQLITE_IOERR_WRITE, SQLITE_FULL);
    const int written = realMethods(file).xWrite(file, bytes, status == SQLITE_OK ? size : size / 2, offset);
    return status == SQLITE_OK ? written : status;
}

int faultyTruncate(sqlite3_file* file, sqlite3_int64 size)
{
    const int status = nextStatus(SQLITE_IOERR_TRUNCATE, SQLITE_IOERR_TRUNCATE);
    return status == SQLITE_OK ? realMethods(file).xTruncate(file, size) : status;
}

/// No power is lost here, so a real sync would only take time.
int faultySync(sqlite3_file* /*file*/, int /*flags*/)
{
    return nextStatus(SQLITE_IOERR_FSYNC, SQLITE_IOERR_FSYNC);
}

int faultyDelete(sqlite3_vfs* /*vfs*/, const char* path, int syncsFolder)
{
    const int status = isWatched(path) ? nextStatus(SQLITE_IOERR_DELETE, SQLITE_IOERR_DELETE) : SQLITE_OK;
    return status == SQLITE_OK ? realDisk()->xDelete(realDisk(), path, syncsFolder) : status;
}

int faultyOpen(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* file, int flags, int* givenFlags)
{
    const int status = realDisk()->xOpen(realDisk(), path, file, flags, givenFlags);
    if (status != SQLITE_OK || !isWatched(path))
        return status;
    static std::map<const sqlite3_io_methods*, FaultyMethods> known;
    const QMutexLocker lock(&diskMutex);
    FaultyMethods methods{*file->pMethods, file->pMethods};
    methods.xWrite = faultyWrite;
    methods.xTruncate = faultyTruncate;
    methods.xSync = faultySync;
    file->pMethods = &known.emplace(file->pMethods, methods).first->second;
    return SQLITE_OK;
}

} // namespace

FaultyDisk::FaultyDisk(const QByteArray& name, int nth, Fault fault)
{
    static sqlite3_vfs faulty = [] {
        sqlite3_vfs disk = *realDisk();
        disk.zName = "faulty";
        disk.xOpen = faultyOpen;
        disk.xDelete = faultyDelete;
        return disk;
    }();
    sqlite3_vfs_register(&faulty, 1);
    const QMutexLocker lock(&diskMutex);
    diskPlan = {name, nth, fault};
}

FaultyDisk::~FaultyDisk()
{
    sqlite3_vfs_register(realDisk(), 1);
    const QMutexLocker lock(&diskMutex);
    diskPlan = {};
}

bool FaultyDisk::hasFailed() const
{
    const QMutexLocker lock(&diskMutex);
    return diskPlan.untilFault <= 0;
}

} // namespace mqdesk
