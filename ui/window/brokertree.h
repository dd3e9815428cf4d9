#pragma once

#include "ui/shell/shell.h"

#include <QTreeWidget>

namespace mqdesk {

class Monitoring;

/// Brokers with their destinations, live counts and fullness, then the archive, the history and open exports.
class BrokerTree : public QTreeWidget
{
    Q_OBJECT

public:
    BrokerTree(Shell& shell, Monitoring& monitoring);

signals:
    /// The browser's messages were dragged onto a destination.
    void messagesDropped(const mqdesk::Place& target, bool copies);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Row;

    void update();
    std::vector<Row> rowsOf(BrokerSession* session) const;
    /// Changes items in place, so that selection, expansion and scroll position survive.
    void mirror(QTreeWidgetItem* parent, const std::vector<Row>& rows);
    std::optional<Place> dropTargetAt(const QDropEvent* event) const;

    Shell& m_shell;
    QString m_rulesLabel;
    Monitoring& m_monitoring;
    std::optional<Place> m_shown;
    bool m_isUpdating = false;
};

} // namespace mqdesk
