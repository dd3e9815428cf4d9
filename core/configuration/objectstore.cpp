#include "configuration/objectstore.h"

#include <QDir>
#include <QSaveFile>

namespace mqdesk {

namespace {

/// Java reads the file as Latin-1.
QByteArray javaEscaped(const QString& text)
{
    QByteArray escaped;
    for (const QChar c : text) {
        const bool isPlain = !QStringView(u" \\=:#!").contains(c);
        if (c >= u' ' && c < u'\x7f')
            escaped += (isPlain ? "" : "\\") + QByteArray(1, c.toLatin1());
        else
            escaped += "\\u" + QByteArray::number(c.unicode(), 16).rightJustified(4, '0');
    }
    return escaped;
}

/// The client fills in its defaults for all other properties.
void bindObject(Settings& store, const QString& name, const QString& className, const QString& property,
                const QString& value)
{
    const QString prefix = name + u'/';
    for (auto old = store.lowerBound(prefix); old != store.end() && old.key().startsWith(prefix);)
        old = store.erase(old);
    store.insert(prefix + u"ClassName"_s, u"com.sun.messaging."_s + className);
    store.insert(prefix + u"FactoryName"_s, u"com.sun.messaging.naming.AdministeredObjectFactory"_s);
    int index = 0;
    for (const auto& [type, content] :
         {std::pair(u"version"_s, u"3.0"_s), {u"readOnly"_s, u"false"_s}, {property, value}}) {
        const QString address = prefix + u"RefAddr/%1/"_s.arg(index++);
        store.insert(
            {{address + u"Type"_s, type}, {address + u"Content"_s, content}, {address + u"Encoding"_s, u"String"_s}});
    }
}

QString addressListOf(const BrokerAccess& access)
{
    const QString service = serviceName(access, ServiceKind::Jms);
    if (access.jmsPort == 0)
        return u"mq://%1/%2"_s.arg(access.endpoint.text(), service);
    return u"%1://%2/%3"_s.arg(access.usesTls ? u"mqssl"_s : u"mqtcp"_s,
                               Endpoint{access.endpoint.host, access.jmsPort}.text(), service);
}

} // namespace

QString objectStoreFile(const QString& folder)
{
    return QDir(folder).filePath(u".bindings"_s);
}

QString ObjectStoreExport::summary(const QString& folder) const
{
    const QString text = Tr::tr("Wrote %Ln object(s) to the object store %1.", nullptr, int(names.size()))
                             .arg(QDir::toNativeSeparators(folder));
    return leftOut.isEmpty()
               ? text
               : text + u' ' + Tr::tr("Left out, since another object has the name: %1.").arg(leftOut.join(u", "));
}

Result<ObjectStoreExport> exportObjectStore(AdminContext& context, const QString& folder)
{
    MQ_LET(admin, context.admin());
    MQ_LET(destinations, admin->destinations());
    QSaveFile file(objectStoreFile(folder));
    MQ_LET(store, QFile::exists(file.fileName()) ? readPropertiesFile(file.fileName()) : Settings());

    ObjectStoreExport done;
    for (const QString& kind : {QString(), u"Queue"_s, u"Topic"_s, u"XA"_s}) {
        done.names += kind + u"ConnectionFactory"_s;
        bindObject(store, done.names.last(), done.names.last(), u"imqAddressList"_s, addressListOf(*context.access()));
    }
    QSet<QString> taken(done.names.begin(), done.names.end());
    std::stable_partition(destinations.begin(), destinations.end(),
                          [](const DestinationStatus& status) { return status.key.isQueue(); });
    for (const DestinationStatus& status : destinations) {
        const DestinationKey& key = status.key;
        if (status.temporary || status.internal)
            continue;
        if (taken.contains(key.name)) {
            done.leftOut += key.uid();
            continue;
        }
        done.names += *taken.insert(key.name);
        bindObject(store, key.name, key.isQueue() ? u"Queue"_s : u"Topic"_s, u"imqDestinationName"_s, key.name);
    }

    QByteArray lines;
    for (const auto& [name, value] : store.asKeyValueRange())
        lines += javaEscaped(name) + '=' + javaEscaped(value) + '\n';
    // A folder that cannot be made shows as a file that cannot be written.
    QDir().mkpath(folder);
    if (!file.open(QIODevice::WriteOnly) || file.write(lines) < 0 || !file.commit())
        return Error{ErrorCode::Io, Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString())};
    return done;
}

} // namespace mqdesk
