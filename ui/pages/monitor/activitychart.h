#pragma once

#include "monitor/activityhistory.h"

#include <QChartView>

class QDateTimeAxis;
class QLineSeries;
class QValueAxis;

namespace mqdesk {

/// Some measures of an ActivityTable as lines, broken at gaps. The mouse or the arrow keys pick a time to read.
class ActivityChart : public QChartView
{
public:
    ActivityChart(const QString& name, std::vector<Measure> measures);

    /// Values are multiplied by `scale`.
    void display(const QString& title, const std::shared_ptr<const ActivityTable>& table, double scale);

protected:
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void applyPalette();
    void drawLines();
    QLineSeries* seriesAt(size_t index);
    void pick(std::optional<qsizetype> row);
    QString valuesAt(size_t row) const;
    double positionOf(double row) const;

    std::vector<Measure> m_measures;
    std::vector<Measure> m_drawn;
    std::shared_ptr<const ActivityTable> m_table = std::make_shared<const ActivityTable>();
    double m_scale = 1;
    QDateTimeAxis* m_times;
    QValueAxis* m_values;
    std::vector<QLineSeries*> m_series;
    std::optional<qsizetype> m_picked;
};

} // namespace mqdesk
