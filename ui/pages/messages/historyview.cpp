#include "ui/pages/messages/historyview.h"

#include "fields/fieldquery.h"
#include "index/explanation.h"
#include "triage/story.h"
#include "ui/widgets/columnfit.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/rowsmodel.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

HistoryView::HistoryView(Shell& shell)
    : m_shell(shell), m_search(new QLineEdit),
      m_model(new RowsModel({u"#"_s, tr("When"), tr("Who"), tr("Broker"), tr("Action"), tr("On"), tr("Result")}, this)),
      m_stack(new QStackedWidget), m_table(new QTableView), m_details(new QPlainTextEdit), m_originals(new QPushButton),
      m_undo(new QPushButton(tr("&Undo This Change…"))), m_empty(new EmptyState)
{
    m_table->setModel(m_model);
    setUpTable(m_table, u"historyTable"_s, tr("History"));
    m_details->setAccessibleName(tr("The messages of this change"));
    m_details->setPlaceholderText(tr("Select a change to see what became of each of its messages."));
    m_details->setReadOnly(true);
    m_originals->setObjectName(u"originalsButton"_s);
    m_details->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_table);
    auto* chosen = new QWidget;
    auto* chosenLayout = new QVBoxLayout(chosen);
    chosenLayout->setContentsMargins(0, 4, 0, 0);
    auto* commands = new QHBoxLayout;
    commands->addWidget(m_originals);
    commands->addWidget(m_undo);
    commands->addStretch();
    chosenLayout->addLayout(commands);
    chosenLayout->addWidget(m_details);
    parts->addWidget(chosen);
    parts->setSizes({6000, 4000});
    m_stack->addWidget(m_empty);
    m_stack->addWidget(parts);
    m_search->setObjectName(u"historySearch"_s);
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Words or a query, also in the messages that were kept"));
    m_search->setClearButtonEnabled(true);
    auto* save = new QPushButton(tr("Export…"));
    save->setObjectName(u"exportHistoryButton"_s);
    auto* head = new QHBoxLayout;
    head->addWidget(m_search, 1);
    head->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addWidget(m_stack);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_table->setCurrentIndex({});
        refresh();
    });
    m_undo->setObjectName(u"undoChangeButton"_s);
    m_undo->setToolTip(tr("Sets properties back to the values that they had before."));
    connect(m_undo, &QPushButton::clicked, this,
            [this] { emit undoRequested(m_entries[m_table->currentIndex().row()], m_changes); });
    connect(save, &QPushButton::clicked, this, &HistoryView::exportToFile);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HistoryView::showDetails);
    connect(m_table, &QTableView::activated, m_originals, &QPushButton::click);
    connect(m_originals, &QPushButton::clicked, this, [this] {
        m_shell.goTo({.kind = Place::Kind::Originals, .entry = m_entries[m_table->currentIndex().row()].number});
    });
    showDetails();
    // A search reads all kept messages, so it is not repeated.
    connect(&m_poll, &QTimer::timeout, this, [this] { m_search->text().isEmpty() ? refresh() : void(); });
    m_poll.start(std::chrono::seconds(2));
}

void HistoryView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HistoryView::refresh()
{
    if (!isVisible())
        return;
    std::exchange(m_cancel, {}).cancel();
    const auto read = [typed = m_search->text(), cancel = m_cancel](AdminContext& context) {
        return searchHistory(context, typed, FieldQuery::isMeant(typed), cancel);
    };
    m_shell.local().run(this, read, [this, typed = m_search->text()](const Result<std::vector<HistoryEntry>>& entries) {
        if (typed != m_search->text())
            return;
        if (entries && !typed.isEmpty())
            m_empty->say(tr("No change matches"), {});
        else if (entries)
            m_empty->say(tr("Nothing has been changed yet"),
                         tr("Each resend, discard, purge and change of settings made through mqdesk is listed here."));
        else
            m_empty->say(tr("The history cannot be read"), entries.error().message);
        m_stack->setCurrentIndex(entries && !entries->empty() ? 1 : 0);
        if (!entries || *entries == m_entries)
            return;
        // New entries come first, so the current one moves down by their number.
        const int current = m_table->currentIndex().isValid()
                                ? m_table->currentIndex().row() + int(entries->size() - m_entries.size())
                                : -1;
        m_entries = *entries;
        m_model->setRows(std::ssize(m_entries), [this](int row) {
            const HistoryEntry& entry = m_entries[row];
            return QStringList{
                QString::number(entry.number), shortTime(entry.time), entry.who, entry.broker, entry.action,
                entry.shownSubject(),          entry.shownResult()};
        });
        widenColumnsToContents(*m_table);
        if (current >= 0)
            m_table->selectRow(current);
        showDetails();
    });
}

void HistoryView::exportToFile()
{
    QFileDialog* dialog = askToSave(this, tr("Export the History"), u"history"_s,
                                    {tr("CSV for spreadsheets (*.csv)"), u"JSON Lines (*.jsonl)"_s});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_shell.notices().runJob(
            tr("Exporting to %1").arg(path), {},
            [entries = m_entries, path](AdminContext& context, const JobControl&) -> Result<JobReport> {
                MQ_TRY(exportHistory(context, entries, path));
                return JobReport();
            });
    });
}

void HistoryView::showDetails()
{
    const bool isChosen = m_table->currentIndex().isValid();
    const int originals = isChosen ? int(m_entries[m_table->currentIndex().row()].originals) : 0;
    m_originals->setText(originals > 0 ? tr("Show %Ln Original(s)", nullptr, originals) : tr("Show the Originals"));
    m_originals->setEnabled(originals > 0);
    m_undo->setEnabled(false);
    if (!isChosen)
        return m_details->clear();
    const qint64 number = m_entries[m_table->currentIndex().row()].number;
    using Details = std::pair<QStringList, std::vector<SettingChange>>;
    const auto read = [number](AdminContext& context) -> Result<Details> {
        MQ_LET(archive, context.archive());
        MQ_LET(lines, archive->historyDetails(number));
        return Details{lines, SettingChange::inLines(lines)};
    };
    m_shell.local().run(this, read, [this, number](const Result<Details>& details) {
        constexpr qsizetype MostLines = 5000;
        if (!m_table->currentIndex().isValid() || m_entries[m_table->currentIndex().row()].number != number)
            return;
        if (!details)
            return m_details->setPlainText(details.error().message);
        const QStringList& lines = details->first;
        m_changes = details->second;
        m_undo->setEnabled(!m_changes.empty());
        const QString more =
            tr("\n… and %L1 more, which mqdesk-cmd list history --json prints.").arg(lines.size() - MostLines);
        m_details->setPlainText(lines.isEmpty() ? tr("This change names no single messages.")
                                                : lines.mid(0, MostLines).join(u'\n').replace(u'\t', u"  "_s)
                                                      + (lines.size() > MostLines ? more : QString()));
    });
}

} // namespace mqdesk
