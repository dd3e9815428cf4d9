#pragma once

#include <QByteArrayView>

#include <initializer_list>

namespace mqdesk {

/// CRC-32 of the parts, one after another. SQLite does not notice changed bytes inside a value.
qint64 rowChecksum(std::initializer_list<QByteArrayView> parts);

} // namespace mqdesk
