#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

#include <functional>

class QAbstractItemView;
class QLabel;
class QMessageBox;
class QPalette;
class QTableView;
class QWidget;

/// Small parts that all pages share. Text from a broker is never markup, so each of them shows plain text.
namespace mqdesk {

enum class Tone { Normal, Quiet, Info, Success, Warning, Error };
/// Readable on the palette's background, light or dark.
QColor toneColor(Tone tone, const QPalette& palette);

/// Wraps, and can be selected with the mouse.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Normal);
void setLabel(QLabel* label, const QString& text, Tone tone);
QString plainToolTip(const QString& text);
/// Keeps an ampersand in a name from becoming a mnemonic.
QString buttonText(QString text);
/// A menu entry's text without its access key, in the English form `&Open` or the Japanese `開く(&O)`.
QString menuTitle(QString text);
QIcon appIcon(const QString& name);
/// A path from a text field: absolute, with `~/` expanded. Empty stays empty.
QString typedPath(const QString& text);

/// Rows of one height, selected whole, without a grid.
void setUpTable(QTableView* table, const QString& objectName, const QString& accessibleName);
/// Lets Ctrl+C copy the selected rows, with tabs between cells.
void enableCopy(QAbstractItemView* view);

/// One line that takes the room it is given, and ends in an ellipsis where that is too little.
QLabel* elidingLabel(Tone tone);

/// Asks before something destructive, with Cancel as the default. `proceed` runs only on the button `verb`.
QMessageBox* confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
                     const std::function<void()>& proceed);

/// Marks the one button of a page that most users want.
void makeMainAction(QWidget* button);

} // namespace mqdesk
