#include "ui/pages/messages/filterbar.h"

#include "fields/fieldquery.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStringListModel>
#include <QToolButton>
#include <QVBoxLayout>

namespace mqdesk {

namespace {
constexpr int CustomPeriod = -1;
}

FilterBar::FilterBar(QWidget* parent)
    : QWidget(parent), m_search(new QLineEdit), m_selector(new QLineEdit), m_period(new QComboBox),
      m_range(new QWidget), m_from(new QDateTimeEdit(Entries().from)), m_until(new QDateTimeEdit(Entries().until)),
      m_problem(plainLabel({}, Tone::Error)), m_hints(plainLabel({}, Tone::Warning)), m_showsSelector(new QToolButton),
      m_fieldNames(new QStringListModel(this)), m_completer(new QCompleter(m_fieldNames, this))
{
    m_search->setObjectName(u"searchBox"_s);
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Words to find, or a query such as body.customer.id = 4711"));
    m_completer->setWidget(m_search);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    m_completer->popup()->setObjectName(u"fieldCompletions"_s);
    m_completer->popup()->setAccessibleName(tr("Fields"));
    m_showsSelector->setObjectName(u"selectorButton"_s);
    m_showsSelector->setText(tr("Selector"));
    m_showsSelector->setToolTip(tr("A JMS selector, with the meaning that Open MQ gives it"));
    m_showsSelector->setCheckable(true);
    m_hints->setObjectName(u"queryHints"_s);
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
        checkEntries();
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
    boxes->addWidget(m_showsSelector);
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
    layout->addWidget(m_hints);
    m_hints->hide();
    m_selector->hide();
    m_range->hide();
    m_problem->hide();
    connect(m_period, &QComboBox::currentIndexChanged, this, touch);
    connect(&m_pause, &QTimer::timeout, this, &FilterBar::changed);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { setSearch(search()); });
    connect(m_search, &QLineEdit::textEdited, this, &FilterBar::offerCompletions);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
        m_search->cursorBackward(true, int(m_completer->completionPrefix().size()));
        m_search->insert(name + u' ');
    });
    connect(m_showsSelector, &QToolButton::toggled, this, [this](bool shows) {
        m_selector->setVisible(shows);
        // A filter must not work unseen.
        if (!shows)
            m_selector->clear();
        else if (m_selector->text().isEmpty())
            m_selector->setFocus();
    });
}

void FilterBar::offerCompletions()
{
    // Where a field can begin: at the start, after a bracket, or after AND, OR or NOT.
    static const QRegularExpression name(uR"((?:\A\s*|\(\s*|\s(?:and|or|not)\s+)([\p{L}_][\w.\[\]*@-]+)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption
                                             | QRegularExpression::UseUnicodePropertiesOption);
    const QString typed = name.match(m_search->text().left(m_search->cursorPosition())).captured(1);
    m_completer->setCompletionPrefix(typed);
    if (typed.isEmpty() || m_completer->completionCount() == 0)
        return m_completer->popup()->hide();
    m_completer->complete();
}

void FilterBar::checkEntries()
{
    const auto selector = Selector::parse(m_selector->text());
    const auto query = FieldQuery::parse(FieldQuery::isMeant(search()) ? m_search->text() : QString());
    if (selector)
        m_validSelector = selector->text();
    if (query)
        m_validSearch = search();
    style::say(m_problem, !query ? query.error().message : !selector ? selector.error().message : QString());
    if (!m_problem->text().isEmpty())
        m_hints->hide();
}

QString FilterBar::search() const
{
    return m_search->text().trimmed();
}

void FilterBar::setSearch(const QString& text)
{
    if (text != search())
        m_search->setText(text);
    m_pause.stop();
    emit changed();
}

void FilterBar::setFieldNames(const QStringList& names)
{
    static const QStringList always =
        u"dead.origin dead.reason dead.exception message.size message.error"_s.split(u' ');
    if (const QStringList all = names + always; all != m_fieldNames->stringList())
        m_fieldNames->setStringList(all);
}

void FilterBar::setHints(const QStringList& hints)
{
    style::say(m_hints, m_problem->text().isEmpty() ? hints.join(u' ') : QString());
}

void FilterBar::describe(MessageQuery& query) const
{
    const qint64 minutes = m_period->currentData().toInt();
    (FieldQuery::isMeant(m_validSearch) ? query.where : query.text) = m_validSearch;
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
    // One with a mistake must not leave that of another place in force.
    m_search->clear();
    m_selector->clear();
    m_search->setText(entries.search);
    m_selector->setText(entries.selector);
    m_showsSelector->setChecked(!entries.selector.isEmpty());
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
