#include "sql/rowchecksum.h"

#include <zlib.h>

namespace mqdesk {

qint64 rowChecksum(std::initializer_list<QByteArrayView> parts)
{
    uLong sum = 0;
    for (const QByteArrayView part : parts)
        sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part.data()), size_t(part.size()));
    return qint64(sum);
}

} // namespace mqdesk
