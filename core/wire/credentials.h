#pragma once

#include <QString>

namespace mqdesk {

/// What a broker's `passwd` file holds in place of a password.
QString passwordHash(const QString& user, const QString& password);

/// A client's answer to a `digest` challenge.
QString digestCredential(const QString& passwordHash, const QString& nonce);

} // namespace mqdesk
