#include "ui/pages/messages/findingpane.h"

#include "index/explanation.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace mqdesk {

namespace {

/// Reads as a line of text, and gives way where the window is narrow.
class PatternButton : public QPushButton
{
public:
    PatternButton()
    {
        setCheckable(true);
        setFlat(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        painter.drawControl(QStyle::CE_PushButton, option);
        const QRect area = rect().adjusted(4, 0, -4, 0);
        painter.setPen(toneColor(isChecked() ? Tone::Normal : Tone::Info, palette()));
        painter.drawText(area, Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, area.width()));
    }
};

} // namespace

FindingPane::FindingPane(Shell& shell)
    : m_shell(shell), m_headline(plainLabel()), m_explanation(plainLabel()), m_note(plainLabel({}, Tone::Success)),
      m_notice(plainLabel({}, Tone::Quiet)), m_help(new QPushButton),
      m_noLifetime(new QPushButton(tr("Resend Without a Lifetime…"))), m_always(new QPushButton(tr("Always Do This…")))
{
    constexpr size_t MostPatterns = 4;
    QFont strong = font();
    strong.setPointSizeF(strong.pointSizeF() * 1.15);
    strong.setBold(true);
    m_headline->setFont(strong);
    setObjectName(u"finding"_s);
    m_headline->setObjectName(u"causeHeadline"_s);
    m_explanation->setObjectName(u"causeExplanation"_s);
    m_note->setObjectName(u"causeNote"_s);
    m_notice->setObjectName(u"patternNotice"_s);
    m_help->setObjectName(u"causeLinkButton"_s);
    m_noLifetime->setObjectName(u"noLifetimeButton"_s);
    m_always->setObjectName(u"alwaysButton"_s);
    m_always->setToolTip(tr("Makes a rule for messages that die in this way."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    auto* links = new QVBoxLayout;
    links->addWidget(m_help);
    links->addWidget(m_noLifetime);
    links->addWidget(m_always);
    links->addStretch();
    auto* texts = new QVBoxLayout;
    for (QLabel* label : {m_headline, m_explanation, m_note})
        texts->addWidget(label);
    auto* head = new QHBoxLayout;
    head->addLayout(texts, 1);
    head->addSpacing(8);
    head->addLayout(links);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 2);
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(m_notice);
    for (size_t index = 0; index < MostPatterns; ++index) {
        const PatternRow row = m_rows.emplace_back(PatternRow{new PatternButton, new QPushButton});
        row.filter->setObjectName(u"pattern%1"_s.arg(index));
        row.repair->setObjectName(u"repairPattern%1"_s.arg(index));
        auto* line = new QHBoxLayout;
        line->addWidget(row.filter, 1);
        line->addWidget(row.repair);
        layout->addLayout(line);
        connect(row.filter, &QPushButton::clicked, this,
                [this, index](bool isOn) { emit filterChosen(isOn ? QString(m_patterns[index].query) : QString()); });
        connect(row.repair, &QPushButton::clicked, this,
                [this, index] { emit repairChosen(Pattern(m_patterns[index])); });
    }

    connect(m_noLifetime, &QPushButton::clicked, this, &FindingPane::resendWithoutLifetimeChosen);
    connect(m_always, &QPushButton::clicked, shell.actions().makeRule, &QAction::trigger);
    connect(m_help, &QPushButton::clicked, this, [this] {
        const CauseKey cause = m_cause.value();
        BrokerSession* session = m_shell.place().session;
        if (cause.reason == DeathReason::Undeliverable)
            m_shell.actions().chooseServerLogs->trigger();
        else if (cause.reason == DeathReason::Expired)
            m_shell.goTo(Place::of(session, cause.origin), Shell::Tab::Clients);
        else
            m_shell.goTo(Place::of(session, cause.origin), Shell::Tab::Properties, settingBehind(cause.reason));
    });
    showHint({});
}

void FindingPane::showHint(const QString& text)
{
    m_cause.reset();
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_headline, m_explanation, m_note, m_help, m_noLifetime, m_always})
        part->hide();
    clearPatterns(text);
}

void FindingPane::showCause(const Cause& cause, const QString& note, const QStringList& serverLogs)
{
    const CauseKey& key = cause.key;
    const Place& place = m_shell.place();
    const DestinationStatus* origin = place.isAdministered() ? place.session->find(key.origin) : nullptr;
    QString explanation = explainCause(cause, origin);
    QString link;
    if (key.reason == DeathReason::Undeliverable && key.exception.isEmpty()) {
        explanation += u' '
                       + (serverLogs.isEmpty() ? tr("The application server's log has the exceptions.")
                                               : tr("%1 settles none for these; the Exception tab has any candidates.")
                                                     .arg(QFileInfo(serverLogs.first()).fileName()));
        link = serverLogs.isEmpty() ? tr("Choose the Server Log…") : QString();
    } else if (!cause.location.isEmpty() || !cause.bean.isEmpty()) {
        explanation += u' ' + tr("(From the server's log.)");
    } else if (origin && key.reason == DeathReason::Expired) {
        link = tr("Show the Consumers");
    } else if (origin && !settingBehind(key.reason).isEmpty()) {
        link = tr("Edit the Limit of %1").arg(buttonText(oneLine(key.origin.name, 24)));
    }
    style::say(m_headline, causeHeadline(cause));
    style::say(m_explanation, explanation);
    style::say(m_note, note);
    m_help->setText(link);
    m_help->setVisible(!link.isEmpty());
    m_noLifetime->setVisible(key.reason == DeathReason::Expired && m_shell.actions().resend->isEnabled());
    m_always->setVisible(place.isDeadMessageQueue());
    if (std::exchange(m_cause, key) != key)
        clearPatterns(tr("Looking for patterns…"));
}

void FindingPane::clearPatterns(const QString& notice)
{
    m_patterns.clear();
    style::say(m_notice, notice);
    for (const PatternRow& row : m_rows) {
        row.filter->hide();
        row.repair->hide();
    }
}

void FindingPane::showPatterns(const Result<std::vector<Pattern>>& patterns)
{
    if (!patterns)
        return clearPatterns(patterns.error().message);
    m_patterns = *patterns;
    m_notice->hide();
    const bool mayChange = !m_shell.place().session || m_shell.place().session->mayChange();
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const Pattern pattern = index < m_patterns.size() ? m_patterns[index] : Pattern();
        const PatternRow& row = m_rows[index];
        row.filter->setAccessibleName(pattern.text);
        row.filter->setToolTip(plainToolTip(pattern.text + u'\n' + tr("Click to list only these.")));
        row.filter->setVisible(!pattern.text.isEmpty());
        row.repair->setText(tr("Repair %L1…").arg(pattern.count));
        row.repair->setVisible(!pattern.text.isEmpty() && mayChange && pattern.kind != Pattern::Kind::Size);
    }
    noteFilter(m_filter);
}

void FindingPane::noteFilter(const QString& query)
{
    m_filter = query;
    for (size_t index = 0; index < std::min(m_rows.size(), m_patterns.size()); ++index)
        m_rows[index].filter->setChecked(m_patterns[index].query == query);
}

} // namespace mqdesk
