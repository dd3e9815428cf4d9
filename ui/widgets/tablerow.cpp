#include "ui/widgets/tablerow.h"

#include "base/bytesize.h"
#include "base/text.h"
#include "base/textforms.h"

#include <QDateTime>
#include <QLocale>

namespace mqdesk {

namespace {

TableCell numberCell(qint64 number, qint64 limit, QString (*format)(qint64))
{
    TableCell cell{format(number), double(number)};
    if (number < 0)
        cell.warning = Tr::tr("The broker reports a negative figure, so its bookkeeping is off.");
    else if (limit > 0 && number > limit)
        cell.warning = Tr::tr("The broker reports more than the limit of %1.").arg(format(limit));
    return cell;
}

} // namespace

TableCell TableCell::count(qint64 number, qint64 limit)
{
    return numberCell(number, limit, [](qint64 value) { return QLocale().toString(value); });
}

TableCell TableCell::bytes(qint64 number, qint64 limit)
{
    return numberCell(number, limit, readableByteSize);
}

TableCell TableCell::time(EpochMs moment)
{
    return {moment > 0 ? QDateTime::fromMSecsSinceEpoch(moment).toString(u"yyyy-MM-dd HH:mm:ss") : QString(),
            double(moment)};
}

TableRow::TableRow(QString identity, std::vector<TableCell> shown, std::any source)
    : key(std::move(identity)), cells(std::move(shown)), record(std::move(source))
{
    // Figures are left out: "7" should find orders7, not every queue that holds 17 messages.
    for (const TableCell& each : cells) {
        if (!each.sortValue)
            searchText += each.text + u'\n';
    }
    searchText = foldedText(searchText);
}

const TableCell& TableRow::cell(int column) const
{
    static const TableCell empty;
    return column < std::ssize(cells) ? cells[column] : empty;
}

} // namespace mqdesk
