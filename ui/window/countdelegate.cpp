#include "ui/window/countdelegate.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QPainter>

namespace mqdesk {

QSize CountDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 9};
}

void CountDelegate::paintName(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QColor colour(index.data(ColourRole).toString());
    const bool isLocked = index.data(LockRole).toBool();
    constexpr int MarkWidth = 18;
    QStyleOptionViewItem narrowed = option;
    narrowed.rect.adjust(0, 0, -MarkWidth * (int(isLocked) + int(colour.isValid())), 0);
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    QStyledItemDelegate::paint(painter, narrowed, index);

    QRect mark(narrowed.rect.right() + 1, option.rect.center().y() - 7, 16, 16);
    if (isLocked) {
        appIcon(u"lock"_s).paint(painter, mark, Qt::AlignCenter,
                                 option.state.testFlag(QStyle::State_Selected) ? QIcon::Selected : QIcon::Normal);
        mark.translate(MarkWidth, 0);
    }
    if (colour.isValid()) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.palette.color(QPalette::Base));
        painter->setBrush(colour);
        painter->drawEllipse(mark.adjusted(2, 2, -2, -2));
        painter->restore();
    }
}

void CountDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (index.column() == 0)
        return paintName(painter, option, index);
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const QString count = index.data().toString();
    QColor ink = option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                    : QPalette::Text);
    const int textWidth = option.fontMetrics.horizontalAdvance(count) + 10;
    const QRectF text(option.rect.right() - textWidth - 2, option.rect.top() + 3, textWidth, option.rect.height() - 6);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (index.data(StaleRole).toBool()) {
        QFont italic = option.font;
        italic.setItalic(true);
        painter->setFont(italic);
        painter->setOpacity(0.55);
    }

    if (const double fullness = index.data(FullnessRole).toDouble();
        fullness >= 0 && text.left() >= option.rect.left() + BarWidth) {
        QRectF bar(option.rect.left() + 2, option.rect.center().y() - 2, BarWidth, 6);
        painter->setBrush(QColor(ink.red(), ink.green(), ink.blue(), 45));
        painter->drawRoundedRect(bar, 2, 2);
        bar.setWidth(BarWidth * std::min(fullness, 1.0));
        const Tone tone = fullness >= 1 ? Tone::Error : fullness >= 0.8 ? Tone::Warning : Tone::Info;
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? ink : toneColor(tone, option.palette));
        painter->drawRoundedRect(bar, 2, 2);
    }
    if (index.data(BadgeRole).toBool()) {
        painter->setBrush(QColor(0xc62828));
        painter->drawRoundedRect(text, text.height() / 2, text.height() / 2);
        ink = Qt::white;
    }
    painter->setPen(ink);
    painter->drawText(text, Qt::AlignCenter, count);
    painter->restore();
}

} // namespace mqdesk
