#pragma once

#include <QStyledItemDelegate>

namespace mqdesk {

/// Draws a row of the tree: its name, and from the right only what it has of count, bar, colour and lock.
class CountDelegate : public QStyledItemDelegate
{
public:
    enum Role { FullnessRole = Qt::UserRole, BadgeRole, StaleRole, LockRole, ColourRole };

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace mqdesk
