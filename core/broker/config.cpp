#include "broker/config.h"

namespace mqdesk {

namespace {
/// Stored beside a value, under its name with this prefix: what the file said when the value was set.
constexpr QChar FileMark = u'@';
} // namespace

Config::Config(Settings file, Settings commandLine) : m_file(std::move(file)), m_commandLine(std::move(commandLine))
{
    apply(brokerDefaults());
    apply(m_file);
    apply(m_commandLine);
}

void Config::restore(const Settings& stored)
{
    m_stored = stored;
    for (const auto& [name, value] : stored.asKeyValueRange()) {
        const bool fileWasEdited = m_file.contains(name) && stored.value(FileMark + name) != m_file.value(name);
        if (!name.startsWith(FileMark) && !fileWasEdited && !m_commandLine.contains(name))
            apply({{name, value}});
    }
}

Result<void> Config::update(const Settings& typed)
{
    MQ_LET(changes, checkBrokerSettings(typed));
    apply(changes);
    for (const auto& [name, value] : changes.asKeyValueRange()) {
        m_stored.insert(name, value);
        m_stored.insert(FileMark + name, m_file.value(name));
    }
    return {};
}

void Config::apply(const Settings& changes)
{
    for (const auto& [name, value] : changes.asKeyValueRange()) {
        m_values.insert(name, value);
        m_numbers.insert(name, settingFlag(changes, name) ? 1 : settingNumber(changes, name));
    }
}

} // namespace mqdesk
