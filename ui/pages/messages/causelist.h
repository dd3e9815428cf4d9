#pragma once

#include "index/causes.h"
#include "triage/notes.h"

#include <QListWidget>

namespace mqdesk {

/// Why the listed messages died, largest cause first, each with a small timeline. The first row stands for all.
class CauseList : public QListWidget
{
    Q_OBJECT

public:
    explicit CauseList(QWidget* parent = nullptr);

    /// A chosen cause that has no messages left is no longer chosen.
    void display(const std::vector<Cause>& causes, qint64 total);
    /// Adds the chosen causes that are missing, with a count of 0.
    std::vector<Cause> withChosen(std::vector<Cause> causes) const;
    void chooseAll();
    void chooseOnly(const QString& id);
    void setNotes(const QHash<QString, CauseNote>& notes);
    CauseNote noteOf(const QString& id) const { return m_notes.value(id); }
    /// Lists these alone, and chosen, until the next `display`.
    void choose(const std::vector<Cause>& causes);
    /// None means all.
    const QStringList& chosenIds() const { return m_chosen; }
    const std::vector<Cause>& causes() const { return m_causes; }
    /// Null unless exactly one is chosen, or there is only one.
    const Cause* chosenCause() const;

signals:
    void chosen();

private:
    void readSelection();

    std::vector<Cause> m_causes;
    qint64 m_total = -1;
    QStringList m_chosen;
    QHash<QString, CauseNote> m_notes;
    bool m_isRefreshing = false;
};

} // namespace mqdesk
