#include "ui/pages/configuration/differencedialog.h"

#include "ui/widgets/columnfit.h"
#include "ui/widgets/rowsmodel.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

namespace {

QString firstLosses(const Differences& differences)
{
    constexpr qsizetype MostShown = 5;
    QStringList losses = lossesOf(differences);
    if (const qsizetype more = losses.size() - MostShown; more > 0)
        losses = losses.first(MostShown) << Tr::tr("And %Ln more warning(s).", nullptr, int(more));
    return losses.join(u'\n');
}

} // namespace

DifferenceDialog::DifferenceDialog(Shell& shell, BrokerSession& target, const QString& sourceName, Source source,
                                   Start start)
    : QDialog(shell.window()), m_target(&target), m_targetName(target.name()), m_isReadOnly(target.isReadOnly()),
      m_source(std::move(source)), m_summary(new Banner), m_losses(new Banner),
      m_model(new RowsModel(differenceHeading(), this)), m_table(new QTableView), m_worker(shell.workerSetup())
{
    setWindowTitle(tr("Configuration of %1").arg(m_targetName));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 520);
    buildLayout((m_isReadOnly ? tr("How %1 differs from %2. The connection is read-only, so nothing can be applied.")
                              : tr("How %1 differs from %2. Applying creates and changes, and destroys nothing."))
                    .arg(m_targetName, sourceName));
    m_worker.setAccess(target.access());
    compare([this, start] {
        if (start == Start::ApplyIfHarmless && lossesOf(m_differences).isEmpty())
            apply();
    });
}

void DifferenceDialog::buildLayout(const QString& introduction)
{
    m_summary->setObjectName(u"differenceSummary"_s);
    m_losses->setObjectName(u"differenceLosses"_s);
    m_table->setModel(m_model);
    setUpTable(m_table, u"differenceTable"_s, tr("Differences"));
    // Thousands of rows need not all be measured.
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_again = buttons->addButton(tr("Compare A&gain"), QDialogButtonBox::ResetRole);
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::ApplyRole);
    m_again->setObjectName(u"compareAgainButton"_s);
    m_apply->setObjectName(u"applyDifferencesButton"_s);
    makeMainAction(m_apply);
    m_again->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setObjectName(u"closeButton"_s);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(m_again, &QPushButton::clicked, this, [this] { compare(); });
    connect(m_apply, &QPushButton::clicked, this, &DifferenceDialog::checkAndApply);
    connect(buttons, &QDialogButtonBox::rejected, this, &DifferenceDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(introduction));
    layout->addWidget(m_summary);
    layout->addWidget(m_losses);
    layout->addWidget(m_table, 1);
    layout->addWidget(buttons);
}

void DifferenceDialog::reject()
{
    if (m_applying && !m_applying->isCancelled())
        return m_applying->cancel();
    QDialog::reject();
}

void DifferenceDialog::compare(const std::function<void()>& afterwards)
{
    showBusy(tr("Comparing…"));
    const auto job = [source = m_source](AdminContext& context) -> Result<Differences> {
        MQ_LET(wanted, source());
        return compareConfiguration(context, wanted);
    };
    m_worker.run(this, job, [this, afterwards](const Result<Differences>& differences) {
        display(differences, DifferenceStage::Compared);
        if (afterwards && m_apply->isEnabled())
            afterwards();
    });
}

/// The dialog may have been open for long, and the warnings depend on what the destinations hold now.
void DifferenceDialog::checkAndApply()
{
    compare([this, agreed = m_differences] {
        if (!areSameChanges(m_differences, agreed))
            m_summary->say(Tone::Warning, tr("The differences have changed since you last saw them, so nothing was "
                                             "applied. Look at them again."));
        else if (const QString losses = firstLosses(m_differences); !losses.isEmpty())
            confirm(this, tr("Apply this, although %1 may lose data?").arg(m_targetName), losses, tr("&Apply"),
                    [this] { apply(); });
        else
            apply();
    });
}

void DifferenceDialog::apply()
{
    const JobControl control{.progress = m_worker.relay(this, [this](qint64 finished, qint64 total) {
        m_summary->showProgress(finished, total);
    })};
    m_applying = control.cancel;
    showBusy({});
    m_summary->say(Tone::Info, tr("Applying…"), tr("Cancel"), [cancel = control.cancel] { cancel.cancel(); });
    m_worker.run(
        this,
        [differences = m_differences, control](AdminContext& context) {
            return applyDifferences(context, differences, control);
        },
        [this](const Result<Differences>& applied) {
            m_applying.reset();
            display(applied, DifferenceStage::Applied);
            if (m_target)
                m_target->refresh();
        });
}

void DifferenceDialog::showBusy(const QString& text)
{
    m_summary->say(Tone::Info, text);
    m_apply->setEnabled(false);
    m_again->setEnabled(false);
}

void DifferenceDialog::display(const Result<Differences>& differences, DifferenceStage stage)
{
    m_differences = differences ? *differences : Differences();
    const bool isPlan = stage == DifferenceStage::Compared;
    const int count = isPlan ? int(applicableCount(m_differences)) : 0;
    if (!differences)
        m_summary->say(Tone::Error, differences.error().message);
    else if (isSettled(m_differences))
        m_summary->say(Tone::Success, differenceSummary(m_differences, stage));
    else
        m_summary->say(isPlan ? Tone::Info : Tone::Warning, differenceSummary(m_differences, stage));
    m_losses->say(Tone::Warning, firstLosses(m_differences));
    const std::vector<QStringList> rows = differenceRows(m_differences, stage);
    m_model->setRows(std::ssize(rows), [rows](int row) { return rows[row]; });
    widenColumnsToContents(*m_table);
    m_apply->setText(count > 0 ? tr("&Apply %Ln Change(s)", nullptr, count) : tr("&Apply"));
    m_apply->setEnabled(count > 0 && !m_isReadOnly);
    m_again->setEnabled(true);
}

} // namespace mqdesk
