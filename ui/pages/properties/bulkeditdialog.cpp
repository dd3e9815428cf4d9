#include "ui/pages/properties/bulkeditdialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/rowsmodel.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace mqdesk {

namespace {

QString shownDestinationValue(const DestinationStatus* status, const PropertySpec& spec)
{
    if (!status || !spec.appliesTo(status->key.type))
        return {};
    const QString reported = status->settings.value(spec.name);
    const auto canonical = spec.canonical(reported);
    return spec.shown(canonical ? *canonical : reported);
}

} // namespace

BulkEditDialog::BulkEditDialog(BrokerSession& session, std::vector<DestinationKey> keys, QWidget* parent)
    : QDialog(parent), m_session(session), m_keys(std::move(keys)), m_property(new QComboBox), m_value(new QComboBox),
      m_verdict(plainLabel()), m_outcome(new Banner),
      m_rows(new RowsModel({tr("Destination"), tr("Before"), tr("Outcome")}, this)), m_table(new QTableView)
{
    setWindowTitle(tr("Edit %Ln Destination(s) on %1", nullptr, int(m_keys.size())).arg(session.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(860, 520);
    m_property->setObjectName(u"bulkProperty"_s);
    for (const PropertySpec& offered : destinationSpecs()) {
        if (offered.timing != PropertySpec::Timing::Creation)
            m_property->addItem(u"%1 (%2)"_s.arg(offered.label, offered.name), offered.name);
    }
    m_value->setEditable(true);
    m_value->setCompleter(nullptr);
    m_value->setInsertPolicy(QComboBox::NoInsert);
    m_value->lineEdit()->setObjectName(u"bulkValue"_s);
    m_verdict->setObjectName(u"verdict"_s);
    m_outcome->setObjectName(u"bulkOutcome"_s);
    m_table->setModel(m_rows);
    setUpTable(m_table, u"bulkTable"_s, tr("What becomes of each destination"));
    m_table->setColumnWidth(0, 30 * fontMetrics().averageCharWidth());
    m_table->setColumnWidth(1, fontMetrics().horizontalAdvance(u"REMOVE_LOW_PRIORITY"_s) + 16);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    m_apply = buttons->button(QDialogButtonBox::Ok);
    m_apply->setObjectName(u"applyButton"_s);
    m_apply->setText(tr("&Apply to %Ln Destination(s)", nullptr, int(m_keys.size())));

    auto* head = new QFormLayout;
    head->addRow(tr("&Property:"), m_property);
    head->addRow(tr("&New value:"), m_value);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addWidget(m_verdict);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &BulkEditDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &BulkEditDialog::reject);
    connect(m_property, &QComboBox::currentIndexChanged, this, &BulkEditDialog::offerValues);
    connect(m_value, &QComboBox::editTextChanged, this, &BulkEditDialog::preview);
    offerValues();
}

const PropertySpec& BulkEditDialog::spec() const
{
    return *findSpec(destinationSpecs(), m_property->currentData().toString());
}

void BulkEditDialog::offerValues()
{
    {
        const QSignalBlocker quiet(m_value);
        m_value->clear();
        m_value->addItems(spec().kind == PropertySpec::Kind::Flag ? QStringList{u"true"_s, u"false"_s}
                                                                  : spec().choices);
        if (spec().unlimited != PropertySpec::Unlimited::Never)
            m_value->addItem(spec().shown(u"-1"_s));
        m_value->setCurrentIndex(-1);
    }
    preview();
}

void BulkEditDialog::preview()
{
    constexpr qsizetype MostWarnings = 5;
    const PropertySpec& edited = spec();
    const Result<QString> value = edited.canonical(m_value->currentText());
    m_warnings = value ? lossWarnings({edited}, {{edited.name, *value}}) : QStringList();

    std::vector<QStringList> rows;
    int evicting = 0;
    for (const DestinationKey& key : m_keys) {
        const DestinationStatus* status = m_session.find(key);
        QString outcome;
        if (value) {
            const auto checked = checkDestinationValue(key, edited, *value);
            const QString eviction = checked && status ? evictionWarning(*status, {{edited.name, *value}}) : QString();
            if (!eviction.isEmpty() && ++evicting <= MostWarnings)
                m_warnings += eviction;
            outcome = checked ? u"→ %1  %2"_s.arg(edited.shown(*value), eviction).trimmed()
                              : tr("Will fail: %1").arg(checked.error().message);
        }
        rows.push_back({key.uid(), shownDestinationValue(status, edited), outcome});
    }
    if (evicting > MostWarnings)
        m_warnings += tr("The same goes for %Ln more destination(s).", nullptr, int(evicting - MostWarnings));
    m_rows->setRows(std::ssize(m_keys), [rows = std::move(rows)](int row) { return rows[row]; });

    if (!value && !m_value->currentText().isEmpty())
        setLabel(m_verdict, value.error().message, Tone::Error);
    else if (!m_warnings.isEmpty())
        setLabel(m_verdict, tr("Warning: %1").arg(m_warnings.first()), Tone::Warning);
    else
        setLabel(m_verdict, edited.help, Tone::Quiet);
    m_outcome->say(Tone::Info, {});
    m_apply->setEnabled(value.ok());
}

void BulkEditDialog::accept()
{
    // The destinations may have filled since the value was typed.
    preview();
    if (!m_apply->isEnabled())
        return;
    const Settings changes{{spec().name, *spec().canonical(m_value->currentText())}};
    if (m_warnings.isEmpty())
        return send(changes);
    confirm(this, tr("Let %1 lose data?").arg(m_session.name()), m_warnings.join(u"\n\n"), tr("&Apply"),
            [this, changes] { send(changes); });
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
    m_property->setEnabled(!running);
    m_value->setEnabled(!running);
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
