#include "ui/pages/properties/destinationcommands.h"

#include "index/messageindex.h"
#include "schema/brokerschema.h"
#include "triage/discard.h"
#include "ui/pages/properties/comparedestinations.h"
#include "ui/pages/properties/createdialog.h"
#include "ui/shell/testmessagedialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace mqdesk {

DestinationCommands::DestinationCommands(Shell& shell) : QObject(&shell), m_shell(shell)
{
    const Actions& actions = shell.actions();
    connect(actions.createDestination, &QAction::triggered, this, &DestinationCommands::create);
    connect(actions.sendTestMessage, &QAction::triggered, this, &DestinationCommands::sendTestMessage);
    connect(actions.pauseDestination, &QAction::triggered, this,
            [this] { setPause(m_shell.place(), PauseState::All); });
    connect(actions.compareDestinations, &QAction::triggered, this,
            [this] { compareDestinations(m_shell, m_shell.place()); });
    connect(actions.resumeDestination, &QAction::triggered, this, &DestinationCommands::resume);
    connect(actions.purgeDestination, &QAction::triggered, this, &DestinationCommands::purge);
    connect(actions.destroyDestination, &QAction::triggered, this, &DestinationCommands::destroy);
    connect(&shell, &Shell::changed, this, &DestinationCommands::updateActions);
    updateActions();
}

void DestinationCommands::updateActions()
{
    const Actions& actions = m_shell.actions();
    const Place& place = m_shell.place();
    const bool mayAdminister = place.session && place.session->mayAdminister();
    const DestinationStatus* status = mayAdminister ? place.status() : nullptr;
    actions.createDestination->setEnabled(mayAdminister);
    actions.compareDestinations->setEnabled(place.isAdministered() && place.status());
    actions.sendTestMessage->setEnabled(place.session && place.session->mayChange());
    actions.pauseDestination->setEnabled(status && !place.isDeadMessageQueue() && status->pause != PauseState::All);
    actions.resumeDestination->setEnabled(status && status->pause != PauseState::Running);
    actions.purgeDestination->setEnabled(status && status->messages > 0);
    actions.destroyDestination->setEnabled(status && !place.isDeadMessageQueue());
}

void DestinationCommands::change(const Place& place, const QString& action, const QString& success,
                                 const std::function<Result<void>(AdminClient&)>& request)
{
    place.session->administer(
        action, place.destination.uid(), request, this, [this, success](const Result<void>& outcome) {
            m_shell.notices().tell(outcome ? Tone::Success : Tone::Error, outcome ? success : outcome.error().message);
        });
}

void DestinationCommands::create()
{
    BrokerSession* session = m_shell.place().session;
    auto* dialog = new CreateDialog(*session, m_shell.window());
    connect(dialog, &QDialog::accepted, session,
            [this, session, dialog] { m_shell.goTo(Place::of(session, dialog->key())); });
    dialog->open();
}

void DestinationCommands::sendTestMessage()
{
    const Place place = m_shell.place();
    const auto to =
        place.isDestination() && !place.isDeadMessageQueue() ? std::optional(place.destination) : std::nullopt;
    auto* dialog = new TestMessageDialog(*place.session, to, m_shell.window());
    connect(dialog, &TestMessageDialog::composed, place.session, [this, place](const TestMessage& message) {
        m_shell.notices().runJob(tr("Sending %Ln message(s) to %1", nullptr, int(message.count)).arg(message.to.name),
                                 place.session->access(), [message](AdminContext& context, const JobControl& control) {
                                     return sendTestMessages(context, message, control);
                                 });
    });
    dialog->open();
}

void DestinationCommands::resume()
{
    const Place place = m_shell.place();
    // The built-in broker leaves its services alone.
    if (isBuiltInBroker(place.session->properties()))
        return setPause(place, PauseState::Running);
    const auto findPaused = [](AdminContext& context) -> Result<QStringList> {
        MQ_LET(admin, context.admin());
        MQ_LET(services, admin->services());
        QStringList names;
        for (const ServiceStatus& service : services) {
            if (service.state == ServiceStatus::Paused)
                names += service.name;
        }
        return names;
    };
    place.session->control().run(place.session, findPaused, [this, place](const Result<QStringList>& paused) {
        if (!paused)
            return m_shell.notices().tell(Tone::Error, paused.error().message);
        if (paused->isEmpty())
            return setPause(place, PauseState::Running);
        confirm(
            m_shell.window(),
            tr("Resume %1, and with it the paused services of %2?").arg(place.destination.name, place.session->name()),
            tr("When Open MQ resumes a destination, it also resumes every paused service: %1. Their applications "
               "will send and receive again.")
                .arg(paused->join(u", ")),
            tr("&Resume"), [this, place] { setPause(place, PauseState::Running); });
    });
}

void DestinationCommands::setPause(const Place& place, PauseState state)
{
    const DestinationKey key = place.destination;
    const bool resumes = state == PauseState::Running;
    change(place, resumes ? u"resume dst"_s : u"pause dst"_s,
           (resumes ? tr("Resumed %1.") : tr("Paused %1.")).arg(key.name),
           [key, state](AdminClient& admin) { return admin.setPause(key, state); });
}

void DestinationCommands::purge()
{
    const Place place = m_shell.place();
    const DestinationKey key = place.destination;
    const QString question = tr("Purge %Ln message(s) from %1 on %2?", nullptr, int(place.status()->messages))
                                 .arg(key.name, place.session->name());
    QString consequence = tr("They will be gone for good, along with any that arrive before you confirm.");
    if (key.isQueue())
        consequence += u' ' + tr("Archiving instead empties the queue too, and lets you restore them.");
    QMessageBox* box = confirm(m_shell.window(), question, consequence, tr("&Purge"), [this, place, key] {
        change(place, u"purge dst"_s, tr("Purged %1. Messages that a consumer has fetched stay.").arg(key.name),
               [key](AdminClient& admin) { return admin.purge(key); });
    });
    if (key.isQueue()) {
        QPushButton* archive = box->addButton(tr("&Archive Instead"), QMessageBox::AcceptRole);
        archive->setObjectName(u"archiveButton"_s);
        // The list is fixed now, as the user reads the count, and not when the job starts.
        auto listed = std::make_shared<Result<std::vector<MessageId>>>(Error());
        archive->setEnabled(false);
        place.session->control().run(
            archive, [key](AdminContext& context) { return context.ids(SourceRef::queue(key.name)); },
            [archive, listed](const Result<std::vector<MessageId>>& ids) {
                *listed = ids;
                archive->setEnabled(ids.ok());
            });
        connect(archive, &QPushButton::clicked, this, [this, place, listed] { archiveAll(place, **listed); });
    }
}

void DestinationCommands::archiveAll(const Place& place, const std::vector<MessageId>& ids)
{
    const QString queue = place.destination.name;
    m_shell.notices().runJob(
        tr("Archiving %Ln message(s) from %1", nullptr, int(ids.size())).arg(queue), place.session->access(),
        [queue, wanted = QSet<MessageId>(ids.begin(), ids.end())](AdminContext& context,
                                                                  const JobControl& control) -> Result<JobReport> {
            MQ_LET(listing, MessageIndex(SourceRef::queue(queue)).list(context, {}, control.cancel));
            std::erase_if(listing.rows, [&](const SummaryPtr& row) { return !wanted.contains(row->id); });
            return discard(context, queue, listing.rows, control);
        });
}

void DestinationCommands::destroy()
{
    const Place place = m_shell.place();
    const DestinationKey key = place.destination;
    confirm(m_shell.window(),
            tr("Destroy %1 on %2, with its %Ln message(s)?", nullptr, int(place.status()->messages))
                .arg(key.name, place.session->name()),
            key.isQueue()
                ? tr("The queue, its settings and its messages will be gone for good.")
                : tr("The topic, its settings, its messages and its durable subscriptions will be gone for good."),
            tr("D&estroy"), [this, place, key] {
                change(place, u"destroy dst"_s, tr("Destroyed %1.").arg(key.name),
                       [key](AdminClient& admin) { return admin.destroy(key); });
                m_shell.goTo(Place::of(place.session));
            });
}

} // namespace mqdesk
