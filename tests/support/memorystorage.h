#pragma once

#include "broker/storage.h"

#include <functional>
#include <map>

namespace mqdesk {

/// A store that outlives the brokers using it, and fails on demand.
class MemoryStorage final : public Storage
{
public:
    enum class Fault { None, Refuses, LandsButReportsFailure };

    Fault fault = Fault::None;
    bool failsQueueReads = false;
    std::function<void()> onWritten;
    int writes = 0;
    int reads = 0;
    size_t rowsWritten = 0;
    size_t largestBatch = 0;
    bool lastWriteSynced = false;
    /// The last write that landed was reported as failed, so the broker cannot know what a restart would find.
    bool isInDoubt = false;

    Result<void> write(const StoreBatch& batch, bool sync) override
    {
        if (fault != Fault::Refuses) {
            apply(batch);
            isInDoubt = fault != Fault::None;
        }
        if (fault != Fault::None)
            return Error{ErrorCode::Io, "the disk is full"};
        ++writes;
        rowsWritten += batch.messages.size();
        largestBatch = std::max(largestBatch, batch.messages.size() + batch.removedMessages.size());
        lastWriteSynced = sync;
        if (onWritten)
            onWritten();
        return {};
    }

    Result<Packet> read(EntryKey key) override
    {
        ++reads;
        const StoredMessage& row = m_messages.at(key);
        if (failsQueueReads && row.destination.isQueue())
            return Error{ErrorCode::Io, "the disk does not answer"};
        return Packet::parse(row.bytes.bytes());
    }

    Result<StoreBatch> loadCatalog() override
    {
        return StoreBatch{.destinations = valuesOf(m_destinations),
                          .subscriptions = valuesOf(m_subscriptions),
                          .transactions = valuesOf(m_transactions),
                          .properties = m_properties};
    }

    Result<void> loadMessages(const std::function<void(const StoredMessage&)>& visit) override
    {
        std::erase_if(m_messages, [](const auto& pair) { return !pair.second.outlivesRestart; });
        for (StoredMessage& row : valuesOf(m_messages)) {
            row.bytes = {};
            visit(row);
        }
        return {};
    }

    size_t messageRows() const { return m_messages.size(); }

private:
    template <typename Key, typename Value>
    static std::vector<Value> valuesOf(const std::map<Key, Value>& table)
    {
        std::vector<Value> values;
        values.reserve(table.size());
        for (const auto& [key, value] : table)
            values.push_back(value);
        return values;
    }

    template <typename Key, typename Value>
    static void update(std::map<Key, Value>& table, const std::vector<Key>& removed, const std::vector<Value>& rows,
                       Key Value::*key)
    {
        for (const Key& gone : removed)
            table.erase(gone);
        for (const Value& row : rows)
            table[row.*key] = row;
    }

    void apply(StoreBatch batch)
    {
        for (StoredMessage& row : batch.messages) {
            if (row.bytes.isNull())
                row.bytes = m_messages.at(row.key).bytes;
        }
        update(m_messages, batch.removedMessages, batch.messages, &StoredMessage::key);
        update(m_destinations, batch.removedDestinations, batch.destinations, &StoredDestination::key);
        update(m_subscriptions, batch.removedSubscriptions, batch.subscriptions, &StoredSubscription::id);
        update(m_transactions, batch.removedTransactions, batch.transactions, &StoredTransaction::id);
        m_properties = batch.properties.value_or(m_properties);
    }

    std::map<EntryKey, StoredMessage> m_messages;
    std::map<DestinationKey, StoredDestination> m_destinations;
    std::map<FeedId, StoredSubscription> m_subscriptions;
    std::map<TransactionId, StoredTransaction> m_transactions;
    Settings m_properties;
};

} // namespace mqdesk
