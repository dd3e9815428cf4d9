#include "ui/pages/messages/senddialog.h"

#include "triage/resend.h"
#include "ui/shell/destinationbox.h"
#include "ui/shell/fixoffer.h"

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

QString readOnlyReason(const BrokerSession& session)
{
    return Tr::tr("The connection to %1 is read-only. To change its messages, switch that off in the Broker menu.")
        .arg(session.name());
}

SendDialog::SendDialog(Shell& shell, BrokerSession& session, SendRequest request, Target target)
    : QDialog(shell.window()), m_shell(shell), m_session(&session), m_request(std::move(request)),
      m_offersOrigin(target == Target::Origin), m_target(new DestinationBox), m_lifetime(new QComboBox),
      m_rate(new QSpinBox), m_plan(plainLabel()), m_fullQueue(new Banner), m_warning(new Banner)
{
    setWindowTitle(tr("Check Before Sending %Ln Message(s)", nullptr, int(m_request.messages.size())));
    setAttribute(Qt::WA_DeleteOnClose);
    buildLayout();
    useSession(&session);
    if (m_offersOrigin)
        m_target->lineEdit()->selectAll();
    connect(m_target, &QComboBox::currentTextChanged, this, &SendDialog::check);
    connect(m_lifetime, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_request.renewsLifetime = index == 0;
        showAssessment();
    });
}

void SendDialog::buildLayout()
{
    m_lifetime->addItems({tr("The original lifetime, counted anew"), tr("None: the copies never expire")});
    m_lifetime->setObjectName(u"lifetimeBox"_s);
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
        layout->addWidget(banner);
        m_hazards[hazard] = banner;
        connect(anyway, &QCheckBox::toggled, this, [this, hazard](bool on) {
            if (on)
                m_request.overrides.insert(hazard);
            else
                m_request.overrides.erase(hazard);
            showAssessment();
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
    layout->addWidget(m_buttons);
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
    m_facts.reset();
    const int generation = ++m_generation;
    if (m_session->isReadOnly())
        return showWaiting(readOnlyReason(*m_session), Tone::Warning);
    if (!m_request.target && (!m_offersOrigin || m_target->currentText().trimmed().isEmpty()))
        return showWaiting(tr("Choose a destination."), Tone::Quiet);
    showWaiting(tr("Checking…"), Tone::Quiet);
    m_session->control().run(
        this, [request = m_request](AdminContext& context) { return gatherFacts(context, request); },
        [this, generation](const Result<SendFacts>& facts) {
            if (generation != m_generation)
                return;
            if (!facts)
                return showWaiting(facts.error().message, Tone::Error);
            m_facts = *facts;
            showAssessment();
        });
}

void SendDialog::showWaiting(const QString& text, Tone tone)
{
    setLabel(m_plan, text, tone);
    m_send->setText(sendWords(m_request, int(m_request.messages.size())).button);
    m_send->setEnabled(false);
    m_fullQueue->hide();
    m_warning->hide();
    for (const auto& [hazard, banner] : m_hazards)
        banner->hide();
}

void SendDialog::showAssessment()
{
    constexpr qsizetype MostNamed = 6;
    if (!m_facts)
        return;
    const SendAssessment assessment = assess(m_request, *m_facts);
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
        check();
    };
    for (const auto& [hazard, banner] : m_hazards) {
        const auto met = assessment.hazards.find(hazard);
        const int count = met == assessment.hazards.end() ? 0 : int(met->second);
        const QString text = m_request.overrides.contains(hazard)
                                 ? tr("%Ln message(s) for %1 not held back. %2", nullptr, count)
                                 : tr("%Ln message(s) for %1 held back. %2", nullptr, count);
        const QString warning = count == 0 ? QString() : text.arg(assessment.targetsOf(hazard), hazardText(hazard));
        if (hazard == Hazard::Overflow && count > 0 && m_session) {
            const DestinationStatus& full = m_facts->destinations->at(*assessment.endangered.at(hazard).begin());
            offerFix(*banner, m_shell, *m_session, Tone::Warning, warning, roomFor(m_request, full), afterFix);
        } else {
            banner->say(Tone::Warning, warning);
        }
    }
    const DestinationStatus* dead = m_facts->statusOf(DestinationKey::deadMessageQueue());
    const bool concernsIt = m_request.source.isDeadMessageQueue() || assessment.hazards.contains(Hazard::DmqFull);
    if (dead && concernsIt && m_session)
        offerFix(*m_fullQueue, m_shell, *m_session, Tone::Warning, fullQueueWarning(*dead), doubledLimits(*dead),
                 afterFix);
    m_warning->say(Tone::Warning, assessment.warnings.join(u'\n'));
    m_send->setText(sendWords(m_request, int(assessment.sendCount())).button);
    // With nothing left to send, the job still marks an interrupted import as finished.
    m_send->setEnabled(assessment.sendCount() > 0 || assessment.hazards.contains(Hazard::AlreadySent));
}

void SendDialog::accept()
{
    if (!m_send->isEnabled())
        return;

    m_shell.notices().runJob(sendWords(m_request, int(m_request.messages.size())).running, m_session->access(),
                             [request = m_request, rate = m_rate->value()](AdminContext& context, JobControl control) {
                                 control.perSecond = rate;
                                 return sendAgain(context, request, control);
                             });
    QDialog::accept();
}

} // namespace mqdesk
