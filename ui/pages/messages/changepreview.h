#pragma once

#include "triage/sendfacts.h"
#include "ui/shell/worker.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace mqdesk {

class DifferenceView;

/// What an edit or a repair does to any one of a job's messages.
class ChangePreview : public QWidget
{
    Q_OBJECT

public:
    ChangePreview();
    /// `worker` can read the request's source.
    void preview(Worker& worker, const SendRequest& request, const QList<MessageId>& ids, const RepairPreview& repair);
    /// Those that change first, and those that cannot be edited last.
    static QList<MessageId> inOrder(const Summaries& messages, const RepairPreview& repair);

private:
    void showMessage();

    QPointer<Worker> m_worker;
    SendRequest m_request;
    QList<MessageId> m_ids;
    int m_generation = 0;
    QLabel* m_summary;
    QSpinBox* m_number;
    DifferenceView* m_difference;
};

} // namespace mqdesk
