#pragma once

#include <QStringConverter>

#include <optional>

namespace mqdesk {

/// The Unicode encoding that the first four bytes of a file give away, by a byte order mark or by a zero byte.
std::optional<QStringConverter::Encoding> evidentEncoding(QByteArrayView start);

/// A typed number or keyword without blanks around it, and with full-width characters and the minus sign as ASCII.
QString plainTypedValue(const QString& text);

/// With U+FFFD for each lone surrogate. Java's strings may hold one, and QRegularExpression then matches nothing at
/// all.
QString wellFormedText(QString text);

/// Text as searches and filters compare it: case and character width do not matter.
QString foldedText(const QString& text);

} // namespace mqdesk
