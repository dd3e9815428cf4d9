#pragma once

#include <QTabWidget>

namespace mqdesk {

/// Tabs that give up most of their padding before they resort to scrolling, so that a broker's ten fit a small window.
class PageTabs : public QTabWidget
{
public:
    PageTabs();
};

} // namespace mqdesk
