#include "ui/pages/properties/bulkeditdialog.h"

#include "ui/pages/properties/otherdestinationbox.h"
#include "ui/pages/properties/propertyform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/rowsmodel.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>

namespace mqdesk {

namespace {

/// A queue has all the properties of a topic, and more.
DestinationKey formKeyFor(const std::vector<DestinationKey>& keys)
{
    return keys.size() == 1
               ? keys.front()
               : DestinationKey{std::ranges::any_of(keys, &DestinationKey::isQueue) ? DestinationType::Queue
                                                                                    : DestinationType::Topic};
}

} // namespace

BulkEditDialog::BulkEditDialog(Shell& shell, BrokerSession& session, std::vector<DestinationKey> keys, QWidget* parent)
    : QDialog(parent), m_session(session), m_keys(std::move(keys)), m_source(new OtherDestinationBox(shell)),
      m_form(new PropertyForm(formKeyFor(m_keys), PropertyForm::Purpose::Update)), m_outcome(new Banner),
      m_rows(new RowsModel({tr("Destination"), tr("Changes"), tr("Outcome")}, this)), m_table(new QTableView)
{
    setWindowTitle(tr("Edit %Ln Destination(s) on %1", nullptr, int(m_keys.size())).arg(session.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(960, 660);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_form);
    m_outcome->setObjectName(u"bulkOutcome"_s);
    m_table->setModel(m_rows);
    setUpTable(m_table, u"bulkTable"_s, tr("What becomes of each destination"));
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setColumnWidth(0, 300);
    m_table->setColumnWidth(1, 280);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    m_apply = buttons->button(QDialogButtonBox::Ok);
    m_apply->setObjectName(u"applyButton"_s);
    m_apply->setText(tr("&Apply to %Ln Destination(s)", nullptr, int(m_keys.size())));

    auto* head = new QFormLayout;
    head->addRow(tr("Cop&y values from:"), m_source);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addWidget(scroller, 2);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &BulkEditDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &BulkEditDialog::reject);
    connect(m_source, &QComboBox::currentIndexChanged, this, [this] {
        if (const DestinationStatus* status = m_source->chosen().status())
            m_form->enter(status->settings);
    });
    readCurrent();
    connect(m_form, &PropertyForm::edited, this, &BulkEditDialog::preview);
    preview();
    m_form->focusProperty({});
}

void BulkEditDialog::copyFrom(const Place& source)
{
    m_source->setCurrentIndex(m_source->findText(destinationOnBroker(source)));
}

/// Enter in the box of destinations chooses one, and must not also apply it.
void BulkEditDialog::keyPressEvent(QKeyEvent* event)
{
    if (!m_source->hasFocus() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        QDialog::keyPressEvent(event);
}

void BulkEditDialog::readCurrent()
{
    Settings common;
    for (const DestinationKey& key : m_keys) {
        const DestinationStatus* status = m_session.find(key);
        const Settings own = status ? status->settings : Settings();
        for (const auto& [name, value] : own.asKeyValueRange())
            common.insert(name, common.value(name, value) == value ? value : PropertyForm::Mixed);
    }
    m_form->setCurrent(common);
}

void BulkEditDialog::preview()
{
    constexpr qsizetype MostWarnings = 5;
    const Settings changes = m_form->changes();
    m_warnings = lossWarnings(destinationSpecs(), changes);
    std::vector<QStringList> rows;
    int evicting = 0;
    for (const DestinationKey& key : m_keys) {
        const DestinationStatus* status = m_session.find(key);
        const Settings own = changesFor(key, changes);
        const auto checked = checkDestinationSettings(key, own, DestinationChange::Update);
        QStringList steps;
        for (const PropertySpec& spec : destinationSpecs()) {
            if (const QString before = status ? status->settings.value(spec.name) : QString();
                own.value(spec.name, before) != before)
                steps += u"%1: %2 → %3"_s.arg(spec.label, spec.shown(before), spec.shown(own[spec.name]));
        }
        const QString eviction = checked && status ? evictionWarning(*status, own) : QString();
        if (!eviction.isEmpty() && ++evicting <= MostWarnings)
            m_warnings += eviction;
        rows.push_back({key.uid(), steps.join(u"; "),
                        !checked                     ? tr("Will fail: %1").arg(checked.error().message)
                        : status && !steps.isEmpty() ? changeEffects(*status, own).join(u' ')
                                                     : QString()});
    }
    if (evicting > MostWarnings)
        m_warnings += tr("The same goes for %Ln more destination(s).", nullptr, int(evicting - MostWarnings));
    m_rows->setRows(std::ssize(m_keys), [rows = std::move(rows)](int row) { return rows[row]; });
    m_outcome->say(Tone::Warning, m_warnings.value(0));
    m_apply->setEnabled(!changes.isEmpty() && !m_form->hasErrors());
}

void BulkEditDialog::accept()
{
    // The destinations may have filled since the value was typed.
    preview();
    if (!m_apply->isEnabled())
        return;
    const Settings changes = m_form->changes();
    if (m_warnings.isEmpty())
        return send(changes);
    confirm(this, tr("Apply this, although %1 may lose data?").arg(m_session.name()), m_warnings.join(u"\n\n"),
            tr("&Apply"), [this, changes] { send(changes); });
}

void BulkEditDialog::reject()
{
    if (m_running)
        m_running->cancel();
    else
        QDialog::reject();
}

void BulkEditDialog::setRunning(const std::optional<CancelFlag>& running)
{
    m_running = running;
    m_source->setEnabled(!running);
    m_form->setEnabled(!running);
    m_apply->setEnabled(!running);
}

void BulkEditDialog::send(const Settings& changes)
{
    Worker& worker = m_session.reader();
    const JobControl control{.progress = worker.relay(this, [this](qint64 finished, qint64 total) {
        m_outcome->showProgress(finished, total);
    })};
    setRunning(control.cancel);
    m_outcome->say(Tone::Info, tr("Applying %1…").arg(settingsText(changes)), tr("Stop"), [this] { reject(); });
    worker.run(
        this,
        [keys = m_keys, changes, control](AdminContext& context) {
            return updateDestinations(context, keys, changes, control);
        },
        [this](const Result<BulkUpdateReport>& report) { showResult(report); });
}

void BulkEditDialog::showResult(const Result<BulkUpdateReport>& report)
{
    setRunning({});
    m_session.refresh();
    if (report && report->count(Outcome::Done) > 0) {
        // Not all have the values that they had, so typing those again is a change.
        const QSignalBlocker quiet(m_form);
        Settings now = m_form->current();
        const Settings sent = m_form->changes();
        for (const auto& [name, value] : sent.asKeyValueRange())
            now.insert(name, report->count(Outcome::Done) == std::ssize(m_keys) ? value : PropertyForm::Mixed);
        m_form->setCurrent(now);
    }
    if (!report)
        return m_outcome->say(Tone::Error, report.error().message);
    const bool isComplete = report->count(Outcome::Done) == std::ssize(m_keys);
    m_outcome->say(isComplete ? Tone::Success : Tone::Warning, report->summary());
    m_apply->setEnabled(!isComplete);

    std::vector<QStringList> failed;
    std::vector<QStringList> done;
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        const BulkUpdateReport::Entry& entry = report->entries[row];
        const QString label = outcomeLabel(entry.outcome);
        (entry.outcome == Outcome::Done ? done : failed)
            .push_back({entry.key.uid(), m_rows->index(row, 1).data().toString(),
                        entry.detail.isEmpty() ? label : u"%1: %2"_s.arg(label, entry.detail)});
    }
    failed.insert(failed.end(), done.begin(), done.end());
    m_rows->setRows(std::ssize(m_keys), [rows = std::move(failed)](int row) { return rows[row]; });
}

} // namespace mqdesk
