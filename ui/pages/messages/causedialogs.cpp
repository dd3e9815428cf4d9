#include "ui/pages/messages/causedialogs.h"

#include "index/explanation.h"
#include "triage/incidentreport.h"
#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/grouppane.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mqdesk {

namespace {

/// Adds OK and Cancel below what `fill` adds, and opens the dialog.
QDialog* openForm(Shell& shell, const QString& title, const std::function<void(QFormLayout&, QDialogButtonBox&)>& fill)
{
    auto* dialog = new QDialog(shell.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(85 * dialog->fontMetrics().averageCharWidth());
    auto* form = new QFormLayout(dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName(u"proceedButton"_s);
    fill(*form, *buttons);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
    return dialog;
}

} // namespace

void askForServerLogs(Shell& shell)
{
    auto* paths = new QPlainTextEdit(shell.serverLogs(shell.place()).join(u'\n'));
    paths->setObjectName(u"serverLogPaths"_s);
    paths->setAccessibleName(Tr::tr("Server Logs"));
    paths->setPlaceholderText(u"…/domains/domain1/logs/server.log"_s);
    paths->setTabChangesFocus(true);
    QDialog* dialog = openForm(shell, Tr::tr("Server Logs"), [paths](QFormLayout& form, QDialogButtonBox& buttons) {
        form.addRow(plainLabel(Tr::tr("A message that a bean gives up carries no exception. mqdesk finds it in the "
                                      "server.log of GlassFish or Payara. "
                                      "Give one path on each line, for each server that consumes from this broker.")));
        form.addRow(paths);
        QObject::connect(buttons.addButton(Tr::tr("&Add Files…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
                         paths, [paths] {
                             QFileDialog* files = askToOpen(paths, Tr::tr("Server Logs"), QFileDialog::ExistingFiles);
                             QObject::connect(
                                 files, &QFileDialog::filesSelected, paths,
                                 [paths](const QStringList& chosen) { paths->appendPlainText(chosen.join(u'\n')); });
                         });
    });
    QObject::connect(dialog, &QDialog::accepted, &shell, [&shell, paths, place = shell.place()] {
        QStringList chosen = paths->toPlainText().split(u'\n');
        std::ranges::transform(chosen, chosen.begin(), typedPath);
        chosen.removeAll(QString());
        shell.setServerLogs(place, chosen);
    });
}

void askForNote(Shell& shell, MessageBrowser& browser)
{
    const Cause cause = *browser.panes().causes().chosenCause();
    const CauseNote note = browser.panes().causes().noteOf(cause.id);
    auto* status = new QComboBox;
    status->setObjectName(u"noteStatus"_s);
    status->addItems(CauseNote::statusLabels());
    status->setCurrentIndex(int(note.time == 0 ? CauseNote::Status::Known : note.status));
    auto* text = new QLineEdit(note.text);
    text->setObjectName(u"noteText"_s);
    text->setMaxLength(limits::TypedValueLength);
    QDialog* dialog = openForm(shell, Tr::tr("Note on the Cause"), [&](QFormLayout& form, QDialogButtonBox&) {
        form.addRow(plainLabel(causeHeadline(cause)));
        form.addRow(Tr::tr("&Note:"), text);
        form.addRow(Tr::tr("&Status:"), status);
    });
    text->setFocus();
    QObject::connect(dialog, &QDialog::accepted, &browser,
                     [&shell, &browser, status, text, id = cause.id, session = shell.place().session] {
                         (session ? session->control() : shell.local())
                             .run(
                                 &browser,
                                 [id, chosen = CauseNote::Status(status->currentIndex()), typed = text->text()](
                                     AdminContext& context) { return setCauseNote(context, id, chosen, typed); },
                                 [&shell, &browser](const Result<void>& outcome) {
                                     outcome ? browser.readNotes()
                                             : shell.notices().tell(Tone::Error, outcome.error().message);
                                 });
                     });
}

void askForReport(Shell& shell, MessageBrowser& browser)
{
    constexpr qint64 Samples = 2;
    const QStringList kinds{Tr::tr("HTML (*.html)"), Tr::tr("Markdown (*.md)"),
                            Tr::tr("HTML with sample bodies (*.html)"), Tr::tr("Markdown with sample bodies (*.md)")};
    const GroupPane& groups = browser.panes().groups();
    const ReportRequest request{
        browser.source().value(), {.serverLogs = browser.query().serverLogs}, groups.by(), groups.summed()};
    QFileDialog* dialog = askToSave(shell.window(), Tr::tr("Write a Report"),
                                    u"dead-messages-"_s + QDate::currentDate().toString(Qt::ISODate), kinds);
    QObject::connect(dialog, &QFileDialog::fileSelected, &shell,
                     [&shell, dialog, kinds, request, session = shell.place().session](const QString& path) {
                         ReportRequest chosen = request;
                         chosen.samples = kinds.indexOf(dialog->selectedNameFilter()) >= 2 ? Samples : 0;
                         shell.notices().runJob(
                             Tr::tr("Writing %1").arg(path), session ? session->access() : std::nullopt,
                             [chosen, path](AdminContext& context, const JobControl& control) -> Result<JobReport> {
                                 MQ_TRY(writeReport(context, chosen, path, control.cancel));
                                 return JobReport();
                             });
                     });
}

} // namespace mqdesk
