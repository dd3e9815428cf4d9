#pragma once

#include "admin/admincontext.h"

namespace mqdesk {

/// The file in which JNDI's file-system provider keeps the objects of `folder`.
QString objectStoreFile(const QString& folder);

struct ObjectStoreExport
{
    QStringList names;   ///< Those that it has written.
    QStringList leftOut; ///< Destinations whose name another object has.

    QString summary(const QString& folder) const;
};

/// Writes connection factories for the broker, and each of its destinations under its own name. Objects of other names
/// stay in the store.
Result<ObjectStoreExport> exportObjectStore(AdminContext& context, const QString& folder);

} // namespace mqdesk
