#include "ui/pages/monitor/healthpanel.h"

#include "ui/pages/monitor/brokerwatch.h"
#include "ui/shell/fixoffer.h"

#include <QGridLayout>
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
    auto* figures = new QGridLayout;
    figures->setContentsMargins(0, 2, 0, 8);
    figures->setVerticalSpacing(0);
    const std::array captions{tr("In per second"), tr("Out per second"), tr("Waiting"), tr("Dead"), tr("Consumers")};
    for (int column = 0; column < int(captions.size()); ++column) {
        m_traffic[column] = plainLabel();
        m_traffic[column]->setFont(large);
        m_traffic[column]->setObjectName(u"traffic%1"_s.arg(column));
        figures->addWidget(m_traffic[column], 0, column);
        figures->addWidget(plainLabel(captions[column], Tone::Quiet), 1, column);
        figures->setColumnStretch(column, 1);
    }
    layout->addLayout(figures);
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
    showTraffic(*session, watch->monitor());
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

void HealthPanel::showTraffic(const BrokerSession& session, const BrokerMonitor& monitor)
{
    constexpr qint64 SpanMs = 10'000;
    const ActivityHistory::Subject* broker = monitor.history().find(ActivityHistory::broker());
    const auto rate = [&](Measure measure) {
        return broker ? broker->track(measure).over(monitor.lastReading() - SpanMs, monitor.lastReading(),
                                                    Track::Kind::Rate)
                      : std::nullopt;
    };
    std::array<std::optional<double>, 5> figures{rate(Measure::In), rate(Measure::Out), 0, 0, 0};
    for (const DestinationStatus& status : session.destinations()) {
        *figures[status.key.isDeadMessageQueue() ? 3 : 2] += double(status.messages);
        *figures[4] += double(status.consumers);
    }
    for (size_t index = 0; index < figures.size(); ++index) {
        const double figure = figures[index].value_or(0);
        m_traffic[index]->setText(figures[index] && session.isOnline()
                                      ? QLocale().toString(figure, 'f', index < 2 && figure > 0 && figure < 10 ? 1 : 0)
                                      : u"–"_s);
    }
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
        setLabel(m_verdict, tr("%Ln warning(s)", nullptr, warnings), Tone::Warning);
    else
        setLabel(m_verdict, tr("No problems found"), Tone::Success);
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
