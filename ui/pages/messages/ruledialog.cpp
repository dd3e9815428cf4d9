#include "ui/pages/messages/ruledialog.h"

#include "monitor/advice.h"
#include "triage/sendcheck.h"
#include "ui/pages/messages/repaireditor.h"
#include "ui/shell/destinationbox.h"
#include "ui/shell/rulesession.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mqdesk {

RuleDialog::RuleDialog(Shell& shell, BrokerSession& session, const Rule& rule, Purpose purpose)
    : QDialog(shell.window()), m_shell(shell), m_session(&session), m_original(rule), m_purpose(purpose),
      m_form(new QFormLayout(this)), m_name(new QLineEdit(rule.name)), m_where(new QLineEdit(rule.where.text())),
      m_action(new QComboBox), m_after(new QLineEdit(rule.afterText())), m_then(new QComboBox),
      m_target(new DestinationBox), m_lifetime(new QComboBox), m_rate(new QLineEdit(rule.rate.text())),
      m_repair(new RepairEditor(rule.repair)), m_verdict(plainLabel()), m_warning(new Banner)
{
    setWindowTitle((purpose == Purpose::Add ? tr("New Rule for %1") : tr("Rule for %1")).arg(session.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    const Rules& existing = RuleSession::of(session).rules();
    for (int number = 2; purpose == Purpose::Add && std::ranges::count(existing, m_name->text(), &Rule::name) > 0;
         ++number)
        m_name->setText(fillIn(u"%1-%2"_s, rule.name, number));
    m_action->addItems(
        {tr("Resend to the origin"), tr("Move"), tr("Discard to the archive"), tr("Keep without alerting")});
    m_action->setCurrentIndex(int(rule.action.value()));
    m_then->addItems({tr("Keep, and alert"), tr("Move"), tr("Discard to the archive"), tr("Keep without alerting")});
    m_then->setCurrentIndex(rule.then ? int(*rule.then) : 0);
    m_lifetime->addItems({tr("The original lifetime, counted anew"), tr("None: the copies never expire")});
    m_lifetime->setCurrentIndex(rule.renewsLifetime ? 0 : 1);
    m_target->offer(session);
    if (rule.to)
        m_target->choose(*rule.to);
    m_where->setCursorPosition(0);
    buildLayout();

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(300));
    connect(&m_typingPause, &QTimer::timeout, this, &RuleDialog::countMatches);
    for (const QLineEdit* editor : {m_name, m_where, m_after, m_rate})
        connect(editor, &QLineEdit::textChanged, this, &RuleDialog::check);
    for (const QComboBox* box : std::initializer_list<QComboBox*>{m_action, m_then, m_target, m_lifetime})
        connect(box, &QComboBox::currentTextChanged, this, &RuleDialog::check);
    connect(m_action, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index != int(Rule::Action::Resend) && m_after->text().contains(u','))
            m_after->setText(u"0s"_s);
    });
    connect(m_repair, &RepairEditor::changed, this, &RuleDialog::check);
    check();
}

std::function<void()> RuleDialog::opener(Shell& shell, BrokerSession& session, const Rule& rule)
{
    return [&shell, session = QPointer(&session), rule] {
        if (session)
            (new RuleDialog(shell, *session, rule, Purpose::Add))->open();
    };
}

void RuleDialog::buildLayout()
{
    const auto addRow = [this](const QString& label, QWidget* editor, const QString& name, const QString& help = {}) {
        editor->setObjectName(name);
        editor->setToolTip(plainToolTip(help));
        m_form->addRow(label, editor);
    };
    addRow(tr("&Name:"), m_name, u"ruleName"_s);
    addRow(tr("&Query:"), m_where, u"ruleQuery"_s);
    addRow(tr("A&ction:"), m_action, u"ruleAction"_s);
    addRow(tr("A&fter:"), m_after, u"ruleAfter"_s,
           tr("Counted from the latest death. For a resend, each time in the list is one attempt."));
    addRow(tr("Repair:"), m_repair, u"ruleRepair"_s);
    addRow(tr("T&hen:"), m_then, u"ruleThen"_s, tr("What happens to a message that dies after the last attempt."));
    addRow(tr("&To:"), m_target, u"ruleTarget"_s);
    addRow(tr("&Lifetime:"), m_lifetime, u"ruleLifetime"_s);
    addRow(tr("&Rate:"), m_rate, u"ruleRate"_s, tr("At most this many messages, such as 10/s, 300/m or 50/h."));
    m_where->setPlaceholderText(u"dead.origin = 'orders' AND dead.reason = 'EXPIRED'"_s);
    m_where->setMinimumWidth(100 * fontMetrics().averageCharWidth());
    m_verdict->setObjectName(u"ruleVerdict"_s);
    m_warning->setObjectName(u"ruleWarning"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName(u"saveRuleButton"_s);
    m_save->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RuleDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QWidget* row : std::initializer_list<QWidget*>{m_verdict, m_warning, buttons})
        m_form->addRow(row);
    m_form->setSizeConstraint(QLayout::SetFixedSize);
}

Result<Rule> RuleDialog::entered() const
{
    Rule rule{.name = m_name->text().trimmed(),
              .action = Rule::Action(m_action->currentIndex()),
              .renewsLifetime = m_lifetime->currentIndex() == 0,
              .isEnabled = m_original.isEnabled,
              .comments = m_original.comments};
    MQ_TRY(rule.set(u"where"_s, m_where->text().trimmed()));
    if (!m_after->isHidden()) {
        MQ_TRY(rule.set(u"after"_s, m_after->text()));
        MQ_TRY(rule.set(u"rate"_s, m_rate->text()));
    }
    if (!m_then->isHidden() && m_then->currentIndex() > 0)
        rule.then = Rule::Action(m_then->currentIndex());
    if (!m_target->isHidden() && m_target->chosen())
        MQ_TRY(rule.set(u"to"_s, m_target->currentText().trimmed()));
    MQ_LET(repair, m_repair->isHidden() ? Repair() : m_repair->repair());
    rule.repair = repair;
    return rule;
}

void RuleDialog::place(const Rule& rule, Rules& rules) const
{
    const auto old =
        m_purpose == Purpose::Change ? std::ranges::find(rules, m_original.name, &Rule::name) : rules.end();
    (old == rules.end() ? rules.emplace_back() : *old) = rule;
}

void RuleDialog::check()
{
    if (!m_session)
        return reject();
    const auto action = Rule::Action(m_action->currentIndex());
    const bool resends = action == Rule::Action::Resend;
    const bool sends = resends || action == Rule::Action::Move;
    m_form->setRowVisible(m_after, action != Rule::Action::Keep);
    m_form->setRowVisible(m_rate, action != Rule::Action::Keep);
    m_form->setRowVisible(m_repair, sends);
    m_form->setRowVisible(m_lifetime, resends);
    m_form->setRowVisible(m_then, resends);
    m_form->setRowVisible(m_target, action == Rule::Action::Move
                                        || (resends && m_then->currentIndex() == int(Rule::Action::Move)));

    std::exchange(m_cancel, {}).cancel();
    const auto rule = entered();
    Rules rules = RuleSession::of(*m_session).rules();
    if (rule)
        place(*rule, rules);
    const Result<QString> text = rule ? rulesText(rules) : rule.error();
    m_save->setEnabled(text.ok());
    m_save->setText(m_session->mayChange() && m_original.isEnabled ? tr("&Save and Run") : tr("&Save"));
    const bool revives =
        std::ranges::count(adviceOn({}, m_session->properties()), u"revives-dead-messages"_s, &Advice::code) > 0;
    m_warning->say(Tone::Warning, m_session->isReadOnly()
                                      ? tr("This connection is read-only, so the rule will not run.")
                                  : sends && revives ? revivalWarning()
                                                     : QString());
    text ? m_typingPause.start() : m_typingPause.stop();
    setLabel(m_verdict,
             !text                   ? text.error().message
             : m_session->isOnline() ? tr("Checking…")
                                     : tr("Not connected."),
             text ? Tone::Quiet : Tone::Error);
}

void RuleDialog::countMatches()
{
    const auto rule = entered();
    if (!m_session || !m_session->isOnline() || !rule)
        return;
    Rules rules = RuleSession::of(*m_session).rules();
    place(*rule, rules);
    const auto count = [rules, logs = m_shell.serverLogs(Place::of(m_session)),
                        cancel = m_cancel](AdminContext& context) {
        const SystemClock clock;
        RuleRunner runner(clock);
        runner.setRules(rules);
        runner.setServerLogs(logs);
        return runner.run(context, RuleRunner::Mode::Count, cancel);
    };
    m_session->reader().run(this, count, [this, name = rule->name, cancel = m_cancel](const Result<RuleRound>& round) {
        if (cancel.isCancelled())
            return;
        if (!round)
            return setLabel(m_verdict, round.error().message, Tone::Error);
        const RuleStatus& status = *std::ranges::find(round->statuses, name, &RuleStatus::name);
        QStringList sentences{tr("It applies to %Ln dead message(s) now, and to those that die from now on.", nullptr,
                                 int(status.matches))};
        if (status.shadowed > 0)
            sentences +=
                tr("A rule above it takes %Ln other message(s) that it matches.", nullptr, int(status.shadowed));
        setLabel(m_verdict, (sentences + status.hints).join(u' '), Tone::Normal);
    });
}

void RuleDialog::accept()
{
    const auto rule = entered();
    if (!m_save->isEnabled() || !m_session || !rule)
        return;
    if (const Result<void> saved = RuleSession::of(*m_session).edit([&](Rules& rules) { place(*rule, rules); }); !saved)
        return setLabel(m_verdict, saved.error().message, Tone::Error);
    m_shell.goTo({Place::Kind::Rules}, Shell::Tab::Rules);
    QDialog::accept();
}

} // namespace mqdesk
