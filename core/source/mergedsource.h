#pragma once

#include "source/messagesource.h"

#include <QHash>

namespace mqdesk {

/// The messages of several brokers as one source. An id that two of them list counts once, for the first.
class MergedSource final : public MessageSource
{
public:
    struct Part
    {
        QString broker;
        std::shared_ptr<MessageSource> source;
        ChangeTracker tracker;
        std::vector<MessageId> ids; ///< As last listed.
    };

    explicit MergedSource(std::vector<Part> parts) : m_parts(std::move(parts)) {}

    /// Fails if any part does.
    Result<std::vector<MessageId>> ids() override;
    /// Leaves out the parts that fail, and names them in the tracker.
    Result<QueueChanges> changes(ChangeTracker& tracker) override;
    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) override;
    Result<QString> brokerOf(const MessageId& id) override { return m_parts[m_partOf.value(id)].broker; }

private:
    std::vector<Part> m_parts;
    QHash<MessageId, size_t> m_partOf; ///< As last listed.
};

} // namespace mqdesk
