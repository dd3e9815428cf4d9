#pragma once

#include "base/result.h"

#include <QMap>

namespace mqdesk {

/// Named values in text form: a configuration, or a destination's properties.
using Settings = QMap<QString, QString>;

/// Reads the syntax of a Java `.properties` file. Unlike Java it drops blanks at the end of a value.
Result<Settings> parseProperties(const QString& text);

/// Reads a `.properties` file in any encoding that `decodeTextFile` knows. Errors name the file.
Result<Settings> readPropertiesFile(const QString& path);

/// Reads a small text file whole. Errors name the file.
Result<QString> readTextFile(const QString& path);

} // namespace mqdesk
