#include "ui/pages/messages/senddialog.h"

#include "triage/resend.h"
#include "ui/pages/messages/changepreview.h"
#include "ui/pages/messages/ruledialog.h"
#include "ui/shell/destinationbox.h"
#include "ui/shell/fixoffer.h"
#include "ui/widgets/commandline.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mqdesk {

namespace {

struct SendWords
{
    QString button;
    QString running;
};

SendWords sendWords(const SendRequest& request, int count)
{
    const QString action = request.action();
    if (action == u"restore")
        return {Tr::tr("Restore %Ln Message(s)", nullptr, count), Tr::tr("Restoring %Ln message(s)", nullptr, count)};
    if (action == u"import")
        return {Tr::tr("Import %Ln Message(s)", nullptr, count), Tr::tr("Importing %Ln message(s)", nullptr, count)};
    if (action == u"copy")
        return {Tr::tr("Copy %Ln Message(s)", nullptr, count), Tr::tr("Copying %Ln message(s)", nullptr, count)};
    if (action == u"move")
        return {Tr::tr("Move %Ln Message(s)", nullptr, count), Tr::tr("Moving %Ln message(s)", nullptr, count)};
    return {Tr::tr("Resend %Ln Message(s)", nullptr, count), Tr::tr("Resending %Ln message(s)", nullptr, count)};
}

void startSending(Shell& shell, const BrokerSession* session, const SendRequest& terms,
                  const std::function<Summaries()>& messages, qsizetype count, int rate,
                  const Notices::FollowUp& followUp)
{
    shell.notices().runSend(
        sendWords(terms, int(count)).running, session ? session->access() : std::nullopt,
        [terms, messages, rate](AdminContext& context, JobControl control) {
            SendRequest request = terms;
            request.messages = messages();
            control.perSecond = rate;
            return sendAgain(context, request, control);
        },
        followUp);
}

/// Twice what the destination would hold, since its producers go on sending.
Fix roomFor(const SendRequest& request, const DestinationStatus& target)
{
    auto messages = double(target.messages);
    auto bytes = double(target.bytes);
    for (const SummaryPtr& message : request.messages) {
        if (request.targetOf(*message) == target.key) {
            ++messages;
            bytes += double(request.edited.isNull() ? message->size : request.edited.size());
        }
    }
    return raisedLimits(target, 2 * messages, 2 * bytes);
}

} // namespace

/// What the check found, and all else that takes a step for each message.
struct SendDialog::Verdict
{
    static std::shared_ptr<const Verdict> of(const SendRequest& request, std::shared_ptr<const SendFacts> facts)
    {
        auto verdict = sharedInBackground(Verdict{std::move(facts)});
        const SendFacts& known = *verdict->facts;
        const SendAssessment& assessment = verdict->assessment = assess(request, known);
        verdict->sendCount = assessment.sendCount();
        if (const auto full = assessment.endangered.find(Hazard::Overflow); full != assessment.endangered.end())
            verdict->room = roomFor(request, known.destinations.value().at(*full->second.begin()));
        // One that the repair leaves as it is would prove nothing.
        for (size_t index = 0; index < assessment.holds.size(); ++index) {
            const SummaryPtr& message = request.messages[index];
            const bool changes = known.repair.changed.contains(message->id);
            if (!assessment.holds[index]
                && (!verdict->trial || (changes && !known.repair.changed.contains(verdict->trial->id))))
                verdict->trial = message;
        }
        if (request.changesContent())
            verdict->previewed = ChangePreview::inOrder(request.messages, known.repair);
        return verdict;
    }

    std::shared_ptr<const SendFacts> facts;
    SendAssessment assessment;
    qint64 sendCount = 0;
    Fix room;
    SummaryPtr trial;
    QList<MessageId> previewed;
};

QString readOnlyReason(const BrokerSession& session)
{
    return Tr::tr("The connection to %1 is read-only. To change its messages, switch that off in the Broker menu.")
        .arg(session.name());
}

SendDialog::SendDialog(Shell& shell, BrokerSession& session, SendRequest request, ChosenRows rows, Target target)
    : QDialog(shell.window()), m_shell(shell), m_session(&session), m_request(std::move(request)),
      m_offersOrigin(target == Target::Origin), m_rows(std::move(rows)), m_target(new DestinationBox),
      m_lifetime(new QComboBox), m_rate(new QSpinBox), m_plan(plainLabel()), m_fullQueue(new Banner),
      m_warning(new Banner)
{
    setWindowTitle(tr("Check Before Sending %Ln Message(s)", nullptr, int(m_rows.size())));
    setAttribute(Qt::WA_DeleteOnClose);
    buildLayout();
    useSession(&session);
    if (m_offersOrigin)
        m_target->lineEdit()->selectAll();
    connect(m_target, &QComboBox::currentTextChanged, this, &SendDialog::check);
    connect(m_lifetime, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_request.renewsLifetime = index == 0;
        reassess();
    });
}

void SendDialog::buildLayout()
{
    m_lifetime->addItems({tr("The original lifetime, counted anew"), tr("None: the copies never expire")});
    m_lifetime->setObjectName(u"lifetimeBox"_s);
    m_lifetime->setCurrentIndex(m_request.renewsLifetime ? 0 : 1);
    m_rate->setRange(0, 100'000);
    m_rate->setSpecialValueText(tr("As fast as possible"));
    m_rate->setSuffix(tr(" a second"));
    m_plan->setObjectName(u"sendPlan"_s);
    m_plan->setMinimumWidth(600);
    auto* form = new QFormLayout;
    if (!m_request.source.isQueue()) {
        auto* brokers = new QComboBox;
        for (const BrokerSession* session : m_shell.sessions())
            brokers->addItem(session->name());
        brokers->setCurrentText(m_session->name());
        connect(brokers, &QComboBox::activated, this, [this](int index) { useSession(m_shell.sessions()[index]); });
        form->addRow(tr("&Broker:"), brokers);
    }
    form->addRow(tr("&To:"), m_target);
    form->addRow(tr("&Lifetime:"), m_lifetime);
    form->addRow(tr("&Rate:"), m_rate);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_preview = new ChangePreview;
    layout->addWidget(m_preview);
    m_preview->setVisible(m_request.changesContent());
    layout->addLayout(form);
    layout->addSpacing(6);
    layout->addWidget(m_plan);
    for (int index = 0; index < hazardNames().size(); ++index) {
        const auto hazard = Hazard(index);
        auto* banner = new Banner;
        auto* anyway = new QCheckBox(tr("Send anyway"));
        banner->setObjectName(hazardNames()[index] + u"Hazard"_s);
        anyway->setObjectName(u"overrideBox"_s);
        anyway->setAccessibleDescription(hazardText(hazard));
        banner->layout()->addWidget(anyway);
        anyway->setVisible(hazard != Hazard::Unrepairable);
        layout->addWidget(banner);
        m_hazards[hazard] = banner;
        connect(anyway, &QCheckBox::toggled, this, [this, hazard](bool on) {
            if (on)
                m_request.overrides.insert(hazard);
            else
                m_request.overrides.erase(hazard);
            reassess();
        });
    }
    m_fullQueue->setObjectName(u"fullQueueBanner"_s);
    m_warning->setObjectName(u"sendWarning"_s);
    layout->addWidget(m_fullQueue);
    layout->addWidget(m_warning);
    m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_send = m_buttons->button(QDialogButtonBox::Ok);
    m_send->setObjectName(u"sendButton"_s);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &SendDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_tryOne = m_buttons->addButton(tr("Try &One First"), QDialogButtonBox::ActionRole);
    m_tryOne->setObjectName(u"tryOneButton"_s);
    m_tryOne->setToolTip(tr("Sends one, shows what becomes of it, and then offers to send the rest."));
    m_tryOne->setAutoDefault(false);
    connect(m_tryOne, &QPushButton::clicked, this, &SendDialog::tryOne);
    layout->addWidget(m_buttons);
    m_tryOne->setVisible(m_rows.size() > 1);
    m_send->setDefault(true);
}

void SendDialog::offerRepair(const RepairEditor::Start& start, const QStringList& fieldNames,
                             const QString& subjectFlags)
{
    setWindowTitle(tr("Repair and Resend %Ln Message(s)", nullptr, int(m_rows.size())));
    m_subjectFlags = subjectFlags;
    m_repair = new RepairEditor(start, fieldNames);
    m_command = new CommandLine;
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(0, m_repair);
    column->insertWidget(column->indexOf(m_buttons), m_command);
    m_command->setVisible(!subjectFlags.isEmpty());
    m_preview->show();
    m_plan->setMinimumWidth(720);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(200));
    connect(&m_typingPause, &QTimer::timeout, this, &SendDialog::check);
    connect(m_rate, &QSpinBox::valueChanged, this, &SendDialog::showCommand);
    connect(m_repair, &RepairEditor::changed, this, [this] {
        ++m_generation;
        m_verdict.reset();
        m_send->setEnabled(false);
        m_tryOne->setEnabled(false);
        m_typingPause.start();
    });
    m_repair->focusFirstGap();
    check();
}

void SendDialog::showCommand()
{
    if (!m_command || !m_session)
        return;
    const SourceRef& source = m_request.source;
    const bool isNamed = source.isQueue() && !source.isDeadMessageQueue();
    QStringList words{u"mqdesk-cmd"_s,
                      source.kind == SourceRef::Kind::Archive ? u"restore"_s
                      : source.kind == SourceRef::Kind::File  ? u"import"_s
                                                              : u"resend"_s,
                      u"msg -b"_s,
                      shellWord(m_session->isBuiltIn() ? SavedConnections::BuiltInName : m_session->name())};
    const auto add = [&](bool applies, const QString& flag, const QString& value = {}) {
        if (applies)
            words += value.isEmpty() ? flag : flag + u' ' + shellWord(value);
    };
    add(isNamed, u"-n"_s, source.name);
    add(source.kind == SourceRef::Kind::Trace, u"--trace"_s);
    add(source.kind == SourceRef::Kind::Held, u"--copy -t %1 -n"_s.arg(source.key().isQueue() ? u'q' : u't'),
        source.name);
    add(source.kind == SourceRef::Kind::File, u"--file"_s, source.name);
    add(source.kind == SourceRef::Kind::Originals, u"--history"_s, QString::number(source.entry));
    words << m_subjectFlags << m_request.repair.flags();
    add(m_request.target.has_value(), u"--to"_s, m_request.target.value_or(DestinationKey()).uid());
    add(!m_request.renewsLifetime, u"--no-expiry"_s);
    add(m_rate->value() > 0, u"--rate"_s, QString::number(m_rate->value()));
    for (const Hazard hazard : m_request.overrides)
        add(true, u"--override"_s, hazardNames()[int(hazard)]);
    m_command->setCommand(source.watch ? QString() : words.join(u' '));
}

void SendDialog::setMember(size_t index, size_t count)
{
    setWindowTitle(fillIn(tr("Check Before Sending on %3 (Member %1 of %2)"), index + 1, count, m_session->name()));
    if (index + 1 == count)
        return;
    QPushButton* skip = m_buttons->addButton(tr("S&kip This Member"), QDialogButtonBox::ActionRole);
    skip->setObjectName(u"skipMemberButton"_s);
    connect(skip, &QPushButton::clicked, this, [this] { done(Skipped); });
}

void SendDialog::useSession(BrokerSession* session)
{
    const auto wanted = m_request.target;
    m_session = session;
    m_target->offer(*session, m_offersOrigin ? tr("(where each came from)") : QString());
    if (wanted)
        m_target->choose(*wanted);
    check();
}

void SendDialog::check()
{
    m_request.target = m_target->chosen();
    m_verdict.reset();
    const int generation = ++m_generation;
    std::exchange(m_cancel, {}).cancel();
    if (m_repair) {
        const auto repair = m_repair->repair();
        if (!repair || repair->isEmpty())
            return showWaiting(repair ? tr("Name the field to repair.") : repair.error().message,
                               repair ? Tone::Quiet : Tone::Error);
        m_request.repair = *repair;
    }
    if (m_session->isReadOnly())
        return showWaiting(readOnlyReason(*m_session), Tone::Warning);
    if (!m_request.target && (!m_offersOrigin || m_target->currentText().trimmed().isEmpty()))
        return showWaiting(tr("Choose a destination."), Tone::Quiet);
    showWaiting(tr("Checking…"), Tone::Quiet);
    m_session->control().run(
        this,
        [terms = m_request, rows = m_rows,
         cancel = m_cancel](AdminContext& context) -> Result<std::shared_ptr<const Verdict>> {
            MQ_TRY(cancel.check());
            SendRequest request = terms;
            request.messages = rows.summaries();
            MQ_LET(facts, gatherFacts(context, request, cancel));
            return Verdict::of(request, std::make_shared<const SendFacts>(std::move(facts)));
        },
        [this, generation, terms = m_request](const Result<std::shared_ptr<const Verdict>>& verdict) {
            if (generation != m_generation)
                return;
            if (!verdict)
                return showWaiting(verdict.error().message, Tone::Error);
            m_verdict = *verdict;
            const RepairPreview& repair = m_verdict->facts->repair;
            if (m_repair)
                m_repair->noteGuessedEncoding(repair.guessedEncoding);
            if (m_request.changesContent() && m_session)
                m_preview->preview(m_session->control(), m_request, m_verdict->previewed, repair);
            if (terms.renewsLifetime == m_request.renewsLifetime && terms.overrides == m_request.overrides)
                showAssessment();
            else
                reassess();
        });
}

void SendDialog::reassess()
{
    if (!m_verdict || !m_session)
        return;
    m_send->setEnabled(false);
    m_tryOne->setEnabled(false);
    m_session->control().run(
        this,
        [terms = m_request, rows = m_rows, facts = m_verdict->facts](AdminContext&) {
            SendRequest request = terms;
            request.messages = rows.summaries();
            return Verdict::of(request, facts);
        },
        [this, generation = ++m_generation](const std::shared_ptr<const Verdict>& verdict) {
            if (generation == m_generation) {
                m_verdict = verdict;
                showAssessment();
            }
        });
}

void SendDialog::showWaiting(const QString& text, Tone tone)
{
    setLabel(m_plan, text, tone);
    m_send->setText(sendWords(m_request, int(m_rows.size())).button);
    m_send->setEnabled(false);
    m_tryOne->setEnabled(false);
    m_fullQueue->hide();
    m_warning->hide();
    for (const auto& [hazard, banner] : m_hazards)
        banner->hide();
}

void SendDialog::showAssessment()
{
    constexpr qsizetype MostNamed = 6;
    const SendAssessment& assessment = m_verdict->assessment;
    const SendFacts& facts = *m_verdict->facts;
    QStringList routes;
    for (const auto& [target, count] : assessment.sends)
        routes += fillIn(tr("%L1 to %2"), count, target.name);
    if (routes.size() > MostNamed)
        routes = routes.first(MostNamed)
                 + QStringList{tr("more to %Ln other destination(s)", nullptr, int(routes.size() - MostNamed))};
    setLabel(m_plan,
             routes.isEmpty() ? tr("Nothing would be sent.")
                              : tr("On %1: %2.").arg(m_session->name(), routes.join(u", ")),
             Tone::Normal);

    const auto afterFix = [this] {
        // The fix's button is about to go, and would pass the focus on to Cancel.
        m_target->setFocus();
        m_wasFixed = true;
        check();
    };
    for (const auto& [hazard, banner] : m_hazards) {
        const auto met = assessment.hazards.find(hazard);
        const int count = met == assessment.hazards.end() ? 0 : int(met->second);
        const QString text = m_request.overrides.contains(hazard)
                                 ? tr("%Ln message(s) for %1 not held back. %2", nullptr, count)
                                 : tr("%Ln message(s) for %1 held back. %2", nullptr, count);
        const QString reason = hazard == Hazard::Unrepairable && count > 0
                                   ? u' ' + oneLine(*facts.repair.faults.cbegin(), 200)
                                   : QString();
        const QString warning =
            count == 0 ? QString() : text.arg(assessment.targetsOf(hazard), hazardText(hazard) + reason);
        if (hazard == Hazard::Overflow && count > 0 && m_session)
            offerFix(*banner, m_shell, *m_session, Tone::Warning, warning, m_verdict->room, afterFix);
        else
            banner->say(Tone::Warning, warning);
    }
    const DestinationStatus* dead = facts.statusOf(DestinationKey::deadMessageQueue());
    const bool concernsIt = m_request.source.isDeadMessageQueue() || assessment.hazards.contains(Hazard::DmqFull);
    if (dead && concernsIt && m_session)
        offerFix(*m_fullQueue, m_shell, *m_session, Tone::Warning, fullQueueWarning(*dead), doubledLimits(*dead),
                 afterFix);
    m_warning->say(Tone::Warning, assessment.warnings.join(u'\n'));
    m_send->setText(sendWords(m_request, int(m_verdict->sendCount)).button);
    // With nothing left to send, the job still marks an interrupted import as finished.
    m_send->setEnabled(m_verdict->sendCount > 0 || assessment.hazards.contains(Hazard::AlreadySent));
    m_tryOne->setEnabled(m_verdict->sendCount > 1);
    // So that Enter goes on after a fix.
    if (std::exchange(m_wasFixed, false) && m_send->isEnabled())
        m_send->setFocus();
    // A repair that changes nothing is a mistake, or not yet typed.
    if (m_repair && facts.repair.changed.isEmpty()) {
        m_send->setEnabled(false);
        m_tryOne->setEnabled(false);
    }
    showCommand();
}

Notices::FollowUp SendDialog::followUp() const
{
    Notices::FollowUp made{m_shell.serverLogs(Place::of(m_session))};
    if (!m_session || !m_request.source.isDeadMessageQueue() || !m_request.takes() || !m_request.edited.isNull())
        return made;
    Rule rule = suggestedRule(groupByCause(m_rows.examples()), m_filter);
    // Only the same message is worth sending again later.
    if (m_request.target || !m_request.repair.isEmpty())
        rule.afterMs = {0};
    rule.action = m_request.target ? Rule::Action::Move : Rule::Action::Resend;
    rule.to = m_request.target;
    rule.repair = m_request.repair;
    rule.renewsLifetime = m_request.renewsLifetime;
    made.makeRule = RuleDialog::opener(m_shell, *m_session, rule);
    return made;
}

void SendDialog::tryOne()
{
    const SummaryPtr trial = m_verdict->trial;
    const auto rest = [rows = m_rows, id = trial->id] {
        Summaries others = rows.summaries();
        std::erase_if(others, [&](const SummaryPtr& message) { return message->id == id; });
        return others;
    };
    const QStringList logs = m_shell.serverLogs(Place::of(m_session));
    startSending(m_shell, m_session, m_request, [trial] { return Summaries{trial}; }, 1, 0,
                 {logs, tr("Send the Other %L1").arg(m_verdict->sendCount - 1),
                  [&shell = m_shell, session = m_session, terms = m_request, rest, count = m_rows.size() - 1,
                   rate = m_rate->value(),
                   after = followUp()] { startSending(shell, session, terms, rest, count, rate, after); }});
    QDialog::accept();
}

void SendDialog::accept()
{
    if (!m_send->isEnabled())
        return;
    startSending(
        m_shell, m_session, m_request, [rows = m_rows] { return rows.summaries(); }, m_rows.size(), m_rate->value(),
        followUp());
    QDialog::accept();
}

} // namespace mqdesk
