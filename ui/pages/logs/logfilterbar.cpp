#include "ui/pages/logs/logfilterbar.h"

#include "base/text.h"
#include "ui/pages/logs/logcolumns.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mqdesk {

namespace {

/// The data of an entry in the list of events.
QPoint logEventChoice(LogFilter::Events events, LogEvent event = LogEvent::Other)
{
    return {int(events), int(event)};
}

} // namespace

LogFilterBar::LogFilterBar(QWidget* parent)
    : QWidget(parent), m_events(new QComboBox), m_destinations(new QComboBox), m_text(new QLineEdit),
      m_range(new QPushButton)
{
    m_events->setObjectName(u"logEvents"_s);
    m_events->setAccessibleName(tr("Event"));
    m_events->addItem(tr("Dead-message events"), logEventChoice(LogFilter::Events::Dead));
    m_events->addItem(tr("All records"), logEventChoice(LogFilter::Events::All));
    for (const LogEvent event : {LogEvent::Moved, LogEvent::Discarded, LogEvent::Dropped, LogEvent::LimitReached})
        m_events->addItem(LogColumns::eventLabel(event), logEventChoice(LogFilter::Events::One, event));
    m_events->addItem(tr("Warnings and errors"), logEventChoice(LogFilter::Events::Problems));
    m_destinations->setObjectName(u"logDestinations"_s);
    m_destinations->setAccessibleName(tr("Destination"));
    m_destinations->setMinimumContentsLength(18);
    m_destinations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_destinations->addItem(tr("All destinations"), QString());
    m_text->setObjectName(u"logSearch"_s);
    m_text->setAccessibleName(tr("Filter the log"));
    m_text->setPlaceholderText(tr("Filter by text, code or message id"));
    m_text->setClearButtonEnabled(true);
    m_range->setObjectName(u"logRange"_s);
    m_range->setAccessibleName(tr("Show all times"));
    m_range->setToolTip(tr("Show all times"));
    m_range->hide();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_events);
    layout->addWidget(m_destinations);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_range);

    connect(m_events, &QComboBox::currentIndexChanged, this, &LogFilterBar::readControls);
    connect(m_destinations, &QComboBox::currentIndexChanged, this, &LogFilterBar::readControls);
    connect(m_text, &QLineEdit::textChanged, this, &LogFilterBar::readControls);
    connect(m_range, &QPushButton::clicked, this, &LogFilterBar::clearRange);
}

void LogFilterBar::readControls()
{
    if (signalsBlocked())
        return;
    const QPoint choice = m_events->currentData().toPoint();
    m_filter.events = LogFilter::Events(choice.x());
    m_filter.event = LogEvent(choice.y());
    m_filter.destination = m_destinations->currentData().toString();
    m_filter.text = m_text->text().trimmed();
    emit changed();
}

void LogFilterBar::setFilter(const LogFilter& filter, const QString& rangeText)
{
    {
        const QSignalBlocker blocker(this);
        m_filter = filter;
        offerDestinations({filter.destination});
        m_events->setCurrentIndex(m_events->findData(logEventChoice(filter.events, filter.event)));
        m_destinations->setCurrentIndex(std::max(0, m_destinations->findData(filter.destination)));
        m_text->setText(filter.text);
        if (!rangeText.isEmpty())
            m_range->setText(rangeText + u"  ×"_s);
        m_range->setVisible(filter.from != 0);
    }
    emit changed();
}

void LogFilterBar::clearRange()
{
    LogFilter wider = m_filter;
    wider.from = wider.until = 0;
    setFilter(wider);
}

void LogFilterBar::offerDestinations(const QStringList& uids)
{
    const QSignalBlocker blocker(m_destinations);
    for (const QString& uid : uids) {
        if (uid.isEmpty() || m_offered.contains(uid))
            continue;
        m_offered.insert(uid);
        const QString name = oneLine(uid.mid(2), 100);
        int row = 1;
        while (row < m_destinations->count() && m_destinations->itemText(row) < name)
            ++row;
        m_destinations->insertItem(row, appIcon(uid.startsWith(u'Q') ? u"queue"_s : u"topic"_s), name, uid);
    }
}

void LogFilterBar::forgetDestinations()
{
    const QSignalBlocker blocker(m_destinations);
    m_offered.clear();
    m_destinations->model()->removeRows(1, m_destinations->count() - 1);
}

} // namespace mqdesk
