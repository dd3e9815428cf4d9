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

/// Reads a broker's record by name, whether it is a map or an object with fields.
class JavaRecord
{
public:
    explicit JavaRecord(const JavaValue& record) : m_record(record), m_entries(mapEntries(record)) {}

    /// Null if the record has no such entry or field.
    JavaValue value(QStringView name) const;
    QString text(QStringView name) const { return asString(value(name)); }
    /// Also reads digits, because an id is a Long in one version of Open MQ and a String in another.
    qint64 number(QStringView name) const;
    bool flag(QStringView name) const { return number(name) != 0; }

private:
    JavaValue m_record;
    std::optional<JavaEntries> m_entries;
};

} // namespace mqdesk
