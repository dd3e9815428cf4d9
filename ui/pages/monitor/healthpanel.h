#pragma once

#include "monitor/health.h"
#include "ui/shell/shell.h"

class QVBoxLayout;

namespace mqdesk {

/// Says in one line whether anything is wrong with the current broker, then its traffic, and then each finding with its
/// next step.
class HealthPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HealthPanel(Shell& shell);
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    static constexpr size_t FirstShown = 8;

    void showVerdict(const BrokerSession& session);
    void showTraffic(const BrokerSession& session, const BrokerMonitor& monitor);
    void showFindings(BrokerSession& session);

    Shell& m_shell;
    QLabel* m_verdict;
    QVBoxLayout* m_list;
    std::vector<Banner*> m_banners;
    Banner* m_more;
    std::array<QLabel*, 5> m_traffic{};
    size_t m_mostShown = FirstShown;
    std::vector<Finding> m_findings;
    std::tuple<const BrokerSession*, BrokerSession::State, bool> m_shownFor{};
};

} // namespace mqdesk
