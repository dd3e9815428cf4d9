#include "ui/pages/logs/logview.h"

#include "content/csvrow.h"
#include "schema/brokerschema.h"
#include "ui/pages/logs/logdetail.h"
#include "ui/pages/logs/logfilterbar.h"
#include "ui/pages/logs/loghistogramview.h"
#include "ui/pages/logs/logreadingbar.h"
#include "ui/pages/logs/logtable.h"
#include "ui/pages/logs/pagedlogmodel.h"
#include "ui/widgets/emptystate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace mqdesk {

LogView::LogView(Shell& shell)
    : m_shell(shell), m_menu(shell.actions().viewMenu->addMenu(tr("In the Lo&g"))),
      m_showMessage(Actions::add(m_menu, "showLoggedMessage", tr("Show the &Message"))),
      m_showRecords(Actions::add(m_menu, "showRecordsOfMessage", tr("Show &All Records of the Message"))),
      m_showAllTimes(Actions::add(m_menu, "showAllLogTimes", tr("Show All &Times"))),
      m_model(new PagedLogModel(shell.archivePath(), this)), m_banner(new Banner), m_filters(new LogFilterBar),
      m_histogram(new LogHistogramView), m_stack(new QStackedWidget),
      m_table(new LogTable(m_model, u"logTable"_s, tr("Log records"))), m_empty(new EmptyState),
      m_detail(new LogDetail(*m_model)), m_reading(new LogReadingBar(shell.settings(), m_menu))
{
    m_menu->setEnabled(false);
    buildLayout();
    connectParts();
}

void LogView::buildLayout()
{
    m_banner->setObjectName(u"logBanner"_s);
    m_stack->addWidget(m_table);
    m_stack->addWidget(m_empty);
    auto* parts = new QSplitter(Qt::Vertical);
    parts->setObjectName(u"logParts"_s);
    parts->addWidget(m_stack);
    parts->addWidget(m_detail);
    parts->setStretchFactor(0, 1);
    parts->setCollapsible(0, false);
    parts->setSizes({400, 8 * fontMetrics().height()});
    m_showRecords->setIconText(tr("All Its Records"));
    auto* corner = new QWidget;
    auto* buttons = new QHBoxLayout(corner);
    buttons->setContentsMargins({});
    for (QAction* action : {m_showRecords, m_showMessage}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        buttons->addWidget(button);
    }
    m_detail->setCornerWidget(corner);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_filters);
    layout->addWidget(m_histogram);
    layout->addWidget(parts, 1);
    layout->addWidget(m_reading);
}

void LogView::connectParts()
{
    // The usual Copy would get only the rows that are in memory.
    QAction* copy = m_table->actions().constFirst();
    disconnect(copy, &QAction::triggered, m_table, nullptr);
    connect(copy, &QAction::triggered, this, &LogView::copyRows);
    m_table->addActions({m_showMessage, m_showRecords});

    connect(&m_shell, &Shell::changed, this, &LogView::updateForShell);
    connect(m_model, &PagedLogModel::statusChanged, this, &LogView::takeStatus);
    connect(m_model, &PagedLogModel::dataChanged, this, &LogView::updateCurrent);
    connect(m_filters, &LogFilterBar::changed, this, &LogView::applyFilter);
    connect(m_histogram, &LogHistogramView::rangeChosen, this, &LogView::chooseRange);
    connect(m_reading, &LogReadingBar::optionsChanged, this, &LogView::reopen);
    connect(m_table, &QTableView::activated, this, &LogView::showMessage);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &LogView::updateCurrent);
    connect(m_showMessage, &QAction::triggered, this, &LogView::showMessage);
    connect(m_showAllTimes, &QAction::triggered, m_filters, &LogFilterBar::clearRange);
    connect(m_showRecords, &QAction::triggered, this, [this] {
        if (const LogRow* row = currentRow())
            search(QString(row->record.messageId));
    });
    QScrollBar* scroll = m_table->verticalScrollBar();
    connect(scroll, &QScrollBar::valueChanged, this, [this, scroll](int value) {
        if (scroll->maximum() > 0)
            m_followsEnd = value == scroll->maximum();
    });
    const auto applyTimeStyle = [this] {
        m_model->setTimeStyle(m_reading->timeStyle());
        m_detail->setTimeStyle(m_reading->timeStyle());
        takeStatus();
    };
    connect(m_reading, &LogReadingBar::timeStyleChanged, this, applyTimeStyle);
    applyTimeStyle();
}

void LogView::showEvent(QShowEvent* /*event*/)
{
    m_menu->setEnabled(true);
    updateForShell();
    m_model->setActive(true);
}

void LogView::hideEvent(QHideEvent* /*event*/)
{
    m_menu->setEnabled(false);
    m_model->setActive(false);
}

void LogView::search(const QString& text)
{
    LogFilter filter = text.isEmpty() ? m_filters->filter() : LogFilter{.events = LogFilter::Events::All};
    filter.text = text;
    if (!text.isEmpty() || !m_filters->filter().text.isEmpty())
        m_filters->setFilter(filter);
}

void LogView::updateForShell()
{
    const Place& place = m_shell.place();
    if (!place.session && place.kind != Place::Kind::LogFile)
        return;
    const QString path = place.session ? place.session->logFile() : place.path;
    const bool isOtherLog = std::exchange(m_path, path) != path;
    const bool isOtherPlace = std::exchange(m_place, place) != place;
    if (isOtherLog) {
        m_filters->forgetDestinations();
        m_reading->setPath(path);
        reopen();
    }
    if (isOtherLog || isOtherPlace) {
        LogFilter filter{.events = place.session ? LogFilter::Events::Dead : LogFilter::Events::All};
        if (place.isDestination() && !place.isDeadMessageQueue())
            filter.destination = place.destination.uid();
        m_filters->setFilter(filter);
    }
    updateBanner();
}

void LogView::reopen()
{
    m_marked = -1;
    m_model->open(m_path, m_reading->options(), m_reading->includesRotated());
}

void LogView::applyFilter()
{
    m_model->setFilter(m_filters->filter(), m_marked);
    m_showAllTimes->setEnabled(m_filters->filter().from != 0);
    // A broker's log opens at its latest record, and a file at its first.
    m_followsEnd = m_place.session && m_filters->filter().from == 0;
}

void LogView::chooseRange(EpochMs from, EpochMs until)
{
    LogFilter filter = m_filters->filter();
    filter.from = from;
    filter.until = until;
    const QString first = m_histogram->timeText(from);
    const QString last = m_histogram->timeText(until);
    const qsizetype date = first.indexOf(u' ') + 1;
    m_filters->setFilter(
        filter, first == last ? first : first + u" – "_s + (last.startsWith(first.left(date)) ? last.mid(date) : last));
}

void LogView::takeStatus()
{
    const LogStatus& status = m_model->status();
    if (std::exchange(m_numbering, status.numbering) != status.numbering)
        m_marked = -1;
    m_filters->offerDestinations(status.destinations);
    m_histogram->display(status.histogram, m_reading->timeStyle(),
                         status.zones.empty() ? 0 : status.zones.back().utcOffset);
    m_reading->display(status);
    for (QWidget* part : std::initializer_list<QWidget*>{m_filters, m_histogram, m_detail, m_reading})
        part->setVisible(!m_path.isEmpty());
    updateBanner();
    if (!status.hasMore || status.rows > 0 || status.revision == 0)
        m_stack->setCurrentIndex(status.rows > 0 || status.hasMore ? 0 : 1);
    if (status.rows == 0 && !status.hasMore)
        updateEmptyState();
    if (status.markedRow >= 0 && !m_table->currentIndex().isValid()) {
        m_table->selectRow(status.markedRow);
        m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
    } else if (m_followsEnd && !m_table->selectionModel()->hasSelection()) {
        m_table->scrollToBottom();
    }
    updateCurrent();
}

void LogView::updateBanner()
{
    const LogStatus& status = m_model->status();
    const BrokerSession* session = m_place.session;
    const auto assumed = std::ranges::find_if(status.zones, &LogZone::isAssumed);
    if (!status.problems.isEmpty())
        m_banner->say(Tone::Error, status.problems.front());
    else if (session && session->isOnline() && session->hasAdminAccount()
             && !settingFlag(session->properties(), BrokerProperty::LogDeadMessages))
        m_banner->say(Tone::Warning,
                      tr("The broker is not logging dead messages (imq.destination.logDeadMsgs is off)."),
                      session->mayAdminister() ? tr("Turn It On") : QString(), [this] { turnLoggingOn(); });
    else if (assumed != status.zones.end())
        m_banner->say(Tone::Warning,
                      tr("The log's time zone is not certain, and was taken as %1.").arg(oneLine(assumed->text(), 60)),
                      tr("Choose the Zone…"), [this] { m_reading->askForZone(); });
    else
        m_banner->say(Tone::Info,
                      status.vanished == 0
                          ? QString()
                          : tr("A file of this log was emptied or removed, and its %Ln record(s) left the list.",
                               nullptr, int(status.vanished)));
}

void LogView::updateEmptyState()
{
    const LogStatus& status = m_model->status();
    const LogFilter& filter = m_filters->filter();
    const auto openLog = [this] { m_shell.actions().openLog->trigger(); };
    const auto showAll = [this] { m_filters->setFilter({.events = LogFilter::Events::All}); };
    if (m_path.isEmpty())
        m_empty->say(tr("No log to read"),
                     tr("Open MQ's protocol does not carry the log. If this machine can read the file, save its path "
                        "with the connection. Or open a copy."),
                     tr("Open a Log…"), openLog);
    else if (status.files.isEmpty())
        m_empty->say(tr("The log is not there"),
                     tr("This machine has no file %1. It shows here once it exists.").arg(m_path), tr("Open a Log…"),
                     openLog);
    else if (status.records == 0)
        m_empty->say(tr("No records yet"), tr("They show here as they are written to %1.").arg(m_path));
    else if (MessageId::fromText(filter.text) && filter.events == LogFilter::Events::All)
        m_empty->say(tr("The log does not mention this message"),
                     tr("Dead messages were not being logged when it died (imq.destination.logDeadMsgs), or that part "
                        "of the log is gone."),
                     tr("Show All Records"), showAll);
    else if (filter.events != LogFilter::Events::Dead || !filter.text.isEmpty() || filter.from != 0)
        m_empty->say(tr("No record matches"), tr("The log is %1.").arg(m_path), tr("Show All Records"), showAll);
    else
        m_empty->say(tr("No dead-message events yet"),
                     tr("A record appears here when a message dies or is dropped, or a destination reaches its limit. "
                        "The log is %1.")
                         .arg(m_path),
                     tr("Show All Records"), showAll);
}

const LogRow* LogView::currentRow() const
{
    return m_model->rowAt(m_table->currentIndex().row());
}

void LogView::updateCurrent()
{
    const LogRow* row = currentRow();
    if (row)
        m_marked = row->number;
    m_detail->display(row);
    for (QAction* action : {m_showMessage, m_showRecords})
        action->setEnabled(row && !row->record.messageId.isEmpty());
    // An opened file does not say which broker wrote it.
    m_showMessage->setText(m_place.session
                               ? tr("Show the &Message")
                               : tr("&Find on %1").arg(buttonText(oneLine(m_shell.lastSession().name(), 30))));
    // Qt would make the button's tooltip of that text, and take the name as markup.
    m_showMessage->setToolTip(plainToolTip(menuTitle(m_showMessage->text())));
}

void LogView::turnLoggingOn()
{
    const Settings change{{BrokerProperty::LogDeadMessages, u"true"_s}};
    m_place.session->administer(
        u"update bkr"_s, settingsText(change), [change](AdminClient& admin) { return admin.updateBroker(change); },
        this,
        [this](const Result<void>& outcome) {
            if (!outcome)
                m_shell.notices().tell(Tone::Error, outcome.error().message);
        });
}

void LogView::showMessage()
{
    const LogRow* row = currentRow();
    if (!row || row->record.messageId.isEmpty())
        return;
    const LogEvent event = row->record.event;
    BrokerSession& session = m_shell.lastSession();
    if (event == LogEvent::LimitReached)
        m_shell.notices().tell(Tone::Info, tr("The broker refused that message, so it never had it."));
    else if (event == LogEvent::Discarded || event == LogEvent::Dropped)
        m_shell.notices().tell(Tone::Info, tr("That message is gone: the broker dropped it, as this record says."));
    else if (!session.isOnline())
        m_shell.notices().tell(Tone::Info, tr("To look for that message, connect to the broker that wrote this log."));
    else
        m_shell.goTo(Place::deadMessagesOf(&session), Shell::Tab::Messages, QString(row->record.messageId));
}

void LogView::copyRows()
{
    constexpr int MostRows = 20'000;
    QItemSelection selection = m_table->selectionModel()->selection();
    std::ranges::sort(selection, std::less(), &QItemSelectionRange::top);
    int count = 0;
    for (const QItemSelectionRange& range : std::as_const(selection))
        count += range.height();
    if (count > MostRows)
        return m_shell.notices().tell(Tone::Warning,
                                      tr("At most %L1 records can be copied at once. mqdesk-cmd list log "
                                         "prints any number.")
                                          .arg(MostRows));
    const auto lines = std::make_shared<QStringList>();
    for (const QItemSelectionRange& range : std::as_const(selection)) {
        m_model->fetch(range.top(), range.height(), [this, lines, count](const Result<std::vector<LogRow>>& rows) {
            if (!rows)
                return m_shell.notices().tell(Tone::Error, tr("Nothing was copied. %1").arg(rows.error().message));
            for (const LogRow& row : *rows) {
                QStringList cells;
                for (int position = 0; position + 1 < LogColumns::ColumnCount; ++position)
                    cells += m_model->cellText(row.record, m_table->horizontalHeader()->logicalIndex(position));
                *lines += tabbedRecord(cells << oneLine(row.record.text, row.record.text.size()));
            }
            if (lines->size() == count)
                QGuiApplication::clipboard()->setText(lines->join(u'\n'));
        });
    }
}

} // namespace mqdesk
