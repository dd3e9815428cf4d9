#pragma once

#include "fields/messagefields.h"

#include <memory>

namespace mqdesk {

struct FieldGroup
{
    FieldValue value; ///< Null for the messages without the field.
    qint64 count = 0;
    QString sum; ///< Exact. Empty if nothing is summed.
};

struct FieldGroups
{
    QList<FieldGroup> groups; ///< The largest first.
    qint64 messages = 0;
    QString sum;           ///< Over all of them, each counted once.
    qint64 unparsed = 0;   ///< Bodies that a field needed, and that do not parse.
    qint64 notNumbers = 0; ///< Messages that have no number to add.

    /// Such as "95 messages, 23 values of body.customer, 18240 in body.total.", and what is not counted.
    QString summary(const QString& by, const QString& summed) const;
};

/// Counts messages by the values of a field. A message with several values is in the group of each.
class GroupCounter
{
public:
    /// `summed` may be empty.
    static Result<GroupCounter> create(const QString& by, const QString& summed);

    /// Fails beyond limits::DistinctValues groups.
    Result<void> add(MessageFields& message);
    FieldGroups groups() const;
    std::vector<Field> fields() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

/// A decimal with the user's separators, and all its digits.
QString localDecimal(const QString& exact);

} // namespace mqdesk
