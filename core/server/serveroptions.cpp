#include "server/serveroptions.h"

#include <QRegularExpression>

namespace mqdesk {

Result<void> ServerOptions::checkInstanceName() const
{
    static const QRegularExpression valid(uR"(\A[\p{L}\p{N}_][\p{L}\p{N}_.-]*\z)"_s);
    if (valid.match(instanceName).hasMatch())
        return {};
    return Error{ErrorCode::Invalid,
                 Tr::tr("“%1” is no instance name. Use letters, digits, _, - and dots.").arg(instanceName)};
}

} // namespace mqdesk
