#pragma once

#include "log/logfollower.h"
#include "ui/window/desk.h"

class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace mqdesk {

class EmptyState;
class LogModel;

/// Follows the log of the current broker while it is on show.
class LogView : public QWidget
{
    Q_OBJECT

public:
    explicit LogView(Desk& desk);
    void search(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildLayout();
    void follow();
    void read();
    void take(const LogFollower::Batch& batch);
    void offerDestination(const QString& uid);
    void applyFilter();
    void updateState();
    void turnLoggingOn();
    void showMessage();
    const LogRecord* currentRecord() const;

    Desk& m_desk;
    Place m_place;
    QString m_path;
    QString m_problem;
    bool m_skippedStart = false;
    bool m_isReading = false;
    std::shared_ptr<LogFollower> m_follower;
    Worker m_worker;
    QTimer m_poll;
    LogModel* m_model;
    Banner* m_banner;
    QComboBox* m_events;
    QComboBox* m_destinations;
    QLineEdit* m_text;
    QStackedWidget* m_stack;
    QTableView* m_table;
    EmptyState* m_empty;
    QLabel* m_detail;
    QLabel* m_count;
    QPushButton* m_showMessage;
};

} // namespace mqdesk
