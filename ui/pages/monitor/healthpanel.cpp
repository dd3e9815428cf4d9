#include "ui/pages/monitor/healthpanel.h"

#include "ui/pages/monitor/brokerwatch.h"
#include "ui/shell/fixoffer.h"

#include <QLabel>
#include <QVBoxLayout>

namespace mqdesk {

HealthPanel::HealthPanel(Shell& shell)
    : m_shell(shell), m_verdict(plainLabel()), m_list(new QVBoxLayout), m_more(new Banner)
{
    setObjectName(u"health"_s);
    setAccessibleName(tr("Health"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.2);
    large.setBold(true);
    m_verdict->setFont(large);
    m_verdict->setObjectName(u"verdict"_s);
    m_list->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 12);
    layout->addWidget(m_verdict);
    layout->addLayout(m_list);
    layout->addWidget(m_more);
}

void HealthPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HealthPanel::refresh()
{
    BrokerSession* session = m_shell.place().session;
    BrokerWatch* watch = BrokerWatch::of(session);
    if (!isVisible() || !watch)
        return;
    std::vector<Finding> findings;
    if (session->isOnline())
        findings = healthOf(watch->monitor(), session->destinations(), session->properties());
    const decltype(m_shownFor) shownFor{session, session->state(), session->mayAdminister()};
    if (findings == m_findings && shownFor == m_shownFor)
        return;
    if (std::exchange(m_shownFor, shownFor) != shownFor)
        m_mostShown = FirstShown;
    m_findings = std::move(findings);
    showVerdict(*session);
    showFindings(*session);
}

void HealthPanel::showVerdict(const BrokerSession& session)
{
    const auto countOf = [this](Finding::Severity severity) {
        return int(std::ranges::count(m_findings, severity, &Finding::severity));
    };
    if (session.state() == BrokerSession::State::Unreachable)
        setLabel(m_verdict, tr("The broker does not answer"), Tone::Error);
    else if (!session.isOnline())
        setLabel(m_verdict, tr("Not connected, so nothing is watched"), Tone::Quiet);
    else if (countOf(Finding::Severity::Critical) > 0)
        setLabel(m_verdict, tr("Messages are being lost"), Tone::Error);
    else if (const int warnings = countOf(Finding::Severity::Warning); warnings > 0)
        setLabel(m_verdict, tr("%Ln thing(s) to look at", nullptr, warnings), Tone::Warning);
    else
        setLabel(m_verdict, tr("Nothing is wrong"), Tone::Success);
}

void HealthPanel::showFindings(BrokerSession& session)
{
    const size_t shown = std::min(m_findings.size(), m_mostShown);
    while (m_banners.size() < shown) {
        m_banners.push_back(new Banner);
        m_list->addWidget(m_banners.back());
    }
    for (size_t index = shown; index < m_banners.size(); ++index)
        m_banners[index]->hide();
    for (size_t index = 0; index < shown; ++index) {
        const Finding& finding = m_findings[index];
        const Tone tone = std::array{Tone::Error, Tone::Warning, Tone::Info}[size_t(finding.severity)];
        const QString text = tone == Tone::Info ? tr("Advice: %1").arg(finding.text) : finding.text;
        if (finding.fix) {
            offerFix(*m_banners[index], m_shell, session, tone, text, *finding.fix);
        } else {
            const bool isOfBroker = finding.destination.name.isEmpty();
            const Place place = isOfBroker ? Place::of(&session) : Place::of(&session, finding.destination);
            m_banners[index]->say(tone, text, tr("Show"), [this, place, isOfBroker] {
                m_shell.goTo(place, isOfBroker ? Shell::Tab::Services : Shell::Tab::Messages);
            });
        }
    }
    const int hidden = int(m_findings.size() - shown);
    m_more->say(Tone::Quiet, hidden > 0 ? tr("And %Ln more.", nullptr, hidden) : QString(), tr("Show More"), [this] {
        m_mostShown += 50;
        m_findings.clear();
        refresh();
    });
}

} // namespace mqdesk
