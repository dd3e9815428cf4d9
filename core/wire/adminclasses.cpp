#include "wire/adminclasses.h"

#include "javaobject/javacollections.h"

namespace mqdesk::adminclass {

namespace {

constexpr quint8 Plain = JavaClass::Serializable;

/// `@` in a name or a field list stands for Open MQ's package, `$` for the signature of String.
JavaClassPtr describe(const QString& name, quint64 uid, quint8 flags, QString fields,
                      const JavaClassPtr& superclass = {})
{
    fields.replace(u'@', u"com/sun/messaging/jmq/"_s).replace(u'$', u"Ljava/lang/String;"_s);
    return javaClass(u"com.sun.messaging.jmq."_s + name, uid, flags, fields, superclass);
}

JavaClassPtr adminInfo()
{
    static const JavaClassPtr type = describe(u"util.admin.AdminInfo"_s, 0x5D6B5DA790B1C504, Plain, u"I updateMask"_s);
    return type;
}

} // namespace

JavaClassPtr destinationInfo()
{
    static const JavaClassPtr type = describe(
        u"util.admin.DestinationInfo"_s, 0x61BE1B376D1E8AF2, Plain | JavaClass::WritesExtra,
        u"Z autocreated, I destCDP, I destLimitBehavior, I destScope, I destState, I fulltype, I maxActiveConsumers, "
        "I maxFailoverConsumers, J maxMessageBytes, J maxMessageSize, I maxMessages, I maxNumSharedConsumers, "
        "I maxPrefetch, I maxProducers, I nConsumers, J nInDelayMessageBytes, I nInDelayMessages, J nMessageBytes, "
        "I nMessages, I nProducers, J nRemoteMessageBytes, I nRemoteMessages, J nTxnMessageBytes, I nTxnMessages, "
        "I nUnackMessages, I naConsumers, I nfConsumers, Z reloadXMLSchemaOnFailure, I sharedConsumerFlowLimit, "
        "I type, Z useDMQ, Z validateXMLSchemaEnabled, $ XMLSchemaUriList, Ljava/util/Hashtable; consumerWildcards, "
        "$ name, Ljava/util/Hashtable; producerWildcards"_s,
        adminInfo());
    return type;
}

JavaClassPtr durableInfo()
{
    static const JavaClassPtr type = describe(
        u"util.admin.DurableInfo"_s, 0x21CBA63F4DF831B9, Plain,
        u"I activeCount, Z isActive, Z isDurable, Z isJMSShared, Z isShared, I nMessages, "
        "Ljava/util/Map; activeConsumers, $ clientID, L@util/admin/ConsumerInfo; consumer, $ name, $ uidString"_s);
    return type;
}

JavaClassPtr consumerInfo()
{
    static const JavaClassPtr type =
        describe(u"util.admin.ConsumerInfo"_s, 0xD1E5DCBB4D6FA93B, Plain,
                 u"I type, $ brokerAddressShortString, L@util/admin/ConnectionInfo; connection, $ destination, "
                 "[B id, $ selector, $ subuidString, $ uidString"_s,
                 adminInfo());
    return type;
}

JavaClassPtr serviceInfo(AdminDialect dialect)
{
    const bool isOld = dialect == AdminDialect::Version4;
    return describe(
        u"util.admin.ServiceInfo"_s, isOld ? 0x6B8D164A38318415 : 0x853E8BDC56B6A55C, Plain,
        u"I currentThreads, Z dynamicPort, I maxThreads, I minThreads, I nConnections, I port, I state, "
        "I type, I updateMask, L@%1/MetricCounters; metrics, $ name, $ protocol"_s.arg(isOld ? u"io"_s : u"util"_s),
        adminInfo());
}

JavaClassPtr metricCounters(AdminDialect dialect)
{
    const bool isOld = dialect == AdminDialect::Version4;
    return describe(isOld ? u"io.MetricCounters"_s : u"util.MetricCounters"_s,
                    isOld ? 0xCCFAB7315551E66F : 0xA832AA5062DF1F2F, Plain,
                    u"J freeMemory, J messageBytesIn, J messageBytesOut, J messagesIn, J messagesOut, I nConnections, "
                    "J packetBytesIn, J packetBytesOut, J packetsIn, J packetsOut, I threadsActive, "
                    "I threadsHighWater, I threadsLowWater, J timeStamp, J totalMemory"_s);
}

JavaClassPtr destinationMetrics(AdminDialect dialect)
{
    return describe(dialect == AdminDialect::Version4 ? u"io.DestMetricsCounters"_s : u"util.DestMetricsCounters"_s,
                    0x73C7FD45D332ACE0, Plain, u"J timeStamp"_s, hashMapClass());
}

} // namespace mqdesk::adminclass
