#pragma once

#include "monitor/health.h"
#include "ui/shell/shell.h"

class QVBoxLayout;

namespace mqdesk {

/// Says in one line whether anything is wrong with the current broker, and then what, each with its next step.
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
    void showFindings(BrokerSession& session);

    Shell& m_shell;
    QLabel* m_verdict;
    QVBoxLayout* m_list;
    std::vector<Banner*> m_banners;
    Banner* m_more;
    size_t m_mostShown = FirstShown;
    std::vector<Finding> m_findings;
    std::tuple<const BrokerSession*, BrokerSession::State, bool> m_shownFor{};
};

} // namespace mqdesk
