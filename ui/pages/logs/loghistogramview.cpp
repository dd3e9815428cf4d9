#include "ui/pages/logs/loghistogramview.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QDateTime>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace mqdesk {

LogHistogramView::LogHistogramView(QWidget* parent) : QWidget(parent)
{
    setObjectName(u"logHistogram"_s);
    setAccessibleName(tr("Records over time"));
    setToolTip(tr("Click a bar, or drag over several, to see only that time. Dead-message events are red."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(4 * fontMetrics().height());
}

void LogHistogramView::display(const LogHistogram& histogram, LogTimeStyle style, int writtenOffset)
{
    m_histogram = histogram;
    m_style = style;
    m_writtenOffset = writtenOffset;
    m_pressed = std::min(m_pressed, barCount() - 1);
    pointAt(m_pointed < barCount() ? m_pointed : -1);
}

QString LogHistogramView::timeText(EpochMs time) const
{
    return shownLogTime(time, m_writtenOffset, m_style).toString(u"yyyy-MM-dd HH:mm:ss");
}

QString LogHistogramView::barText(int bar) const
{
    const LogHistogram::Bar& counts = m_histogram.bars()[bar];
    return QStringList{timeText(m_histogram.startOf(bar)), tr("%Ln record(s)", nullptr, counts.records),
                       tr("%Ln dead-message event(s)", nullptr, counts.deadEvents)}
        .join(u" · ");
}

double LogHistogramView::barWidth() const
{
    return double(width()) / std::max(barCount(), 1);
}

int LogHistogramView::barAt(const QMouseEvent* event) const
{
    return std::min(std::max(0, int(event->position().x() / barWidth())), barCount() - 1);
}

void LogHistogramView::paintEvent(QPaintEvent* /*event*/)
{
    if (barCount() == 0)
        return;
    QPainter painter(this);
    const int floor = height() - fontMetrics().height() - 2;
    const int most = std::max(1, std::ranges::max(m_histogram.bars(), {}, &LogHistogram::Bar::records).records);
    QColor shade = palette().color(QPalette::Highlight);
    shade.setAlpha(50);
    if (m_pointed >= 0) {
        const int other = m_pressed < 0 ? m_pointed : m_pressed;
        painter.fillRect(
            QRectF(std::min(m_pointed, other) * barWidth(), 0, (std::abs(m_pointed - other) + 1) * barWidth(), floor),
            shade);
    }
    shade.setAlpha(170);
    const double thickness = std::clamp(barWidth() - 1, 1.0, 48.0);
    for (int bar = 0; bar < barCount(); ++bar) {
        const auto fill = [&](int count, const QColor& color) {
            // One death among a million records must still show.
            const double size = count == 0 ? 0 : std::max(2.0, double(floor - 2) * count / most);
            painter.fillRect(QRectF((bar + 0.5) * barWidth() - thickness / 2, floor - size, thickness, size), color);
        };
        fill(m_histogram.bars()[bar].records, shade);
        fill(m_histogram.bars()[bar].deadEvents, toneColor(Tone::Error, palette()));
    }
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawLine(0, floor, width(), floor);
    painter.setPen(toneColor(m_pointed < 0 ? Tone::Quiet : Tone::Normal, palette()));
    if (m_pointed >= 0) {
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, barText(m_pointed));
    } else {
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, timeText(m_histogram.startOf(0)));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, timeText(m_histogram.startOf(barCount())));
    }
}

void LogHistogramView::pointAt(int bar)
{
    m_pointed = bar;
    setAccessibleDescription(bar < 0 ? QString() : barText(bar));
    update();
}

void LogHistogramView::choose()
{
    const int other = m_pressed < 0 ? m_pointed : m_pressed;
    m_pressed = -1;
    if (m_pointed >= 0)
        emit rangeChosen(m_histogram.startOf(std::min(m_pointed, other)),
                         m_histogram.startOf(std::max(m_pointed, other) + 1) - 1);
}

void LogHistogramView::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->button() == Qt::LeftButton ? barAt(event) : -1;
    pointAt(barAt(event));
}

void LogHistogramView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(barAt(event));
}

void LogHistogramView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_pressed >= 0)
        choose();
}

void LogHistogramView::leaveEvent(QEvent* /*event*/)
{
    pointAt(-1);
}

void LogHistogramView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        pointAt(std::min(std::max(0, m_pointed + (event->key() == Qt::Key_Left ? -1 : 1)), barCount() - 1));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choose();
    else
        QWidget::keyPressEvent(event);
}

} // namespace mqdesk
