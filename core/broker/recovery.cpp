#include "broker/broker.h"

namespace mqdesk {

namespace {

void recoverMessage(Broker& broker, const StoredMessage& stored, std::vector<EntryKey>& unclaimed)
{
    broker.reserveIds(std::max(qint64(stored.key), order::sequence(stored.order)));
    Destination* destination = broker.destinations().find(stored.destination);
    if (!destination)
        destination = &broker.destinations().put(stored.destination, {}, false);
    Entry& entry = broker.messages().restore(*destination, stored);
    if (Transaction* sender = broker.transactions().find(stored.sentIn))
        sender->sends.push_back(entry.key);
    else
        entry.sentIn = {};

    for (const StoredHold& held : stored.holds) {
        Feed* feed = broker.feeds().find(stored.destination.isQueue() ? destination->feeds.front() : held.subscription);
        if (!feed)
            continue;
        Hold& hold = broker.feeds().addHold(entry, *feed);
        hold.redeliveries = held.deliveries;
        if (Transaction* consumer = broker.transactions().find(held.acknowledgedIn)) {
            hold.acknowledgedIn = consumer->id;
            consumer->acknowledgements.push_back({entry.key, entry.id, feed->id});
        }
    }
    if (!entry.holds.empty())
        broker.feeds().offer(entry);
    else if (entry.isVisible())
        unclaimed.push_back(entry.key);
}

} // namespace

Result<void> recover(Broker& broker)
{
    Storage* storage = broker.storage();
    MQ_LET(catalog, storage ? storage->loadCatalog() : StoreBatch());
    broker.config().restore(catalog.properties.value_or(Settings()));
    broker.trace().resize();
    for (const StoredSubscription& subscription : catalog.subscriptions)
        broker.reserveIds(qint64(subscription.id));
    for (const StoredTransaction& transaction : catalog.transactions)
        broker.reserveIds(qint64(broker.transactions().restore(transaction).id));

    broker.destinations().put(DestinationKey::deadMessageQueue(), {}, true);
    for (const StoredDestination& destination : catalog.destinations)
        broker.destinations().put(destination.key, destination.settings, destination.autoCreated);
    for (const StoredSubscription& subscription : catalog.subscriptions)
        broker.feeds().restore(subscription);
    broker.journal().clear();

    std::vector<EntryKey> unclaimed;
    if (storage)
        MQ_TRY(storage->loadMessages([&](const StoredMessage& stored) { recoverMessage(broker, stored, unclaimed); }));
    // Only now, because routing may read from the store.
    for (const EntryKey key : unclaimed)
        broker.feeds().publish(*broker.messages().find(key));
    return {};
}

} // namespace mqdesk
