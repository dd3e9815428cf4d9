#include "ui/shell/reportdialog.h"

#include "base/privatefile.h"
#include "content/csvrow.h"
#include "triage/fate.h"
#include "ui/shell/notices.h"
#include "ui/widgets/columnfit.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/rowsmodel.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

namespace {

QStringList reportHeading()
{
    return {Tr::tr("Message"), Tr::tr("Outcome"), Tr::tr("To"), Tr::tr("Afterwards"), Tr::tr("Detail")};
}

QStringList reportCells(const MessageResult& result)
{
    return {result.id.text(), outcomeLabel(result.outcome), result.target ? result.target->name : QString(),
            result.fate ? (fateLabel(*result.fate) + u' ' + result.death).trimmed() : QString(),
            result.detail.isEmpty() && result.newId ? Tr::tr("Now %1").arg(result.newId->text()) : result.detail};
}

using ResultGroup = std::vector<const MessageResult*>;

std::vector<ResultGroup> groupedByOutcome(const JobReport& report)
{
    std::map<std::tuple<bool, Outcome, std::optional<Fate>, QStringView>, ResultGroup> groups;
    for (const MessageResult& result : report.results)
        groups[{result.outcome == Outcome::Done && result.fate != Fate::Died, result.outcome, result.fate,
                result.reason}]
            .push_back(&result);
    std::vector<ResultGroup> all;
    all.reserve(groups.size());
    for (auto& [key, group] : groups)
        all.push_back(std::move(group));
    return all;
}

Result<JobReport> saveReport(const JobReport& report, const QString& path)
{
    PrivateFile file(path);
    MQ_TRY(file.open());
    MQ_TRY(file.write(csvHeading(reportHeading())));
    for (const MessageResult& result : report.results)
        MQ_TRY(file.write(csvRecord(reportCells(result))));
    MQ_TRY(file.commit());
    return JobReport();
}

} // namespace

ReportDialog::ReportDialog(const QString& title, const std::shared_ptr<const JobReport>& report, Notices& notices)
    : QDialog(notices.window())
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 540);
    const auto groups = std::make_shared<const std::vector<ResultGroup>>(groupedByOutcome(*report));
    auto* outcomes = new RowsModel({tr("Count"), tr("Outcome"), tr("Afterwards"), tr("Reason", "of an outcome")}, this);
    outcomes->setRows(std::ssize(*groups), [report, groups](int row) {
        const MessageResult& first = *groups->at(row).front();
        return QStringList{QLocale().toString(std::ssize(groups->at(row))), outcomeLabel(first.outcome),
                           first.fate ? fateLabel(*first.fate) : QString(),
                           first.reason.isEmpty() ? first.detail : reasonText(first.reason)};
    });
    auto* summary = new QTableView;
    summary->setModel(outcomes);
    setUpTable(summary, u"reportGroups"_s, tr("Outcomes"));
    summary->setSelectionMode(QAbstractItemView::SingleSelection);
    widenColumnsToContents(*summary);
    summary->setFixedHeight(summary->horizontalHeader()->sizeHint().height()
                            + std::min(outcomes->rowCount(), 6) * summary->rowHeight(0) + 4);
    auto* messages = new RowsModel(reportHeading(), this);
    auto* table = new QTableView;
    table->setModel(messages);
    setUpTable(table, u"reportTable"_s, tr("Outcome of each message"));
    table->hideColumn(1);
    connect(summary->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [=](const QModelIndex& chosen) {
        const ResultGroup* group = &groups->at(std::max(0, chosen.row()));
        messages->setRows(std::ssize(*group), [group](int row) { return reportCells(*group->at(row)); });
        widenColumnsToContents(*table);
    });
    summary->selectRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
    save->setObjectName(u"saveReportButton"_s);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, [this, report, &notices] {
        QFileDialog* dialog = askToSave(this, tr("Save the Report"), u"report"_s, {tr("CSV for spreadsheets (*.csv)")});
        connect(dialog, &QFileDialog::fileSelected, &notices, [report, &notices](const QString& path) {
            notices.runJob(tr("Writing %1").arg(path), {},
                           [report, path](AdminContext&, const JobControl&) { return saveReport(*report, path); });
        });
    });
    auto* layout = new QVBoxLayout(this);
    if (const QStringList notes =
            (report->interruption ? QStringList{report->interruption->message} : QStringList()) + report->warnings;
        !notes.isEmpty())
        layout->addWidget(plainLabel(notes.join(u'\n'), Tone::Warning));
    layout->addWidget(summary);
    layout->addWidget(table, 1);
    layout->addWidget(buttons);
}

} // namespace mqdesk
