#include "source/brokeraccess.h"

#include <QHostAddress>
#include <QUrl>

namespace mqdesk {

Result<Endpoint> Endpoint::parse(const QString& text)
{
    QString address = text.normalized(QString::NormalizationForm_KC).trimmed();
    if (address.startsWith(u':'))
        address.prepend(u"localhost"_s);
    const QUrl url(address.contains(u"://") ? address : u"mq://"_s + address, QUrl::StrictMode);
    if (!url.isValid() || url.scheme() != u"mq" || url.host().isEmpty() || url.port() == 0 || !url.userInfo().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("“%1” is not an address such as localhost:7676.").arg(text)};
    return Endpoint{url.host(), quint16(url.port(DefaultPort))};
}

bool Endpoint::isLoopback() const
{
    const QHostAddress address(host);
    return host == u"localhost" || address == QHostAddress::LocalHost || address == QHostAddress::LocalHostIPv6;
}

QString Endpoint::text() const
{
    const QString name = isLoopback() ? u"localhost"_s : host.contains(u':') ? u'[' + host + u']' : host;
    return name + u':' + QString::number(port);
}

std::vector<BrokerAccess::Account> BrokerAccess::accounts()
{
    std::vector<Account> named{{user, &password}, {messagingUser, &messagingPassword}};
    std::erase_if(named, [](const Account& account) { return account.user.isEmpty(); });
    return named;
}

std::pair<QString, QString> BrokerAccess::messagingAccount() const
{
    return messagingUser.isEmpty() ? std::pair(user, password) : std::pair(messagingUser, messagingPassword);
}

Result<void> BrokerAccess::checkWritable() const
{
    if (!isReadOnly)
        return {};
    return Error{ErrorCode::ReadOnly,
                 Tr::tr("The connection to %1 is read-only, so nothing was changed.").arg(endpoint.text())};
}

} // namespace mqdesk
