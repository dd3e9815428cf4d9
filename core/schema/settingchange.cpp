#include "schema/settingchange.h"

#include "base/text.h"

namespace mqdesk {

QString SettingChange::line() const
{
    QStringList parts{destination ? destination->uid() : u"broker"_s, name, before, u"→"_s, after};
    for (QString& part : parts)
        part = oneLine(part, part.size());
    return parts.join(u'\t');
}

std::vector<SettingChange> SettingChange::inLines(const QStringList& lines)
{
    std::vector<SettingChange> changes;
    for (const QString& line : lines) {
        if (const QStringList parts = line.split(u'\t'); parts.size() == 5 && parts[3] == u"→")
            changes.push_back({parts[0] == u"broker" ? std::nullopt : std::optional(DestinationKey::parse(parts[0])),
                               parts[1], parts[2], parts[4]});
    }
    return changes;
}

} // namespace mqdesk
