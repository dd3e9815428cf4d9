#pragma once

#include "ui/shell/shell.h"

class QMenu;
class QStackedWidget;
class QTableView;

namespace mqdesk {

class EmptyState;
class LogDetail;
class LogFilterBar;
class LogHistogramView;
class LogReadingBar;
class PagedLogModel;
struct LogRow;

/// Follows the log of the current broker, or an opened one, while it is on show.
class LogView : public QWidget
{
    Q_OBJECT

public:
    explicit LogView(Shell& shell);
    void search(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildLayout();
    void connectParts();
    void updateForShell();
    void reopen();
    void applyFilter();
    void takeStatus();
    void updateBanner();
    void updateEmptyState();
    void updateCurrent();
    void chooseRange(EpochMs from, EpochMs until);
    void turnLoggingOn();
    void showMessage();
    void copyRows();
    const LogRow* currentRow() const;

    Shell& m_shell;
    Place m_place;
    QString m_path;
    bool m_followsEnd = true;
    qint64 m_marked = -1; ///< The record that stays selected when the filter changes.
    int m_numbering = 0;
    QMenu* m_menu;
    QAction* m_showMessage;
    QAction* m_showRecords;
    QAction* m_showAllTimes;
    PagedLogModel* m_model;
    Banner* m_banner;
    LogFilterBar* m_filters;
    LogHistogramView* m_histogram;
    QStackedWidget* m_stack;
    QTableView* m_table;
    EmptyState* m_empty;
    LogDetail* m_detail;
    LogReadingBar* m_reading;
};

} // namespace mqdesk
