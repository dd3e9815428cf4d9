#pragma once

#include "admin/bulkupdate.h"
#include "ui/shell/shell.h"

#include <QDialog>

class QPushButton;
class QTableView;

namespace mqdesk {

class Banner;
class OtherDestinationBox;
class PropertyForm;
class RowsModel;

/// Edits the properties of a fixed list of destinations, or copies those of another to them. It shows what would
/// become of each, and afterwards which have failed.
class BulkEditDialog : public QDialog
{
    Q_OBJECT

public:
    BulkEditDialog(Shell& shell, BrokerSession& session, std::vector<DestinationKey> keys, QWidget* parent);
    void copyFrom(const Place& source);
    void accept() override;
    /// While the change is under way this stops it instead, so that the report is seen.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void readCurrent();
    void preview();
    void send(const Settings& changes);
    void showResult(const Result<BulkUpdateReport>& report);
    void setRunning(const std::optional<CancelFlag>& running);

    BrokerSession& m_session;
    std::vector<DestinationKey> m_keys;
    QStringList m_warnings;
    std::optional<CancelFlag> m_running;
    OtherDestinationBox* m_source;
    PropertyForm* m_form;
    Banner* m_outcome;
    RowsModel* m_rows;
    QTableView* m_table;
    QPushButton* m_apply;
};

} // namespace mqdesk
