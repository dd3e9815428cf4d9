#pragma once

#include "base/clock.h"

#include <QString>

#include <any>
#include <memory>
#include <optional>
#include <vector>

/// The rows of a RecordTable. They can be formatted in a worker thread, so that the GUI thread only sorts them.
namespace mqdesk {

struct TableCell
{
    QString text;
    std::optional<double> sortValue; ///< Sorts in place of the text.
    QString warning;                 ///< Why the figure cannot be right, or needs attention.

    /// As the broker reports it, marked if it is negative or over a positive `limit`.
    static TableCell count(qint64 number, qint64 limit = 0);
    static TableCell bytes(qint64 number, qint64 limit = 0);
    /// Empty for 0.
    static TableCell time(EpochMs moment);
};

struct TableRow
{
    TableRow(QString identity, std::vector<TableCell> shown, std::any source = {});
    /// Empty beyond the row's last cell.
    const TableCell& cell(int column) const;

    QString key; ///< The same from one refresh to the next.
    std::vector<TableCell> cells;
    std::any record;
    QString searchText;
};

using TableRows = std::vector<TableRow>;

} // namespace mqdesk
