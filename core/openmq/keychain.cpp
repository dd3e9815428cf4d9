#include "openmq/keychain.h"

#include <QEventLoop>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace mqdesk::keychain {

namespace {

/// Long enough to type the password that unlocks the keychain.
constexpr std::chrono::minutes KeychainPatience{2};

/// Runs one job for each account, from the one at `index` on.
template <typename Job>
void runForAccounts(BrokerAccess access, size_t index, QObject* context, const Done& done)
{
    if (index == access.accounts().size())
        return QTimer::singleShot(0, context, [=] { done(access); });
    auto* job = new Job(u"mqdesk"_s);
    const auto [user, password] = access.accounts()[index];
    job->setKey(user + u'@' + addressOf(access));
    if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
        job->setTextData(*password);

    auto* deadline = new QTimer(context);
    QObject::connect(deadline, &QTimer::timeout, context, [=] {
        deadline->deleteLater();
        done(Error{ErrorCode::Timeout, Tr::tr("The keychain does not answer.")});
    });
    QObject::connect(job, &QKeychain::Job::finished, deadline, [=]() mutable {
        deadline->deleteLater();
        // Some keychains call it an error to delete what they lack, which must not spare the next account's password.
        const bool isGone =
            std::is_same_v<Job, QKeychain::DeletePasswordJob> && job->error() == QKeychain::EntryNotFound;
        if (job->error() != QKeychain::NoError && !isGone) {
            return done(Error{job->error() == QKeychain::EntryNotFound ? ErrorCode::NotFound : ErrorCode::Unavailable,
                              Tr::tr("The keychain says: %1").arg(job->errorString())});
        }
        if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
            *access.accounts()[index].password = job->textData();
        runForAccounts<Job>(access, index + 1, context, done);
    });
    deadline->start(KeychainPatience);
    job->start();
}

} // namespace

QString addressOf(const BrokerAccess& access)
{
    if (access.adminPort == 0 && access.jmsPort == 0)
        return access.endpoint.text();
    return u"%1/%2/%3"_s.arg(access.endpoint.text(), QString::number(access.adminPort),
                             QString::number(access.jmsPort));
}

void recall(const BrokerAccess& access, QObject* context, const Done& done)
{
    runForAccounts<QKeychain::ReadPasswordJob>(access, 0, context, done);
}

Result<BrokerAccess> recallNow(const BrokerAccess& access)
{
    QEventLoop loop;
    Result<BrokerAccess> outcome = access;
    recall(access, &loop, [&](const Result<BrokerAccess>& recalled) {
        outcome = recalled;
        loop.quit();
    });
    loop.exec();
    return outcome;
}

void store(const BrokerAccess& access, QObject* context, const Done& done)
{
    runForAccounts<QKeychain::WritePasswordJob>(access, 0, context, done);
}

void forget(const BrokerAccess& access, QObject* context, const Done& done)
{
    runForAccounts<QKeychain::DeletePasswordJob>(access, 0, context, done);
}

} // namespace mqdesk::keychain
