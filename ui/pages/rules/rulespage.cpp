#include "ui/pages/rules/rulespage.h"

#include "index/explanation.h"
#include "ui/pages/messages/ruledialog.h"
#include "ui/shell/rulesession.h"
#include "ui/widgets/commandline.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/recordtable.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace mqdesk {

namespace {

TableRow ruleRow(const BrokerSession& session, const Rule& rule, qsizetype position)
{
    const RuleSession& rules = RuleSession::of(session);
    const RuleStatus* status = rules.statusOf(rule.name);
    TableCell state{!rule.isEnabled     ? Tr::tr("Disabled")
                    : rules.isRunning() ? Tr::tr("Running")
                                        : Tr::tr("Not running")};
    if (status && !status->problem.isEmpty())
        state = {status->isStopped ? Tr::tr("Stopped") : Tr::tr("Held back"), {}, status->problem};
    const EpochMs next = status && rules.isRunning() ? status->nextAction : 0;
    return {session.name() + u'\n' + rule.name,
            {TableCell::count(position),
             {rule.name},
             {session.name()},
             state,
             status ? TableCell::count(status->matches) : TableCell(),
             {status ? status->record.doneText() : QString()},
             {next == 0 ? QString() : shortTime(next), double(next)},
             {rule.summary()}}};
}

} // namespace

RulesPage::RulesPage(Shell& shell)
    : m_shell(shell), m_state(new Banner), m_problem(new Banner), m_table(new RecordTable({{u"#"_s, true},
                                                                                           {tr("Rule")},
                                                                                           {tr("Broker")},
                                                                                           {tr("State")},
                                                                                           {tr("Matches now"), true},
                                                                                           {tr("Results")},
                                                                                           {tr("Next run")},
                                                                                           {tr("Action")}},
                                                                                          u"ruleTable"_s, tr("Rules"))),
      m_stack(new QStackedWidget), m_empty(new EmptyState), m_detail(plainLabel()), m_command(new CommandLine)
{
    m_state->setObjectName(u"rulesState"_s);
    m_problem->setObjectName(u"ruleProblem"_s);
    m_detail->setObjectName(u"ruleDetail"_s);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_table);
    m_empty->say(tr("No rules"),
                 tr("A rule resends, moves or discards dead messages without you. To make one, choose a cause among "
                    "the dead messages, and then Always Do This."));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_state);
    layout->addWidget(m_stack, 1);
    layout->addWidget(m_problem);
    layout->addWidget(m_detail);
    layout->addLayout(makeButtons());
    layout->addWidget(m_command);
    connect(&shell, &Shell::changed, this, &RulesPage::refresh);
    connect(&shell, &Shell::rulesChanged, this, &RulesPage::refresh, Qt::QueuedConnection);
    connect(m_table, &RecordTable::selectionEdited, this, &RulesPage::showSelected);
}

QLayout* RulesPage::makeButtons()
{
    auto* line = new QHBoxLayout;
    const auto add = [&](const QString& name, const QString& text, const std::function<void(const Entry&)>& command) {
        auto* button = m_forSelection.emplace_back(new QPushButton(text));
        button->setObjectName(name);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, command] {
            if (const auto entry = selected())
                command(*entry);
        });
        return button;
    };
    auto* create = new QPushButton(tr("New Rule…"));
    create->setObjectName(u"newRuleButton"_s);
    connect(create, &QPushButton::clicked, this,
            [this] { RuleDialog::opener(m_shell, m_shell.lastSession(), suggestedRule({}, {}))(); });
    line->addWidget(create);
    const QPushButton* edit = add(u"editRuleButton"_s, tr("Edit…"), [this](const Entry& entry) {
        (new RuleDialog(m_shell, *entry.session, entry.rule, RuleDialog::Purpose::Change))->open();
    });
    connect(m_table, &QAbstractItemView::activated, edit, &QPushButton::click);
    m_switch = add(u"switchRuleButton"_s, tr("Disable"), [this](const Entry& entry) {
        change(entry, [](Rules&, Rules::iterator rule) { rule->isEnabled = !rule->isEnabled; });
    });
    m_up = add(u"ruleUpButton"_s, tr("Move Up"), [this](const Entry& entry) {
        change(entry, [](Rules& rules, Rules::iterator rule) {
            std::iter_swap(rule, rule == rules.begin() ? rule : rule - 1);
        });
    });
    add(u"ruleMatchesButton"_s, tr("Show Matches"), [this](const Entry& entry) {
        m_shell.goTo(Place::deadMessagesOf(entry.session), Shell::Tab::Messages, entry.rule.where.text());
    });
    line->addStretch();
    add(u"deleteRuleButton"_s, tr("Delete…"), [this](const Entry& entry) {
        confirm(window(), tr("Delete the rule %1?").arg(entry.rule.name), tr("What it has done stays in the history."),
                tr("&Delete"),
                [this, entry] { change(entry, [](Rules& rules, Rules::iterator rule) { rules.erase(rule); }); });
    });
    return line;
}

void RulesPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RulesPage::hideEvent(QHideEvent* /*event*/)
{
    // The shell may be gone by now, when the window closes.
    emit hidden();
}

void RulesPage::refresh()
{
    if (!isVisible())
        return;
    auto rows = std::make_shared<TableRows>();
    for (BrokerSession* session : m_shell.sessions()) {
        RuleSession& rules = RuleSession::of(*session);
        connect(this, &RulesPage::hidden, &rules, &RuleSession::hide, Qt::UniqueConnection);
        rules.show();
        qsizetype position = 0;
        for (const Rule& rule : rules.rules())
            rows->emplace_back(ruleRow(*session, rule, ++position)).record = Entry{session, rule};
    }
    m_table->setRows(rows);
    if (m_table->selectedCount() == 0 && !rows->empty())
        m_table->selectRow(0);
    m_stack->setCurrentIndex(rows->empty() ? 0 : 1);
    showState();
    showSelected();
}

void RulesPage::showState()
{
    QStringList sentences;
    Tone tone = Tone::Info;
    for (const BrokerSession* session : m_shell.sessions()) {
        const RuleSession& rules = RuleSession::of(*session);
        if (!rules.fileProblem().isEmpty()) {
            sentences += tr("The old rules stay in force. %1").arg(rules.fileProblem());
            tone = Tone::Error;
        }
        if (std::ranges::none_of(rules.rules(), &Rule::isEnabled))
            continue;
        const QString obstacle = session->isReadOnly()  ? tr("The connection is read-only.")
                                 : !session->isOnline() ? tr("Not connected.")
                                                        : rules.problem();
        sentences += obstacle.isEmpty()
                         ? tr("The rules of %1 are running, for as long as this window is open.").arg(session->name())
                         : tr("The rules of %1 are not running. %2").arg(session->name(), obstacle);
        tone = std::max(tone, obstacle.isEmpty() ? Tone::Info : Tone::Warning);
    }
    m_state->say(tone, sentences.join(u'\n'));
}

std::optional<RulesPage::Entry> RulesPage::selected() const
{
    const auto rows = m_table->selectedRows();
    const auto* entry = rows.empty() ? nullptr : std::any_cast<Entry>(&rows.front()->record);
    return entry && entry->session ? std::optional(*entry) : std::nullopt;
}

void RulesPage::showSelected()
{
    const auto entry = selected();
    for (QPushButton* button : m_forSelection)
        button->setEnabled(entry.has_value());
    m_detail->setVisible(entry.has_value());
    m_command->setVisible(entry.has_value());
    if (!entry)
        return m_problem->say(Tone::Info, {});
    const Rule& rule = entry->rule;
    RuleSession* rules = &RuleSession::of(*entry->session);
    const RuleStatus status = rules->statusOf(rule.name) ? *rules->statusOf(rule.name) : RuleStatus();
    m_switch->setText(rule.isEnabled ? tr("Disable") : tr("Enable"));
    m_up->setEnabled(!rules->rules().empty() && rules->rules().front().name != rule.name);
    m_problem->say(status.isStopped ? Tone::Error : Tone::Warning, status.problem,
                   status.isStopped && rules->isRunning() ? tr("Resume") : QString(),
                   [rules = QPointer(rules), name = rule.name] { rules ? rules->resume(name) : void(); });

    QStringList facts{tr("%1. At most %2.").arg(rule.summary(), rule.rate.text())};
    if (status.lastAction != 0)
        facts += tr("It last acted at %1.").arg(shortTime(status.lastAction));
    if (status.givenUp > 0)
        facts += tr("It has given up on %Ln message(s).", nullptr, int(status.givenUp));
    if (status.shadowed > 0)
        facts += tr("A rule above it takes %Ln other message(s) that it matches.", nullptr, int(status.shadowed));
    const QString text = (oneLine(rule.where.text(), 300) + u' ' + rule.repair.flags()).trimmed() + u'\n'
                         + (facts + status.hints).join(u' ');
    if (m_detail->text() != text)
        m_detail->setText(text);
    QStringList words{u"mqdesk-cmd run rules -b"_s,
                      shellWord(entry->session->isBuiltIn() ? SavedConnections::BuiltInName : entry->session->name()),
                      u"--file"_s, shellWord(rules->path())};
    for (const QString& log : m_shell.serverLogs(Place::of(entry->session)))
        words << u"--app-log"_s << shellWord(log);
    m_command->setCommand(words.join(u' '));
}

void RulesPage::change(const Entry& entry, const std::function<void(Rules&, Rules::iterator)>& how)
{
    if (!entry.session)
        return;
    const Result<void> saved = RuleSession::of(*entry.session).edit([&](Rules& rules) {
        if (const auto rule = std::ranges::find(rules, entry.rule.name, &Rule::name); rule != rules.end())
            how(rules, rule);
    });
    if (!saved)
        m_shell.notices().tell(Tone::Error, saved.error().message);
}

} // namespace mqdesk
