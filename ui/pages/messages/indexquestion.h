#pragma once

#include "ui/shell/worker.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace mqdesk {

/// A question about a whole list, which is asked anew as the list changes, but keeps a broker busy for at most a tenth
/// of the time.
class IndexQuestion
{
public:
    ~IndexQuestion() { cancel(); }

    /// Another `subject` is asked about at once, and another `state` of the same one when it is due. `job` takes the
    /// context and a CancelFlag.
    template <typename Job, typename Done>
    void ask(Worker& worker, QObject* receiver, const QString& subject, const QString& state, const Job& job,
             const Done& done)
    {
        if (subject == m_subject && (state == m_state || !m_due.hasExpired()))
            return;
        cancel();
        m_subject = subject;
        m_state = state;
        m_due = QDeadlineTimer::Forever;
        QElapsedTimer running;
        running.start();
        worker.run(
            receiver, [job, flag = m_cancel](AdminContext& context) { return job(context, flag); },
            [this, done, running, flag = m_cancel](const auto& answer) {
                if (flag.isCancelled())
                    return;
                m_due.setRemainingTime(10 * running.elapsed());
                done(answer);
            });
    }

    void cancel()
    {
        std::exchange(m_cancel, {}).cancel();
        m_subject.clear();
    }

private:
    CancelFlag m_cancel;
    QString m_subject;
    QString m_state;
    QDeadlineTimer m_due;
};

} // namespace mqdesk
