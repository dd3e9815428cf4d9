#pragma once

#include "message/packet.h"

#include <QStringList>

namespace mqdesk {

struct ComparisonRow
{
    enum class Kind { Heading, Same, Changed, OnlyLeft, OnlyRight };

    Kind kind = Kind::Same;
    QStringView label;
    qsizetype line = 0; ///< In a body, instead of a label.
    QStringView left;
    QStringView right;

    bool isDifference() const { return kind != Kind::Heading && kind != Kind::Same; }
};

/// Two messages side by side: headers, properties, then bodies. A long value continues in further rows.
struct Comparison
{
    /// The most that a row holds on each side. A wide character counts twice.
    static constexpr qsizetype Columns = 46;

    std::vector<ComparisonRow> rows;
    QString summary;
    QStringList texts; ///< Keeps alive what the rows point into.
};

/// JSON and XML are formatted first. May take seconds.
Comparison compareMessages(const Packet& left, const Packet& right);

} // namespace mqdesk
