#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

bool isTransactionInDoubt(const TransactionStatus& transaction)
{
    return transaction.state == TransactionStatus::Prepared;
}

Result<TableListing> transactionListing(AdminClient& admin)
{
    MQ_LET(transactions, admin.transactions());
    std::ranges::sort(transactions, std::less(), &TransactionStatus::id);
    const QStringList states{Tr::tr("Created"),    Tr::tr("Started"),     Tr::tr("Failed"),
                             Tr::tr("Incomplete"), Tr::tr("Complete"),    Tr::tr("In doubt (prepared)"),
                             Tr::tr("Committed"),  Tr::tr("Rolled back"), Tr::tr("Timed out")};
    const QStringList scopes{Tr::tr("Local"), Tr::tr("Cluster"), Tr::tr("Remote")};
    TableListing listing;
    for (const TransactionStatus& transaction : transactions) {
        const QString id = QString::number(transaction.id);
        TableCell state{states.value(transaction.state, QString::number(transaction.state))};
        if (isTransactionInDoubt(transaction))
            state.warning = Tr::tr("It holds its messages until its transaction manager, or you, commit or roll back.");
        listing.rows.push_back({id + u' ' + QString::number(transaction.scope),
                                {{id},
                                 state,
                                 TableCell::time(transaction.began),
                                 TableCell::count(transaction.sends),
                                 TableCell::count(transaction.acknowledgements),
                                 {transaction.user},
                                 {transaction.clientId},
                                 {scopes.value(transaction.scope)},
                                 {transaction.connectionText},
                                 {transaction.xid}},
                                transaction});
    }
    return listing;
}

QString manualResolutionWarning()
{
    return Tr::tr("Do this only if its transaction manager cannot finish it, and decide as that did for the other "
                  "resources, such as a database. It cannot be undone.");
}

QString transactionSubject(const TransactionStatus& transaction)
{
    return u"%1 xid=%2"_s.arg(QString::number(transaction.id), transaction.xid);
}

void proposeCommittingTransaction(TablePage& page, const TransactionStatus& transaction)
{
    const QString id = QString::number(transaction.id);
    page.propose(
        Tr::tr("Commit transaction %1 on %2?").arg(id, page.session()->name()),
        fillIn(Tr::tr("What it sent (%L1) will be delivered, and what it received (%L2) will be gone for good."),
               transaction.sends, transaction.acknowledgements)
            + u' ' + manualResolutionWarning(),
        Tr::tr("C&ommit"),
        {u"commit txn"_s, transactionSubject(transaction), Tr::tr("Committed transaction %1.").arg(id),
         [number = transaction.id](AdminClient& admin) { return admin.commitTransaction(number); }});
}

void proposeRollingBackTransaction(TablePage& page, const TransactionStatus& transaction)
{
    const QString id = QString::number(transaction.id);
    page.propose(
        Tr::tr("Roll back transaction %1 on %2?").arg(id, page.session()->name()),
        fillIn(Tr::tr("What it sent (%L1) will be gone for good, and what it received (%L2) will be delivered again."),
               transaction.sends, transaction.acknowledgements)
            + u' ' + manualResolutionWarning(),
        Tr::tr("&Roll Back"),
        {u"rollback txn"_s, transactionSubject(transaction), Tr::tr("Rolled back transaction %1.").arg(id),
         [number = transaction.id](AdminClient& admin) { return admin.rollBackTransaction(number); }});
}

} // namespace

TablePage* newTransactionsPage(Shell& shell)
{
    auto* page = new TablePage(
        shell,
        {.showAction = "showTransactions",
         .tab = Shell::Tab::Transactions,
         .title = Tr::tr("Transactions"),
         .columns = {{Tr::tr("Transaction id")},
                     {Tr::tr("State")},
                     {Tr::tr("Began")},
                     {Tr::tr("Sent", "a count"), true},
                     {Tr::tr("Received"), true},
                     {Tr::tr("User")},
                     {Tr::tr("Client id")},
                     {Tr::tr("Scope")},
                     {Tr::tr("Connection")},
                     {Tr::tr("Xid"), false,
                      Tr::tr("Only XA transactions have one. To end any other, close its connection.")}},
         .emptyTitle = Tr::tr("No open transactions"),
         .emptyText = Tr::tr("They appear here while they run. One that is in doubt can be committed or rolled back."),
         .prepareLoader = adminLoader(transactionListing)});
    page->addRowCommand("commitTransaction", Tr::tr("&Commit…"), isTransactionInDoubt, proposeCommittingTransaction);
    page->setNextCommandsApart();
    page->addRowCommand(
        "rollBackTransaction", Tr::tr("&Roll Back…"),
        [](const TransactionStatus& transaction) {
            return !transaction.xid.isEmpty() && transaction.state <= TransactionStatus::Prepared;
        },
        proposeRollingBackTransaction);
    return page;
}

} // namespace mqdesk
