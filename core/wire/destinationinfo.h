#pragma once

#include "javaobject/javavalue.h"
#include "schema/destinationschema.h"

namespace mqdesk {

/// The full JMQDestType of a destination.
qint32 destinationTypeBits(const DestinationStatus& status);

/// Open MQ's DestinationInfo record. Its update mask marks the properties that `status.settings` holds.
JavaValue encodeDestinationInfo(const DestinationStatus& status);

enum class InfoFields {
    All,    ///< A broker's report.
    Masked, ///< A request to create or update.
};
Result<DestinationStatus> decodeDestinationInfo(const JavaValue& record, InfoFields which);

} // namespace mqdesk
