#include "ui/pages/messages/messagecommands.h"

#include "admin/replay.h"
#include "index/explanation.h"
#include "triage/discard.h"
#include "triage/exportjob.h"
#include "ui/bodies/comparedialog.h"
#include "ui/bodies/editmessagedialog.h"
#include "ui/pages/messages/causedialogs.h"
#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/findingpane.h"
#include "ui/pages/messages/grouppane.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/pages/messages/retentiondialog.h"
#include "ui/pages/messages/ruledialog.h"
#include "ui/shell/fixoffer.h"
#include "ui/shell/stuckmessages.h"
#include "ui/widgets/filedialogs.h"

#include <QApplication>
#include <QKeyEvent>

namespace mqdesk {

MessageCommands::MessageCommands(Shell& shell, std::chrono::milliseconds undoGrace)
    : QObject(&shell), m_shell(shell), m_undoGrace(undoGrace)
{
    using enum SendDialog::Target;
    const Actions& actions = shell.actions();
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(actions.resend, [this] {
        const SourceRef source = browser().source().value();
        askToSendEach(browser().shares(), 0, {}, source.isQueue() && !source.isDeadMessageQueue() ? Chosen : Origin);
    });
    on(actions.repair, [this] { askToRepair({}); });
    on(actions.killMessages,
       [this] { moveToDeadMessages(m_shell, m_shell.place(), idsOf(browser().subjects().summaries())); });
    on(actions.replay, &MessageCommands::replayOnBuiltIn);
    on(actions.groupMessages, [this] { browser().panes().groups().focusField(); });
    on(actions.chooseServerLogs, [this] { askForServerLogs(m_shell); });
    on(actions.noteCause, [this] { askForNote(m_shell, browser()); });
    on(actions.makeRule, [this] {
        const Cause* chosen = browser().selectedCount() == 0 ? browser().panes().causes().chosenCause() : nullptr;
        const Rule rule = suggestedRule(chosen ? std::vector{*chosen} : groupByCause(browser().subjects().examples()),
                                        browser().filterText());
        RuleDialog::opener(m_shell, *m_shell.place().session, rule)();
    });
    on(actions.writeReport, [this] { askForReport(m_shell, browser()); });
    on(actions.moveMessages, [this] { askToSendEach(browser().shares(), 0, {}, Chosen); });
    on(actions.copyMessages, [this] { askToSendEach(browser().shares(), 0, {.keepsOriginal = true}, Chosen); });
    on(actions.editAndResend, [this] {
        withMessages([this, original = browser().shares().front()](const std::vector<Packet>& one) {
            edit(original, one.front());
        });
    });
    on(actions.discard, [this] { m_shell.place().isInArchiveFile() ? deleteFromArchive() : askToDiscard(); });
    on(actions.undoDiscard, [this] { endDiscard(m_pending.back().banner, false); });
    on(actions.exportMessages, &MessageCommands::exportToFile);
    on(actions.saveBody, [this] { browser().detail().saveBody(); });
    on(actions.compare, [this] {
        withMessages(
            [this](const std::vector<Packet>& two) { (new CompareDialog(two[0], two[1], m_shell.window()))->open(); });
    });
    on(actions.setRetention, &MessageCommands::askForRetention);
    connect(&shell, &Shell::changed, this, &MessageCommands::updateActions);
}

MessageBrowser* MessageCommands::newBrowser(MessageBrowser::Scope scope)
{
    MessageBrowser* made = m_browsers.emplace_back(new MessageBrowser(m_shell, scope));
    connect(made, &MessageBrowser::subjectsChanged, this, &MessageCommands::updateActions);
    connect(made, &MessageBrowser::repairRequested, this, &MessageCommands::askToRepair);
    connect(&made->panes().finding(), &FindingPane::resendWithoutLifetimeChosen, this, [this] {
        if (m_shell.actions().resend->isEnabled())
            askToSendEach(browser().shares(), 0, {.renewsLifetime = false}, SendDialog::Target::Origin);
    });
    updateActions();
    return made;
}

MessageBrowser& MessageCommands::browser() const
{
    const auto visible = std::ranges::find_if(m_browsers, &QWidget::isVisible);
    return visible == m_browsers.end() ? *m_browsers.front() : **visible;
}

void MessageCommands::updateActions()
{
    if (m_browsers.empty())
        return;
    const Actions& actions = m_shell.actions();
    const Place& place = m_shell.place();
    // The other members stay usable while the one that was connected to is down.
    const bool isCluster = browser().source().value_or(SourceRef()).kind == SourceRef::Kind::Cluster;
    const qsizetype count = isCluster || !place.session || place.session->isOnline() ? browser().subjectCount() : 0;
    const qsizetype selected = count > 0 ? browser().selectedCount() : 0;
    const bool isArchive = place.kind == Place::Kind::Archive;
    const bool isFile = place.kind == Place::Kind::File;
    const bool isOriginals = place.kind == Place::Kind::Originals;
    const bool isView = browser().source().value_or(SourceRef()).isView();
    const QString number = count > 0 ? tr(" %L1", "messages, after a button's verb").arg(count) : QString();
    //: %1 is a blank and a number of messages, or empty
    const QString send = isArchive                                                ? tr("&Restore%1…")
                         : isView                                                 ? tr("Send Again%1…")
                         : isFile                                                 ? tr("Impo&rt%1…")
                         : place.isDeadMessageQueue() || isOriginals || isCluster ? tr("&Resend%1…")
                                                                                  : tr("Move%1…");
    actions.resend->setText(send.arg(number));
    actions.discard->setText((place.isInArchiveFile() ? tr("&Delete%1…") : tr("&Discard%1")).arg(number));
    // From the archive or a file the broker is chosen later, in the dialog.
    const bool mayChange = !(place.session && place.session->isReadOnly()) && browser().selectorProblem().isEmpty();
    const QString why =
        place.session && place.session->isReadOnly() ? readOnlyReason(*place.session) : browser().selectorProblem();
    const auto offerChange = [&](QAction* action, bool applies) {
        action->setEnabled(applies && mayChange && !place.isEverywhere());
        action->setStatusTip(why);
        action->setToolTip(plainToolTip(why));
    };
    offerChange(actions.resend, count > 0);
    offerChange(actions.repair, count > 0);
    const bool hasCauses = browser().isVisible() && browser().source() && !browser().panes().causes().isHidden();
    actions.replay->setEnabled(count > 0 && !place.isEverywhere() && !isView
                               && !(place.session && place.session->isBuiltIn()) && m_shell.builtIn().isOnline());
    actions.groupMessages->setEnabled(browser().isVisible() && browser().source());
    actions.chooseServerLogs->setEnabled(hasCauses);
    actions.noteCause->setEnabled(hasCauses && browser().panes().causes().chosenCause());
    actions.makeRule->setEnabled(count > 0 && place.isDeadMessageQueue());
    actions.writeReport->setEnabled(hasCauses);
    offerChange(actions.copyMessages, count > 0);
    offerChange(actions.moveMessages, count > 0 && !isFile && !isOriginals && !isView);
    offerChange(actions.discard, count > 0 && !isFile && !isView);
    offerChange(actions.killMessages, selected > 0 && place.isDestination() && !place.isDeadMessageQueue()
                                          && place.isAdministered() && !browser().source().value_or(SourceRef()).watch);
    offerChange(actions.editAndResend, selected == 1);
    actions.exportMessages->setEnabled(count > 0);
    actions.saveBody->setEnabled(selected > 0 && !browser().detail().message().isNull());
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

SendDialog* MessageCommands::askToSend(const MessageShare& share, SendRequest request, SendDialog::Target target)
{
    request.source = share.source;
    request.keepsOriginal = request.keepsOriginal || share.source.isView();
    auto* dialog = new SendDialog(m_shell, share.session ? *share.session : m_shell.lastSession(), std::move(request),
                                  share.messages, target);
    dialog->noteFilter(browser().filterText());
    return dialog;
}

/// One check for each member of a cluster, since limits and auto-created destinations are each member's own.
void MessageCommands::askToSendEach(const Shares& shares, size_t index, const SendRequest& terms,
                                    SendDialog::Target target, const std::function<void(SendDialog&)>& prepare)
{
    while (index < shares.size() && shares[index].source.isQueue() && !shares[index].session)
        ++index;
    if (index == shares.size())
        return;
    SendDialog* dialog = askToSend(shares[index], terms, target);
    if (prepare)
        prepare(*dialog);
    if (shares.size() > 1) {
        dialog->setMember(index, shares.size());
        connect(dialog, &QDialog::finished, this, [=, this](int result) {
            if (result != QDialog::Rejected)
                askToSendEach(shares, index + 1, terms, target, prepare);
        });
    }
    dialog->open();
}

void MessageCommands::askToRepair(const RepairEditor::Start& start)
{
    askToSendEach(browser().shares(), 0, {}, SendDialog::Target::Origin,
                  [start, names = browser().panes().fieldNames(),
                   flags = browser().subjectFlags()](SendDialog& dialog) { dialog.offerRepair(start, names, flags); });
}

void MessageCommands::replayOnBuiltIn()
{
    for (const MessageShare& share : browser().shares()) {
        const BrokerSession& from = share.session ? *share.session : m_shell.lastSession();
        m_shell.notices().runJob(
            tr("Replaying %Ln message(s) on the built-in broker", nullptr, int(share.messages.size())),
            m_shell.builtIn().access(),
            [source = share.source, messages = share.messages,
             access = from.isBuiltIn() ? std::nullopt : from.access()](AdminContext& context,
                                                                       const JobControl& control) {
                return replay(context, access, source, messages.summaries(), control);
            });
    }
}

void MessageCommands::dropOn(const Place& target, bool copies)
{
    if (browser().selectedCount() == 0 || !browser().selectorProblem().isEmpty())
        return;
    const SendRequest dropped{
        browser().source().value(), {}, target.destination, copies || browser().source()->isView()};
    (new SendDialog(m_shell, *target.session, dropped, browser().subjects(), SendDialog::Target::Chosen))->open();
}

void MessageCommands::withMessages(const std::function<void(const std::vector<Packet>&)>& use)
{
    const auto fetch = [wanted = SendRequest{browser().source().value(), browser().subjects().summaries()}](
                           AdminContext& context) -> Result<std::vector<Packet>> {
        std::vector<Packet> messages;
        for (const SummaryPtr& summary : wanted.messages) {
            MQ_LET(message, context.read(wanted.source, summary->id));
            if (message.isNull())
                return Error{ErrorCode::NotFound,
                             Tr::tr("Message %1 has just left %2.").arg(summary->id.text(), wanted.source.name)};
            messages.push_back(message);
        }
        return messages;
    };
    browser().fetcher().run(this, fetch,
                            [this, use, place = m_shell.place()](const Result<std::vector<Packet>>& messages) {
                                if (!messages)
                                    m_shell.notices().tell(Tone::Error, messages.error().message);
                                else if (place == m_shell.place())
                                    use(*messages);
                            });
}

void MessageCommands::edit(const MessageShare& original, const Packet& content)
{
    auto* dialog = new EditMessageDialog(content, m_shell.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, original] {
        if (original.source.isQueue() && !original.session)
            return;
        SendDialog* check = askToSend(original, {.edited = dialog->edited()}, SendDialog::Target::Origin);
        // Backing out of the check leads back to the edit, so that it is not lost.
        connect(check, &QDialog::rejected, this,
                [this, original, edited = dialog->edited()] { edit(original, edited); });
        check->open();
    });
    dialog->open();
}

void MessageCommands::askToDiscard()
{
    PendingDiscard pending{&browser(), m_shell.place(), browser().shares(), browser().filterText()};
    pending.rows = browser().subjects();
    QStringList lines;
    for (const MessageShare& share : pending.shares) {
        pending.accesses.push_back(share.session ? share.session->access() : std::nullopt);
        if (browser().source()->kind == SourceRef::Kind::Cluster)
            lines += fillIn(tr("%L1 on %2"), share.messages.size(), share.member);
    }
    const auto start = [this, pending] { startDiscard(pending); };
    // A discard empties the selection, so a second key press or click would take all the rest.
    if (browser().selectedCount() > 0 || (browser().hasJustChosenCause() && m_pending.empty()))
        return start();
    lines += tr("They go to the archive, from which you can restore them.");
    confirm(m_shell.window(), tr("Discard all that is listed: %Ln message(s)?", nullptr, int(pending.rows.size())),
            lines.join(u'\n'), tr("&Discard"), start);
}

void MessageCommands::startDiscard(PendingDiscard pending)
{
    Banner* banner = pending.banner = m_shell.notices().addBanner();
    QStringList brokers;
    for (const MessageShare& share : pending.shares) {
        if (share.session) {
            brokers += share.session->name();
            offerMoreRoom(pending, *share.session);
        }
    }
    const QString deadline = shortTime(SystemClock().now() + m_undoGrace.count());
    banner->say(Tone::Info,
                tr("%Ln message(s) from %1 on %3 will go to the archive at %2, unless you undo it.", nullptr,
                   int(pending.rows.size()))
                    .arg(pending.shares.front().source.name, deadline, brokers.join(u", ")),
                tr("Undo"), [this, banner] { endDiscard(banner, false); });
    m_pending.push_back(pending);
    qApp->installEventFilter(this);
    pending.browser->setHidden(pending.place, pending.rows, true);
    QTimer::singleShot(m_undoGrace, banner, [this, banner] { endDiscard(banner, true); });
}

/// For as long as the discard waits, a full dead message queue goes on losing messages.
void MessageCommands::offerMoreRoom(const PendingDiscard& pending, BrokerSession& session)
{
    const DestinationStatus* queue = session.find(pending.shares.front().source.key());
    const QString warning = queue ? fullQueueWarning(*queue) : QString();
    if (warning.isEmpty())
        return;
    Banner* offer = m_shell.notices().addBanner();
    offer->setObjectName(u"fullQueueBanner"_s);
    connect(pending.banner, &QObject::destroyed, offer, &QObject::deleteLater);
    offerFix(*offer, m_shell, session, Tone::Warning, warning, doubledLimits(*queue), [offer] { offer->hide(); });
}

void MessageCommands::endDiscard(Banner* banner, bool proceeds)
{
    const auto found = std::ranges::find(m_pending, banner, &PendingDiscard::banner);
    if (found == m_pending.end())
        return;
    const PendingDiscard pending = std::move(*found);
    m_pending.erase(found);
    if (m_pending.empty())
        qApp->removeEventFilter(this);
    banner->deleteLater();
    const auto unhide = [pending] { pending.browser->setHidden(pending.place, pending.rows, false); };
    const BrokerSession* session = pending.place.session;
    if (proceeds && !(session && session->access()))
        m_shell.notices().tell(Tone::Warning, tr("Nothing was discarded, because its broker was disconnected first."));
    if (!proceeds || !(session && session->access()))
        return unhide();
    for (size_t index = 0; index < pending.shares.size(); ++index) {
        const MessageShare& share = pending.shares[index];
        std::optional<BrokerAccess> access = share.session == session ? session->access() : pending.accesses[index];
        if (access)
            access->isReadOnly = session->isReadOnly();
        Rule rule = suggestedRule(groupByCause(share.messages.examples()), pending.filter);
        rule.action = Rule::Action::Discard;
        rule.afterMs = {0};
        m_shell.notices().runJob(
            tr("Discarding %Ln message(s) to the archive", nullptr, int(share.messages.size())), access,
            [queue = share.source.name, messages = share.messages](AdminContext& context, const JobControl& control) {
                return discard(context, queue, messages.summaries(), control);
            },
            unhide,
            pending.place.isDeadMessageQueue() ? RuleDialog::opener(m_shell, *pending.place.session, rule) : nullptr);
    }
    updateActions();
}

void MessageCommands::deleteFromArchive()
{
    const ChosenRows rows = browser().subjects();
    confirm(m_shell.window(), tr("Delete %Ln message(s) from the archive?", nullptr, int(rows.size())),
            tr("These may be the last copies. They will be gone for good."), tr("&Delete"),
            [this, rows, source = m_shell.place().source().value()] {
                m_shell.notices().runJob(tr("Deleting %Ln message(s) from the archive", nullptr, int(rows.size())), {},
                                         [source, rows](AdminContext& context, const JobControl&) {
                                             return deleteArchived(context, source, idsOf(rows.summaries()));
                                         });
            });
}

void MessageCommands::exportToFile()
{
    const ChosenRows rows = browser().subjects();
    SourceRef source = browser().source().value();
    // A member that has none of them need not answer.
    std::erase_if(source.members, [&](const auto& member) { return rows.on(member.first).size() == 0; });
    const QPointer<BrokerSession> session = m_shell.place().session;
    const QString visibleOnly = tr("CSV with just the visible columns (*.csv)");
    const MessageTable& table = browser().panes().table();
    ExportedColumns columns{browser().query().columns, browser().panes().exceptions()};
    for (const int column : table.fixedColumns()) {
        columns.leading.emplace_back(
            table.model()->headerData(column, Qt::Horizontal).toString(), [column](const MessageSummary& message) {
                return column == MessageQuery::Time ? fullTime(message.time())
                                                    : MessageModel::text(message, column).trimmed();
            });
    }
    QFileDialog* dialog =
        askToSave(m_shell.window(), tr("Export %Ln Message(s)", nullptr, int(rows.size())), u"messages"_s,
                  {tr("JSON Lines, which can be imported (*.jsonl)"), tr("CSV for spreadsheets (*.csv)"), visibleOnly});
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        const bool isVisibleOnly = dialog->selectedNameFilter() == visibleOnly;
        m_shell.notices().runJob(
            tr("Exporting to %1").arg(path), session ? session->access() : std::nullopt,
            [source, rows, path, columns, isVisibleOnly](AdminContext& context, const JobControl& control) {
                return isVisibleOnly ? exportColumns(context, source, rows.summaries(), columns, path, control)
                                     : exportMessages(context, source, rows.summaries(), path, control);
            });
    });
}

void MessageCommands::askForRetention()
{
    const auto read = [](AdminContext& context) -> Result<Retention> {
        MQ_LET(archive, context.archive());
        return archive->retention();
    };
    m_shell.local().run(this, read, [this](const Result<Retention>& retention) {
        if (!retention)
            return m_shell.notices().tell(Tone::Error, retention.error().message);
        auto* dialog = new RetentionDialog(*retention, m_shell.window());
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            m_shell.local().run(
                this,
                [chosen = dialog->retention()](AdminContext& context) { return setArchiveRetention(context, chosen); },
                [this](const Result<void>& outcome) {
                    m_shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                           outcome ? tr("The retention is set.") : outcome.error().message);
                });
        });
        dialog->open();
    });
}

} // namespace mqdesk
