#include "openmq/savedconnections.h"

#include "base/settingsfile.h"
#include "openmq/keychain.h"

namespace mqdesk {

namespace {

auto namedLike(const QString& name)
{
    return [name](const SavedConnection& saved) { return saved.name.compare(name, Qt::CaseInsensitive) == 0; };
}

} // namespace

std::vector<SavedConnection> SavedConnections::all() const
{
    QSettings settings(m_settingsFile, QSettings::IniFormat);
    std::vector<SavedConnection> connections;
    const int count = settings.beginReadArray("connections");
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        // A value with a comma that was typed without quotes comes as a list.
        const auto text = [&](const char* key) { return settings.value(key).toStringList().join(u", "); };
        const auto port = [&](const char* key) { return quint16(settings.value(key).toUInt()); };
        if (!settings.contains("name"))
            break;
        connections.push_back({.name = text("name"),
                               .colour = text("colour"),
                               .access = {.endpoint = {text("host"), port("port")},
                                          .user = text("adminUser"),
                                          .jmsPort = port("jmsPort"),
                                          .adminPort = port("adminPort"),
                                          .messagingUser = text("messagingUser"),
                                          .isReadOnly = settings.value("readOnly", true).toBool(),
                                          .usesTls = settings.value("tls").toBool(),
                                          .pinnedFingerprint = text("fingerprint")},
                               .usesKeychain = settings.value("keychain").toBool(),
                               .logPath = text("logPath"),
                               .queues = settings.value("queues").toStringList()});
    }
    return connections;
}

std::optional<SavedConnection> SavedConnections::find(const QString& name) const
{
    std::vector<SavedConnection> connections = all();
    connections.push_back(builtIn());
    const auto found = std::ranges::find_if(connections, namedLike(name.trimmed()));
    return found == connections.end() ? std::nullopt : std::optional(*found);
}

Result<void> SavedConnections::save(const SavedConnection& connection, const QString& formerName) const
{
    if (connection.name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("A connection needs a name.")};
    if (const auto other = find(connection.name); other && !namedLike(formerName)(*other))
        return Error{ErrorCode::Duplicate, Tr::tr("Another connection is named “%1”.").arg(other->name)};
    std::vector<SavedConnection> connections = all();
    const auto former = std::ranges::find_if(connections, namedLike(formerName));
    (former == connections.end() ? connections.emplace_back() : *former) = connection;
    return write(connections);
}

Result<void> SavedConnections::remove(const QString& name) const
{
    std::vector<SavedConnection> connections = all();
    std::erase_if(connections, namedLike(name));
    return write(connections);
}

Result<void> SavedConnections::write(const std::vector<SavedConnection>& connections) const
{
    const Error failure{ErrorCode::Io, Tr::tr("Cannot save the connections in %1.").arg(m_settingsFile)};
    if (!canRewriteSettings(m_settingsFile))
        return failure;
    QSettings settings(m_settingsFile, QSettings::IniFormat);
    settings.remove("connections");
    settings.beginWriteArray("connections");
    int index = 0;
    for (const SavedConnection& saved : connections) {
        const BrokerAccess& access = saved.access;
        settings.setArrayIndex(index++);
        settings.setValue("name", saved.name);
        settings.setValue("colour", saved.colour);
        settings.setValue("host", access.endpoint.host);
        settings.setValue("port", int(access.endpoint.port));
        settings.setValue("adminUser", access.user);
        settings.setValue("messagingUser", access.messagingUser);
        settings.setValue("jmsPort", int(access.jmsPort));
        settings.setValue("adminPort", int(access.adminPort));
        settings.setValue("readOnly", access.isReadOnly);
        settings.setValue("tls", access.usesTls);
        settings.setValue("fingerprint", access.pinnedFingerprint);
        settings.setValue("keychain", saved.usesKeychain);
        settings.setValue("logPath", saved.logPath);
        if (!saved.queues.isEmpty())
            settings.setValue("queues", saved.queues);
    }
    settings.endArray();
    settings.sync();
    // Only the first error is kept, and a stray line in the file is one that stops no write. A new object tries again.
    if (settings.status() != QSettings::NoError
        && QSettings(m_settingsFile, QSettings::IniFormat).status() != QSettings::NoError)
        return failure;
    return {};
}

BrokerAccess SavedConnections::unsharedAccounts(BrokerAccess access) const
{
    for (const SavedConnection& saved : all()) {
        if (!saved.usesKeychain || keychain::addressOf(saved.access) != keychain::addressOf(access))
            continue;
        for (QString* user : {&access.user, &access.messagingUser}) {
            if (*user == saved.access.user || *user == saved.access.messagingUser)
                user->clear();
        }
    }
    return access;
}

SavedConnection SavedConnections::builtIn() const
{
    const QSettings settings(m_settingsFile, QSettings::IniFormat);
    const auto noted = Endpoint::parse(settings.value("builtIn/lastAddress").toString());
    return {.name = BuiltInName,
            .access = {noted ? *noted : Endpoint{.port = Endpoint::WindowPort}, u"admin"_s, u"admin"_s}};
}

void SavedConnections::noteBuiltInAddress(const Endpoint& endpoint) const
{
    if (canRewriteSettings(m_settingsFile))
        QSettings(m_settingsFile, QSettings::IniFormat).setValue("builtIn/lastAddress", endpoint.text());
}

} // namespace mqdesk
