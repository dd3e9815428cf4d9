#pragma once

#include "index/messageindex.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QCompleter;
class QDateTimeEdit;
class QLabel;
class QLineEdit;
class QStringListModel;
class QToolButton;

namespace mqdesk {

/// One box for words or a query, a time range, and on request a selector. A query or a selector with a mistake says
/// where, and the last good one stays on.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    /// All that the user has entered.
    struct Entries
    {
        QString search;
        QString selector;
        int period = 0;
        QDateTime from = QDate::currentDate().addDays(-1).startOfDay();
        QDateTime until = QDate::currentDate().addDays(1).startOfDay();
    };

    explicit FilterBar(QWidget* parent = nullptr);

    void describe(MessageQuery& query) const;
    /// Whether the listing can reflect what is typed: no pause in typing is awaited, and the selector is valid.
    bool isSettled() const;
    Entries entries() const;
    /// Without the signal `changed`.
    void setEntries(const Entries& entries);

    void focusSearch();
    QString search() const;
    /// Takes effect at once.
    void setSearch(const QString& text);
    /// For completion.
    void setFieldNames(const QStringList& names);
    /// Shown while there is no mistake.
    void setHints(const QStringList& hints);
    void setPause(std::chrono::milliseconds pause) { m_pause.setInterval(pause); }

signals:
    /// At each keystroke.
    void touched();
    /// After a pause in typing.
    void changed();

private:
    void checkEntries();
    void offerCompletions();

    QLineEdit* m_search;
    QLineEdit* m_selector;
    QComboBox* m_period;
    QWidget* m_range;
    QDateTimeEdit* m_from;
    QDateTimeEdit* m_until;
    QLabel* m_problem;
    QLabel* m_hints;
    QToolButton* m_showsSelector;
    QStringListModel* m_fieldNames;
    QCompleter* m_completer;
    QString m_validSearch;
    QString m_validSelector;
    QTimer m_pause;
};

} // namespace mqdesk
