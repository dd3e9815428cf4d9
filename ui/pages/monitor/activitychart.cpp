#include "ui/pages/monitor/activitychart.h"

#include "index/explanation.h"
#include "ui/widgets/widgets.h"

#include <QDateTimeAxis>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace mqdesk {

namespace {

QPen measurePen(Measure measure, const QPalette& palette)
{
    // Lines of one chart differ in their dashes too, for those who cannot tell the colours apart.
    static constexpr std::array<std::pair<Tone, Qt::PenStyle>, MeasureCount> looks{{
        {Tone::Info, Qt::SolidLine},
        {Tone::Error, Qt::DashLine},
        {Tone::Success, Qt::SolidLine},
        {Tone::Info, Qt::SolidLine},
        {Tone::Success, Qt::DashLine},
        {Tone::Error, Qt::DotLine},
        {Tone::Info, Qt::SolidLine},
        {Tone::Warning, Qt::DashLine},
        {Tone::Success, Qt::DashDotLine},
        {Tone::Error, Qt::DotLine},
        {Tone::Normal, Qt::DashDotDotLine},
        {Tone::Quiet, Qt::DotLine},
    }};
    const auto [tone, style] = looks[size_t(measure)];
    return {toneColor(tone, palette), 2, style, Qt::FlatCap, Qt::RoundJoin};
}

/// A whole number of 1, 2 or 5 times a power of ten, of which five cover `highest`.
double chartTickStep(double highest)
{
    const double least = std::max(highest / 5, 1.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

ActivityChart::ActivityChart(const QString& name, std::vector<Measure> measures)
    : m_measures(std::move(measures)), m_times(new QDateTimeAxis), m_values(new QValueAxis)
{
    setObjectName(name);
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 170);
    QChart* drawing = chart();
    drawing->layout()->setContentsMargins(0, 0, 0, 0);
    drawing->setMargins({4, 4, 12, 0});
    drawing->setBackgroundRoundness(4);
    drawing->setLocalizeNumbers(true);
    drawing->setLocale(QLocale());
    drawing->legend()->setAlignment(Qt::AlignBottom);
    drawing->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    drawing->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    drawing->addAxis(m_times, Qt::AlignBottom);
    drawing->addAxis(m_values, Qt::AlignLeft);
    m_values->setLabelFormat(u"%.0f"_s);
    applyPalette();
}

void ActivityChart::applyPalette()
{
    QFont bold = font();
    bold.setBold(true);
    QColor grid = palette().color(QPalette::Text);
    grid.setAlpha(36);
    setBackgroundBrush(palette().window());
    chart()->setBackgroundBrush(palette().base());
    chart()->setBackgroundPen(grid);
    chart()->setTitleFont(bold);
    chart()->setTitleBrush(palette().text());
    chart()->legend()->setFont(font());
    chart()->legend()->setLabelColor(palette().color(QPalette::Text));
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsFont(font());
        axis->setLabelsColor(toneColor(Tone::Quiet, palette()));
        axis->setGridLineColor(grid);
        axis->setLinePenColor(grid);
        axis->setTruncateLabels(false);
    }
}

void ActivityChart::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        drawLines();
    }
}

void ActivityChart::display(const QString& title, const std::shared_ptr<const ActivityTable>& table, double scale)
{
    m_table = table;
    m_scale = scale;
    chart()->setTitle(title);
    setAccessibleName(title);
    drawLines();
    pick(m_picked);
}

QLineSeries* ActivityChart::seriesAt(size_t index)
{
    if (index == m_series.size()) {
        m_series.push_back(new QLineSeries);
        chart()->addSeries(m_series.back());
        m_series.back()->attachAxis(m_times);
        m_series.back()->attachAxis(m_values);
    }
    return m_series[index];
}

void ActivityChart::drawLines()
{
    const std::vector<ActivityTable::Row>& rows = m_table->rows;
    size_t used = 0;
    double highest = 0;
    m_drawn.clear();
    for (const Measure measure : m_measures) {
        const auto valueIn = [&](size_t row) { return row < rows.size() ? rows[row][size_t(measure)] : std::nullopt; };
        // A line along zero for each way of not dying would only hide the others.
        if (measure >= Measure::Dropped
            && std::ranges::none_of(rows, [&](const ActivityTable::Row& row) { return row[size_t(measure)] > 0; }))
            continue;
        if (measure == Measure::Limit && !m_table->isNearLimit())
            continue;
        const size_t first = used;
        QList<QPointF> points;
        for (size_t row = 0; row < rows.size(); ++row) {
            const auto value = valueIn(row);
            if (!value)
                continue;
            highest = std::max(highest, *value * m_scale);
            if (points.isEmpty())
                points.append({double(m_table->timeOf(row) - m_table->stepMs), *value * m_scale});
            if (valueIn(row - 1) != value || valueIn(row + 1) != value)
                points.append({double(m_table->timeOf(row)), *value * m_scale});
            if (valueIn(row + 1))
                continue;
            // A series cannot have a hole, so each unbroken run gets its own.
            QLineSeries* series = seriesAt(used);
            series->setName(measureLabel(measure));
            series->setPen(measurePen(measure, palette()));
            series->replace(std::exchange(points, {}));
            series->show();
            chart()->legend()->markers(series).constFirst()->setVisible(used++ == first);
        }
        if (used > first)
            m_drawn.push_back(measure);
    }
    for (; m_series.size() > std::max<size_t>(used, 1); m_series.pop_back())
        delete m_series.back();
    // An axis without a series draws nothing.
    if (used == 0)
        seriesAt(0)->hide();

    const double step = chartTickStep(highest);
    const double ticks = std::floor(highest / step) + 1;
    m_values->setRange(0, ticks * step);
    m_values->setTickCount(int(ticks) + 1);
    const EpochMs until = m_table->until();
    m_times->setFormat(until - m_table->from < 3'600'000 ? u"HH:mm:ss"_s : u"HH:mm"_s);
    m_times->setRange(QDateTime::fromMSecsSinceEpoch(m_table->from), QDateTime::fromMSecsSinceEpoch(until));
}

QString ActivityChart::valuesAt(size_t row) const
{
    QStringList lines{shortTime(m_table->timeOf(row))};
    for (const Measure measure : m_drawn) {
        if (const auto value = m_table->rows[row][size_t(measure)]) {
            const double shown = std::round(*value * m_scale * 100) / 100;
            lines += Tr::tr("%1: %2").arg(measureLabel(measure), QLocale().toString(shown, 'g', 12));
        }
    }
    if (lines.size() == 1)
        lines += m_table->rows[row][size_t(Measure::Depth)] ? Tr::tr("None counted") : Tr::tr("Not watched");
    return lines.join(u'\n');
}

void ActivityChart::pick(std::optional<qsizetype> row)
{
    const qsizetype last = std::ssize(m_table->rows) - 1;
    if (last < 0)
        return;
    m_picked = row ? std::optional(std::clamp<qsizetype>(*row, 0, last)) : std::nullopt;
    setAccessibleDescription(valuesAt(m_picked.value_or(last)));
    viewport()->update();
}

double ActivityChart::positionOf(double row) const
{
    const QRectF plot = chart()->plotArea();
    return plot.left() + plot.width() * row / double(m_table->rows.size());
}

void ActivityChart::mouseMoveEvent(QMouseEvent* event)
{
    const QRectF plot = chart()->plotArea();
    const QPointF at = mapToScene(event->pos());
    const double row = (at.x() - plot.left()) / plot.width() * double(m_table->rows.size());
    pick(plot.contains(at) ? std::optional(qsizetype(std::lround(row)) - 1) : std::nullopt);
}

void ActivityChart::leaveEvent(QEvent* /*event*/)
{
    pick({});
}

void ActivityChart::focusOutEvent(QFocusEvent* event)
{
    QChartView::focusOutEvent(event);
    pick({});
}

void ActivityChart::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return event->ignore();
    pick(m_picked.value_or(std::ssize(m_table->rows)) + (event->key() == Qt::Key_Left ? -1 : 1));
}

void ActivityChart::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const QRectF plot = chart()->plotArea();
    const std::vector<ActivityTable::Row>& rows = m_table->rows;
    const auto isGap = [](const ActivityTable::Row& row) { return !row[size_t(Measure::Depth)]; };
    QColor shade = palette().color(QPalette::Text);
    shade.setAlpha(14);
    painter->setFont(font());
    painter->setPen(toneColor(Tone::Quiet, palette()));
    for (auto from = std::ranges::find_if(rows, isGap); from != rows.end();) {
        const auto until = std::find_if_not(from, rows.end(), isGap);
        const QRectF gap(QPointF(positionOf(double(from - rows.begin())), plot.top()),
                         QPointF(positionOf(double(until - rows.begin())), plot.bottom()));
        painter->fillRect(gap, shade);
        if (const QString words = Tr::tr("Not watched"); gap.width() > fontMetrics().horizontalAdvance(words) + 16)
            painter->drawText(gap, Qt::AlignCenter, words);
        from = std::find_if(until, rows.end(), isGap);
    }
    if (!m_picked)
        return;
    const double x = positionOf(double(*m_picked + 1));
    painter->drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
    const QString text = valuesAt(*m_picked);
    QRectF box = painter->boundingRect(plot, Qt::AlignLeft, text).adjusted(-6, -4, 6, 4);
    box.moveTopLeft({x > plot.center().x() ? x - box.width() - 8 : x + 8, plot.top() + 4});
    painter->setBrush(palette().base());
    painter->drawRoundedRect(box, 3, 3);
    painter->setPen(palette().color(QPalette::Text));
    painter->drawText(box.adjusted(6, 4, 0, 0), Qt::AlignLeft, text);
}

} // namespace mqdesk
