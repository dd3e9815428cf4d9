// Invocation's way from flags, saved connections and passwords to a broker.

#include "app/cmd/invocation.h"
#include "app/cmd/passfile.h"
#include "app/cmd/suggestion.h"
#include "app/common/terminal.h"
#include "base/folders.h"
#include "openmq/keychain.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

Result<SavedConnection> namedConnection(const Invocation& call)
{
    const SavedConnections saved(settingsFilePath());
    if (call.has(u"connection"_s)) {
        if (call.has(u"b"_s))
            return Error{ErrorCode::Invalid, Tr::tr("Name the broker with -b or with --connection, not both.")};
        const QString name = call.value(u"connection"_s);
        if (auto found = saved.find(name))
            return *found;
        return Error{ErrorCode::NotFound,
                     Tr::tr("No connection is saved as “%1”.").arg(name) + didYouMean(name, savedConnectionNames())};
    }
    // HOST:PORT is always an address, so that no saved connection changes what a script does.
    const QString given = call.value(u"b"_s);
    const auto endpoint = Endpoint::parse(given);
    if (!endpoint || !given.normalized(QString::NormalizationForm_KC).contains(u':')) {
        if (auto found = saved.find(given))
            return *found;
    }
    MQ_TRY(endpoint);
    return SavedConnection{.access = {*endpoint, call.value(u"u"_s)}};
}

/// As keytool and openssl print it, with or without the label in front.
Result<QString> typedFingerprint(const QString& typed)
{
    static const QRegularExpression form(uR"(\A(?:sha-?256(?:fingerprint)?[:=])?((?:[0-9a-f]{2}:?){32})\z)"_s);
    const auto match = form.match(typed.normalized(QString::NormalizationForm_KC).toLower().simplified().remove(u' '));
    if (!match.hasMatch())
        return Error{ErrorCode::Invalid,
                     Tr::tr("--fingerprint takes the 64 hex digits of a SHA-256 fingerprint, not “%1”.").arg(typed)};
    return QString::fromLatin1(QByteArray::fromHex(match.captured(1).toLatin1()).toHex(':').toUpper());
}

/// The window's broker needs no password for as long as it keeps the account that it starts with.
std::optional<QString> builtInPassword(BrokerAccess access)
{
    if (!access.endpoint.isLoopback() || !access.messagingUser.isEmpty())
        return {};
    const BrokerAccess builtIn = SavedConnections(settingsFilePath()).builtIn().access;
    if (access.user != builtIn.user
        || (access.endpoint.port != builtIn.endpoint.port && access.endpoint.port != Endpoint::WindowPort))
        return {};
    access.password = builtIn.password;
    const auto tried = Channel::open(access, ServiceKind::Admin, {});
    return !tried && tried.error().code == ErrorCode::BadLogin ? std::nullopt : std::optional(access.password);
}

Result<BrokerAccess> withPasswords(const Invocation& call, BrokerAccess access, bool usesKeychain)
{
    const QStringList keys{u"imq.imqcmd.password"_s, u"mqdesk.messaging.password"_s};
    const std::vector<BrokerAccess::Account> accounts = access.accounts();
    if (call.has(u"passfile"_s)) {
        const QString path = call.value(u"passfile"_s);
        MQ_LET(entries, readPassfile(path));
        for (qsizetype index = 0; index < std::ssize(accounts); ++index) {
            if (!entries.contains(keys[index]))
                return Error{ErrorCode::Invalid, Tr::tr("%1 has no line %2=…").arg(path, keys[index])};
            *accounts[index].password = entries.value(keys[index]);
        }
        return access;
    }
    if (call.has(u"pw"_s) && accounts.size() == 1) {
        printWarning(Tr::tr("Other users can read a password in a command line. Give -passfile FILE."));
        *accounts.front().password = call.value(u"pw"_s);
        return access;
    }
    if (usesKeychain) {
        auto recalled = keychain::recallNow(access);
        if (recalled)
            return recalled;
        printProblem(recalled.error().message);
    }
    if (const auto known = builtInPassword(access)) {
        access.password = *known;
        return access;
    }
    if (!hasTerminal())
        return Error{ErrorCode::Invalid,
                     Tr::tr("There is no terminal to ask for the password. Give -passfile FILE, with the line %1=…")
                         .arg(keys.front())};
    for (const BrokerAccess::Account& account : accounts) {
        MQ_LET(typed, askPassword(Tr::tr("Password for %1:").arg(oneLine(account.user, 200))));
        *account.password = typed;
    }
    return access;
}

} // namespace

QStringList savedConnectionNames()
{
    QStringList names{SavedConnections::BuiltInName};
    for (const SavedConnection& saved : SavedConnections(settingsFilePath()).all())
        names += saved.name;
    return names;
}

QString causeWithAdvice(const Error& error)
{
    const QString cause = oneLine(error.message, error.message.size());
    if (error.code == ErrorCode::Untrusted)
        return cause + u' '
               + Tr::tr("If the broker's administrator confirms its fingerprint, give that with --fingerprint.");
    if (error.code == ErrorCode::ReadOnly)
        return cause + u' ' + Tr::tr("To change this broker all the same, name it with -b HOST:PORT.");
    return cause;
}

Result<SavedConnection> Invocation::connection() const
{
    MQ_LET(named, namedConnection(*this));
    BrokerAccess& access = named.access;
    if (has(u"u"_s) && value(u"u"_s) != access.user) {
        access.user = value(u"u"_s);
        access.messagingUser.clear();
    }
    if (access.accounts().empty())
        return Error{ErrorCode::Invalid, Tr::tr("-u needs the name of a user.")};
    if (has(u"fingerprint"_s)) {
        MQ_LET(fingerprint, typedFingerprint(value(u"fingerprint"_s)));
        access.pinnedFingerprint = fingerprint;
    }
    access.usesTls = access.usesTls || has(u"secure"_s) || has(u"fingerprint"_s);
    MQ_LET(adminPort, number(u"admin-port"_s, access.adminPort, 1, 65535));
    MQ_LET(jmsPort, number(u"jms-port"_s, access.jmsPort, 1, 65535));
    access.adminPort = quint16(adminPort);
    access.jmsPort = quint16(jmsPort);
    return named;
}

Result<BrokerAccess> Invocation::access(Purpose purpose) const
{
    MQ_LET(named, connection());
    BrokerAccess& access = named.access;
    if (purpose != Purpose::Anything && access.hasAdminAccount())
        access.messagingUser.clear();
    if (purpose == Purpose::AdminChange)
        MQ_TRY(access.checkWritable());
    // imqcmd waits -rtm seconds, then -rtr times more, each wait that much longer, and never asks again. A change gets
    // all that time by default, since purging a long queue needs it.
    if (purpose == Purpose::AdminChange || has(u"rtm"_s) || has(u"rtr"_s)) {
        MQ_LET(step, number(u"rtm"_s, 10, 1, 86'400));
        MQ_LET(retries, number(u"rtr"_s, 5, 0, 1000));
        access.timeout = std::chrono::seconds(std::min<qint64>(step * (retries + 1) * (retries + 2) / 2, 86'400));
    }
    return withPasswords(*this, access, named.usesKeychain);
}

} // namespace mqdesk
