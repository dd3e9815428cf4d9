#include "ui/pages/admin/tablepage.h"

#include "schema/brokerschema.h"
#include "ui/widgets/emptystate.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace mqdesk {

std::function<TablePage::Loader(const TablePage&)> adminLoader(Result<TableListing> (*list)(AdminClient&))
{
    return [list](const TablePage&) {
        return [list](AdminContext& context) -> Result<TableListing> {
            MQ_LET(admin, context.admin());
            return list(*admin);
        };
    };
}

TablePage::TablePage(Shell& shell, Spec spec)
    : BrokerPage(shell, spec.about), m_spec(std::move(spec)),
      m_menu(shell.actions().administerMenu->addMenu(m_spec.title)), m_filter(new QLineEdit), m_count(plainLabel()),
      m_note(new Banner), m_stack(new QStackedWidget),
      m_table(new RecordTable(m_spec.columns, u"recordTable"_s, m_spec.title)), m_empty(new EmptyState)
{
    m_filter->setObjectName(u"recordFilter"_s);
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    m_count->setObjectName(u"recordCount"_s);
    m_count->setWordWrap(false);
    m_note->setObjectName(u"pageNote"_s);
    toolRow()->addWidget(m_filter, 1);
    toolRow()->addWidget(m_count);
    toolRow()->addStretch();
    m_stack->addWidget(m_table);
    m_stack->addWidget(m_empty);
    auto* splitter = new QSplitter(Qt::Vertical);
    // Sizes are remembered under these names, which the pages must not share.
    splitter->setObjectName(QLatin1String(m_spec.showAction) + u"Splitter"_s);
    m_table->horizontalHeader()->setObjectName(QLatin1String(m_spec.showAction) + u"Columns"_s);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_stack);
    body()->addWidget(m_note);
    body()->addWidget(splitter, 1);

    if (!m_spec.detailColumns.empty()) {
        m_detailNote = plainLabel();
        m_detailNote->setObjectName(u"detailNote"_s);
        m_details = new RecordTable(m_spec.detailColumns, u"detailTable"_s, m_spec.detailTitle);
        auto* lower = new QWidget;
        auto* layout = new QVBoxLayout(lower);
        layout->setContentsMargins(0, 4, 0, 0);
        layout->addWidget(m_detailNote);
        layout->addWidget(m_details, 1);
        splitter->addWidget(lower);
        splitter->setSizes({6000, 4000});
    }

    QAction* show = Actions::add(m_menu, m_spec.showAction, Tr::tr("&Show"));
    connect(show, &QAction::triggered, this, [this, &shell] {
        shell.goTo(m_spec.about == Place::Kind::Destination ? shell.place() : Place{m_spec.about, &shell.lastSession()},
                   m_spec.tab, m_spec.subject);
    });
    if (m_spec.about == Place::Kind::Trace)
        connect(&shell, &Shell::changed, show,
                [show, &shell] { show->setEnabled(isBuiltInBroker(shell.lastSession().properties())); });
    if (m_spec.about == Place::Kind::Destination)
        connect(&shell, &Shell::changed, show, [show, &shell] { show->setEnabled(shell.place().isDestination()); });
    m_menu->addSeparator();
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_table->setFilter(text);
        refresh();
    });
    connect(m_table, &RecordTable::selectionEdited, this, [this] {
        if (m_details) {
            m_details->setRows({});
            reloadSoon();
        }
        refresh();
    });
}

QAction* TablePage::addTableCommand(const char* name, const QString& text, const std::function<bool()>& isPossible,
                                    const std::function<void()>& run)
{
    QAction* action = addCommand(
        m_menu, name, text, menuTitle(text), [this, isPossible] { return isVisible() && !isStale() && isPossible(); },
        run);
    m_table->addAction(action);
    return action;
}

void TablePage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Find))
        m_filter->setFocus(Qt::ShortcutFocusReason);
    else
        BrokerPage::keyPressEvent(event);
}

void TablePage::forget()
{
    m_loadedAt = 0;
    m_table->setRows({});
    m_note->say(Tone::Info, {});
    if (m_details)
        m_detailNote->clear();
}

void TablePage::reload()
{
    if (m_spec.isFromSession ? session()->lastSeen() == 0 : !session()->isOnline())
        return;
    using Shared = std::shared_ptr<const TableListing>;
    const auto selectedKey = [this] {
        const std::vector<const TableRow*> rows = m_table->selectedRows();
        return rows.size() == 1 ? rows.front()->key : QString();
    };
    ask(
        m_spec.isFromSession ? shell().local() : session()->control(),
        [job = m_spec.prepareLoader(*this)](AdminContext& context) -> Result<Shared> {
            MQ_LET(listing, job(context));
            return std::make_shared<const TableListing>(std::move(listing));
        },
        [this, selectedKey, askedFor = selectedKey(), seen = session()->lastSeen()](const Shared& listing) {
            m_loadedAt = seen;
            m_table->setRows({listing, &listing->rows});
            m_note->say(Tone::Warning, listing->note);
            if (m_details && selectedKey() == askedFor) {
                m_details->setRows({listing, &listing->details});
                m_detailNote->setText(listing->detailNote);
            }
        });
}

void TablePage::present()
{
    const int shown = m_table->model()->rowCount();
    const int total = m_table->totalCount();
    QStringList facts;
    if (total > 0)
        facts += shown == total ? Tr::tr("%L1 total").arg(total) : fillIn(Tr::tr("%L1 of %L2"), shown, total);
    if (const int selected = m_table->selectedCount(); selected > 1)
        facts += Tr::tr("%L1 selected").arg(selected);
    const bool showsOld = isStale() && m_loadedAt != 0;
    if (showsOld)
        facts += Tr::tr("Stale, from %1").arg(TableCell::time(m_loadedAt).text);
    setLabel(m_count, facts.join(u" · "), showsOld ? Tone::Warning : Tone::Quiet);
    m_table->setStale(showsOld);
    if (m_details)
        m_details->setStale(showsOld);
    m_stack->setCurrentIndex(shown > 0 ? 0 : 1);
    if (shown == 0)
        presentEmpty();
}

void TablePage::presentEmpty()
{
    if (m_table->totalCount() > 0)
        m_empty->say(Tr::tr("Nothing matches"), Tr::tr("All words of the filter must occur in a row."),
                     Tr::tr("Clear the Filter"), [this] { m_filter->clear(); });
    else if (m_loadedAt != 0)
        m_empty->say(m_spec.emptyTitle, m_spec.emptyText);
    else if (!session()->hasAdminAccount())
        m_empty->say(Tr::tr("Only an administrator can see this"), {}, Tr::tr("Edit the Connection…"),
                     [this] { shell().actions().editConnection->trigger(); });
    else if (isStale())
        m_empty->say(Tr::tr("Nothing known yet"), Tr::tr("This list fills when the broker answers."));
    else
        m_empty->say(Tr::tr("Loading…"), {});
}

} // namespace mqdesk
