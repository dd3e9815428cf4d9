#include "admin/flowfindings.h"

#include "base/bytes.h"
#include "index/explanation.h"
#include "message/selector.h"
#include "message/selectornode.h"

namespace mqdesk {

namespace {

QString clientList(QStringList names)
{
    constexpr qsizetype MostNames = 3;
    names.removeAll(QString());
    names.removeDuplicates();
    return names.mid(0, MostNames).join(u", ") + (names.size() > MostNames ? u", …"_s : QString());
}

QString clientList(const std::vector<ConsumerStatus>& consumers)
{
    QStringList names;
    for (const ConsumerStatus& consumer : consumers)
        names += consumer.client();
    return clientList(names);
}

/// Such as `zone is "5" (String)`, for each property that the selector names.
void describeOperands(const SelectorNode& node, const Packet& message, QStringList& parts)
{
    if (node.kind == SelectorNode::Kind::Identifier) {
        const QString name = fromModifiedUtf8(node.identifier);
        if (const auto value = message.property(node.identifier)) {
            const QString text = oneLine(propertyText(*value), 40);
            parts += Tr::tr("%1 is the %2 %3")
                         .arg(name, propertyTypeName(*value),
                              std::holds_alternative<QString>(*value) ? u'"' + text + u'"' : text);
        } else if (!Selector::findsName(message, node.identifier)) {
            parts += Tr::tr("%1 is missing").arg(name);
        }
    }
    for (const SelectorNode& operand : node.operands)
        describeOperands(operand, message, parts);
}

int boundedCount(qint64 count)
{
    return int(std::clamp<qint64>(count, 0, std::numeric_limits<int>::max()));
}

/// Each `check` method looks for one reason.
class FlowExplainer
{
public:
    explicit FlowExplainer(const FlowFacts& facts)
        : m_facts(facts), m_status(facts.status), m_listeners(facts.listeners()),
          m_unswept(std::ranges::count(facts.sample, MessageState::Expired, &MessageStatus::state)),
          m_waiting(m_status.messages - m_status.unacknowledged - m_status.uncommitted - m_status.delayed - m_unswept),
          m_hasLasted(facts.now - facts.oldest() >= FlowFacts::PatienceMs)
    {
    }

    std::vector<FlowFinding> explain()
    {
        if (m_status.key.isDeadMessageQueue())
            return {{.code = u"unknown"_s,
                     .text = Tr::tr("Dead messages stay until somebody resends or discards them."),
                     .isStuck = false}};
        checkPause();
        const auto loop = findRedeliveryLoop(m_facts);
        if (loop)
            add(*loop);
        checkUncommittedSends();
        checkDelay();
        const bool isMisdirected = checkNamesake();
        checkSubscriptions();
        if (!pausesFlow(m_status.pause, PauseState::Consumers)) {
            checkStarted();
            checkSelectors();
        }
        if (!loop)
            checkHolders();
        checkExpiry();
        if (!isMisdirected)
            checkConsumers();
        const bool hasOnlyExpiry = m_findings.size() == 1 && m_findings.front().code == u"expired";
        if (m_findings.empty() || (hasOnlyExpiry && m_facts.figures.value(u"numAckedMsgs"_s) > 0))
            sayWhereMessagesWent();
        std::stable_partition(m_findings.begin(), m_findings.end(), std::mem_fn(&FlowFinding::isStuck));
        return m_findings;
    }

private:
    using Step = FlowFinding::Step;

    bool isQueue() const { return m_status.key.isQueue(); }
    void add(FlowFinding finding) { m_findings.push_back(std::move(finding)); }

    QString holdersIn(MessageState state) const
    {
        QStringList names;
        for (const MessageStatus& message : m_facts.sample)
            names += message.state == state ? message.holder : QString();
        return clientList(names);
    }

    void checkPause()
    {
        if (m_status.pause != PauseState::Running)
            add({u"paused"_s, pausesFlow(m_status.pause, PauseState::Consumers)
                                  ? Tr::tr("An administrator has paused it, so consumers get nothing. Resume it.")
                                  : Tr::tr("An administrator has paused its producers, so they wait. Resume it.")});
    }

    void checkUncommittedSends()
    {
        if (m_status.uncommitted <= 0)
            return;
        QStringList senders;
        for (const TransactionStatus& transaction : m_facts.transactions) {
            if (transaction.sends > 0)
                senders += transaction.clientId.isEmpty() ? transaction.connectionText : transaction.clientId;
        }
        const QString known = holdersIn(MessageState::Uncommitted);
        const QString client = known.isEmpty() ? clientList(senders) : known;
        const int count = boundedCount(m_status.uncommitted);
        const bool isOld = std::ranges::any_of(m_facts.transactions, [this](const TransactionStatus& transaction) {
            return transaction.sends > 0 && m_facts.now - transaction.began >= FlowFacts::PatienceMs;
        });
        add({.code = u"uncommitted"_s,
             .text = known.isEmpty() ? Tr::tr("A client, probably %1, has sent %Ln message(s) in a transaction that is "
                                              "still open. Nothing is delivered until it calls commit().",
                                              nullptr, count)
                                           .arg(client)
                                     : Tr::tr("%1 has sent %Ln message(s) in a transaction that is still open. Nothing "
                                              "is delivered until it calls commit().",
                                              nullptr, count)
                                           .arg(client),
             .client = client,
             .step = Step::ShowStates,
             .isInferred = known.isEmpty(),
             .isStuck = m_hasLasted && isOld});
    }

    void checkDelay()
    {
        if (m_status.delayed <= 0)
            return;
        EpochMs due = 0;
        for (const MessageStatus& message : m_facts.sample) {
            if (message.deliveryTime != 0 && (due == 0 || message.deliveryTime < due))
                due = message.deliveryTime;
        }
        QString text = Tr::tr("A delivery delay, set by the sender, holds back %Ln message(s).", nullptr,
                              boundedCount(m_status.delayed));
        if (due != 0)
            text += u' ' + Tr::tr("The first is due at %1.").arg(shortTime(due));
        add({.code = u"delayed"_s, .text = text, .step = Step::ShowStates});
    }

    bool checkNamesake()
    {
        if (!m_facts.namesake)
            return false;
        const QString& name = m_status.key.name;
        const bool hasOwn =
            std::ranges::any_of(m_facts.consumers, [](const ConsumerStatus& one) { return !one.isWatch(); });
        const bool areElsewhere = !hasOwn && !m_facts.namesakeConsumers.empty();
        const bool waitInVain = hasOwn && m_facts.namesakeConsumers.empty()
                                && m_facts.figures.value(u"numMsgsIn"_s) == 0 && m_status.messages == 0;
        if (!areElsewhere && !waitInVain)
            return false;
        const QString client = clientList(areElsewhere ? m_facts.namesakeConsumers : m_facts.consumers);
        add({.code = u"wrong-type"_s,
             .text = (isQueue() == waitInVain
                          ? Tr::tr("%1 reads the queue %2, but there is also a topic %2, which nobody reads. They are "
                                   "two destinations: make the sender and the consumer use the same type.")
                          : Tr::tr("%1 reads the topic %2, but there is also a queue %2, which nobody reads. They are "
                                   "two destinations: make the sender and the consumer use the same type."))
                         .arg(client, name),
             .client = client,
             .step = Step::ShowNamesake});
        return true;
    }

    void checkSubscriptions()
    {
        for (const ConsumerStatus& consumer : m_facts.consumers) {
            if (consumer.connection != 0 || consumer.durableName.isEmpty() || m_status.messages == 0
                || m_facts.matches(consumer) == 0)
                continue;
            add({.code = u"inactive-subscription"_s,
                 .text = Tr::tr("The durable subscription %1 of %2 has no consumer, so the topic keeps messages for "
                                "it. Start that subscriber, or purge or destroy the subscription.")
                             .arg(consumer.durableName,
                                  consumer.clientId.isEmpty() ? Tr::tr("any client") : consumer.clientId),
                 .client = consumer.clientId,
                 .step = Step::ShowSubscriptions});
        }
    }

    void checkStarted()
    {
        // A backup consumer gets nothing either.
        const bool allAreActive = !isQueue() || m_status.backupConsumers == 0;
        const bool nobodyHasAny =
            std::ranges::all_of(m_listeners, [](const ConsumerStatus& one) { return one.delivered == 0; });
        std::vector<ConsumerStatus> stopped;
        std::ranges::copy_if(m_listeners, std::back_inserter(stopped), [&](const ConsumerStatus& consumer) {
            if (consumer.isStarted)
                return !*consumer.isStarted;
            // What waits in a topic may be for a subscription that is older.
            const bool isForIt = isQueue() || m_facts.consumers.size() == 1;
            return m_waiting > 0 && isForIt && consumer.delivered == 0 && (allAreActive || nobodyHasAny)
                   && (consumer.selector.isEmpty() || m_facts.matches(consumer) > 0);
        });
        if (stopped.empty())
            return;
        const QString client = clientList(stopped);
        add({.code = u"not-started"_s,
             .text =
                 (m_facts.isBuiltIn ? Tr::tr("%1 has a consumer, but its connection is not started, so it gets "
                                             "nothing. Call Connection.start().")
                                    : Tr::tr("%1 has been given nothing though messages wait for it, so it has "
                                             "probably not called Connection.start(). Open MQ does not report that."))
                     .arg(client),
             .client = client,
             .step = Step::ShowClients,
             .isInferred = !m_facts.isBuiltIn,
             .isStuck = m_facts.isBuiltIn || m_hasLasted});
    }

    void checkSelectors()
    {
        std::vector<Selector> selectors;
        for (const ConsumerStatus& consumer : m_listeners) {
            const auto selector = Selector::parse(consumer.selector);
            if (!selector || selector->selectsAll())
                return;
            selectors.push_back(*selector);
        }
        if (selectors.empty())
            return;
        const QString client = clientList(m_listeners);
        const QString text = oneLine(selectors.front().text(), 100);
        if (!isQueue()) {
            if (std::ranges::all_of(m_listeners, [](const ConsumerStatus& one) { return one.delivered == 0; })
                && m_status.messages == 0 && m_facts.figures.value(u"numMsgsIn"_s) > 0)
                add({.code = u"selector-mismatch"_s,
                     .text = Tr::tr("%1 has been given nothing, probably because no message has matched its selector "
                                    "%2. A topic drops what nobody selects.")
                                 .arg(client, text),
                     .client = client,
                     .step = m_facts.isBuiltIn ? Step::ShowTrace : Step::ShowClients,
                     .isInferred = true});
            return;
        }
        std::vector<const MessageStatus*> unwanted = m_facts.waiting();
        std::erase_if(unwanted, [&](const MessageStatus* message) {
            return message->headers.isNull() || std::ranges::any_of(selectors, [&](const Selector& one) {
                       return one.matches(message->headers);
                   });
        });
        if (unwanted.empty() || m_waiting <= 0)
            return;
        QStringList operands;
        describeOperands(*selectors.front().root(), unwanted.front()->headers, operands);
        operands.removeDuplicates();
        QString sentence =
            (selectors.size() == 1 ? Tr::tr("The selector of %1, %2, does not match %Ln waiting message(s).", nullptr,
                                            int(unwanted.size()))
                                   : Tr::tr("No selector of %1, such as %2, matches %Ln waiting message(s).", nullptr,
                                            int(unwanted.size())))
                .arg(client, text);
        if (!operands.isEmpty())
            sentence +=
                u' '
                + Tr::tr("In the first, %1. Types and case matter in a selector.").arg(operands.mid(0, 3).join(u", "));
        add({.code = u"selector-mismatch"_s,
             .text = sentence,
             .client = client,
             .step = Step::ShowClients,
             .message = unwanted.front()->id});
    }

    void checkHolders()
    {
        for (const ConsumerStatus& consumer : m_listeners) {
            if (consumer.unacknowledged <= 0 || m_status.messages == 0)
                continue;
            const int count = boundedCount(consumer.unacknowledged);
            const bool isStuck = m_hasLasted && !m_facts.isAcknowledging(consumer);
            const bool isInTransaction =
                std::ranges::any_of(m_facts.transactions, [&](const TransactionStatus& transaction) {
                    return transaction.connection == consumer.connection && transaction.acknowledgements > 0;
                });
            if (isInTransaction)
                add({.code = u"uncommitted"_s,
                     .text = Tr::tr("%1 holds %Ln message(s), and has received in a transaction that is still open. "
                                    "Nothing leaves until it calls commit().",
                                    nullptr, count)
                                 .arg(consumer.client()),
                     .client = consumer.client(),
                     .step = Step::ShowStates,
                     .isStuck = isStuck});
            else if (!m_facts.isAcknowledging(consumer))
                add({.code = u"prefetched"_s,
                     .text =
                         Tr::tr("%1 has prefetched %Ln message(s), and is not acknowledging. No other consumer gets "
                                "what it holds. Make it receive and acknowledge, close it, or lower consumerFlowLimit.",
                                nullptr, count)
                             .arg(consumer.client()),
                     .client = consumer.client(),
                     .step = Step::ShowClients,
                     .isStuck = isStuck});
        }
    }

    void checkExpiry()
    {
        const qint64 expired = m_facts.figures.value(u"numExpiredMsgs"_s) + m_unswept;
        if (expired <= 0)
            return;
        const bool areKept = settingFlag(m_status.settings, DestinationProperty::UseDmq);
        add({.code = u"expired"_s,
             .text = Tr::tr("%Ln message(s) expired while waiting for a consumer. Start the consumer earlier, or set a "
                            "longer time to live.",
                            nullptr, boundedCount(expired)),
             .step = areKept             ? Step::ShowDead
                     : m_facts.isBuiltIn ? Step::ShowTrace
                                         : Step::None,
             .isStuck = false});
    }

    void checkConsumers()
    {
        if (!m_listeners.empty())
            return;
        const int count = boundedCount(m_waiting);
        if (!isQueue() && std::ranges::all_of(m_facts.consumers, &ConsumerStatus::isWatch))
            add({.code = u"no-consumer"_s,
                 .text = Tr::tr("The topic has no subscriber, so whatever is published to it is dropped at once. "
                                "Subscribe before publishing, or use a durable subscription."),
                 .step = m_facts.isBuiltIn ? Step::ShowTrace : Step::None});
        else if (isQueue() && count > 0 && m_status.key.isTemporary())
            add({.code = u"no-consumer"_s,
                 .text = Tr::tr("This temporary queue holds %Ln message(s), and its owner, %1, has no consumer on it. "
                                "Only that connection can read it, and it goes when that closes.",
                                nullptr, count)
                             .arg(m_facts.owner.isEmpty() ? Tr::tr("an application") : m_facts.owner),
                 .client = m_facts.owner});
        else if (isQueue() && count > 0)
            add({u"no-consumer"_s,
                 Tr::tr("The queue holds %Ln waiting message(s), and no consumer is connected. Start one, or check the "
                        "name that it reads from.",
                        nullptr, count)});
        else if (m_findings.empty() && m_facts.figures.value(u"numAckedMsgs"_s) == 0)
            add({.code = u"no-consumer"_s,
                 .text = Tr::tr("Nothing waits, and no consumer is connected."),
                 .isStuck = false});
    }

    void sayWhereMessagesWent()
    {
        std::vector<ConsumerStatus> takers;
        std::ranges::copy_if(m_listeners, std::back_inserter(takers),
                             [](const ConsumerStatus& one) { return one.delivered > 0; });
        std::ranges::stable_sort(takers, std::greater(), &ConsumerStatus::lastAcknowledged);
        const int taken = boundedCount(m_facts.figures.value(u"numAckedMsgs"_s));
        const Step step = m_facts.isBuiltIn ? Step::ShowTrace : Step::ShowClients;
        if (taken > 0 && !takers.empty()) {
            QString text = Tr::tr("Consumers have taken %Ln message(s), most recently %1.", nullptr, taken)
                               .arg(takers.front().client());
            if (isQueue())
                text += u' '
                        + Tr::tr("A queue gives each message to one consumer only. Connected now: %1.")
                              .arg(clientList(m_listeners));
            add({.code = u"consumed"_s,
                 .text = text,
                 .client = takers.front().client(),
                 .step = step,
                 .isStuck = false});
        } else if (taken > 0) {
            add({.code = u"consumed"_s,
                 .text = Tr::tr("Consumers that have gone since took %Ln message(s).", nullptr, taken),
                 .step = step,
                 .isStuck = false});
        } else if (m_status.messages == 0) {
            add({.code = u"idle"_s,
                 .text = Tr::tr("Nothing waits, and nothing has been consumed since the broker started or its metrics "
                                "were reset."),
                 .client = clientList(m_listeners),
                 .isStuck = false});
        } else {
            add({.code = u"unknown"_s,
                 .text = Tr::tr("What the broker reports shows no reason for messages to wait."),
                 .step = Step::ShowClients,
                 .isStuck = false});
        }
    }

    const FlowFacts& m_facts;
    const DestinationStatus& m_status;
    std::vector<ConsumerStatus> m_listeners;
    qint64 m_unswept; ///< Expired, and yet to die.
    qint64 m_waiting;
    bool m_hasLasted;
    std::vector<FlowFinding> m_findings;
};

} // namespace

std::optional<FlowFinding> findRedeliveryLoop(const FlowFacts& facts)
{
    constexpr qint64 LoopDeliveries = 5;
    const std::vector<ConsumerStatus> listeners = facts.listeners();
    if (facts.status.messages == 0 || listeners.empty())
        return {};
    if (facts.isBuiltIn) {
        const auto worst = std::ranges::max_element(facts.sample, {}, &MessageStatus::deliveries);
        if (worst == facts.sample.end() || worst->deliveries < LoopDeliveries)
            return {};
        const QString client = worst->state == MessageState::Waiting ? clientList(listeners) : worst->holder;
        return FlowFinding{
            .code = u"redelivery-loop"_s,
            .text = Tr::tr("%1 keeps rolling one message back: it has been delivered %Ln time(s), and blocks those "
                           "behind it. Fix what the listener throws, or move the message to the dead messages.",
                           nullptr, boundedCount(worst->deliveries))
                        .arg(client),
            .client = client,
            .step = FlowFinding::Step::KillMessage,
            .message = worst->id};
    }
    constexpr qint64 LoopRedeliveries = 3;
    const auto repeats = [&](const ConsumerStatus& consumer) { return facts.redeliveries.value(consumer.id); };
    const ConsumerStatus worst = std::ranges::max(listeners, {}, repeats);
    // A topic's message stays until the last subscription has it, so there the others' deliveries look the same.
    if (repeats(worst) < LoopRedeliveries
        || (!facts.status.key.isQueue() && (worst.unacknowledged == 0 || facts.isAcknowledging(worst))))
        return {};
    return FlowFinding{.code = u"redelivery-loop"_s,
                       .text = Tr::tr("%1 probably keeps rolling a message back: it has had %2 more deliveries while "
                                      "no message has left. Open MQ does not say which message. Fix what the "
                                      "listener throws, or stop the consumer and move the first message away.")
                                   .arg(worst.client(), QLocale().toString(repeats(worst))),
                       .client = worst.client(),
                       .step = FlowFinding::Step::ShowClients,
                       .isInferred = true};
}

std::vector<FlowFinding> explainFlow(const FlowFacts& facts)
{
    return FlowExplainer(facts).explain();
}

} // namespace mqdesk
