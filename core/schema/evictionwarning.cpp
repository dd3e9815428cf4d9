#include "schema/evictionwarning.h"

namespace mqdesk {

QString evictionWarning(const DestinationStatus& before, const Settings& changes)
{
    const auto evictsExcess = [](const DestinationStatus& status) { return status.evicts() && status.fullness() > 1; };
    DestinationStatus after = before;
    after.settings.insert(changes);
    if (!evictsExcess(after) || (evictsExcess(before) && after.fullness() <= before.fullness()))
        return {};
    const auto excess = int(std::max<qint64>(1, qRound64(double(after.messages) * (1 - 1 / after.fullness().value()))));
    return (settingFlag(after.settings, DestinationProperty::UseDmq)
                ? Tr::tr("%1 holds more than that. With the next message, about %Ln message(s) will go to the dead "
                         "message queue, which has limits of its own.",
                         nullptr, excess)
                : Tr::tr("%1 holds more than that. With the next message, about %Ln message(s) will be lost for good.",
                         nullptr, excess))
        .arg(after.key.name);
}

} // namespace mqdesk
