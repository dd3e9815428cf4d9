#pragma once

#include <QStyledItemDelegate>

namespace mqdesk {

/// Draws the tree's second column: a bar for how full a destination is, and its count, which may be a badge.
class CountDelegate : public QStyledItemDelegate
{
public:
    enum Role { FullnessRole = Qt::UserRole, BadgeRole };
    static constexpr int BarWidth = 30;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace mqdesk
