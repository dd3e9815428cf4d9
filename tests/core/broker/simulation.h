#pragma once

#include "tests/core/broker/simulationledger.h"
#include "tests/core/broker/tracecheck.h"
#include "tests/support/brokerrig.h"
#include "tests/support/memorystorage.h"

#include <QRandomGenerator>

namespace mqdesk {

/// Plays random clients, an administrator, a failing disk and crashes against a broker, and tells the ledger.
class Simulation
{
public:
    explicit Simulation(quint32 seed)
        : m_random(seed), m_rig(&m_storage, {{BrokerProperty::BodyMemory, seed % 2 == 0 ? "1k" : "64m"},
                                             {BrokerProperty::ExpiryInterval, "1"},
                                             {BrokerProperty::TraceSize, "64m"}})
    {
        m_rig.onDelivery = [this](const Delivery& delivery) { receive(delivery); };
        // Runs after the completions of the write that is under way.
        m_storage.onWritten = [this] { m_rig->journal().afterStore([this](const Result<void>&) { checkpoint(); }); };
        for (const Place place : {Ledger::QueueA, Ledger::QueueB, Ledger::Topic})
            must(m_rig->destinations().create(keyOf(place), {}));
        m_ledger.rules(Ledger::Dead) = {1000, "REMOVE_OLDEST"};
        for (const Place place : {Ledger::Topic, Ledger::EvenOnly}) {
            open(m_clients[0], place);
            disconnect(m_clients[0]);
        }
        m_rig.advance(1000);
        chooseOperations();
    }

    const Ledger& ledger() const { return m_ledger; }

    void step()
    {
        Client& client = m_clients.at(pick(int(m_clients.size())));
        if (!isSet(client.link.connection))
            open(client, Place(pick(Ledger::PlaceCount)));
        (this->*m_operations[pick(int(m_operations.size()))])(client);
        audit();
        // Several operations often share a turn, as they do in the server.
        if (pick(2) == 0) {
            m_rig->settle();
            audit();
        }
        checkTrace();
    }

    /// Returns how many messages the broker and its store still hold, and how many replies are still owed.
    qint64 stopFaultsAndDrain()
    {
        m_storage.fault = MemoryStorage::Fault::None;
        m_storage.failsQueueReads = false;
        m_rig->settle();
        for (Client& client : m_clients)
            disconnect(client);
        while (!m_ledger.transactions().empty() && m_ledger.violations.isEmpty()) {
            resolvePrepared(m_clients[0]);
            m_rig->settle();
            audit();
        }
        for (const Place place : {Ledger::QueueA, Ledger::QueueB, Ledger::Topic, Ledger::EvenOnly, Ledger::Dead}) {
            Client& client = m_clients[0];
            open(client, place);
            m_rig->consumers().allow(*m_rig->consumers().find(client.consumer), -1);
            m_rig.advance(5000);
            audit();
            while (!client.received.empty())
                acknowledge(client);
            disconnect(client);
        }
        m_rig.advance(5000);
        audit();
        checkTrace();
        return m_rig->messages().count() + m_rig->messages().bytes() + m_rig->messages().residentBytes()
               + qint64(m_storage.messageRows() + m_rig->transactions().all().size())
               + std::ranges::count_if(m_consumers,
                                       [this](ConsumerId id) { return m_rig->consumers().find(id) != nullptr; })
               + m_repliesOwed;
    }

private:
    using Place = Ledger::Place;
    struct Received
    {
        ConsumerId consumer{};
        MessageId id;
        Ledger::Copy copy;
    };
    struct Client
    {
        BrokerRig::Client link;
        Place place = Ledger::QueueA;
        ConsumerId consumer{};
        bool limitsAttempts = false;
        TransactionId transaction{};
        TransactionId spoiled{}; ///< The last in which an acknowledgement was refused.
        std::vector<Received> received;
    };
    using Operation = void (Simulation::*)(Client&);

    static DestinationKey keyOf(Place place)
    {
        if (place == Ledger::Dead)
            return DestinationKey::deadMessageQueue();
        return place <= Ledger::QueueB ? DestinationKey::queue(place == Ledger::QueueA ? "a" : "b")
                                       : DestinationKey::topic("t");
    }
    static QByteArray bodyOf(int number) { return QByteArray::number(number).repeated(1 + number % 40); }
    int pick(int choices) { return int(m_random.bounded(choices)); }
    Place pickOf(std::initializer_list<Place> places) { return *(places.begin() + pick(int(places.size()))); }

    /// Each seed leaves out about a quarter of the kinds, which reaches states that an even mix misses.
    void chooseOperations()
    {
        using S = Simulation;
        const std::vector<std::pair<Operation, int>> weights{
            {&S::acknowledge, 14}, {&S::reject, 3},     {&S::giveUp, 3},     {&S::recover, 2},
            {&S::begin, 6},        {&S::finish, 6},     {&S::purge, 1},      {&S::resolvePrepared, 2},
            {&S::changeRules, 3},  {&S::passTime, 5},   {&S::disconnect, 3}, {&S::replaceConsumer, 2},
            {&S::resumeFlow, 6},   {&S::changeDisk, 2}, {&S::crash, 1}};
        m_operations.assign(20, &S::send);
        for (const auto& [operation, weight] : weights)
            m_operations.insert(m_operations.end(), pick(4) == 0 ? 0 : weight, operation);
    }

    Ledger::Census census()
    {
        Ledger::Census found;
        for (const Place place : {Ledger::QueueA, Ledger::QueueB, Ledger::Topic, Ledger::Dead}) {
            for (const auto& [order, entry] : m_rig->destinations().find(keyOf(place))->messages) {
                const int number = m_numbers.at(entry->id);
                for (const Ledger::Copy& copy : Ledger::copiesOf(number, place)) {
                    if (place != Ledger::Topic || !entry->isVisible() || entry->holdOf(subscription(copy.second).id))
                        found.insert(copy);
                }
            }
        }
        return found;
    }

    Feed& subscription(Place place)
    {
        return *must(m_rig->feeds().requireDurable("client", place == Ledger::Topic ? "all" : "even"));
    }
    void audit() { m_ledger.audit(census()); }
    void checkTrace() { m_traceCheck.compare(m_rig->trace(), m_ledger, m_numbers); }
    void checkpoint()
    {
        audit();
        m_ledger.checkpoint();
    }

    Completion expectReply(Completion handle)
    {
        ++m_repliesOwed;
        return [this, handle = std::move(handle)](const Result<void>& outcome) {
            --m_repliesOwed;
            handle(outcome);
        };
    }

    void open(Client& client, Place place)
    {
        client = {.link = m_rig.connect(), .place = place, .limitsAttempts = pick(4) == 0};
        addConsumer(client);
    }

    void addConsumer(Client& client)
    {
        const bool isTopic = !keyOf(client.place).isQueue();
        const QString name = client.place == Ledger::Topic ? "all" : "even";
        const ConsumerRequest request{.session = client.link.session,
                                      .destination = keyOf(client.place),
                                      .selector = client.place == Ledger::EvenOnly ? "even"
                                                  : !isTopic && pick(2) == 0       ? "number > 0"
                                                                                   : "",
                                      .prefetch = 1 + pick(5),
                                      .subscriptionName = isTopic ? name : QString(),
                                      .durable = isTopic,
                                      .shared = isTopic,
                                      .maxAttempts = client.limitsAttempts ? 2 : 0};
        client.consumer = must(m_rig->consumers().add(client.link.connection, request))->id;
        m_consumers.push_back(client.consumer);
    }

    void receive(const Delivery& delivery)
    {
        audit();
        Client& client = *std::ranges::find(m_clients, delivery.consumer, &Client::consumer);
        const Ledger::Copy copy{m_numbers.at(delivery.message.id()), client.place};
        m_ledger.deliver(copy, client.limitsAttempts);
        m_ledger.check(delivery.message.rawBody().toByteArray() == bodyOf(copy.first), "has another body", copy);
        client.received.push_back({delivery.consumer, delivery.message.id(), copy});
    }

    void send(Client& client)
    {
        if (isSet(client.transaction) && client.transaction == client.spoiled)
            return m_ledger.check(!m_rig->transactions().forSend(client.link.connection, client.transaction),
                                  "stands for a send that a spoiled transaction would take", {});
        const int number = int(m_numbers.size()) + 1;
        const EpochMs now = m_rig.clock.now();
        const Ledger::Message message{pickOf({Ledger::QueueA, Ledger::QueueB, Ledger::Topic}), pick(4) != 0,
                                      pick(4) == 0 ? now - 200 + pick(3000) : 0, pick(6) == 0 ? now + pick(3000) : 0,
                                      qint64(client.transaction)};
        PacketDraft draft = m_rig.draft(keyOf(message.origin), bodyOf(number));
        draft.setFlag(PacketFlag::Persistent, message.persistent);
        draft.priority = quint8(pick(3) * 4);
        draft.expiration = message.expiration;
        draft.setNumber(Item::DeliveryTime, message.deliveryTime);
        draft.setNumber(Item::Transaction, message.sentIn);
        draft.properties = {{"number", number}, {"even", number % 2 == 0}};
        m_numbers[draft.id] = number;

        const bool fits = m_ledger.send(number, message);
        const bool needsStore = fits && message.persistent && message.sentIn == 0;
        m_rig->admission().send(
            client.link.connection, draft.encode(), expectReply([=, this](const Result<void>& reply) {
                if (!needsStore)
                    m_ledger.check(reply.ok() == fits, "got the wrong reply", {number, message.origin});
                else if (reply)
                    checkpoint();
                else
                    m_ledger.withdraw(number, "refused by the store");
            }));
    }

    /// Has `act` deal with one of the client's messages, if it has any.
    void withMessage(Client& client, const std::function<bool(Consumer&, const Received&)>& act)
    {
        if (client.received.empty())
            return;
        const auto chosen = client.received.begin() + pick(int(client.received.size()));
        if (act(*must(m_rig->consumers().require(client.link.connection, chosen->consumer)), *chosen))
            client.received.erase(chosen);
    }

    void acknowledge(Client& client)
    {
        withMessage(client, [&](Consumer& consumer, const Received& message) {
            // No transaction can take what the dead message queue has evicted.
            const Result<void> outcome = m_rig->consumers().acknowledge(consumer, message.id, client.transaction);
            const bool isEvicted = causeOf(outcome).startsWith("[B1261]");
            m_ledger.check(!isEvicted || !m_rig->messages().find(message.id, m_rig->destinations().deadMessageQueue()),
                           "was refused though it is there", message.copy);
            client.spoiled = isEvicted ? client.transaction : client.spoiled;
            must(isEvicted ? m_rig->consumers().acknowledge(consumer, message.id, {}) : outcome);
            m_ledger.acknowledge(message.copy, isEvicted ? 0 : qint64(client.transaction));
            return true;
        });
    }

    void reject(Client& client)
    {
        withMessage(client, [&](Consumer& consumer, const Received& message) {
            must(m_rig->consumers().reject(consumer, message.id));
            m_ledger.giveBack(message.copy);
            return true;
        });
    }

    void giveUp(Client& client)
    {
        withMessage(client, [&](Consumer& consumer, const Received& message) {
            const bool isDone = m_rig->consumers().giveUp(consumer, message.id, {}).ok();
            m_ledger.check(isDone || m_storage.failsQueueReads, "could not be given up", message.copy);
            if (isDone)
                m_ledger.giveUp(message.copy);
            return isDone;
        });
    }

    void recover(Client& client)
    {
        for (const Received& message : std::exchange(client.received, {})) {
            m_rig->consumers().redeliver(*must(m_rig->consumers().require(client.link.connection, message.consumer)),
                                         {message.id}, true);
            m_ledger.giveBack(message.copy);
        }
    }

    void resumeFlow(Client& client)
    {
        m_rig->consumers().allow(*m_rig->consumers().find(client.consumer), 1 + pick(5));
    }

    void replaceConsumer(Client& client)
    {
        const bool keeps = pick(2) == 0;
        m_rig->consumers().close(*m_rig->consumers().find(client.consumer),
                                 {keeps ? ReadSoFar::Extent::Everything : ReadSoFar::Extent::Nothing});
        std::erase_if(client.received, [&](const Received& message) {
            const bool returns = !keeps && message.consumer == client.consumer;
            if (returns)
                m_ledger.giveBack(message.copy);
            return returns;
        });
        addConsumer(client);
    }

    void disconnect(Client& client)
    {
        m_rig->connections().close(client.link.connection);
        if (isSet(client.transaction))
            m_ledger.rollBack(qint64(client.transaction));
        for (const Received& message : client.received)
            m_ledger.giveBack(message.copy);
        client = {};
        audit();
    }

    void begin(Client& client)
    {
        const QByteArray xid = pick(2) == 0 ? QByteArray::number(m_random.generate64()) : QByteArray();
        if (!isSet(client.transaction))
            client.transaction = must(m_rig->transactions().start(client.link.connection, xid));
    }

    void finish(Client& client)
    {
        Transactions& transactions = m_rig->transactions();
        Transaction* transaction = transactions.find(std::exchange(client.transaction, {}));
        if (!transaction)
            return;
        const bool isXa = !transaction->xid.isEmpty();
        const bool mustRollBack = isXa && transaction->id == client.spoiled;
        if (isXa)
            m_ledger.check(transactions.end(*transaction, TransactionState::Ended).ok() != mustRollBack,
                           "stands for a branch that ended wrongly", {});
        if (pick(3) == 0 || mustRollBack)
            return rollBack(*transaction);
        if (!isXa || pick(3) == 0)
            return commit(*transaction);
        transactions.prepare(*transaction, expectReply([this, id = transaction->id](const Result<void>& reply) {
            if (!reply)
                return rollBack(*m_rig->transactions().find(id));
            m_ledger.prepare(qint64(id));
            checkpoint();
        }));
    }

    /// Acts as the transaction manager, which ends a prepared branch either way.
    void resolvePrepared(Client& /*client*/)
    {
        Transactions& transactions = m_rig->transactions();

        for (const auto& [id, work] : m_ledger.transactions()) {
            Transaction* transaction = transactions.find(TransactionId(id));
            m_ledger.check(transaction != nullptr, "stands for a transaction that the broker forgot", {});
            if (work.isPrepared && transaction && transaction->state == TransactionState::Prepared)
                return pick(2) == 0 ? commit(*transaction) : rollBack(*transaction);
        }
    }

    void commit(Transaction& transaction)
    {
        const bool isPrepared = transaction.state == TransactionState::Prepared;
        m_rig->transactions().commit(
            transaction, !isPrepared,
            expectReply([this, isPrepared, id = qint64(transaction.id)](const Result<void>& reply) {
                if (reply) {
                    m_ledger.commit(id);
                    checkpoint();
                } else if (!isPrepared) {
                    m_ledger.rollBack(id);
                }
            }));
    }

    void rollBack(Transaction& transaction)
    {
        const auto id = qint64(transaction.id);
        const bool limitsRollbacks = pick(2) == 0;
        if (const auto* work = findIn(m_ledger.transactions(), id);
            limitsRollbacks && work && !work->acknowledgements.empty())
            m_ledger.allowDeath(work->acknowledgements.back());
        m_ledger.rollBack(id);
        m_rig->transactions().rollBack(transaction, {true, limitsRollbacks ? 1 : 0, true},
                                       expectReply([](const Result<void>&) {}));
    }

    void purge(Client& /*client*/)
    {
        const auto place = Place(pick(Ledger::PlaceCount));
        m_ledger.purge(place);
        if (place == Ledger::Topic)
            m_ledger.purge(Ledger::EvenOnly);
        if (place == Ledger::EvenOnly)
            m_rig->feeds().purge(subscription(place).id, [] {});
        else
            m_rig->destinations().purge(keyOf(place), [](qint64) {});
    }

    void changeRules(Client& /*client*/)
    {
        const Place place = pickOf({Ledger::QueueA, Ledger::QueueB, Ledger::Topic, Ledger::Dead});
        const bool isDmq = place == Ledger::Dead;
        const Ledger::Rules rules{2 + pick(isDmq ? 30 : 10), limitBehaviorNames()[isDmq ? 1 + pick(3) : pick(4)],
                                  !isDmq && pick(5) != 0};
        must(m_rig->destinations().update(keyOf(place), {{"maxNumMsgs", QString::number(rules.limit)},
                                                         {"limitBehavior", rules.behaviour},
                                                         {"useDMQ", rules.usesDmq ? "true" : "false"}}));
        m_ledger.rules(place) = rules;
    }

    void passTime(Client& /*client*/) { m_rig.clock.advance(pick(1500)); }

    void changeDisk(Client& /*client*/)
    {
        m_storage.fault = pick(2) == 0 ? MemoryStorage::Fault::None : MemoryStorage::Fault(1 + pick(2));
        m_storage.failsQueueReads = pick(4) == 0;
    }

    void crash(Client& /*client*/)
    {
        if (m_storage.isInDoubt)
            return;
        audit();
        checkTrace();
        m_rig.restart();
        m_clients = {};

        m_repliesOwed = 0;
        m_ledger.restart(census());
        // The trace starts anew.
        m_ledger.lives.clear();
        m_traceCheck = {};
    }

    QRandomGenerator m_random;
    MemoryStorage m_storage;
    BrokerRig m_rig;
    Ledger m_ledger{m_rig.clock};
    TraceCheck m_traceCheck;
    std::array<Client, 4> m_clients;
    std::vector<ConsumerId> m_consumers; ///< All that were ever added.
    std::vector<Operation> m_operations;
    std::map<MessageId, int> m_numbers;

    int m_repliesOwed = 0;
};

} // namespace mqdesk
