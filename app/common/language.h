#pragma once

#include <QCommandLineOption>

namespace mqdesk {

/// Sets the language and the formats of dates and numbers: by `--lang`, else by the setting, else by the locale.
/// With `--json` or `--prometheus` they are fixed, since programs read that. Call it before any text is made.
/// Like a QCommandLineParser it ends the program on a bad value.
void chooseLanguage();
/// For the program's own parser.
QCommandLineOption languageFlag();

/// `en` or `ja`, for the rest of the program.
void installLanguage(const QString& language);

} // namespace mqdesk
