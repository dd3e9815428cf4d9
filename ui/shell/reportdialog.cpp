#include "ui/shell/reportdialog.h"

#include "triage/fate.h"
#include "ui/widgets/rowsmodel.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

ReportDialog::ReportDialog(const QString& title, const JobReport& report, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1080, 480);
    std::vector<MessageResult> results = report.results;
    std::stable_partition(results.begin(), results.end(), [](const MessageResult& result) {
        return result.outcome != Outcome::Done || result.fate == Fate::Died;
    });
    auto* model = new RowsModel({tr("Message"), tr("Outcome"), tr("To"), tr("The copy"), tr("Detail")}, this);
    model->setRows(std::ssize(results), [results](int row) {
        const MessageResult& result = results[row];
        return QStringList{
            result.id.text(), outcomeLabel(result.outcome), result.target ? result.target->name : QString(),
            result.fate ? (fateLabel(*result.fate) + u' ' + result.death).trimmed() : QString(),
            result.detail.isEmpty() && result.newId ? tr("Now %1").arg(result.newId->text()) : result.detail};
    });
    auto* table = new QTableView;
    table->setModel(model);
    setUpTable(table, u"reportTable"_s, tr("Outcome of each message"));
    table->resizeColumnsToContents();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(
        (QStringList{(report.summary() + u' ' + fatesText(report)).trimmed()} + report.warnings).join(u'\n')));
    layout->addWidget(table);
    layout->addWidget(buttons);
}

} // namespace mqdesk
