#include "tests/support/faultscene.h"

#include "schema/brokerschema.h"
#include "triage/discard.h"
#include "triage/exportjob.h"
#include "triage/resend.h"

#include <QEventLoop>

namespace mqdesk {

namespace {

/// An error unless everything was done, in the words that the user gets.
Result<void> completed(const Result<JobReport>& report)
{
    MQ_TRY(report);
    if (report->interruption)
        return Error{report->interruption->code, report->summary()};
    for (const MessageResult& result : report->results) {
        if (result.outcome != Outcome::Done)
            return Error{ErrorCode::Failed, shownLine(result.storedLine())};
    }
    return {};
}

} // namespace

FaultScene::FaultScene(const QString& parent) : m_folder(parent + "/faults-XXXXXX")
{
    options.varHome = m_folder.path();
    options.properties = {{BrokerProperty::Port, "0"}, {BrokerProperty::ExpiryInterval, "1"}};
}

Result<void> FaultScene::start()
{
    Result<void> outcome;
    QEventLoop loop;
    m_broker.emplace();
    QObject::connect(&*m_broker, &EmbeddedBroker::started, &loop, [&](const ServerAddress& address) {
        m_access = {{address.host, address.port}, "admin", "admin"};
        loop.quit();
    });
    QObject::connect(&*m_broker, &EmbeddedBroker::failed, &loop, [&](const Error& error) {
        outcome = error;
        loop.quit();
    });
    m_broker->start(options);
    loop.exec();
    return outcome;
}

QString FaultScene::log() const
{
    QFile file(options.logFile());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<void> FaultScene::trade()
{
    MQ_LET(client, MessageClient::open(m_access, {}));
    const auto next = [&] { return textMessage(*client, Queue, ledger.issue("order")); };
    MQ_TRY(sendNoted(*client, ledger, {next()}));
    MQ_TRY(sendNoted(*client, ledger, {next(), next(), next(), next()}));
    MQ_LET(receiver, client->openReceiver(DestinationKey::queue(Queue), {}, 4));
    for (int count = 0; count < 4; ++count) {
        MQ_LET(message, client->receive(receiver, m_access.timeout));
        if (message.isNull())
            return Error{ErrorCode::Timeout, "A confirmed message was not delivered."};
        MQ_TRY(count == 0 ? consumeNoted(*client, ledger, receiver, message)
                          : client->giveUp(receiver, message.id(), {}, 1));
    }
    return client->closeReceiver(receiver);
}

Result<void> FaultScene::triage(const BrokerAccess& through) const
{
    AdminContext context(through, archivePath());
    const SourceRef source = SourceRef::queue(DeadMessageQueueName);
    MQ_LET(dead, MessageIndex(source).list(context, {}));
    MQ_TRY(completed(exportMessages(context, source, dead.rows, path("dead.jsonl"))));
    if (!dead.rows.empty()) {
        MQ_TRY(completed(sendAgain(context, {source, {dead.rows.front()}})));
        MQ_TRY(completed(discard(context, source.name, {dead.rows.begin() + 1, dead.rows.end()})));
    }
    MQ_LET(archived, MessageIndex(SourceRef::archive()).list(context, {}));
    // The broker has another port after each start.
    return completed(sendAgain(
        context, {.source = SourceRef::archive(), .messages = archived.rows, .overrides = {Hazard::OtherBroker}}));
}

Census FaultScene::census() const
{
    AdminContext context(m_access, archivePath());
    return Census::take(context);
}

} // namespace mqdesk
