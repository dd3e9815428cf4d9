#pragma once

#include "source/messagesource.h"

#include <QHash>

namespace mqdesk {

/// The messages of several sources as one. An id that two of them list counts once, for the first.
class MergedSource final : public MessageSource
{
public:
    struct Part
    {
        Whereabouts where;
        std::shared_ptr<MessageSource> source;
        ChangeTracker tracker;
        std::vector<MessageId> ids; ///< As last listed.
        QString problem;            ///< Why it has no `source`, or could not be read.
    };

    /// With `skipsUnreadable`, the others go on where a part fails to be read.
    explicit MergedSource(std::vector<Part> parts, bool skipsUnreadable = false)
        : m_parts(std::move(parts)), m_skipsUnreadable(skipsUnreadable)
    {
    }

    /// Fails if any part does.
    Result<std::vector<MessageId>> ids() override;
    /// Leaves out the parts that fail.
    Result<QueueChanges> changes(ChangeTracker& tracker) override;
    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) override;
    QString problem() const override;
    Result<Whereabouts> whereIs(const MessageId& id) override { return m_parts[m_partOf.value(id)].where; }

private:
    std::vector<Part> m_parts;
    bool m_skipsUnreadable;
    QHash<MessageId, size_t> m_partOf; ///< As last listed.
};

} // namespace mqdesk
