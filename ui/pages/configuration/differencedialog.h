#pragma once

#include "configuration/differencetext.h"
#include "ui/shell/shell.h"

#include <QDialog>

class QTableView;

namespace mqdesk {

class RowsModel;

/// Shows how a broker differs from a configuration, and applies that on request.
class DifferenceDialog : public QDialog
{
    Q_OBJECT

public:
    /// Runs in a worker before each comparison, so that an edit of the file shows.
    using Source = std::function<Result<Configuration>()>;
    enum class Start { Compare, ApplyIfHarmless };

    DifferenceDialog(Shell& shell, BrokerSession& target, const QString& sourceName, Source source, Start start);
    /// While changes are being made it stops them instead, so that their outcome is seen.
    void reject() override;

private:
    void buildLayout(const QString& introduction);
    void compare(const std::function<void()>& afterwards = {});
    void checkAndApply();
    void apply();
    void showBusy(const QString& text);
    void display(const Result<Differences>& differences, DifferenceStage stage);

    QPointer<BrokerSession> m_target;
    QString m_targetName;
    bool m_isReadOnly;
    Source m_source;
    Differences m_differences;
    std::optional<CancelFlag> m_applying;
    Banner* m_summary;
    Banner* m_losses;
    RowsModel* m_model;
    QTableView* m_table;
    QPushButton* m_apply = nullptr;
    QPushButton* m_again = nullptr;
    Worker m_worker;
};

} // namespace mqdesk
