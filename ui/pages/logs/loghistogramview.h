#pragma once

#include "log/loghistogram.h"
#include "ui/pages/logs/logcolumns.h"

#include <QWidget>

namespace mqdesk {

/// Records over time, with the dead-message events among them. A click or a drag chooses a time range.
class LogHistogramView : public QWidget
{
    Q_OBJECT

public:
    explicit LogHistogramView(QWidget* parent = nullptr);
    void display(const LogHistogram& histogram, LogTimeStyle style, int writtenOffset);
    QString timeText(EpochMs time) const;

signals:
    /// `until` is inclusive.
    void rangeChosen(mqdesk::EpochMs from, mqdesk::EpochMs until);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int barCount() const { return int(m_histogram.bars().size()); }
    double barWidth() const;
    int barAt(const QMouseEvent* event) const;
    void pointAt(int bar);
    QString barText(int bar) const;
    void choose();

    LogHistogram m_histogram;
    LogTimeStyle m_style = LogTimeStyle::Local;
    int m_writtenOffset = 0;
    int m_pointed = -1;
    int m_pressed = -1;
};

} // namespace mqdesk
