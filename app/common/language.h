#pragma once

#include "base/result.h"

#include <QCommandLineOption>

namespace mqdesk {

/// Sets the language and the formats of dates and numbers: by `--lang`, else by the setting, else by the locale.
/// With `--json` or `--prometheus` they are fixed, since programs read that. Call it before any text is made.
/// Returns the arguments without `--lang`.
Result<QStringList> chooseLanguage(QStringList arguments);
/// The same for the program's own arguments. Like a QCommandLineParser it ends the program on a bad one.
QStringList argumentsAfterLanguage();
/// For the help.
QCommandLineOption languageFlag();

/// `en` or `ja`, for the rest of the program.
void installLanguage(const QString& language);

} // namespace mqdesk
