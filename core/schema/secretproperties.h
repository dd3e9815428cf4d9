#pragma once

#include "base/text.h"

namespace mqdesk {

bool isSecretProperty(const QString& name);
/// A real broker reports its passwords, also inside command lines and database addresses.
QString propertyWithoutSecrets(const QString& name, QString value, const QString& mask = u"••••••"_s);

} // namespace mqdesk
