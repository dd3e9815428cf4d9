#include "ui/widgets/style.h"

#include <QFontDatabase>
#include <QLabel>

namespace mqdesk::style {

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor ink(const QPalette& palette, int hue)
{
    return isDark(palette) ? QColor::fromHsl(hue, 190, 185) : QColor::fromHsl(hue, 230, hue == Green ? 60 : 85);
}

QColor wash(int hue)
{
    return QColor::fromHsl(hue, 255, 128, 50);
}

QFont fixedFont()
{
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

void makePlain(QLabel* label)
{
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
}

QLabel* plainLabel(const QString& objectName, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(objectName);
    makePlain(label);
    return label;
}

void say(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace mqdesk::style
