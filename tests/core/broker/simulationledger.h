#pragma once

#include "base/clock.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

namespace mqdesk {

/// Says where each message must be, from what clients did and were told. It shares no code with the broker.
///
/// `audit` compares it with a census of the broker. A copy may leave or appear only by a rule stated there.
class Ledger
{
public:
    /// The topic has two durable subscriptions: one to all messages, and one to those with an even number.
    enum Place { QueueA, QueueB, Topic, EvenOnly, Dead, PlaceCount };
    using Copy = std::pair<int, Place>;
    using Census = std::multiset<Copy>;

    struct Rules
    {
        int limit = -1;
        QString behaviour = "REJECT_NEWEST";
        bool usesDmq = true;
    };
    struct Message
    {
        Place origin = QueueA;
        bool persistent = false;
        EpochMs expiration = 0;
        EpochMs deliveryTime = 0;
        qint64 sentIn = 0;
        bool hasDied = false;
    };
    struct Work
    {
        std::vector<int> sends;
        std::vector<Copy> acknowledgements;
        bool isPrepared = false;
    };

    /// What has happened to a message, in the terms that a trace has to agree with.
    struct Life
    {
        int sends = 0;
        int refusals = 0;
        int deliveries = 0;
        int acknowledgements = 0;
        bool wasPurged = false;
        bool hasDied = false;
        bool wasUnsent = false;

        QString text() const
        {
            return QString::asprintf(
                "sent %d, refused %d, delivered %d, acknowledged %d, purged %d, died %d, unsent %d", sends, refusals,
                deliveries, acknowledgements, wasPurged, hasDied, wasUnsent);
        }
        bool operator==(const Life&) const = default;
    };

    QStringList violations;
    std::map<int, Life> lives; ///< Since TraceCheck last took them.
    /// How often each rule was used, to show that a run reached it.
    std::map<QString, int> tally;

    explicit Ledger(const Clock& clock) : m_clock(clock) {}

    static std::vector<Copy> copiesOf(int number, Place origin)
    {
        if (origin == Topic && number % 2 == 0)
            return {{number, Topic}, {number, EvenOnly}};
        return {{number, origin}};
    }

    Rules& rules(Place destination) { return m_state.rules.at(destination); }
    const std::map<qint64, Work>& transactions() const { return m_state.transactions; }
    size_t outstanding() const { return m_state.held.size(); }

    void check(bool holds, const char* complaint, const Copy& copy)
    {
        if (!holds)
            violations << QString("message %1 in place %2 %3").arg(copy.first).arg(int(copy.second)).arg(complaint);
    }

    /// Returns whether the broker has to take it.
    bool send(int number, const Message& message)
    {
        const Rules& limits = rules(message.origin);
        const int excess = limits.limit < 0 || hasExpired(message) ? 0 : countIn(message.origin) + 1 - limits.limit;
        if (excess > 0 && limits.behaviour == "REJECT_NEWEST") {
            ++tally["refused at a limit"];
            ++lives[number].refusals;
            return false;
        }
        if (limits.behaviour.startsWith("REMOVE"))
            m_eviction = {message.origin, number, excess};
        m_state.messages[number] = message;
        ++lives[number].sends;
        for (const Copy& copy : copiesOf(number, message.origin))
            m_state.held.insert(copy);
        if (message.sentIn != 0)
            m_state.transactions[message.sentIn].sends.push_back(number);
        return true;
    }

    void withdraw(int number, const QString& rule)
    {
        const size_t before = outstanding();
        for (const Place place : {QueueA, QueueB, Topic, EvenOnly, Dead})
            remove({number, place}, rule);
        lives[number].refusals += rule == "refused by the store";
        lives[number].wasUnsent |= rule == "rolled back" && outstanding() < before;
    }

    /// `mayDie`: the consumer lets a message die after some failed deliveries.
    void deliver(const Copy& copy, bool mayDie)
    {
        const Message& message = m_state.messages[copy.first];
        check(m_state.held.contains(copy), "was delivered, but is not there", copy);
        check(m_out.insert(copy).second, "was delivered while a consumer had it", copy);
        check(message.sentIn == 0, "was delivered before its commit", copy);
        check(copy.second == Dead || !hasExpired(message), "was delivered after it expired", copy);
        check(copy.second == Dead || message.deliveryTime <= m_clock.now(), "was delivered early", copy);
        ++lives[copy.first].deliveries;
        if (mayDie)
            m_mayDie.insert(copy);
        else
            m_mayDie.erase(copy);
    }

    void giveBack(const Copy& copy) { m_out.erase(copy); }
    void allowDeath(const Copy& copy) { m_mayDie.insert(copy); }
    void giveUp(const Copy& copy) { m_givenUp.insert(copy); }
    void purge(Place place) { m_purged.insert(place); }

    void acknowledge(const Copy& copy, qint64 transaction)
    {
        if (transaction == 0)
            remove(copy, "consumed");
        else
            m_state.transactions[transaction].acknowledgements.push_back(copy);
    }

    void prepare(qint64 transaction) { m_state.transactions[transaction].isPrepared = true; }

    void commit(qint64 transaction)
    {
        const Work work = take(transaction);
        for (const int number : work.sends)
            m_state.messages[number].sentIn = 0;
        for (const Copy& copy : work.acknowledgements) {
            if (!m_state.held.contains(copy) && copy.second <= QueueB)
                m_consumedAfterAll.insert({copy.first, Dead});
            remove(copy, "consumed in a transaction");
        }
    }

    void rollBack(qint64 transaction)
    {
        const Work work = take(transaction);
        for (const int number : work.sends)
            withdraw(number, "rolled back");
        for (const Copy& copy : work.acknowledgements)
            giveBack(copy);
    }

    /// The broker has stored all that happened so far, or has told a client so.
    void checkpoint() { m_stored = m_state; }

    /// A restart must find exactly the persistent part of the last checkpoint.
    void restart(const Census& census)
    {
        m_state = m_stored;
        m_out.clear();
        m_mayDie.clear();
        for (const auto& [id, work] : m_stored.transactions) {
            if (work.isPrepared)
                m_out.insert(work.acknowledgements.begin(), work.acknowledgements.end());
            else
                rollBack(id);
            tally["prepared across a restart"] += work.isPrepared ? 1 : 0;
        }
        for (const Copy& copy : m_stored.held) {
            if (copy.second != Dead && !m_state.messages[copy.first].persistent)
                remove(copy, "not persistent");
        }
        for (const Copy& copy : m_state.held)
            check(census.contains(copy), "was lost in a restart", copy);
        for (const Copy& copy : census)
            check(m_state.held.contains(copy), "came back in a restart", copy);
    }

    void audit(const Census& census)
    {
        std::set<int> deaths;
        std::vector<Copy> dropped;
        for (const Copy& copy : m_state.held) {
            if (census.contains(copy))
                check(!m_givenUp.contains(copy), "outlived being given up", copy);
            else if (m_purged.contains(copy.second) && !m_out.contains(copy))
                note("purged", lives[copy.first].wasPurged);
            else if (m_consumedAfterAll.contains(copy))
                note("evicted, but consumed after all", lives[copy.first].acknowledgements);
            else if (copy.second != Dead)
                explainDeath(copy, deaths);
            else if (!m_givenUp.contains(copy))
                dropped.push_back(copy);
            else
                lives[copy.first].hasDied = true;
        }

        // A message leaves one dead copy, if its destination uses the dead message queue.
        std::erase_if(deaths, [&](int number) {
            Message& message = m_state.messages[number];
            tally["discarded without a dead copy"] += rules(message.origin).usesDmq ? 0 : 1;
            return std::exchange(message.hasDied, true) || !rules(message.origin).usesDmq;
        });
        for (const int number : deaths) {
            if (!census.contains({number, Dead}))
                dropped.emplace_back(number, Dead);
        }
        const auto dead = std::ranges::count(census, Dead, &Copy::second);
        for (const Copy& copy : dropped) {
            check(!deaths.empty() && dead >= rules(Dead).limit, "is lost, though there was room for it", copy);
            note("dropped from the full dead message queue", lives[copy.first].hasDied);
        }
        for (const Copy& copy : census) {
            check(census.count(copy) == 1, "is there twice", copy);
            check(m_state.held.contains(copy) || (copy.second == Dead && deaths.contains(copy.first)),
                  "has no right to be there", copy);
        }

        m_state.held = {census.begin(), census.end()};
        m_eviction = {};
        m_purged.clear();
        m_givenUp.clear();
        m_consumedAfterAll.clear();
    }

private:
    struct State
    {
        std::array<Rules, PlaceCount> rules;
        std::map<int, Message> messages;
        std::set<Copy> held;
        std::map<qint64, Work> transactions;
    };
    struct Eviction
    {
        Place from = QueueA;
        int newcomer = 0;
        int victims = 0;
    };

    template <typename Count>
    void note(const QString& rule, Count& count)
    {
        ++tally[rule];
        count = Count(count + 1);
    }

    bool hasExpired(const Message& message) const
    {
        return message.expiration != 0 && message.expiration <= m_clock.now();
    }

    int countIn(Place origin) const
    {
        std::set<int> numbers;
        for (const auto& [number, place] : m_state.held) {
            if ((place == EvenOnly ? Topic : place) == origin)
                numbers.insert(number);
        }
        return int(numbers.size());
    }

    void explainDeath(const Copy& copy, std::set<int>& deaths)
    {
        const Message& message = m_state.messages[copy.first];
        deaths.insert(copy.first);
        lives[copy.first].hasDied = true;
        if (message.origin == m_eviction.from && copy.first != m_eviction.newcomer
            && std::ssize(deaths) <= m_eviction.victims)
            ++tally["evicted"];
        else if (m_givenUp.contains(copy))
            ++tally["given up"];
        else if (hasExpired(message) && !m_out.contains(copy))
            ++tally["expired"];
        else if (m_mayDie.contains(copy))
            ++tally["failed too often"];
        else
            check(false, "has gone by no rule", copy);
    }

    void remove(const Copy& copy, const QString& rule)
    {
        const auto removed = int(m_state.held.erase(copy));
        tally[rule] += removed;
        lives[copy.first].acknowledgements += rule.startsWith("consumed") ? removed : 0;
        m_out.erase(copy);
    }

    Work take(qint64 transaction)
    {
        Work work = m_state.transactions[transaction];
        m_state.transactions.erase(transaction);
        return work;
    }

    const Clock& m_clock;
    State m_state;
    State m_stored;
    std::set<Copy> m_out;
    std::set<Copy> m_mayDie;
    // What the step under audit allows.
    Eviction m_eviction;
    std::set<Place> m_purged;
    std::set<Copy> m_givenUp;
    std::set<Copy> m_consumedAfterAll;
};

} // namespace mqdesk
