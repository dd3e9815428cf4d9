#pragma once

#include "ui/shell/shell.h"

#include <QTreeWidget>

namespace mqdesk {

/// A tree of places with their live counts. Its current row follows the window's place, and leads there.
class PlaceTree : public QTreeWidget
{
    Q_OBJECT

public:
    struct Row
    {
        QString key; ///< Unique among its siblings.
        QString text;
        QString icon;
        std::optional<Place> place; ///< Absent for a heading or a folder.
        QString toolTip;            ///< A destination's is made when it is asked for.
        std::optional<qint64> count;
        double fullness = 0;
        bool hasBadge = false;
        bool startsClosed = false;
        std::vector<Row> children;
    };

    explicit PlaceTree(Shell& shell);
    /// Changes items in place, so that selection, expansion and scroll position survive.
    void setRows(const std::vector<Row>& rows);

signals:
    /// The browser's messages were dragged onto a destination.
    void messagesDropped(const mqdesk::Place& target, bool copies);
    /// The arrow keys have run past the last row, or with -1 past the first.
    void left(int direction);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Returns the first item of the window's place.
    QTreeWidgetItem* mirror(QTreeWidgetItem* parent, const std::vector<Row>& rows);
    std::optional<Place> dropTargetAt(const QDropEvent* event) const;

    Shell& m_shell;
    std::optional<Place> m_shown;
    bool m_isUpdating = false;
};

} // namespace mqdesk
