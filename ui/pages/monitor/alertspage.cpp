#include "ui/pages/monitor/alertspage.h"

#include "index/explanation.h"
#include "ui/pages/monitor/brokerwatch.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/recordtable.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace mqdesk {

AlertsPage::AlertsPage(Shell& shell, QAction* editRules)
    : m_shell(shell),
      m_table(new RecordTable({{tr("State")}, {tr("Began")}, {tr("Broker")}, {tr("Alert")}, {tr("What happened")}},
                              u"alertTable"_s, tr("Alerts"))),
      m_stack(new QStackedWidget),
      m_clear(Actions::add(shell.actions().viewMenu, "clearAlerts", tr("Clear &Ended Alerts")))
{
    auto* empty = new EmptyState;
    empty->say(tr("No alerts"),
               tr("New dead messages, a new cause, a nearly full destination, messages that nobody consumes, "
                  "a pause and an unreachable broker show here, for every connected broker."));
    m_stack->addWidget(empty);
    m_stack->addWidget(m_table);
    auto* detail = plainLabel();
    detail->setObjectName(u"alertDetail"_s);
    const auto showDetail = [this, detail] {
        const auto rows = m_table->selectedRows();
        setLabel(detail,
                 rows.size() == 1 ? rows.front()->cells.back().text : tr("Double-click an alert to go to its subject."),
                 rows.size() == 1 ? Tone::Normal : Tone::Quiet);
    };
    showDetail();
    connect(m_table, &RecordTable::selectionEdited, this, showDetail);
    connect(m_table->model(), &QAbstractItemModel::dataChanged, this, showDetail, Qt::QueuedConnection);

    auto* go = new QAction(tr("&Show"), this);
    connect(go, &QAction::triggered, this, &AlertsPage::goToSelected);
    connect(m_table, &QAbstractItemView::activated, this, &AlertsPage::goToSelected);
    connect(m_clear, &QAction::triggered, this, &AlertsPage::clearEnded);
    m_table->addActions({go, m_clear, editRules});

    auto* foot = new QHBoxLayout;
    foot->addWidget(detail, 1);
    for (QAction* action : {m_clear, editRules}) {
        auto* button = new QPushButton(action->text().remove(u'&'));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        foot->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_stack, 1);
    layout->addLayout(foot);
}

void AlertsPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void AlertsPage::refresh()
{
    if (!isVisible())
        return;
    std::vector<Entry> entries;
    for (BrokerSession* session : m_shell.sessions()) {
        for (const Alert& alert : BrokerWatch::of(session)->monitor().alerts().all())
            entries.emplace_back(session, alert);
    }
    std::ranges::stable_sort(entries, std::greater(),
                             [](const Entry& entry) { return std::pair(entry.second.isActive(), entry.second.began); });
    if (entries == m_entries)
        return;
    m_entries = std::move(entries);
    auto rows = std::make_shared<TableRows>();
    for (const auto& [session, alert] : m_entries) {
        TableCell state{tr("Ended %1").arg(shortTime(alert.ended)), double(alert.ended)};
        if (alert.isActive())
            state = {alert.isCritical ? tr("Critical") : tr("Active"), alert.isCritical ? 0 : 1, alert.text};
        rows->push_back({fillIn(u"%1 %2"_s, alert.number, session->name()),
                         {state,
                          {shortTime(alert.began), double(alert.began)},
                          {session->name()},
                          {alertKindLabel(alert.kind)},
                          {alert.text}},
                         Entry(session, alert)});
    }
    m_table->setRows(rows);
    m_stack->setCurrentIndex(rows->empty() ? 0 : 1);
}

void AlertsPage::goToSelected()
{
    const auto rows = m_table->selectedRows();
    if (rows.empty())
        return;
    const auto [session, alert] = std::any_cast<Entry>(rows.front()->record);
    if (!session)
        return;
    if (alert.kind == AlertKind::Rule)
        m_shell.goTo({Place::Kind::Rules});
    else if (alert.destination.name.isEmpty())
        m_shell.goTo(Place::of(session), Shell::Tab::Overview);
    else if (alert.kind == AlertKind::DeadMessages || alert.kind == AlertKind::NewCause)
        m_shell.goTo(Place::deadMessagesOf(session), Shell::Tab::Messages);
    else
        m_shell.goTo(Place::of(session, alert.destination), Shell::Tab::Activity);
}

void AlertsPage::clearEnded()
{
    for (const BrokerSession* session : m_shell.sessions())
        BrokerWatch::of(session)->monitor().alerts().clearEnded();
    refresh();
}

} // namespace mqdesk
