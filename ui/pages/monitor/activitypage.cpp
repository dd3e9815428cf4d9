#include "ui/pages/monitor/activitypage.h"

#include "base/privatefile.h"
#include "index/explanation.h"
#include "ui/pages/monitor/activitychart.h"
#include "ui/pages/monitor/brokerwatch.h"
#include "ui/widgets/filedialogs.h"

#include <QBuffer>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace mqdesk {

namespace {

/// Whether each measure has one value throughout.
bool isFlat(const ActivityTable& table)
{
    ActivityTable::Row seen;
    for (const ActivityTable::Row& row : table.rows) {
        for (size_t index = 0; index < MeasureCount; ++index) {
            if (row[index] && std::exchange(seen[index], row[index]).value_or(*row[index]) != *row[index])
                return false;
        }
    }
    return true;
}

/// Gives a young history the room of the quarters in which nothing was watched yet.
void dropEmptyQuarters(ActivityTable& table)
{
    const qsizetype quarter = std::ssize(table.rows) / 4;
    const auto first = std::ranges::find_if(table.rows, [](const auto& row) { return row[0].has_value(); });
    const qsizetype dropped = std::min<qsizetype>((first - table.rows.begin()) / quarter, 3) * quarter;
    table.rows.erase(table.rows.begin(), table.rows.begin() + dropped);
    table.from += dropped * table.stepMs;
}

} // namespace

ActivityPage::ActivityPage(Shell& shell)
    : m_shell(shell), m_range(new QComboBox), m_sheet(new QWidget), m_caption(plainLabel())
{
    setObjectName(u"activity"_s);
    m_caption->setParent(m_sheet); // Its layout comes with the charts, which may never be made.
    for (const ActivityRange& range : ActivityRanges) {
        m_range->addItem(range.minutes < 60 ? tr("%Ln minute(s)", nullptr, range.minutes)
                                            : tr("%Ln hour(s)", nullptr, range.minutes / 60));
    }
    m_range->setObjectName(u"activityRange"_s);
    m_range->setAccessibleName(tr("Time range"));
    auto* rangeLabel = new QLabel(tr("Time ran&ge:"));
    rangeLabel->setBuddy(m_range);
    connect(m_range, &QComboBox::currentIndexChanged, this, [this] {
        m_drawnFor = {};
        refresh();
    });

    QMenu* menu = shell.actions().viewMenu;
    QAction* csv = Actions::add(menu, "exportActivityCsv", tr("Export Activity as &CSV…"));
    QAction* png = Actions::add(menu, "exportActivityPng", tr("Export Activity as PNG…"));
    const auto onExport = [this](QAction* action, const auto& save) {
        connect(&m_shell, &Shell::changed, action, [this, action] { action->setEnabled(appliesTo(m_shell.place())); });
        connect(action, &QAction::triggered, this, [this, save] {
            m_shell.goTo(Place(m_shell.place()), Shell::Tab::Activity);
            if (m_table)
                save();
        });
    };
    onExport(csv, [this] { askToExport(u"csv"_s, tr("CSV (*.csv)"), m_table->csv()); });
    onExport(png, [this] { askToExport(u"png"_s, tr("PNG (*.png)"), picture()); });
    auto* exporter = new QPushButton(tr("Export"));
    exporter->setObjectName(u"exportActivity"_s);
    exporter->setMenu(new QMenu(exporter));
    exporter->menu()->addActions({csv, png});
    m_sheet->addActions({csv, png});
    m_sheet->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* head = new QHBoxLayout;
    head->addWidget(rangeLabel);
    head->addWidget(m_range);
    head->addSpacing(8);
    head->addWidget(
        plainLabel(tr("Recorded while this window is connected. Point at a chart to read it."), Tone::Quiet), 1);
    head->addWidget(exporter);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addWidget(m_sheet, 1);
}

bool ActivityPage::appliesTo(const Place& place)
{
    return place.isAdministered() && (place.isBroker() || place.isDestination());
}

void ActivityPage::makeCharts()
{
    m_charts = {new ActivityChart(u"depthChart"_s, {Measure::Depth, Measure::Limit}),
                new ActivityChart(u"rateChart"_s, {Measure::In, Measure::Out, Measure::Dropped}),
                new ActivityChart(u"deathChart"_s, {Measure::Expired, Measure::Evicted, Measure::LowPriority,
                                                    Measure::Undeliverable, Measure::Failed, Measure::Unread}),
                new ActivityChart(u"consumerChart"_s, {Measure::Consumers})};
    auto* grid = new QGridLayout(m_sheet);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_caption, 0, 0, 1, 2);
    m_caption->hide();
    for (int index = 0; index < int(m_charts.size()); ++index) {
        m_charts[index]->setContextMenuPolicy(Qt::NoContextMenu);
        grid->addWidget(m_charts[index], 1 + index / 2, index % 2);
        grid->setRowStretch(1 + index / 2, 1);
        grid->setColumnStretch(index % 2, 1);
    }
}

void ActivityPage::showEvent(QShowEvent* /*event*/)
{
    // Charts are dear to make, and many sessions never show them.
    if (m_charts.empty())
        makeCharts();
    m_drawnFor = {};
    refresh();
}

void ActivityPage::refresh()
{
    const Place& place = m_shell.place();
    if (!isVisible() || window()->isMinimized() || m_charts.empty() || !appliesTo(place))
        return;
    BrokerWatch* watch = BrokerWatch::of(place.session);
    const ActivityRange range = ActivityRanges[m_range->currentIndex()];
    const DestinationKey subject = place.isBroker() ? ActivityHistory::broker() : place.destination;
    // Up to the last reading, so that the time since then does not show as a gap.
    const EpochMs seen = place.session->isOnline() ? watch->monitor().lastReading() : 0;
    ActivityTable table = watch->monitor().history().table(subject, seen != 0 ? seen : SystemClock().now(),
                                                           range.minutes * 60'000LL, range.stepSeconds * 1000LL);
    dropEmptyQuarters(table);
    // Flat lines look the same a second later, and drawing them is most of what an idle window would do.
    const bool flat = isFlat(table);
    const bool looksSame = m_table && m_table->rows.back() == table.rows.back()
                           && ((flat && m_wasFlat) || m_table->until() == table.until());
    if (place == m_drawnFor && looksSame && !m_nextDrawing.hasExpired())
        return;
    m_nextDrawing.setRemainingTime(std::chrono::seconds(20));
    m_wasFlat = flat;
    m_drawnFor = place;
    m_table = std::make_shared<const ActivityTable>(std::move(table));
    draw();
}

void ActivityPage::draw()
{
    const bool isLong = m_table->stepMs >= 15'000;
    const std::optional<double> limit = m_table->rows.back()[size_t(Measure::Limit)];
    m_charts[0]->display(limit && !m_table->isNearLimit() ? fillIn(tr("Messages held, of at most %L1"), qint64(*limit))
                                                          : tr("Messages held"),
                         m_table, 1);
    m_charts[1]->display(isLong ? tr("Messages per minute") : tr("Messages per second"), m_table, isLong ? 60 : 1);
    m_charts[2]->display(isLong ? tr("Dead messages per minute, by reason") : tr("Dead messages per second, by reason"),
                         m_table, isLong ? 60 : 1);
    m_charts[3]->display(tr("Consumers"), m_table, 1);
}

QByteArray ActivityPage::picture()
{
    // A picture that is passed on has to say what it shows.
    const Place& place = m_shell.place();
    m_caption->setText(u"%1 · %2"_s.arg(place.isBroker() ? place.session->name()
                                                         : place.session->name() + u" · "_s + place.destination.name,
                                        fullTime(m_table->until())));
    m_caption->show();
    m_sheet->layout()->activate();
    for (ActivityChart* chart : m_charts)
        QCoreApplication::sendPostedEvents(chart->chart(), QEvent::LayoutRequest);
    QBuffer buffer;
    m_sheet->grab().save(&buffer, "PNG");
    m_caption->hide();
    return buffer.data();
}

void ActivityPage::askToExport(const QString& suffix, const QString& filter, const QByteArray& content)
{
    QFileDialog* dialog = askToSave(window(), tr("Export Activity"), u"activity."_s + suffix, {filter});
    connect(dialog, &QFileDialog::fileSelected, this, [this, content](const QString& path) {
        m_shell.local().run(
            this, [path, content](AdminContext&) { return writePrivateFile(path, content); },
            [this, path](const Result<void>& outcome) {
                m_shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                       outcome ? tr("Saved %1.").arg(path) : outcome.error().message);
            });
    });
}

} // namespace mqdesk
