#pragma once

#include <QByteArrayView>

namespace mqdesk {

/// From 1 to 12 for a month as Java writes it in any locale and its usual encoding, such as `Dec`, `déc.` or `12月`.
/// 0 for anything else.
int monthOfName(QByteArrayView name);

} // namespace mqdesk
