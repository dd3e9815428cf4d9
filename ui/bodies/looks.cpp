#include "ui/bodies/looks.h"

#include <QFontDatabase>
#include <QLabel>

namespace mqdesk::looks {

QColor ink(const QPalette& palette, int hue)
{
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    return isDark ? QColor::fromHsl(hue, 190, 185) : QColor::fromHsl(hue, 230, hue == Green ? 60 : 85);
}

QColor wash(int hue)
{
    return QColor::fromHsl(hue, 255, 128, 50);
}

QFont fixedFont()
{
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

QLabel* plainLabel(const QString& objectName, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    return label;
}

void say(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace mqdesk::looks
