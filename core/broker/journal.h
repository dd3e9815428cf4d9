#pragma once

#include "broker/entry.h"
#include "broker/events.h"
#include "broker/storage.h"

#include <deque>
#include <set>

namespace mqdesk {

class Broker;

/// Keeps the store in step with the broker. Changes only mark a record; `flush` writes the present state of all marked
/// records in one atomic batch. So many changes share a commit, a message that comes and goes between two flushes
/// costs nothing, and after a failure the marks simply stay for the next try.
class Journal
{
public:
    explicit Journal(Broker& broker) : m_broker(broker) {}

    void touch(const Entry& entry);
    /// The entry is about to be removed.
    void forget(const Entry& entry);
    void touchDestination(const DestinationKey& key);
    void touchSubscription(FeedId id);
    void touchTransaction(TransactionId id);
    void touchProperties();

    /// Calls `done` once all changes so far are stored or have failed to be; at once if there are none.
    void afterStore(Completion done);
    /// Makes later replies wait for the next write to the store, whether or not it succeeds.
    void delayRepliesUntilStored()
    {
        afterStore([](const Result<void>&) {});
    }
    /// Calls `action` after the completions that wait already, which keeps replies in order.
    template <typename Action>
    void afterPendingReplies(Action action)
    {
        if (m_waiting.empty())
            action();
        else
            m_waiting.emplace_back([action = std::move(action)](const Result<void>&) { action(); });
    }

    /// When `flush` should next be called, or 0. Changes that nobody waits for are batched for a moment.
    EpochMs dueAt() const;
    Result<void> flush();
    /// Drops all marks, for when the store already matches the broker.
    void clear();

private:
    bool mark();
    StoreBatch marked();
    StoredMessage rowOf(const Entry& entry);
    bool mustSurviveRestart(const Entry& entry) const;
    void report(const Result<void>& outcome);

    Broker& m_broker;
    std::set<EntryKey> m_entries;
    std::vector<EntryKey> m_removedEntries;
    std::set<DestinationKey> m_destinations;
    std::set<FeedId> m_subscriptions;
    std::set<TransactionId> m_transactions;
    bool m_properties = false;
    EpochMs m_markedSince = 0;
    std::deque<Completion> m_waiting;
    bool m_isFailing = false;
};

} // namespace mqdesk
