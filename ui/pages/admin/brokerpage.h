#pragma once

#include "ui/shell/shell.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

class QHBoxLayout;
class QVBoxLayout;

namespace mqdesk {

/// A page about the current broker. While it is visible, and only then, it reloads after each of the session's
/// polls. It says why its commands are disabled.
class BrokerPage : public QWidget
{
public:
    /// A request that changes the broker, with its words for the history and for the user.
    struct Change
    {
        QString action;
        QString subject;
        QString success;
        std::function<Result<void>(AdminClient&)> request;
    };

    /// Null where no broker is current.
    BrokerSession* session() const { return m_session; }
    void make(const Change& change);
    /// Makes the change once the user has agreed.
    void propose(const QString& question, const QString& consequence, const QString& verb, const Change& change);
    /// Leaves a gap before the buttons that are added next, which destroy or end something.
    void setNextCommandsApart();

protected:
    /// It is about the current broker, or about the current destination.
    explicit BrokerPage(Shell& shell, Place::Kind subject = Place::Kind::Broker);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    /// Clears the data of the previous broker.
    virtual void forget() = 0;
    /// Starts an `ask`, if there is reason to.
    virtual void reload() = 0;
    virtual void present() = 0;

    /// Runs `job` in the worker, and passes its result to `take`, unless it failed or the page now shows another
    /// broker.
    template <typename Job, typename Take>
    void ask(Worker& worker, Job job, const Take& take)
    {
        m_reloadTimer.start();
        worker.run(this, std::move(job), [this, take, generation = m_generation](const auto& answer) {
            if (generation != m_generation)
                return;
            if (answer)
                take(*answer);
            finishReload(answer ? QString() : answer.error().message);
        });
    }
    /// As soon as the reload that is under way has ended.
    void reloadSoon();

    /// An action with a button, if it has a label for one. It is enabled while the broker may be administered and
    /// `isPossible` says so.
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QString& buttonLabel,
                        const std::function<bool()>& isPossible, const std::function<void()>& run);
    void refresh();
    /// What the page shows is older than the broker's last failure to answer.
    bool isStale() const;

    Shell& shell() const { return m_shell; }
    QVBoxLayout* body() const { return m_body; }
    /// The first row of the body, with the commands' buttons at its end.
    QHBoxLayout* toolRow() const { return m_toolRow; }

private:
    void updateForShell();
    void reloadIfDue();
    void finishReload(const QString& problem);

    Shell& m_shell;
    QPointer<BrokerSession> m_session;
    Place::Kind m_subject;
    QString m_address;
    DestinationKey m_destination;
    QMetaObject::Connection m_polling;
    int m_generation = 0;
    QElapsedTimer m_reloadTimer; ///< Valid while a reload is under way.
    QDeadlineTimer m_nextReload;
    bool m_wantsReload = false;
    QString m_problem;
    Banner* m_banner;
    QVBoxLayout* m_body;
    QHBoxLayout* m_toolRow;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_commands;
};

} // namespace mqdesk
