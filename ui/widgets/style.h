#pragma once

#include <QColor>
#include <QFont>

class QLabel;
class QPalette;
class QWidget;

/// Colours and fonts that suit the palette.
namespace mqdesk::style {

bool isDark(const QPalette& palette);

/// A colour of that hue that can be read on the palette's base, light or dark.
QColor ink(const QPalette& palette, int hue);
/// A translucent background of that hue, which keeps text readable on any palette.
QColor wash(int hue);

constexpr int Red = 0;
constexpr int Amber = 30;
constexpr int Green = 130;
constexpr int Blue = 215;
constexpr int Purple = 290;

QFont fixedFont();

/// Makes the label wrap, be selectable with the mouse, and never take its text for markup.
void makePlain(QLabel* label);
QLabel* plainLabel(const QString& objectName, QWidget* parent);
/// Hides the label while the text is empty.
void say(QLabel* label, const QString& text);

} // namespace mqdesk::style
