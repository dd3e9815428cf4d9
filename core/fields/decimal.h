#pragma once

#include <QString>

#include <gmpxx.h>
#include <optional>

namespace mqdesk {

/// An exact number, so that long ids compare and amounts add without rounding.
using Decimal = mpq_class;

/// Reads `-12.50` or `1e3`, with blanks around. Absent for other text, and beyond limits::NumberDigits.
std::optional<Decimal> parseDecimal(QStringView text);

/// The shortest exact spelling, without an exponent, of a sum of parsed numbers.
QString decimalText(const Decimal& number);

} // namespace mqdesk
