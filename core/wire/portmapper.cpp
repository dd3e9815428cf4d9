#include "wire/portmapper.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>

namespace mqdesk {

Result<std::optional<PortMap>> PortMap::parse(const QByteArray& received)
{
    const QByteArray start = "101 ";
    if (!start.startsWith(received.left(start.size())) || received.size() > limits::PortMapperBytes)
        return Error{ErrorCode::Malformed, Tr::tr("The program on this port is not an Open MQ port mapper.")};
    const QStringList lines = QString::fromUtf8(received).remove(u'\r').split(u'\n');
    const qsizetype end = lines.indexOf(u"."_s);
    if (end < 0)
        return std::nullopt;
    PortMap map{lines.front().section(u' ', 1, 1)};
    for (const QString& line : lines.mid(1, end - 1)) {
        const QStringList words = line.section(u'[', 0, 0).split(u' ', Qt::SkipEmptyParts);
        if (words.size() >= 4)
            map.services.push_back(
                {words[0], words[1], words[2], words[3].toUShort(), line.section(u'[', 1).section(u']', 0, -2)});
    }
    return map;
}

QByteArray PortMap::encode() const
{
    QString text = u"101 %1 301\n"_s.arg(instanceName);
    for (const Service& service : services) {
        text += QStringList{service.name, service.protocol, service.type, QString::number(service.port)}.join(u' ');
        text += service.details.isEmpty() ? u"\n"_s : u" [%1]\n"_s.arg(service.details);
    }
    return text.toUtf8() + ".\n";
}

const PortMap::Service* PortMap::find(QStringView name) const
{
    const auto found = std::ranges::find_if(services, [&](const Service& service) { return service.name == name; });
    return found == services.end() ? nullptr : &*found;
}

} // namespace mqdesk
