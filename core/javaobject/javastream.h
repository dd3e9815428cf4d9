#pragma once

#include "base/result.h"
#include "javaobject/javavalue.h"

namespace mqdesk {

/// Reads every value of a serialization stream. Needs no classes and runs nothing.
Result<std::vector<JavaValue>> readJavaStream(QByteArrayView bytes);

/// Reads the first value of a serialization stream and ignores what follows.
Result<JavaValue> readJavaValue(QByteArrayView bytes);

QByteArray writeJavaStream(const std::vector<JavaValue>& values);

} // namespace mqdesk
