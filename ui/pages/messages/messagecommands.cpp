#include "ui/pages/messages/messagecommands.h"

#include "triage/discard.h"
#include "triage/explanation.h"
#include "triage/exportjob.h"
#include "ui/bodies/comparedialog.h"
#include "ui/bodies/editmessagedialog.h"
#include "ui/pages/messages/messagebrowser.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/retentiondialog.h"
#include "ui/shell/fixoffer.h"

#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>

namespace mqdesk {

MessageCommands::MessageCommands(Shell& shell, MessageBrowser& browser, std::chrono::milliseconds undoGrace)
    : QObject(&shell), m_shell(shell), m_browser(browser), m_undoGrace(undoGrace)
{
    using enum SendDialog::Target;
    const Actions& actions = shell.actions();
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(actions.resend, [this] {
        askToSend(request(),
                  m_shell.place().isDestination() && !m_shell.place().isDeadMessageQueue() ? Chosen : Origin);
    });
    on(actions.moveMessages, [this] { askToSend(request(), Chosen); });
    on(actions.copyMessages, [this] { askToSend(request(true), Chosen); });
    on(actions.editAndResend, &MessageCommands::editAndResend);
    on(actions.discard, [this] { m_shell.place().isInArchiveFile() ? deleteFromArchive() : askToDiscard(); });
    on(actions.undoDiscard, [this] { endDiscard(m_pending.back().banner, false); });
    on(actions.exportMessages, &MessageCommands::exportToFile);
    on(actions.saveBody, [this] { m_browser.detail().saveBody(); });
    on(actions.compare, [this] {
        withMessages(
            [this](const std::vector<Packet>& two) { (new CompareDialog(two[0], two[1], m_shell.window()))->open(); });
    });
    on(actions.setRetention, &MessageCommands::askForRetention);
    connect(&browser, &MessageBrowser::subjectsChanged, this, &MessageCommands::updateActions);
    connect(&shell, &Shell::changed, this, &MessageCommands::updateActions);
    updateActions();
}

void MessageCommands::updateActions()
{
    const Actions& actions = m_shell.actions();
    const Place& place = m_shell.place();
    const qsizetype count = !place.session || place.session->isOnline() ? m_browser.subjectCount() : 0;
    const qsizetype selected = count > 0 ? m_browser.selectedCount() : 0;
    const bool isArchive = place.kind == Place::Kind::Archive;
    const bool isFile = place.kind == Place::Kind::File;
    const bool isOriginals = place.kind == Place::Kind::Originals;
    const QString number = countInLabel(count);
    //: %1 is a blank and a number of messages, or empty
    const QString send = isArchive                                   ? tr("&Restore%1…")
                         : isFile                                    ? tr("Impo&rt%1…")
                         : place.isDeadMessageQueue() || isOriginals ? tr("&Resend%1…")
                                                                     : tr("Move%1…");
    actions.resend->setText(send.arg(number));
    actions.discard->setText((place.isInArchiveFile() ? tr("&Delete%1…") : tr("&Discard%1")).arg(number));
    // From the archive or a file the broker is chosen later, in the dialog.
    const bool mayChange = (!place.session || place.session->mayChange()) && m_browser.selectorProblem().isEmpty();
    const QString why =
        place.session && place.session->isReadOnly() ? readOnlyReason(*place.session) : m_browser.selectorProblem();
    const auto offerChange = [&](QAction* action, bool applies) {
        action->setEnabled(applies && mayChange);
        action->setStatusTip(why);
        action->setToolTip(plainToolTip(why));
    };
    offerChange(actions.resend, count > 0);
    offerChange(actions.copyMessages, count > 0);
    offerChange(actions.moveMessages, count > 0 && !isFile && !isOriginals);
    offerChange(actions.discard, count > 0 && !isFile);
    offerChange(actions.editAndResend, selected == 1);
    actions.exportMessages->setEnabled(count > 0);
    actions.saveBody->setEnabled(selected > 0 && !m_browser.detail().message().isNull());
    actions.compare->setEnabled(selected == 2);
    actions.undoDiscard->setEnabled(!m_pending.empty());
}

/// A text box claims Ctrl+Z for itself. A discard that is about to happen matters more.
bool MessageCommands::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    return widget && widget->window() == m_shell.window();
}

SendRequest MessageCommands::request(bool keepsOriginal) const
{
    return {
        .source = m_shell.place().source().value(), .messages = m_browser.subjects(), .keepsOriginal = keepsOriginal};
}

SendDialog* MessageCommands::askToSend(const SendRequest& request, SendDialog::Target target)
{
    auto* dialog = new SendDialog(m_shell, m_shell.lastSession(), request, target);
    dialog->open();
    return dialog;
}

void MessageCommands::dropOn(const Place& target, bool copies)
{
    if (m_browser.selectedCount() == 0 || !m_browser.selectorProblem().isEmpty())
        return;
    SendRequest dropped = request(copies);
    dropped.target = target.destination;
    (new SendDialog(m_shell, *target.session, dropped, SendDialog::Target::Chosen))->open();
}

void MessageCommands::withMessages(const std::function<void(const std::vector<Packet>&)>& use)
{
    const auto fetch = [wanted = request()](Workspace& workspace) -> Result<std::vector<Packet>> {
        std::vector<Packet> messages;
        for (const SummaryPtr& summary : wanted.messages) {
            MQ_LET(message, workspace.read(wanted.source, summary->id));
            if (message.isNull())
                return Error{ErrorCode::NotFound,
                             Tr::tr("Message %1 has just left %2.").arg(summary->id.text(), wanted.source.name)};
            messages.push_back(message);
        }
        return messages;
    };
    m_browser.fetcher().run(this, fetch,
                            [this, use, place = m_shell.place()](const Result<std::vector<Packet>>& messages) {
                                if (!messages)
                                    m_shell.notices().tell(Tone::Error, messages.error().message);
                                else if (place == m_shell.place())
                                    use(*messages);
                            });
}

void MessageCommands::editAndResend()
{
    withMessages([this, original = request()](const std::vector<Packet>& one) { edit(original, one.front()); });
}

void MessageCommands::edit(const SendRequest& original, const Packet& content)
{
    auto* dialog = new EditMessageDialog(content, m_shell.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, original] {
        SendRequest changed = original;
        changed.edited = dialog->edited();
        // Backing out of the check leads back to the edit, so that it is not lost.
        connect(askToSend(changed, SendDialog::Target::Origin), &QDialog::rejected, this,
                [this, changed] { edit(changed, changed.edited); });
    });
    dialog->open();
}

void MessageCommands::askToDiscard()
{
    const Summaries messages = m_browser.subjects();
    const auto start = [this, messages, place = m_shell.place()] { startDiscard(place, messages); };
    // A discard empties the selection, so a second key press or click would take all the rest.
    if (m_browser.selectedCount() > 0 || (m_browser.hasJustChosenCause() && m_pending.empty()))
        return start();
    confirm(m_shell.window(), tr("Discard all that is listed: %Ln message(s)?", nullptr, int(messages.size())),
            tr("They go to the archive, from which you can restore them."), tr("&Discard"), start);
}

void MessageCommands::startDiscard(const Place& place, const Summaries& messages)
{
    const PendingDiscard pending{place, messages, m_shell.notices().addBanner()};
    Banner* banner = pending.banner;
    const QString deadline = shortTime(SystemClock().now() + m_undoGrace.count());
    banner->say(Tone::Info,
                tr("%Ln message(s) from %1 on %3 will go to the archive at %2, unless you undo it.", nullptr,
                   int(pending.messages.size()))
                    .arg(place.destination.name, deadline, place.session->name()),
                tr("Undo"), [this, banner] { endDiscard(banner, false); });
    m_pending.push_back(pending);
    qApp->installEventFilter(this);
    offerMoreRoom(place);
    m_browser.setHidden(pending.place, idsOf(pending.messages), true);
    QTimer::singleShot(m_undoGrace, banner, [this, banner] { endDiscard(banner, true); });
}

/// For as long as the discard waits, a full dead message queue goes on losing messages.
void MessageCommands::offerMoreRoom(const Place& place)
{
    const DestinationStatus* queue = place.status();
    const QString warning = queue ? fullQueueWarning(*queue) : QString();
    if (warning.isEmpty())
        return;
    Banner* offer = m_shell.notices().addBanner();
    offer->setObjectName(u"fullQueueBanner"_s);
    connect(m_pending.back().banner, &QObject::destroyed, offer, &QObject::deleteLater);
    offerFix(*offer, m_shell, *place.session, Tone::Warning, warning, doubledLimits(*queue),
             [offer] { offer->hide(); });
}

void MessageCommands::endDiscard(Banner* banner, bool proceeds)
{
    const auto found = std::ranges::find(m_pending, banner, &PendingDiscard::banner);
    if (found == m_pending.end())
        return;
    const PendingDiscard pending = *found;
    m_pending.erase(found);
    if (m_pending.empty())
        qApp->removeEventFilter(this);
    banner->deleteLater();
    const auto unhide = [this, pending] { m_browser.setHidden(pending.place, idsOf(pending.messages), false); };
    if (proceeds && !pending.place.session)
        m_shell.notices().tell(Tone::Warning, tr("Nothing was discarded, because its broker was disconnected first."));
    if (!proceeds || !pending.place.session)
        return unhide();
    const QString queue = pending.place.destination.name;
    m_shell.notices().runJob(
        tr("Discarding %Ln message(s) to the archive", nullptr, int(pending.messages.size())),
        pending.place.session->access(),
        [queue, messages = pending.messages](Workspace& workspace, const JobControl& control) {
            return discard(workspace, queue, messages, control);
        },
        unhide);
    updateActions();
}

void MessageCommands::deleteFromArchive()
{
    const std::vector<MessageId> ids = idsOf(m_browser.subjects());
    confirm(m_shell.window(), tr("Delete %Ln message(s) from the archive?", nullptr, int(ids.size())),
            tr("These may be the last copies. They will be gone for good."), tr("&Delete"),
            [this, ids, source = m_shell.place().source().value()] {
                m_shell.notices().runJob(tr("Deleting %Ln message(s) from the archive", nullptr, int(ids.size())), {},
                                         [source, ids](Workspace& workspace, const JobControl&) {
                                             return deleteArchived(workspace, source, ids);
                                         });
            });
}

void MessageCommands::exportToFile()
{
    const SendRequest wanted = request();
    const QPointer<BrokerSession> session = m_shell.place().session;
    auto* dialog = new QFileDialog(m_shell.window(), tr("Export %Ln Message(s)", nullptr, int(wanted.messages.size())));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("JSON Lines, which can be imported (*.jsonl)"), tr("CSV for spreadsheets (*.csv)")});
    dialog->setDefaultSuffix(u"jsonl"_s);
    dialog->selectFile(u"messages"_s);
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains(u"*.csv") ? u"csv"_s : u"jsonl"_s);
    });
    connect(dialog, &QFileDialog::fileSelected, this, [this, wanted, session](const QString& path) {
        m_shell.notices().runJob(tr("Exporting to %1").arg(path), session ? session->access() : std::nullopt,
                                 [wanted, path](Workspace& workspace, const JobControl& control) {
                                     return exportMessages(workspace, wanted.source, wanted.messages, path, control);
                                 });
    });
    dialog->open();
}

void MessageCommands::askForRetention()
{
    const auto read = [](Workspace& workspace) -> Result<Retention> {
        MQ_LET(archive, workspace.archive());
        return archive->retention();
    };
    m_shell.local().run(this, read, [this](const Result<Retention>& retention) {
        if (!retention)
            return m_shell.notices().tell(Tone::Error, retention.error().message);
        auto* dialog = new RetentionDialog(*retention, m_shell.window());
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            m_shell.local().run(
                this,
                [chosen = dialog->retention()](Workspace& workspace) { return setArchiveRetention(workspace, chosen); },
                [this](const Result<void>& outcome) {
                    m_shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                           outcome ? tr("The retention is set.") : outcome.error().message);
                });
        });
        dialog->open();
    });
}

} // namespace mqdesk
