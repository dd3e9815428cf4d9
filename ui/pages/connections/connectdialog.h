#pragma once

#include "openmq/savedconnections.h"
#include "ui/shell/worker.h"

#include <QDialog>

namespace mqdesk {

class ConnectionForm;
class ConnectionTestView;

/// Edits a connection and tries it. It closes only on one that works, or that the user chooses to save untried.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    /// Stores what was entered, or says why not.
    using Save = std::function<Result<void>(const SavedConnection&)>;

    ConnectDialog(const SavedConnection& connection, Save save, QWidget* parent);
    ~ConnectDialog() override;
    void accept() override;

    /// A read-only connection for the administrator `admin`. An empty or bad address is left for the user to enter.
    static SavedConnection proposal(const QString& address);

signals:
    /// The connection works, and has been saved.
    void entered();
    /// It works for administration, but messages cannot be reached just now.
    void messagingFailed(const QString& cause);

private:
    enum class Then { Stay, Connect };
    void test(Then then);
    bool save(const Result<SavedConnection>& connection);
    void fitHeight();

    Save m_save;
    ConnectionForm* m_form;
    ConnectionTestView* m_view;
    Then m_then = Then::Stay;
    Worker m_tester;
    CancelFlag m_abort;
};

} // namespace mqdesk
