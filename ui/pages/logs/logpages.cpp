#include "ui/pages/logs/logpages.h"

#include "log/rotatedset.h"
#include "ui/pages/logs/logview.h"

namespace mqdesk {

std::vector<Page> logPages(Shell& shell)
{
    auto* view = new LogView(shell);
    return {{Shell::Tab::Log, Tr::tr("Log"), view,
             [](const Place& place) { return place.session || place.kind == Place::Kind::LogFile; },
             [view](const QString& subject) { view->search(subject); }}};
}

bool opensAsLog(const QString& path)
{
    return isLogName(path) || (path.endsWith(u".gz") && !path.contains(u".json"));
}

} // namespace mqdesk
