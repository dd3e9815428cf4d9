#pragma once

#include "schema/brokerschema.h"

namespace mqdesk {

/// The broker's properties. At start the command line beats what administrators stored, and that beats the
/// configuration file unless the file's value has been edited since.
class Config
{
public:
    /// Both have passed `checkBrokerSettings`.
    Config(Settings file, Settings commandLine);

    void restore(const Settings& stored);
    /// Changes all or nothing.
    Result<void> update(const Settings& typed);

    const Settings& all() const { return m_values; }
    const Settings& toStore() const { return m_stored; }
    bool flag(const QString& name) const { return m_numbers.value(name) != 0; }
    qint64 number(const QString& name) const { return m_numbers.value(name); }

private:
    void apply(const Settings& changes);

    Settings m_file;
    Settings m_commandLine;
    Settings m_stored;
    Settings m_values;
    QHash<QString, qint64> m_numbers;
};

} // namespace mqdesk
