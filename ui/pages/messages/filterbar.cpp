#include "ui/pages/messages/filterbar.h"

#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace mqdesk {

namespace {
constexpr int CustomPeriod = -1;
}

FilterBar::FilterBar(QWidget* parent)
    : QWidget(parent), m_search(new QLineEdit), m_selector(new QLineEdit), m_period(new QComboBox),
      m_range(new QWidget), m_from(new QDateTimeEdit(Entries().from)), m_until(new QDateTimeEdit(Entries().until)),
      m_problem(plainLabel({}, Tone::Error))
{
    m_search->setObjectName(u"searchBox"_s);
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search headers, properties and bodies"));
    m_selector->setObjectName(u"selectorBox"_s);
    m_selector->setAccessibleName(tr("JMS selector"));
    m_selector->setPlaceholderText(tr("Selector, such as region = 'eu' AND total > 100"));
    m_period->setObjectName(u"periodBox"_s);
    m_period->setAccessibleName(tr("Time range"));
    m_period->addItem(tr("Any time"), 0);
    m_period->addItem(tr("Last 15 minutes"), 15);
    m_period->addItem(tr("Last hour"), 60);
    m_period->addItem(tr("Last 24 hours"), 24 * 60);
    m_period->addItem(tr("Between…"), CustomPeriod);
    m_problem->setObjectName(u"selectorProblem"_s);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    const auto touch = [this] {
        checkSelector();
        m_range->setVisible(m_period->currentData() == CustomPeriod);
        m_pause.start();
        emit touched();
    };

    auto* boxes = new QHBoxLayout;
    for (QLineEdit* box : {m_search, m_selector}) {
        box->setClearButtonEnabled(true);
        boxes->addWidget(box, 1);
        connect(box, &QLineEdit::textChanged, this, touch);
    }
    boxes->addWidget(m_period);
    auto* range = new QHBoxLayout(m_range);
    range->setContentsMargins({});
    range->addStretch();
    for (const auto& [edit, caption] : {std::pair{m_from, tr("From:")}, {m_until, tr("Until:")}}) {
        edit->setDisplayFormat(u"yyyy-MM-dd HH:mm:ss"_s);
        edit->setCalendarPopup(true);
        auto* label = new QLabel(caption);
        label->setBuddy(edit);
        range->addWidget(label);
        range->addWidget(edit);
        connect(edit, &QDateTimeEdit::dateTimeChanged, this, touch);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(boxes);
    layout->addWidget(m_range);
    layout->addWidget(m_problem);
    m_range->hide();
    m_problem->hide();
    connect(m_period, &QComboBox::currentIndexChanged, this, touch);
    connect(&m_pause, &QTimer::timeout, this, &FilterBar::changed);
}

void FilterBar::checkSelector()
{
    const auto selector = Selector::parse(m_selector->text());
    if (selector)
        m_validSelector = selector->text();
    m_problem->setText(selector ? QString() : selector.error().message);
    m_problem->setVisible(!selector);
}

void FilterBar::describe(MessageQuery& query) const
{
    const qint64 minutes = m_period->currentData().toInt();
    query.text = m_search->text().trimmed();
    query.selector = m_validSelector;
    if (minutes == CustomPeriod) {
        query.from = m_from->dateTime().toMSecsSinceEpoch();
        query.until = m_until->dateTime().toMSecsSinceEpoch() + 999;
    } else if (minutes > 0) {
        query.from = SystemClock().now() - minutes * 60'000;
    }
}

bool FilterBar::isSettled() const
{
    return !m_pause.isActive() && m_problem->text().isEmpty();
}

FilterBar::Entries FilterBar::entries() const
{
    return {m_search->text(), m_selector->text(), m_period->currentIndex(), m_from->dateTime(), m_until->dateTime()};
}

void FilterBar::setEntries(const Entries& entries)
{
    m_search->setText(entries.search);
    // One with a mistake must not leave the selector of another place in force.
    m_selector->clear();
    m_selector->setText(entries.selector);
    m_period->setCurrentIndex(entries.period);
    m_from->setDateTime(entries.from);
    m_until->setDateTime(entries.until);
    m_pause.stop();
}

void FilterBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

} // namespace mqdesk
