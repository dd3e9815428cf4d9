#pragma once

#include "base/result.h"

#include <QStringList>

#include <vector>

namespace mqdesk {

/// The syntax that configuration files and rule files share: a line with the format's version, then headings in
/// brackets and `name=value`.
struct SectionFormat
{
    QString key;
    int version = 1;
    QString otherFile; ///< What to say of a file that does not start with them, which are %1 and %2.

    QString firstLine() const { return key + u'=' + QString::number(version); }
};

struct SectionLine
{
    QString text;
    qint64 number = 0;
    QStringList comments; ///< Those since the line before.
};

/// The lines after the first that are neither blank nor comments. The error names the line.
Result<std::vector<SectionLine>> sectionLines(const QString& text, const SectionFormat& format);
/// Name and value, with the escapes of a `.properties` file resolved.
Result<std::pair<QString, QString>> splitSetting(const QString& line);
Error errorAtLine(qint64 number, const Error& error);

} // namespace mqdesk
