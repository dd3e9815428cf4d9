#pragma once

#include "base/propertiesfile.h"
#include "javaobject/javavalue.h"

namespace mqdesk {

JavaClassPtr hashMapClass();

JavaValue javaHashMap(const JavaEntries& entries);
/// Leaves out null values, which a Hashtable cannot hold.
JavaValue javaHashtable(const JavaEntries& entries);
JavaValue javaProperties(const Settings& settings);
JavaValue javaVector(std::vector<JavaValue> elements);
/// An instance of a subclass of HashMap or Hashtable.
JavaValue javaMapOfClass(const JavaClassPtr& type, const JavaEntries& entries, JavaEntries fields = {});

/// The entries of a HashMap, a Hashtable or a subclass, with keys as text. Absent for other values.
std::optional<JavaEntries> mapEntries(const JavaValue& value);
/// The entries of a Properties object or another map, as text.
Settings mapSettings(const JavaValue& value);
/// The elements of a Vector; none for other values.
std::vector<JavaValue> vectorElements(const JavaValue& value);

/// The value under `key`, or null.
JavaValue entryValue(const JavaEntries& entries, QStringView key);

} // namespace mqdesk
