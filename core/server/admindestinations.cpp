// Admin requests about destinations and durable subscriptions.

#include "javaobject/javacollections.h"
#include "server/adminrequest.h"
#include "wire/adminclasses.h"
#include "wire/destinationinfo.h"

namespace mqdesk {

namespace {

Result<AdminReply> listDestinations(AdminRequest& request)
{
    Destinations& destinations = request.broker.destinations();
    if (request.namesDestination()) {
        MQ_LET(destination, request.destination());
        return AdminReply{javaVector({encodeDestinationInfo(destinations.status(*destination))})};
    }
    std::vector<JavaValue> records;
    for (const auto& [key, destination] : destinations.all())
        records.push_back(encodeDestinationInfo(destinations.status(destination)));
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> createDestination(AdminRequest& request)
{
    MQ_LET(wanted, decodeDestinationInfo(request.body, InfoFields::Masked));
    MQ_TRY(request.broker.destinations().create(wanted.key, wanted.settings));
    return AdminReply::stored();
}

Result<AdminReply> updateDestination(AdminRequest& request)
{
    MQ_LET(wanted, decodeDestinationInfo(request.body, InfoFields::Masked));
    MQ_TRY(request.broker.destinations().update(wanted.key, wanted.settings));
    return AdminReply::stored();
}

Result<AdminReply> destroyDestination(AdminRequest& request)
{
    const DestinationKey key = destinationOf(request.given);
    MQ_TRY(request.broker.destinations().checkDestroyable(key));
    return AdminReply{.awaitsStore = true, .operation = [&broker = request.broker, key](const Completion& done) {
                          broker.destinations().purge(key, [&broker, key, done](qint64) {
                              const Result<void> outcome = broker.destinations().destroy(key);
                              if (outcome)
                                  broker.events().log(Severity::Info,
                                                      u"An administrator destroyed %1."_s.arg(key.uid()));
                              done(outcome);
                          });
                      }};
}

Result<AdminReply> purgeDestination(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    return AdminReply{
        .awaitsStore = true, .operation = [&broker = request.broker, key = destination->key](const Completion& done) {
            broker.destinations().purge(key, [&broker, key, done](qint64 count) {
                broker.events().log(Severity::Info,
                                    u"[B1387]: An administrator purged %1 of its messages: %2 went."_s.arg(
                                        key.uid(), QString::number(count)));
                done({});
            });
        }};
}

/// SQLite reuses freed space by itself, so this only checks what Open MQ checks.
Result<AdminReply> compactDestination(AdminRequest& request)
{
    if (request.namesDestination())
        MQ_TRY(request.destination());
    for (const auto& [key, destination] : request.broker.destinations().all()) {
        const bool isMeant = request.namesDestination() ? key == destinationOf(request.given) : destination.isStored();
        if (isMeant && destination.pause != PauseState::All)
            return Error{ErrorCode::Failed, u"Pause %1 before compacting it."_s.arg(key.uid())};
    }
    return AdminReply();
}

JavaValue durableRecord(const Feed& feed)
{
    const SubscriptionTerms& terms = feed.terms;
    const auto orNull = [](const QString& text) { return text.isEmpty() ? JavaValue() : text; };
    const JavaValue consumer = javaInstance(adminclass::consumerInfo(), {{u"type"_s, qint32(DestinationType::Topic)},
                                                                         {u"destination"_s, terms.destination.name},
                                                                         {u"selector"_s, orNull(terms.selector)}});
    return javaInstance(adminclass::durableInfo(), {{u"name"_s, terms.name},
                                                    {u"clientID"_s, orNull(terms.clientId)},
                                                    {u"consumer"_s, consumer},
                                                    {u"nMessages"_s, feed.backlog},
                                                    {u"activeCount"_s, qint64(feed.consumers.size())},
                                                    {u"isActive"_s, !feed.consumers.empty()},
                                                    {u"isDurable"_s, terms.durable},
                                                    {u"isShared"_s, terms.shared},
                                                    {u"isJMSShared"_s, terms.shared},
                                                    {u"uidString"_s, QString::number(qint64(feed.id))}});
}

Result<AdminReply> listDurables(AdminRequest& request)
{
    const Destination* topic =
        request.broker.destinations().find(DestinationKey::topic(request.given.text(u"JMQDestination")));
    std::vector<JavaValue> records;
    for (const auto& [id, feed] : request.broker.feeds().all()) {
        const bool isMeant = !request.namesDestination()
                             || feed.terms.destination.name == request.given.text(u"JMQDestination")
                             || (topic && std::ranges::count(topic->feeds, id) > 0);
        if (isMeant && !feed.terms.name.isEmpty())
            records.push_back(durableRecord(feed));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> purgeDurable(AdminRequest& request)
{
    MQ_LET(feed, request.broker.feeds().requireDurable(request.given.text(u"JMQClientID"),
                                                       request.given.text(u"JMQDurableName")));
    return AdminReply{.awaitsStore = true,
                      .operation = [&broker = request.broker, id = feed->id](const Completion& done) {
                          broker.feeds().purge(id, [done] { done({}); });
                      }};
}

Result<AdminReply> destroyDurable(AdminRequest& request)
{
    MQ_TRY(
        request.broker.feeds().unsubscribe(request.given.text(u"JMQClientID"), request.given.text(u"JMQDurableName")));
    return AdminReply::stored();
}

} // namespace

AdminHandlers destinationAdminHandlers()
{
    return {{AdminType::GetDestinations, listDestinations},
            {AdminType::CreateDestination, createDestination},
            {AdminType::UpdateDestination, updateDestination},
            {AdminType::DestroyDestination, destroyDestination},
            {AdminType::PurgeDestination, purgeDestination},
            {AdminType::CompactDestination, compactDestination},
            {AdminType::GetDurables, listDurables},
            {AdminType::PurgeDurable, purgeDurable},
            {AdminType::DestroyDurable, destroyDurable}};
}

} // namespace mqdesk
