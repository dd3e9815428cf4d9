#pragma once

#include "ui/window/placetree.h"

class QLineEdit;

namespace mqdesk {

class Monitoring;

/// The left of the window: a filter, the brokers with their destinations, and below them the places that always stay
/// in view.
class SideBar : public QWidget
{
    Q_OBJECT

public:
    SideBar(Shell& shell, Monitoring& monitoring);
    std::array<PlaceTree*, 2> trees() const { return {m_brokers, m_places}; }

private:
    using Rows = std::vector<PlaceTree::Row>;

    void addActions();
    void connectKeys();
    void refresh();
    Rows brokerRows() const;
    Rows rowsOf(BrokerSession* session) const;
    Rows placeRows() const;

    Shell& m_shell;
    Monitoring& m_monitoring;
    QLineEdit* m_filter;
    PlaceTree* m_brokers;
    PlaceTree* m_places;
    QAction* m_favourite = nullptr;
    QAction* m_folding = nullptr;
    QStringList m_favourites;
};

} // namespace mqdesk
