#pragma once

#include <QString>

#include <optional>

namespace mqdesk {

/// Reads a whole number as people type it: with blanks around, full-width digits, or commas between thousands.
std::optional<qint64> parseWholeNumber(const QString& text);

/// Reads a size such as `1024`, `10M`, `10m`, `10 MB` or `1.5G`. Units go in steps of 1024, as in Open MQ.
std::optional<qint64> parseByteSize(const QString& text);

/// The shortest exact form that Open MQ reads: `10M`, `5K` or `1234`.
QString exactByteSize(qint64 bytes);

/// A rounded size for reading, in the user's locale: `412 B`, `1.5 KiB`.
QString readableByteSize(qint64 bytes);

} // namespace mqdesk
