#include "admin/flowfindings.h"
#include "ui/pages/admin/adminpages.h"
#include "ui/shell/stuckmessages.h"

#include <QElapsedTimer>

namespace mqdesk {

namespace {

class FlowBanner final : public Banner
{
public:
    explicit FlowBanner(Shell& shell) : m_shell(shell)
    {
        setObjectName(u"flowBanner"_s);
        connect(&shell, &Shell::changed, this, &FlowBanner::updateForShell);
    }

private:
    bool applies() const
    {
        return m_place.isAdministered() && m_place.session->isOnline() && m_place.status()
               && !m_place.isDeadMessageQueue();
    }

    void updateForShell()
    {
        if (std::exchange(m_place, m_shell.place()) != m_shell.place()) {
            disconnect(m_polling);
            if (m_place.session)
                m_polling = connect(m_place.session, &BrokerSession::polled, this, &FlowBanner::ask);
            m_isAsking = false;
            m_nextQuestion = {};
            ++m_generation;
            m_counter = std::make_shared<RedeliveryCounter>();
            say(Tone::Info, {});
            ask();
        } else if (!applies()) {
            say(Tone::Info, {});
        }
    }

    void ask()
    {
        if (!applies() || m_isAsking || !m_nextQuestion.hasExpired() || window()->isMinimized())
            return;
        m_isAsking = true;
        const DestinationKey& key = m_place.destination;
        std::vector<DestinationStatus> namesakes;
        if (const DestinationStatus* other = m_place.session->find(key.namesake()))
            namesakes.push_back(*other);
        QElapsedTimer running;
        running.start();
        m_place.session->control().run(
            this,
            [key, namesakes, counter = m_counter](AdminContext& context) -> Result<std::vector<FlowFinding>> {
                MQ_LET(admin, context.admin());
                MQ_LET(facts, FlowFacts::read(*admin, key, namesakes, *counter));
                return explainFlow(facts);
            },
            [this, running, generation = m_generation](const Result<std::vector<FlowFinding>>& findings) {
                if (generation != m_generation)
                    return;
                m_isAsking = false;
                m_nextQuestion.setRemainingTime(std::clamp<qint64>(10 * running.elapsed(), 1500, 30'000));
                // Whatever keeps the broker from answering has a banner of its own.
                present(findings && applies() ? *findings : std::vector<FlowFinding>());
            });
    }

    void present(std::vector<FlowFinding> findings)
    {
        // So has a pause.
        std::erase_if(findings, [](const FlowFinding& finding) { return finding.code == u"paused"; });
        if (findings.empty())
            return say(Tone::Info, {});
        const FlowFinding& first = findings.front();
        const QString text =
            oneLine(first.text, 600) + (findings.size() > 1 ? u'\n' + oneLine(findings[1].text, 600) : QString());
        const auto offer = [&](const QString& label, const Place& place, Shell::Tab tab, const QString& subject = {}) {
            say(first.isStuck ? Tone::Warning : Tone::Info, text, label,
                [=, this] { m_shell.goTo(place, tab, subject); });
        };
        using enum FlowFinding::Step;
        BrokerSession* session = m_place.session;
        switch (first.step) {
        case ShowClients:
            return offer(Tr::tr("Show Clients"), m_place, Shell::Tab::Clients);
        case ShowStates:
            return offer(Tr::tr("Show Them"), m_place, Shell::Tab::Messages, Shell::StatesSubject);
        case ShowDead:
            return offer(Tr::tr("Show Dead Messages"), Place::deadMessagesOf(session), Shell::Tab::Messages);
        case ShowTrace:
            return offer(Tr::tr("Show the Trace"), {Place::Kind::Trace, session}, Shell::Tab::Messages);
        case ShowNamesake:
            return offer(m_place.destination.isQueue() ? Tr::tr("Go to the Topic") : Tr::tr("Go to the Queue"),
                         Place::of(session, m_place.destination.namesake()), Shell::Tab::Current);
        case ShowSubscriptions:
            return offer(Tr::tr("Show Subscriptions"), Place::of(session), Shell::Tab::Subscriptions);
        case KillMessage:
            return say(Tone::Warning, text, session->mayAdminister() ? Tr::tr("Move to Dead Messages") : QString(),
                       [this, id = first.message.value()] { moveToDeadMessages(m_shell, m_place, {id}); });
        default:
            return offer({}, m_place, Shell::Tab::Current);
        }
    }

    Shell& m_shell;
    Place m_place;
    QMetaObject::Connection m_polling;
    QDeadlineTimer m_nextQuestion;
    std::shared_ptr<RedeliveryCounter> m_counter = std::make_shared<RedeliveryCounter>(); ///< For the worker's thread.
    int m_generation = 0;
    bool m_isAsking = false;
};

} // namespace

QWidget* newFlowBanner(Shell& shell)
{
    return new FlowBanner(shell);
}

} // namespace mqdesk
