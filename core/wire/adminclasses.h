#pragma once

#include "javaobject/javavalue.h"
#include "wire/admin.h"

/// Open MQ's serializable admin classes. Field lists are those of 5.x; a 4.5 peer skips what it does not know.
namespace mqdesk::adminclass {

JavaClassPtr destinationInfo();
JavaClassPtr durableInfo();
JavaClassPtr consumerInfo();
JavaClassPtr serviceInfo(AdminDialect dialect);
JavaClassPtr metricCounters(AdminDialect dialect);
JavaClassPtr destinationMetrics(AdminDialect dialect);

} // namespace mqdesk::adminclass
