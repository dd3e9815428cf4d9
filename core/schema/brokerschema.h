#pragma once

#include "schema/propertyspec.h"

namespace mqdesk {

namespace BrokerProperty {
inline const QString LogDeadMessages = u"imq.destination.logDeadMsgs"_s;
inline const QString TruncateBody = u"imq.destination.DMQ.truncateBody"_s;
inline const QString ExpiryInterval = u"imq.message.expiration.interval"_s;
inline const QString MaxMessages = u"imq.system.max_count"_s;
inline const QString MaxTotalBytes = u"imq.system.max_size"_s;
inline const QString MaxMessageBytes = u"imq.message.max_size"_s;
inline const QString AutoCreateQueues = u"imq.autocreate.queue"_s;
inline const QString AutoCreateTopics = u"imq.autocreate.topic"_s;
inline const QString ReapTime = u"imq.autocreate.reaptime"_s;
inline const QString MaxTransactionSends = u"imq.transaction.producer.maxNumMsgs"_s;
inline const QString MaxTransactionAcks = u"imq.transaction.consumer.maxNumMsgs"_s;
inline const QString MaxRollbacks = u"imq.transaction.message.maxConsecutiveRollbacks"_s;
inline const QString MaxDeliveries = u"mqdesk.delivery.maxAttempts"_s;
inline const QString TraceSize = u"mqdesk.trace.size"_s;
inline const QString SyncStore = u"imq.persist.file.sync.enabled"_s;
inline const QString BodyMemory = u"mqdesk.store.bodyMemory"_s;
inline const QString MetricsInterval = u"imq.metrics.topic.interval"_s;
inline const QString PingInterval = u"imq.ping.interval"_s;
inline const QString LoginTimeout = u"imq.authentication.client.response.timeout"_s;
inline const QString AuthenticationType = u"imq.authentication.type"_s;
inline const QString Host = u"imq.hostname"_s;
inline const QString Port = u"imq.portmapper.port"_s;
inline const QString JmsPort = u"imq.jms.tcp.port"_s;
inline const QString AdminPort = u"imq.admin.tcp.port"_s;
inline const QString TlsJmsPort = u"imq.ssljms.tls.port"_s;
inline const QString TlsAdminPort = u"imq.ssladmin.tls.port"_s;
inline const QString TlsCertificate = u"mqdesk.tls.certificate"_s;
inline const QString TlsKey = u"mqdesk.tls.key"_s;
inline const QString MaxConnections = u"mqdesk.service.maxConnections"_s;
inline const QString LogLevel = u".level"_s;
inline const QString LogRolloverBytes = u"java.util.logging.FileHandler.limit"_s;
inline const QString BridgeEnabled = u"imq.bridge.enabled"_s;
inline const QString BridgeList = u"imq.bridge.activelist"_s;
inline const QString StompPort = u"imq.bridge.stomp.tcp.port"_s;
inline const QString StompFlowLimit = u"imq.bridge.stomp.consumerFlowLimit"_s;
inline const QString StompAttempts = u"imq.bridge.stomp.maxDeliveryAttempts"_s;
// Reported by a broker, never set.
inline const QString TransactionLog = u"imq.persist.file.newTxnLog.enabled"_s;
inline const QString Version = u"imq.product.version"_s;
inline const QString InstanceName = u"imq.instancename"_s;
inline const QString LogFile = u"java.util.logging.FileHandler.pattern"_s;
} // namespace BrokerProperty

const std::vector<PropertySpec>& brokerSpecs();
Settings brokerDefaults();

bool isBuiltInBroker(const Settings& brokerProperties);
/// Open MQ's file store logs each transacted send, but not the message's death. The next start replays the log, and
/// puts the message back in its queue.
bool revivesDeadMessages(const Settings& brokerProperties);

/// Turns known properties into canonical text and keeps others as they are. The error names the property.
Result<Settings> checkBrokerSettings(const Settings& typed);

/// The properties of a destination that a client creates by using it, under these broker properties.
Settings autoCreatedSettings(const DestinationKey& key, const Settings& brokerSettings);

} // namespace mqdesk
