#include "broker/broker.h"

namespace mqdesk {

bool Journal::mark()
{
    if (!m_broker.storage())
        return false;
    if (m_markedSince == 0)
        m_markedSince = m_broker.now();
    return true;
}

/// Dead messages outlive a restart even if they were not persistent, since they are the evidence of a loss.
bool Journal::mustSurviveRestart(const Entry& entry) const
{
    return entry.destination->isStored() && (entry.persistent || entry.destination->isDmq);
}

void Journal::touch(const Entry& entry)
{
    if ((mustSurviveRestart(entry) || entry.spills || entry.mayHaveRow) && mark())
        m_entries.insert(m_entries.end(), entry.key);
}

void Journal::forget(const Entry& entry)
{
    m_entries.erase(entry.key);
    if (entry.mayHaveRow && mark())
        m_removedEntries.push_back(entry.key);
}

void Journal::touchDestination(const DestinationKey& key)
{
    if (mark())
        m_destinations.insert(key);
}

void Journal::touchSubscription(FeedId id)
{
    if (mark())
        m_subscriptions.insert(id);
}

void Journal::touchTransaction(TransactionId id)
{
    if (mark())
        m_transactions.insert(id);
}

void Journal::touchProperties()
{
    m_properties = mark();
}

void Journal::afterStore(Completion done)
{
    if (m_markedSince == 0 && m_waiting.empty())
        done({});
    else
        m_waiting.push_back(std::move(done));
}

EpochMs Journal::dueAt() const
{
    constexpr EpochMs GatherMs = 200;
    constexpr EpochMs RetryMs = 1000;
    const bool clockWasSetBack = m_broker.now() < m_markedSince;
    // Large batches are written early, so that no write blocks clients for long. The threshold is above what a full
    // dead message queue of the default 1000 keeps marked.
    const bool isLarge = m_entries.size() + m_removedEntries.size() > 3 * BackgroundTasks::MessagesPerStep;
    if (!m_waiting.empty() || clockWasSetBack || (isLarge && !m_isFailing))
        return m_broker.now();
    return m_markedSince == 0 ? 0 : m_markedSince + (m_isFailing ? RetryMs : GatherMs);
}

/// What a restart at this moment should find: a commit in flight as done, and transactions that are not prepared as
/// rolled back.
StoredMessage Journal::rowOf(const Entry& entry)
{
    const auto stateOf = [this](TransactionId id) {
        return isSet(id) ? std::optional(m_broker.transactions().find(id)->state) : std::nullopt;
    };
    StoredMessage row{entry.key,        entry.destination->key, entry.order, entry.id,        entry.arrival,
                      entry.expiration, entry.deliveryTime,     entry.size,  entry.persistent};
    for (const Hold& hold : entry.holds) {
        const Feed& feed = *m_broker.feeds().find(hold.feed);
        const auto state = stateOf(hold.acknowledgedIn);
        if ((feed.queue || feed.terms.durable) && state != TransactionState::Committing) {
            row.holds.push_back({feed.queue ? FeedId() : feed.id, hold.redeliveries + (hold.isFree() ? 0 : 1),
                                 state == TransactionState::Prepared ? hold.acknowledgedIn : TransactionId()});
        }
    }
    const auto sendState = stateOf(entry.sentIn);
    if (sendState == TransactionState::Prepared)
        row.sentIn = entry.sentIn;
    const bool isCommitted = !sendState || sendState == TransactionState::Committing;
    row.outlivesRestart = mustSurviveRestart(entry)
                          && (isSet(row.sentIn) || (isCommitted && (!row.holds.empty() || entry.deliveryTime != 0)));
    row.hasDeadCopy = entry.hasDeadCopy;
    if (!entry.bytesAreStored)
        row.bytes = entry.bytes;
    return row;
}

StoreBatch Journal::marked()
{
    StoreBatch batch{.removedMessages = m_removedEntries};
    for (const EntryKey key : m_entries) {
        const Entry& entry = *m_broker.messages().find(key);
        if (StoredMessage row = rowOf(entry); row.outlivesRestart || entry.spills)
            batch.messages.push_back(std::move(row));
        else if (entry.mayHaveRow)
            batch.removedMessages.push_back(key);
    }
    for (const DestinationKey& key : m_destinations) {
        if (const Destination* destination = m_broker.destinations().find(key))
            batch.destinations.push_back({key, destination->settings, destination->autoCreated});
        else
            batch.removedDestinations.push_back(key);
    }
    for (const FeedId id : m_subscriptions) {
        if (const Feed* feed = m_broker.feeds().find(id))
            batch.subscriptions.push_back({id, feed->terms});
        else
            batch.removedSubscriptions.push_back(id);
    }
    for (const TransactionId id : m_transactions) {
        if (const Transaction* found = m_broker.transactions().find(id);
            found && found->state == TransactionState::Prepared)
            batch.transactions.push_back({id, found->xid, found->user, found->clientId, found->started});
        else
            batch.removedTransactions.push_back(id);
    }
    if (m_properties)
        batch.properties = m_broker.config().toStore();
    return batch;
}

Result<void> Journal::flush()
{
    Result<void> outcome;
    if (m_markedSince != 0) {
        const StoreBatch batch = marked();
        outcome = m_broker.storage()->write(batch, m_broker.config().flag(BrokerProperty::SyncStore));
        // A write that reports failure may still have landed, so its rows must be removed when their messages go.
        for (const StoredMessage& row : batch.messages) {
            Entry& entry = *m_broker.messages().find(row.key);
            entry.mayHaveRow = true;
            if (outcome) {
                entry.bytesAreStored = true;
                m_broker.messages().releaseBytes(entry);
            }
        }
        for (const EntryKey key : batch.removedMessages) {
            if (Entry* entry = m_broker.messages().find(key)) {
                entry->bytesAreStored = false;
                entry->mayHaveRow = !outcome;
            }
        }
        m_markedSince = m_broker.now();
        if (outcome)
            clear();
        report(outcome);
    }
    // Completions that these completions add wait for the next flush.
    for (size_t left = m_waiting.size(); left > 0; --left) {
        const Completion done = std::move(m_waiting.front());
        m_waiting.pop_front();
        done(outcome);
    }
    return outcome;
}

void Journal::clear()
{
    m_entries.clear();
    m_removedEntries.clear();
    m_destinations.clear();
    m_subscriptions.clear();
    m_transactions.clear();
    m_properties = false;
    m_markedSince = 0;
}

void Journal::report(const Result<void>& outcome)
{
    if (std::exchange(m_isFailing, !outcome) == !outcome)
        return;
    if (outcome)
        m_broker.events().log(Severity::Warning, u"The store can be written again."_s);
    else
        m_broker.events().log(
            Severity::Error,
            u"Persistent sends and commits fail until the store can be written: %1"_s.arg(outcome.error().message));
}

} // namespace mqdesk
