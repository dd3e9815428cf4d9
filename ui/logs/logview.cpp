#include "ui/logs/logview.h"

#include "base/limits.h"
#include "schema/brokerschema.h"
#include "ui/common/emptystate.h"
#include "ui/logs/logmodel.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace mqdesk {

LogView::LogView(Desk& desk)
    : m_desk(desk), m_worker(desk.archivePath()), m_model(new LogModel(this)), m_banner(new Banner),
      m_events(new QComboBox), m_destinations(new QComboBox), m_text(new QLineEdit), m_stack(new QStackedWidget),
      m_table(new QTableView), m_empty(new EmptyState), m_detail(plainLabel()), m_count(plainLabel({}, Tone::Quiet)),
      m_showMessage(new QPushButton(tr("&Show the Message")))
{
    buildLayout();
    connect(m_events, &QComboBox::currentIndexChanged, this, &LogView::applyFilter);
    connect(m_destinations, &QComboBox::currentIndexChanged, this, &LogView::applyFilter);
    connect(m_text, &QLineEdit::textChanged, this, &LogView::applyFilter);
    connect(m_table, &QTableView::activated, this, &LogView::showMessage);
    connect(m_showMessage, &QPushButton::clicked, this, &LogView::showMessage);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &LogView::updateState);
    connect(&desk, &Desk::changed, this, &LogView::follow);
    connect(&m_poll, &QTimer::timeout, this, &LogView::read);
    m_poll.start(std::chrono::milliseconds(400));
    follow();
}

void LogView::buildLayout()
{
    m_banner->setObjectName(u"logBanner"_s);
    m_events->setObjectName(u"logEvents"_s);
    m_events->setAccessibleName(tr("Event"));
    m_events->addItems({tr("Dead-message events"), tr("All records")});
    for (const LogEvent event : {LogEvent::Moved, LogEvent::Discarded, LogEvent::Dropped, LogEvent::LimitReached})
        m_events->addItem(LogModel::eventLabel(event), int(event));
    m_destinations->setObjectName(u"logDestinations"_s);
    m_destinations->setAccessibleName(tr("Destination"));
    m_destinations->setMinimumContentsLength(18);
    m_destinations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_destinations->addItem(tr("All destinations"));
    m_text->setObjectName(u"logSearch"_s);
    m_text->setAccessibleName(tr("Filter the log"));
    m_text->setPlaceholderText(tr("Filter by text or message id"));
    m_text->setClearButtonEnabled(true);
    m_table->setModel(m_model);
    setUpTable(m_table, u"logTable"_s, tr("Log records"));
    m_table->setColumnWidth(LogModel::Time, fontMetrics().horizontalAdvance(u"0000-00-00 00:00:00"_s) + 16);
    m_table->setColumnWidth(LogModel::Event,
                            fontMetrics().horizontalAdvance(LogModel::eventLabel(LogEvent::Dropped)) + 20);
    m_table->setColumnWidth(LogModel::Destination, 110);
    m_stack->addWidget(m_table);
    m_stack->addWidget(m_empty);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_detail->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    m_detail->setAlignment(Qt::AlignTop);
    m_count->setWordWrap(false);

    auto* filters = new QHBoxLayout;
    filters->addWidget(m_events);
    filters->addWidget(m_destinations);
    filters->addWidget(m_text, 1);
    filters->addWidget(m_count);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_detail, 1);
    foot->addWidget(m_showMessage, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addLayout(filters);
    layout->addWidget(m_stack, 1);
    layout->addLayout(foot);
}

void LogView::showEvent(QShowEvent* /*event*/)
{
    read();
}

void LogView::search(const QString& text)
{
    if (!text.isEmpty())
        m_destinations->setCurrentIndex(0);
    m_text->setText(text);
}

void LogView::follow()
{
    constexpr qint64 BacklogBytes = 16 * limits::MiB;
    const Place& place = m_desk.place();
    if (!place.session)
        return;
    if (place.session->logFile() != m_path) {
        m_path = place.session->logFile();
        m_follower = m_path.isEmpty() ? nullptr : std::make_shared<LogFollower>(m_path, BacklogBytes);
        m_skippedStart = false;
        m_problem.clear();
        m_model->clear();
        while (m_destinations->count() > 1)
            m_destinations->removeItem(1);
        m_place = {};
    }
    if (std::exchange(m_place, place) != place) {
        const QString own = place.isDestination() && !place.isDeadMessageQueue() ? place.destination.uid() : QString();
        offerDestination(own);
        m_destinations->setCurrentIndex(std::max(0, m_destinations->findData(own)));
        m_text->clear();
    }
    updateState();
}

void LogView::offerDestination(const QString& uid)
{
    constexpr int MostDestinations = 1000;
    if (!uid.isEmpty() && m_destinations->count() < MostDestinations && m_destinations->findData(uid) < 0)
        m_destinations->addItem(deskIcon(uid.startsWith(u'Q') ? u"queue"_s : u"topic"_s), uid.mid(2), uid);
}

void LogView::read()
{
    if (!m_follower || !isVisible() || std::exchange(m_isReading, true))
        return;
    m_worker.run(
        this, [follower = m_follower](Workspace&) { return follower->read(); },
        [this, follower = m_follower](const Result<LogFollower::Batch>& batch) {
            m_isReading = false;
            if (follower != m_follower)
                return;
            m_problem = batch ? QString() : batch.error().message;
            if (batch)
                take(*batch);
            updateState();
            if (batch && batch->hasMore)
                read();
        });
}

void LogView::take(const LogFollower::Batch& batch)
{
    m_skippedStart = m_skippedStart || batch.skippedStart;
    const bool isAtEnd = m_table->verticalScrollBar()->value() == m_table->verticalScrollBar()->maximum();
    m_model->append(batch.records);
    QSet<QString> seen;
    for (const LogRecord& record : batch.records)
        seen.insert(record.destination);
    for (const QString& uid : seen)
        offerDestination(uid);
    if (isAtEnd && !batch.records.empty() && !m_table->selectionModel()->hasSelection()) {
        updateState();
        m_table->scrollToBottom();
    }
}

void LogView::applyFilter()
{
    m_model->setFilter({LogFilter::Events(std::min(m_events->currentIndex(), int(LogFilter::Events::One))),
                        LogEvent(m_events->currentData().toInt()), m_destinations->currentData().toString(),
                        m_text->text().trimmed()});
    updateState();
    m_table->scrollToBottom();
}

const LogRecord* LogView::currentRecord() const
{
    return m_table->currentIndex().isValid() ? &m_model->record(m_table->currentIndex().row()) : nullptr;
}

void LogView::updateState()
{
    const BrokerSession* session = m_place.session;
    const bool isOff =
        session && session->isOnline() && !settingFlag(session->properties(), BrokerProperty::LogDeadMessages);
    if (!m_problem.isEmpty())
        m_banner->say(Tone::Error, m_problem);
    else
        m_banner->say(Tone::Warning,
                      isOff ? tr("The broker is not logging dead messages (imq.destination.logDeadMsgs is off).")
                            : QString(),
                      tr("Turn It On"), [this] { turnLoggingOn(); });

    if (m_path.isEmpty())
        m_empty->say(tr("No log to read"), tr("Open MQ's protocol does not carry the log, so mqdesk shows it only for "
                                              "a running broker on this machine."));
    else if (m_model->total() > 0 && (m_events->currentIndex() > 0 || !m_text->text().isEmpty()))
        m_empty->say(tr("No record matches"), tr("The log is %1.").arg(m_path));
    else
        m_empty->say(tr("No dead-message events yet"), tr("A record appears here when a message dies or is dropped, or "
                                                          "a destination reaches its limit. The log is %1.")
                                                           .arg(m_path));
    m_stack->setCurrentIndex(m_model->rowCount() > 0 ? 0 : 1);

    const bool isPartial = m_skippedStart || m_model->total() == LogModel::Capacity;
    m_count->setText((isPartial ? tr("%L1 of the latest %Ln record(s)", nullptr, int(m_model->total()))
                                : tr("%L1 of %Ln record(s)", nullptr, int(m_model->total())))
                         .arg(m_model->rowCount()));
    const LogRecord* record = currentRecord();
    m_detail->setText(record ? oneLine(record->text, 400) : QString());
    m_showMessage->setEnabled(record && !record->messageId.isEmpty());
}

void LogView::turnLoggingOn()
{
    const Settings change{{BrokerProperty::LogDeadMessages, u"true"_s}};
    m_place.session->administer(
        u"update bkr"_s, settingsText(change), [change](AdminClient& admin) { return admin.updateBroker(change); },
        this,
        [this](const Result<void>& outcome) {
            if (!outcome)
                m_desk.notices().tell(Tone::Error, outcome.error().message);
        });
}

void LogView::showMessage()
{
    const LogRecord* record = currentRecord();
    if (!record || record->messageId.isEmpty())
        return;
    if (record->event == LogEvent::Moved)
        m_desk.goTo(Place::deadMessagesOf(m_place.session), Desk::Tab::Messages, QString(record->messageId));
    else if (record->event == LogEvent::LimitReached)
        m_desk.notices().tell(Tone::Info, tr("The broker refused that message, so it never had it."));
    else
        m_desk.notices().tell(Tone::Info, tr("That message is gone: the broker dropped it, as this record says."));
}

} // namespace mqdesk
