#include "monitor/advice.h"

#include "base/bytesize.h"
#include "monitor/forecast.h"
#include "schema/brokerschema.h"

namespace mqdesk {

namespace {

Fix moreDeadBytes(double bytes)
{
    return {Tr::tr("Raise the Byte Limit"),
            DestinationKey::deadMessageQueue(),
            {{DestinationProperty::MaxTotalBytes, roundedByteLimit(bytes)}}};
}

/// The largest message that some destination with a dead message queue accepts; 0 if no limit is set anywhere.
qint64 largestAllowed(const std::vector<DestinationStatus>& destinations, const Settings& brokerProperties)
{
    const qint64 ofBroker = std::max<qint64>(settingNumber(brokerProperties, BrokerProperty::MaxMessageBytes), 0);
    qint64 largest = 0;
    for (const DestinationStatus& status : destinations) {
        if (!settingFlag(status.settings, DestinationProperty::UseDmq))
            continue;
        const qint64 own = settingNumber(status.settings, DestinationProperty::MaxMessageBytes);
        largest = std::max(largest, own > 0 && (ofBroker == 0 || own < ofBroker) ? own : ofBroker);
    }
    return largest;
}

} // namespace

std::vector<Advice> adviceOn(const std::vector<DestinationStatus>& destinations, const Settings& brokerProperties)
{
    std::vector<Advice> advice;
    for (const DestinationStatus& status : destinations) {
        if (status.key.isDeadMessageQueue() || settingFlag(status.settings, DestinationProperty::UseDmq))
            continue;
        if (status.fullness() && Outlook{status}.losesMessages()) {
            advice.push_back({u"evicts-without-dmq"_s,
                              Tr::tr("%1 evicts messages at its limit and keeps no dead copy of them (useDMQ=false).")
                                  .arg(subjectName(status.key)),
                              {Tr::tr("Keep Dead Messages"), status.key, {{DestinationProperty::UseDmq, u"true"_s}}}});
        }
    }

    const bool truncates = settingFlag(brokerProperties, BrokerProperty::TruncateBody);
    if (truncates) {
        advice.push_back({u"truncates-bodies"_s,
                          Tr::tr("Dead messages lose their bodies, so they cannot be resent (truncateBody=true)."),
                          {Tr::tr("Keep Bodies"), {}, {{BrokerProperty::TruncateBody, u"false"_s}}}});
    }

    const DestinationStatus* dead = statusIn(destinations, DestinationKey::deadMessageQueue());
    if (const qint64 deadBytes = dead ? settingNumber(dead->settings, DestinationProperty::MaxTotalBytes) : 0;
        deadBytes > 0) {
        const qint64 most = settingNumber(dead->settings, DestinationProperty::MaxMessages);
        if (const double room = roomOf(*dead).value_or(double(most)); room < double(most)) {
            advice.push_back(
                {u"bytes-before-count"_s,
                 fillIn(
                     Tr::tr(
                         "The dead message queue may hold %L1 messages, but at their present size its %2 are full at "
                         "about %L3 (maxTotalMsgBytes)."),
                     most, readableByteSize(deadBytes), qint64(room)),
                 moreDeadBytes(1.25 * double(most) * double(dead->bytes)
                               / double(std::max<qint64>(dead->messages, 1)))});
        }
        if (const qint64 largest = largestAllowed(destinations, brokerProperties); !truncates && largest > deadBytes) {
            advice.push_back({u"message-above-dmq-bytes"_s,
                              Tr::tr("A message may have %1, but the dead message queue holds only %2: one large dead "
                                     "message can push all others out (maxTotalMsgBytes).")
                                  .arg(readableByteSize(largest), readableByteSize(deadBytes)),
                              moreDeadBytes(double(largest) + double(deadBytes))});
        }
    }

    // The broker reads this at its start, so there is no fix to apply.
    if (revivesDeadMessages(brokerProperties)) {
        advice.push_back({u"revives-dead-messages"_s,
                          Tr::tr("A restart can put a dead message back in its queue, if it was resent or sent in a "
                                 "transaction. Start the broker with %1=false to prevent that.")
                              .arg(BrokerProperty::TransactionLog)});
    }

    if (!brokerProperties.isEmpty() && !settingFlag(brokerProperties, BrokerProperty::LogDeadMessages)) {
        advice.push_back({u"deaths-not-logged"_s,
                          Tr::tr("Deaths are not logged, so a dropped message leaves no trace (logDeadMsgs=false)."),
                          {Tr::tr("Log Dead Messages"), {}, {{BrokerProperty::LogDeadMessages, u"true"_s}}}});
    }
    return advice;
}

} // namespace mqdesk
