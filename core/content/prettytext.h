#pragma once

#include <QString>

#include <optional>

namespace mqdesk {

enum class Syntax { Plain, Json, Xml };

struct PrettyText
{
    Syntax syntax = Syntax::Plain;
    QString text;
};

/// Indents JSON or XML, changing only the blanks between tokens: numbers, escapes, entities and order stay as
/// written. Anything else is Plain, without text.
PrettyText prettyText(QStringView text);

std::optional<QString> prettyJson(QStringView text);
std::optional<QString> prettyXml(QStringView text);

/// Starts an indented line. The indent is bounded, so that deep nesting cannot make the text quadratic.
void startIndentedLine(QString& out, qsizetype depth);

} // namespace mqdesk
