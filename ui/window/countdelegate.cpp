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

void CountDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (index.column() > 0)
        return;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
    QStyleOptionViewItem name = option;
    const auto takeRoom = [&](int width) {
        name.rect.adjust(0, 0, -width, 0);
        return QRect(name.rect.right(), option.rect.top(), width, option.rect.height());
    };
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (index.data(StaleRole).toBool())
        painter->setOpacity(0.55);
    if (const QString count = index.siblingAtColumn(1).data().toString(); !count.isEmpty()) {
        const bool hasBadge = index.data(BadgeRole).toBool();
        const QRectF room = takeRoom(option.fontMetrics.horizontalAdvance(count) + 10).adjusted(0, 3, -1, -3);
        painter->setPen(Qt::NoPen);
        painter->setBrush(hasBadge ? QColor(0xc62828) : Qt::transparent);
        painter->drawRoundedRect(room, room.height() / 2, room.height() / 2);
        painter->setPen(hasBadge                       ? Qt::white
                        : count == u"0" && !isSelected ? toneColor(Tone::Quiet, option.palette)
                                                       : ink);
        painter->drawText(room, Qt::AlignCenter, count);
    }
    // Upright, so that it takes little from the name.
    if (const double fullness = index.data(FullnessRole).toDouble(); fullness >= 0.5) {
        QRectF bar = takeRoom(9).adjusted(2, 5, -2, -5);
        painter->fillRect(bar, QColor(ink.red(), ink.green(), ink.blue(), 45));
        bar.setTop(bar.bottom() - bar.height() * std::min(fullness, 1.0));
        const Tone tone = fullness >= 1 ? Tone::Error : fullness >= 0.8 ? Tone::Warning : Tone::Info;
        painter->fillRect(bar, isSelected ? ink : toneColor(tone, option.palette));
    }
    if (const QColor colour(index.data(ColourRole).toString()); colour.isValid()) {
        painter->setPen(option.palette.color(QPalette::Base));
        painter->setBrush(colour);
        painter->drawEllipse(QRectF(takeRoom(18)).center(), 6, 6);
    }
    if (index.data(LockRole).toBool())
        appIcon(u"lock"_s).paint(painter, takeRoom(18).adjusted(1, 0, -1, 0), Qt::AlignCenter,
                                 isSelected ? QIcon::Selected : QIcon::Normal);
    painter->restore();
    name.state.setFlag(QStyle::State_HasFocus, option.state.testFlag(QStyle::State_HasFocus) && !isSelected);
    QStyledItemDelegate::paint(painter, name, index);
}

} // namespace mqdesk
