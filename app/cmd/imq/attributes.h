#pragma once

#include "app/cmd/invocation.h"
#include "app/cmd/texttable.h"

namespace mqdesk {

/// What `-o` may set in the command of that name.
std::vector<PropertySpec> attributesOf(const QString& commandName);

/// Each destination property with imqcmd's label, in imqcmd's order.
std::vector<std::pair<QString, QString>> destinationLabels();

struct Attributes
{
    Settings typed;
    Settings canonical;

    /// As they were typed.
    TextTable table() const;
};

enum class AttributeRule {
    Optional,
    Required,
    RequiredOfAnyName, ///< Names without a spec pass unchecked.
};
/// From the -o flags. A bad name or value is refused before the broker is asked.
Result<Attributes> givenAttributes(const Invocation& call, AttributeRule rule,
                                   std::optional<DestinationType> type = std::nullopt);

} // namespace mqdesk
