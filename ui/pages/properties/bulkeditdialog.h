#pragma once

#include "admin/bulkupdate.h"
#include "ui/shell/brokersession.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTableView;

namespace mqdesk {

class Banner;
class RowsModel;

/// Sets one property on a fixed list of destinations. It shows what each has now and what would become of it, and
/// afterwards which have failed.
class BulkEditDialog : public QDialog
{
    Q_OBJECT

public:
    BulkEditDialog(BrokerSession& session, std::vector<DestinationKey> keys, QWidget* parent);
    void accept() override;
    /// While the change is under way this stops it instead, so that the report is seen.
    void reject() override;

private:
    const PropertySpec& spec() const;
    void offerValues();
    void preview();
    void send(const Settings& changes);
    void showResult(const Result<BulkUpdateReport>& report);
    void setRunning(const std::optional<CancelFlag>& running);

    BrokerSession& m_session;
    std::vector<DestinationKey> m_keys;
    QStringList m_warnings;
    std::optional<CancelFlag> m_running;
    QComboBox* m_property;
    QComboBox* m_value;
    QLabel* m_verdict;
    Banner* m_outcome;
    RowsModel* m_rows;
    QTableView* m_table;
    QPushButton* m_apply;
};

} // namespace mqdesk
