#include "app/common/propertyflags.h"

#include "base/text.h"

namespace mqdesk {

Result<Settings> parsePropertyFlags(const QStringList& assignments)
{
    Settings properties;
    for (const QString& assignment : assignments) {
        if (assignment.indexOf(u'=') <= 0)
            return Error{ErrorCode::Invalid, Tr::tr("“%1” is not of the form key=value.").arg(assignment)};
        properties.insert(assignment.section(u'=', 0, 0).trimmed(), assignment.section(u'=', 1));
    }
    return properties;
}

} // namespace mqdesk
