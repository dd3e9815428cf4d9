#pragma once

#include "source/brokeraccess.h"

#include <functional>

/// Passwords in the system's keychain, each under its user and address, so that an edited connection cannot send its
/// password to another host. For the main thread. `done` is called once, later, unless `context` is gone.
namespace mqdesk::keychain {

using Done = std::function<void(const Result<BrokerAccess>&)>;

/// The address in an entry's name. It has the direct ports too, which are all that tells two tunnels apart.
QString addressOf(const BrokerAccess& access);

/// Fills in the passwords. Fails if the keychain cannot be reached or lacks one.
void recall(const BrokerAccess& access, QObject* context, const Done& done);
/// The same for a command: it waits.
Result<BrokerAccess> recallNow(const BrokerAccess& access);
void store(const BrokerAccess& access, QObject* context, const Done& done);
void forget(const BrokerAccess& access, QObject* context, const Done& done);

} // namespace mqdesk::keychain
