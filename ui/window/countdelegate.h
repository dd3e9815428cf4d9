#pragma once

#include <QStyledItemDelegate>

namespace mqdesk {

/// Draws the tree: a broker's lock and colour after its name, a bar for how full a destination is, and its count.
class CountDelegate : public QStyledItemDelegate
{
public:
    enum Role { FullnessRole = Qt::UserRole, BadgeRole, StaleRole, LockRole, ColourRole };
    static constexpr int BarWidth = 30;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintName(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
};

} // namespace mqdesk
