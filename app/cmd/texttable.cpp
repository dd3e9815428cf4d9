#include "app/cmd/texttable.h"

#include "base/text.h"

#include <clocale>
#include <cwchar>
#include <numeric>

namespace mqdesk {

namespace {

using ColumnWidths = std::vector<qsizetype>;

ColumnWidths columnWidths(const TextTable& table)
{
    ColumnWidths widths(table.rows.empty() ? table.titles.size() : table.rows.front().size());
    auto column = widths.begin();
    for (const TextTable::Group& group : table.groups) {
        column = std::fill_n(column, group.span, terminalWidth(group.text) / group.span);
        *(column - 1) += terminalWidth(group.text) % group.span;
    }
    const auto widen = [&](const QStringList& cells) {
        for (qsizetype index = 0; index < cells.size(); ++index)
            widths[index] = std::max(widths[index], terminalWidth(cells[index]));
    };
    widen(table.titles);
    std::ranges::for_each(table.rows, widen);
    return widths;
}

QString centredIn(const QString& text, qsizetype width)
{
    return paddedToWidth(QString((width - terminalWidth(text)) / 2, u' ') + text, width);
}

QString tableLine(const QStringList& cells, const ColumnWidths& widths, qsizetype gap, bool isCentred)
{
    QStringList padded;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const QString cell = oneLine(cells[index], cells[index].size());
        padded += isCentred ? centredIn(cell, widths[index])
                            : paddedToWidth(cell, index + 1 < cells.size() ? widths[index] : 0);
    }
    return padded.join(QString(gap, u' ')) + u'\n';
}

qsizetype spannedWidth(const ColumnWidths& widths, qsizetype first, qsizetype span, qsizetype gap)
{
    return std::accumulate(widths.begin() + first, widths.begin() + first + span, (span - 1) * gap);
}

QString groupLine(const TextTable& table, const ColumnWidths& widths)
{
    QString line;
    qsizetype column = 0;
    for (const TextTable::Group& group : table.groups) {
        line += centredIn(group.text, spannedWidth(widths, column, group.span, table.gap));
        if (column + 1 < std::ssize(widths))
            line += QString(table.gap, u' ');
        column += group.span;
    }
    return line.isEmpty() ? line : line + u'\n';
}

} // namespace

qsizetype terminalWidth(QStringView text)
{
#ifdef Q_OS_UNIX
    // The output is UTF-8 in any locale, but wcwidth knows only the characters of the current one.
    [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");
    qsizetype width = 0;
    for (const uint character : text.toUcs4())
        width += std::abs(wcwidth(wchar_t(character))); // -1 for a control character, which is printed as a blank.
    return width;
#else
    return text.size();
#endif
}

QString paddedToWidth(const QString& text, qsizetype width)
{
    return text + QString(std::max<qsizetype>(0, width - terminalWidth(text)), u' ');
}

void TextTable::sort(qsizetype keyColumns)
{
    std::ranges::stable_sort(rows, std::less(),
                             [&](const QStringList& row) { return row.mid(0, keyColumns).join(QString()); });
}

QString TextTable::text(bool withHeading) const
{
    const ColumnWidths widths = columnWidths(*this);
    const QString margin(indent, u' ');
    QString text;
    if (withHeading && !titles.isEmpty()) {
        const QString rule =
            isRuled ? margin + QString(spannedWidth(widths, 0, std::ssize(widths), gap), u'-') + u'\n' : QString();
        text = rule + groupLine(*this, widths) + margin + tableLine(titles, widths, gap, centred != Centred::Nothing)
               + rule;
    }
    for (const QStringList& row : rows)
        text += margin + tableLine(row, widths, gap, centred == Centred::Everything);
    return text;
}

} // namespace mqdesk
