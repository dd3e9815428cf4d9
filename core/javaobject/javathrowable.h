#pragma once

#include "javaobject/javavalue.h"

namespace mqdesk {

/// A Throwable with its frames and causes, laid out as Java prints it. Empty for other values.
QString stackTraceText(const JavaValue& throwable);

/// An IllegalStateException without frames, for a client that gives a message up.
JavaValue javaIllegalState(const QString& message);

} // namespace mqdesk
