#include "ui/widgets/theme.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace mqdesk {

namespace {

/// Fusion, whose own outline of a check box vanishes on a dark ground.
class ThemedStyle : public QProxyStyle
{
public:
    ThemedStyle() : QProxyStyle(u"fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QPalette themePalette(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    // Fusion lightens the buttons' colour, also for the ground of every tab.
    QPalette palette(pick(0xf1f2f4, 0x272a2f), pick(0xf1f2f4, 0x2a2d32));
    const QColor text = pick(0x1b1e22, 0xe6e8eb);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x8a9098, 0x80868e));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1d1f23));
    palette.setColor(QPalette::AlternateBase, pick(0xf5f6f8, 0x24272b));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Highlight, pick(0x1f68ba, 0x2b6cb8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, toneColor(Tone::Quiet, palette));
    palette.setColor(QPalette::Link, toneColor(Tone::Info, palette));
    return palette;
}

} // namespace

void applyTheme(const QString& name)
{
    static const QString desktopStyle = QApplication::style()->name();
    const bool isOurs = name == u"light" || name == u"dark";
    // Native styles ignore a palette in part.
    if (isOurs)
        QApplication::setStyle(new ThemedStyle);
    else
        QApplication::setStyle(desktopStyle);
    QApplication::setPalette(isOurs ? themePalette(name == u"dark") : QPalette(QPalette().resolve({})));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace mqdesk
