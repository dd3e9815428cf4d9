#pragma once

#include "monitor/activityhistory.h"
#include "ui/shell/shell.h"

#include <QDeadlineTimer>

class QComboBox;

namespace mqdesk {

class ActivityChart;

/// The charts of the current broker or destination.
class ActivityPage : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityPage(Shell& shell);
    static bool appliesTo(const Place& place);
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeCharts();
    void draw();
    void askToExport(const QString& suffix, const QString& filter, const QByteArray& content);
    QByteArray picture();

    Shell& m_shell;
    QComboBox* m_range;
    QWidget* m_sheet;
    QLabel* m_caption;
    std::vector<ActivityChart*> m_charts;
    std::shared_ptr<const ActivityTable> m_table;
    Place m_drawnFor;
    bool m_wasFlat = false;
    QDeadlineTimer m_nextDrawing;
};

} // namespace mqdesk
