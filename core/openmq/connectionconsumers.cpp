#include "openmq/connectionconsumers.h"

#include <QSet>

namespace mqdesk {

Result<std::vector<ConsumerStatus>> consumersOfConnection(AdminClient& admin, const ConnectionStatus& connection,
                                                          const std::vector<DestinationKey>& candidates)
{
    std::vector<ConsumerStatus> found;
    QSet<QString> ids;
    for (const DestinationKey& key : candidates) {
        if (ids.size() >= connection.consumers)
            break;
        const auto consumers = admin.consumers(key);
        if (admin.isBroken() && !consumers)
            return consumers.error();
        // The destination may have gone since it was listed.
        if (!consumers)
            continue;
        for (const ConsumerStatus& consumer : *consumers) {
            if (consumer.connection == connection.id) {
                found.push_back(consumer);
                ids.insert(consumer.id);
            }
        }
    }
    return found;
}

} // namespace mqdesk
