#pragma once

#include "fields/patterns.h"
#include "index/causes.h"
#include "ui/shell/shell.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mqdesk {

/// Above the table: what happened to the messages of a cause, what sets them apart, and where that can be helped.
class FindingPane : public QWidget
{
    Q_OBJECT

public:
    explicit FindingPane(Shell& shell);

    void showHint(const QString& text);
    void showCause(const Cause& cause, const QString& note, const QStringList& serverLogs);
    /// For the cause on show.
    void showPatterns(const Result<std::vector<Pattern>>& patterns);
    /// Marks the pattern that is the filter.
    void noteFilter(const QString& query);

signals:
    /// Empty to take the filter off.
    void filterChosen(const QString& query);
    void repairChosen(const mqdesk::Pattern& pattern);
    void resendWithoutLifetimeChosen();

private:
    struct PatternRow
    {
        QPushButton* filter;
        QPushButton* repair;
    };

    void clearPatterns(const QString& notice = {});

    Shell& m_shell;
    std::optional<CauseKey> m_cause;
    std::vector<Pattern> m_patterns;
    QString m_filter;
    QLabel* m_headline;
    QLabel* m_explanation;
    QLabel* m_note;
    QLabel* m_notice;
    QPushButton* m_help;
    QPushButton* m_noLifetime;
    QPushButton* m_always;
    std::vector<PatternRow> m_rows;
};

} // namespace mqdesk
