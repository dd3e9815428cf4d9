#pragma once

#include "message/packet.h"

#include <QStringList>

namespace mqdesk {

/// The titles of the columns that every CSV export has, and a message's cells for them.
QStringList csvTitles();
QStringList csvCells(const Packet& message);

/// Whether those columns already show this property.
bool hasOwnCsvColumn(const QString& propertyName);

/// One record of RFC 4180 in UTF-8, in which a spreadsheet takes no cell for a formula.
QByteArray csvRecord(const QStringList& cells);
/// The first record of a file, after a byte order mark, without which Excel does not read UTF-8.
QByteArray csvHeading(const QStringList& titles);
/// Cells between tabs, for the clipboard. Only one that a spreadsheet could run as a formula gets an apostrophe.
QString tabbedRecord(const QStringList& cells);

} // namespace mqdesk
