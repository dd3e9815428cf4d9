#pragma once

class QTableView;

/// Column widths that follow a table's width. Where the columns do not fit, the widest but the first are narrowed;
/// where even that is not enough, they keep their widths and the table scrolls. A width that the user has set stays.
namespace mqdesk {

/// Asks for at least this width, from now on.
void widenColumn(QTableView& table, int column, int width);
/// The same for each column, with the width of its heading and of the rows on show.
void widenColumnsToContents(QTableView& table);

} // namespace mqdesk
