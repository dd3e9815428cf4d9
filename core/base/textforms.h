#pragma once

#include <QString>

namespace mqdesk {

/// A typed number or keyword without blanks around it, and with full-width characters and the minus sign as ASCII.
QString plainTypedValue(const QString& text);

/// With U+FFFD for each lone surrogate. Java's strings may hold one, and QRegularExpression then matches nothing at
/// all.
QString wellFormedText(QString text);

/// Text as searches and filters compare it: case and character width do not matter.
QString foldedText(const QString& text);

} // namespace mqdesk
