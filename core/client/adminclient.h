#pragma once

#include "client/channel.h"
#include "javaobject/javavalue.h"
#include "schema/destinationschema.h"

namespace mqdesk {

/// Administration of one broker, as imqcmd does it. Values are checked here first, since real brokers check little.
class AdminClient
{
public:
    static Result<std::unique_ptr<AdminClient>> open(const BrokerAccess& access, const CancelFlag& abort);
    bool isBroken() const { return m_channel->isBroken(); }

    /// Without the broker's internal ones.
    Result<std::vector<DestinationStatus>> destinations();
    Result<DestinationStatus> destination(const DestinationKey& key);
    Result<void> create(const DestinationKey& key, const Settings& typed);
    Result<void> update(const DestinationKey& key, const Settings& typed);
    Result<void> setPause(const DestinationKey& key, PauseState state);
    Result<void> purge(const DestinationKey& key);
    Result<void> destroy(const DestinationKey& key);
    /// How many messages have entered the destination since the broker started.
    Result<qint64> arrivals(const DestinationKey& key);

    Result<Settings> brokerProperties();
    Result<void> updateBroker(const Settings& typed);

    /// How many sends the broker has entered in an open transaction.
    Result<qint64> sendsInTransaction(qint64 transaction);

private:
    explicit AdminClient(std::unique_ptr<Channel> channel) : m_channel(std::move(channel)) {}
    Result<JavaValue> ask(qint32 type, Properties properties = {}, const JavaValue& body = {});
    Result<void> tell(qint32 type, Properties properties = {}, const JavaValue& body = {});

    std::unique_ptr<Channel> m_channel;
    DestinationKey m_replyQueue;
    qint64 m_consumer = 0;
};

} // namespace mqdesk
