#include "monitor/fix.h"

#include "base/bytesize.h"
#include "base/limits.h"

#include <cmath>

namespace mqdesk {

Result<void> Fix::apply(AdminClient& admin) const
{
    return destination ? admin.update(*destination, settings) : admin.updateBroker(settings);
}

QString roundedByteLimit(double bytes)
{
    constexpr double Largest = 1e18;
    const qint64 unit = bytes > double(limits::MiB) ? limits::MiB : 1024;
    return exactByteSize(qint64(std::ceil(std::min(bytes, Largest) / double(unit))) * unit);
}

} // namespace mqdesk
