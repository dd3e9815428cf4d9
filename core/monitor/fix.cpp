#include "monitor/fix.h"

#include "base/bytesize.h"
#include "base/limits.h"

#include <cmath>

namespace mqdesk {

Result<void> Fix::apply(AdminClient& admin) const
{
    return destination ? admin.update(*destination, settings) : admin.updateBroker(settings);
}

Fix raisedLimits(const DestinationStatus& destination, double messages, double bytes)
{
    const auto isBelow = [&](const QString& limit, double wanted) {
        const qint64 most = settingNumber(destination.settings, limit);
        return most > 0 && double(most) < wanted;
    };
    Fix fix{Tr::tr("Raise the Limit"), destination.key};
    if (isBelow(DestinationProperty::MaxMessages, messages)) {
        fix.settings.insert(DestinationProperty::MaxMessages,
                            QString::number(qint64(std::min<double>(messages, std::numeric_limits<qint32>::max()))));
    }
    if (isBelow(DestinationProperty::MaxTotalBytes, bytes))
        fix.settings.insert(DestinationProperty::MaxTotalBytes, roundedByteLimit(bytes));
    return fix;
}

Fix doubledLimits(const DestinationStatus& destination)
{
    return raisedLimits(destination, 2 * double(destination.messages), 2 * double(destination.bytes));
}

QString roundedByteLimit(double bytes)
{
    constexpr double Largest = 1e18;
    const qint64 unit = bytes > double(limits::MiB) ? limits::MiB : 1024;
    return exactByteSize(qint64(std::ceil(std::min(bytes, Largest) / double(unit))) * unit);
}

} // namespace mqdesk
