#include "app/cmd/commands.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/output.h"
#include "javaobject/javacollections.h"
#include "wire/admin.h"

namespace mqdesk {

namespace {

QString transactionStateWord(const TransactionStatus& transaction)
{
    static const QStringList states =
        u"CREATED STARTED FAILED INCOMPLETE COMPLETE PREPARED COMMITTED ROLLEDBACK"_s.split(u' ');
    return states.value(transaction.state, u"UNKNOWN"_s);
}

QString creatorOf(const TransactionStatus& transaction)
{
    return transaction.connection == 0 ? QString() : QString::number(transaction.connection);
}

QJsonObject transactionRecord(const TransactionStatus& transaction)
{
    return {{u"id"_s, QString::number(transaction.id)},
            {u"state"_s, transactionStateWord(transaction)},
            {u"scope"_s, QStringList{u"local"_s, u"cluster"_s, u"remote"_s}.value(transaction.scope)},
            {u"user"_s, jsonText(transaction.user)},
            {u"messages"_s, transaction.sends},
            {u"acknowledgements"_s, transaction.acknowledgements},
            {u"created"_s, jsonTime(transaction.began)},
            {u"clientId"_s, jsonText(transaction.clientId)},
            {u"connectionId"_s, jsonText(creatorOf(transaction))},
            {u"xid"_s, jsonText(transaction.xid)},
            {u"homeBroker"_s, jsonText(transaction.homeBroker)}};
}

QString transactionTables(const std::vector<TransactionStatus>& transactions)
{
    const QStringList first{Tr::tr("Transaction ID"), Tr::tr("State")};
    TextTable local{first + QStringList{Tr::tr("User name"), Tr::tr("# Msgs/# Acks"), Tr::tr("Creation time")}, {}, 3};
    TextTable cluster{
        .titles = first + QStringList{Tr::tr("User name"), Tr::tr("Creation time")}, .gap = 3, .indent = 3};
    TextTable remote{first + QStringList{Tr::tr("# Acks"), Tr::tr("Remote broker")}, {}, 3};
    for (const TransactionStatus& each : transactions) {
        const QString id = QString::number(each.id);
        const QString state = transactionStateWord(each);
        const QString acknowledgements = QString::number(each.acknowledgements);
        if (each.scope == TransactionStatus::Remote)
            remote.rows.push_back({id, state, acknowledgements, each.homeBroker});
        else if (each.scope == TransactionStatus::Cluster)
            cluster.rows.push_back({id, state, each.user, imqcmdTime(each.began)});
        else
            local.rows.push_back(
                {id, state, each.user, QString::number(each.sends) + u'/' + acknowledgements, imqcmdTime(each.began)});
    }
    for (TextTable* table : {&local, &cluster, &remote})
        table->sort();
    return QStringList{Tr::tr("Transactions that are owned by this broker"),          local.text(),
                       u"   "_s + Tr::tr("Transactions that involve remote brokers"), cluster.text(),
                       Tr::tr("Transactions that are owned by a remote broker"),      remote.text()}
        .join(u'\n');
}

Result<TransactionStatus> oneTransaction(AdminClient& admin, qint64 id)
{
    MQ_LET(reply, admin.ask(AdminType::GetTransactions, {{u"JMQTransactionID"_s, id}}));
    const std::vector<JavaValue> records = vectorElements(reply);
    if (records.empty())
        return Error{ErrorCode::NotFound, Tr::tr("The broker has no transaction %1.").arg(id)};
    return TransactionStatus::from(records.front());
}

Result<qint64> givenTransaction(const Invocation& call)
{
    return requiredId(call, u"A3150", u"list txn"_s);
}

QString aboutTransaction(const QString& sentence, qint64 id)
{
    return requestAbout(sentence, Tr::tr("Transaction ID"), QString::number(id));
}

Result<void> listTransactionsCommand(const Invocation& call)
{
    return readFromBroker(call, Tr::tr("Listing all the transactions on the broker specified by:"),
                          Tr::tr("Listing transactions failed."), [&](AdminClient& admin) -> Result<QString> {
                              MQ_LET(transactions, admin.transactions());
                              if (transactions.empty())
                                  return Tr::tr("There are no transactions to list.");
                              for (const TransactionStatus& transaction : transactions)
                                  emitRecord(call, transactionRecord(transaction));
                              say(call, transactionTables(transactions));
                              return Tr::tr("Successfully listed transactions.");
                          });
}

Result<void> queryTransactionCommand(const Invocation& call)
{
    MQ_LET(id, givenTransaction(call));
    const auto show = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(found, oneTransaction(admin, id));
        TextTable table{.rows = {{Tr::tr("Transaction ID"), QString::number(found.id)},
                                 {Tr::tr("State"), transactionStateWord(found)},
                                 {Tr::tr("Number of messages"), QString::number(found.sends)},
                                 {Tr::tr("Number of acknowledgements"), QString::number(found.acknowledgements)},
                                 {Tr::tr("Client ID"), found.clientId},
                                 {Tr::tr("Creation time"), imqcmdTime(found.began)},
                                 {Tr::tr("Connection string (created transaction)"), found.connectionText},
                                 {Tr::tr("Connection ID (created transaction)"), creatorOf(found)},
                                 {Tr::tr("User name"), found.user},
                                 {Tr::tr("XID"), found.xid}}};
        table.sort();
        say(call, table.text());
        emitRecord(call, transactionRecord(found));
        return Tr::tr("Successfully queried the transaction.");
    };
    return readFromBroker(call, aboutTransaction(Tr::tr("Querying the transaction where:"), id),
                          Tr::tr("Querying the transaction failed."), show);
}

Result<void> commitTransactionCommand(const Invocation& call)
{
    MQ_LET(id, givenTransaction(call));
    return changeBroker(
        call,
        {{aboutTransaction(Tr::tr("Committing the transaction where:"), id),
          Tr::tr("Successfully committed the transaction."), Tr::tr("Committing the transaction failed."),
          Tr::tr("Are you sure you want to commit this transaction?"), Tr::tr("The transaction was not committed.")},
         QString::number(id),
         [&](AdminClient& admin) { return admin.commitTransaction(id); }});
}

Result<void> rollBackTransactionCommand(const Invocation& call)
{
    MQ_LET(id, givenTransaction(call));
    const auto rollBack = [&](AdminClient& admin) {
        return call.has(u"msg"_s) ? admin.tell(AdminType::RollbackTransaction,
                                               {{u"JMQTransactionID"_s, id}, {u"JMQProcessActiveConsumers"_s, true}})
                                  : admin.rollBackTransaction(id);
    };
    const auto tellState = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(found, oneTransaction(admin, id));
        return Tr::tr("The state of this transaction is %1.").arg(transactionStateWord(found));
    };
    return changeBroker(
        call, {{aboutTransaction(Tr::tr("Rolling back the transaction where:"), id),
                Tr::tr("Successfully rolled back the transaction."), Tr::tr("Rolling back the transaction failed."),
                Tr::tr("Are you sure you want to rollback this transaction?"),
                Tr::tr("The transaction was not rolled back.")},
               QString::number(id),
               rollBack,
               tellState});
}

} // namespace

std::vector<Command> transactionCommands()
{
    const QString one = u"-n 6400934017438171136"_s;
    return {{u"list txn"_s, listTransactionsCommand, QString(), Tr::tr("Open transactions, those in doubt included."),
             u"--json"_s},
            {u"query txn"_s, queryTransactionCommand, u"n"_s, Tr::tr("One transaction."), one},
            {u"commit txn"_s, commitTransactionCommand, u"n"_s, Tr::tr("Commit a prepared transaction."), one},
            {u"rollback txn"_s, rollBackTransactionCommand, u"n msg"_s, Tr::tr("Roll back an XA transaction."), one}};
}

} // namespace mqdesk
