#include "ui/bodies/differenceview.h"

#include "base/text.h"
#include "ui/widgets/style.h"

#include <QTextBlock>

namespace mqdesk {

DifferenceView::DifferenceView()
{
    setObjectName(u"difference"_s);
    setAccessibleName(Tr::tr("What changes"));
    setReadOnly(true);
    setTabChangesFocus(true);
    setFont(style::fixedFont());
    setFixedHeight(7 * fontMetrics().lineSpacing() + 12);
}

void DifferenceView::setComparison(const Comparison& comparison)
{
    constexpr int MostLines = 1000;
    clear();
    QTextCursor cursor(document());
    const auto add = [&](QChar sign, int hue, const ComparisonRow& row, QStringView text) {
        QTextBlockFormat format;
        format.setBackground(style::wash(hue));
        document()->isEmpty() ? cursor.setBlockFormat(format) : cursor.insertBlock(format);
        const QString place =
            row.label.isEmpty() && row.line > 0 ? Tr::tr("line %1").arg(row.line) : row.label.toString();
        cursor.insertText(QString(sign) + u' ' + place.leftJustified(9) + u' ' + oneLine(text, text.size()));
    };
    for (const ComparisonRow& row : comparison.rows) {
        if (!row.isDifference() || blockCount() > MostLines)
            continue;
        if (row.kind != ComparisonRow::Kind::OnlyRight)
            add(u'−', style::Red, row, row.left);
        if (row.kind != ComparisonRow::Kind::OnlyLeft)
            add(u'+', style::Green, row, row.right);
    }
    if (document()->isEmpty())
        setPlainText(comparison.summary);
    moveCursor(QTextCursor::Start);
}

} // namespace mqdesk
