#include "source/messagesource.h"

namespace mqdesk {

Result<std::vector<MessageId>> Sources::ids(const SourceRef& source)
{
    MQ_LET(opened, open(source));
    return opened->ids();
}

Result<void> Sources::read(const SourceRef& source, const std::vector<MessageId>& ids,
                           const MessageSource::Visitor& visit)
{
    if (ids.empty())
        return {};
    MQ_LET(opened, open(source));
    return opened->read(ids, visit);
}

Result<Packet> Sources::read(const SourceRef& source, const MessageId& id)
{
    Packet found;
    MQ_TRY(read(source, {id}, [&](const MessageId&, const Packet& message) {
        found = message;
        return Result<void>();
    }));
    return found;
}

} // namespace mqdesk
