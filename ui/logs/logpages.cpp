#include "ui/logs/logpages.h"

#include "log/rotatedset.h"
#include "ui/logs/logview.h"

namespace mqdesk {

std::vector<Page> logPages(Desk& desk)
{
    auto* view = new LogView(desk);
    return {{Desk::Tab::Log, Tr::tr("Log"), view,
             [](const Place& place) { return place.session || place.kind == Place::Kind::LogFile; },
             [view](const QString& subject) { view->search(subject); }}};
}

bool opensAsLog(const QString& path)
{
    return isLogName(path) || (path.endsWith(u".gz") && !path.contains(u".json"));
}

} // namespace mqdesk
