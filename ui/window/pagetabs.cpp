#include "ui/window/pagetabs.h"

#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>

namespace mqdesk {

namespace {

class TightTabBar : public QTabBar
{
protected:
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index) - QSize(2 * spare(), 0); }

    /// The style would keep its padding, and cut the text.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        // The current tab overlaps its neighbours, so it comes last.
        for (const bool isCurrent : {false, true}) {
            for (int index = 0; index < count(); ++index) {
                if ((index == currentIndex()) != isCurrent)
                    continue;
                QStyleOptionTab option;
                initStyleOption(&option, index);
                painter.drawControl(QStyle::CE_TabBarTabShape, option);
                const int missing = std::max(0, tabSizeHint(index).width() - option.rect.width() + 1) / 2;
                option.rect.adjust(-missing, 0, missing, 0);
                painter.drawControl(QStyle::CE_TabBarTabLabel, option);
            }
        }
    }

private:
    int spare() const { return std::max(0, style()->pixelMetric(QStyle::PM_TabBarTabHSpace, nullptr, this) / 2 - 4); }
};

} // namespace

PageTabs::PageTabs()
{
    setTabBar(new TightTabBar);
}

} // namespace mqdesk
