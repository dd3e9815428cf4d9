#include "admin/members.h"

#include "schema/brokerschema.h"

#include <QHostInfo>

namespace mqdesk {

bool namesOtherMembers(const Settings& brokerProperties)
{
    const auto namesSeveral = [&](const QString& list) { return brokerProperties.value(list).count(u"mq://") > 1; };
    return namesSeveral(u"imq.cluster.brokerlist"_s) || namesSeveral(u"imq.cluster.brokerlist.active"_s);
}

std::vector<ClusterMember> distinctMembers(std::vector<ClusterMember> members)
{
    std::ranges::stable_sort(members, std::less(),
                             [](const ClusterMember& member) { return std::pair(member.address, member.state); });
    const auto isRepeat = [](const ClusterMember& one, const ClusterMember& next) {
        return one.address == next.address;
    };
    members.erase(std::unique(members.begin(), members.end(), isRepeat), members.end());
    return members;
}

QString ownMemberAddress(const std::vector<ClusterMember>& members, const Endpoint& reachedAt,
                         const Settings& brokerProperties)
{
    // A broker that was told to pick a free port reports 0.
    const qint64 configured = settingNumber(brokerProperties, BrokerProperty::Port);
    const qint64 port = configured > 0 ? configured : reachedAt.port;
    QMap<QString, QHostAddress> candidates;
    for (const ClusterMember& member : members) {
        if (const auto endpoint = Endpoint::parse(member.address); endpoint && endpoint->port == port)
            candidates.insert(member.address, QHostAddress(endpoint->host));
    }
    if (candidates.size() == 1)
        return candidates.firstKey();
    for (const QString& host : {brokerProperties.value(u"imq.portmapper.hostname"_s),
                                brokerProperties.value(BrokerProperty::Host), reachedAt.host}) {
        if (host.isEmpty() || host == u"*")
            continue;
        const QHostAddress literal(host);
        const QList<QHostAddress> addresses = literal.isNull() ? QHostInfo::fromName(host).addresses() : QList{literal};
        // A name for several members, as in front of a load balancer, settles nothing.
        QMap<QString, QHostAddress> named = candidates;
        named.removeIf([&](const auto& entry) { return !addresses.contains(entry.value()); });
        if (named.size() == 1)
            return named.firstKey();
    }
    return {};
}

Result<SavedConnection> memberConnection(const SavedConnection& through, const QString& address,
                                         const std::vector<SavedConnection>& known)
{
    MQ_LET(endpoint, Endpoint::parse(address));
    const auto own = std::ranges::find_if(known, [&](const SavedConnection& connection) {
        return connection.access.endpoint.text() == endpoint.text()
               && connection.access.usesTls == through.access.usesTls;
    });
    SavedConnection member = own != known.end() ? *own : SavedConnection{endpoint.text(), through.colour, {endpoint}};
    BrokerAccess access = through.access;
    access.endpoint = endpoint;
    access.jmsPort = member.access.jmsPort;
    access.adminPort = member.access.adminPort;
    access.pinnedFingerprint = member.access.pinnedFingerprint;
    member.access = access;
    return member;
}

QString memberStateText(int state)
{
    static const QStringList texts{
        Tr::tr("Operating"), Tr::tr("Being taken over"), Tr::tr("Taken over"),    Tr::tr("Takeover failed"),
        Tr::tr("Quiescing"), Tr::tr("Quiesced"),         Tr::tr("Shutting down"), Tr::tr("Down")};
    return texts.value(state, Tr::tr("Unknown (%1)").arg(state));
}

} // namespace mqdesk
