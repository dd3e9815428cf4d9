#pragma once

#include "index/messagerows.h"
#include "triage/sendcheck.h"
#include "ui/pages/messages/repaireditor.h"
#include "ui/shell/shell.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QDialogButtonBox;
class QSpinBox;

namespace mqdesk {

/// Why messages cannot be changed on a read-only connection, and the way out.
QString readOnlyReason(const BrokerSession& session);

class ChangePreview;
class CommandLine;
class DestinationBox;

/// The check before sending: where the messages would go, what is held back and why. Accepting it starts the job.
class SendDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Target { Origin, Chosen };

    /// `rows` stand for the request's messages, which only workers spell out.
    SendDialog(Shell& shell, BrokerSession& session, SendRequest request, ChosenRows rows, Target target);
    /// Beside Accepted and Rejected.
    static constexpr int Skipped = QDialog::Accepted + 1;
    /// For one of several dialogs in a row, one for each member of a cluster.
    void setMember(size_t index, size_t count);
    /// Adds the editor of a repair. `subjectFlags` pick the messages for mqdesk-cmd; without them no command is shown.
    void offerRepair(const RepairEditor::Start& start, const QStringList& fieldNames, const QString& subjectFlags);
    /// What narrowed the list, for a rule that would do the same.
    void noteFilter(const QString& filter) { m_filter = filter; }
    ~SendDialog() override { m_cancel.cancel(); }

    void accept() override;

private:
    struct Verdict;

    void buildLayout();
    void useSession(BrokerSession* session);
    void check();
    /// With the facts at hand, after a change of the terms.
    void reassess();
    void showAssessment();
    void showCommand();
    void tryOne();
    Notices::FollowUp followUp() const;
    void showWaiting(const QString& text, Tone tone);

    Shell& m_shell;
    QPointer<BrokerSession> m_session;
    SendRequest m_request;
    bool m_offersOrigin;
    ChosenRows m_rows;
    std::shared_ptr<const Verdict> m_verdict;
    bool m_wasFixed = false;
    int m_generation = 0;
    CancelFlag m_cancel;
    QTimer m_typingPause;
    QString m_subjectFlags;
    QString m_filter;
    RepairEditor* m_repair = nullptr;
    ChangePreview* m_preview = nullptr;
    CommandLine* m_command = nullptr;
    QPushButton* m_tryOne = nullptr;
    DestinationBox* m_target;
    QComboBox* m_lifetime;
    QSpinBox* m_rate;
    QLabel* m_plan;
    Banner* m_fullQueue;
    Banner* m_warning;
    std::map<Hazard, Banner*> m_hazards;
    QDialogButtonBox* m_buttons = nullptr;
    QPushButton* m_send = nullptr;
};

} // namespace mqdesk
