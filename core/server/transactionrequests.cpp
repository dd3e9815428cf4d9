#include "server/transactionrequests.h"

#include "base/bytes.h"
#include "broker/broker.h"
#include "server/packetlink.h"

namespace mqdesk {

namespace {

namespace XaFlag {
enum : qint64 {
    Join = 0x200000,
    StartScan = 0x1000000,
    Suspend = 0x2000000,
    Resume = 0x8000000,
    Fail = 0x20000000,
    OnePhase = 0x40000000
};
}

constexpr qsizetype XidPartSize = 64;

struct XidParts
{
    qint32 format = 0;
    QByteArray global;
    QByteArray branch;
};

Result<XidParts> splitXid(QByteArrayView bytes)
{
    return parseBytes(bytes, [](ByteReader& in) {
        const auto format = in.read<qint32>();
        const auto globalSize = in.read<quint16>();
        const auto branchSize = in.read<quint16>();
        return XidParts{format, in.take(XidPartSize).toByteArray().left(globalSize),
                        in.take(XidPartSize).toByteArray().left(branchSize)};
    });
}

/// The request's Xid with zeros for padding, so that equal ones compare equal. Empty if it has none.
Result<QByteArray> xidOf(const Packet& request)
{
    if (request.rawBody().isEmpty())
        return QByteArray();
    MQ_LET(parts, splitXid(request.rawBody()));
    QByteArray xid;
    appendBigEndian(xid, parts.format);
    appendBigEndian(xid, quint16(parts.global.size()));
    appendBigEndian(xid, quint16(parts.branch.size()));
    return xid + parts.global.leftJustified(XidPartSize, '\0') + parts.branch.leftJustified(XidPartSize, '\0');
}

void answerRecovery(PacketLink& link, const Packet& request, bool startsScan)
{
    QByteArray xids;
    qint32 quantity = 0;
    Transactions& transactions = link.broker().transactions();
    for (const auto& [id, transaction] : transactions.all()) {
        if (startsScan && transaction.state == TransactionState::Prepared
            && transactions.require(link.id(), id, transaction.xid)) {
            xids += transaction.xid;
            ++quantity;
        }
    }
    link.reply(request, Properties{{u"JMQQuantity"_s, quantity}}, xids);
}

} // namespace

QString xidText(const QByteArray& xid)
{
    const auto parts = splitXid(xid);
    return parts ? QString::fromLatin1((parts->branch + parts->global).toHex().toUpper()) : QString();
}

const Transaction* transactionToCommit(PacketLink& link, const Packet& request)
{
    const auto xid = request.type() == PacketType::CommitTransaction ? xidOf(request) : Error();
    if (!xid)
        return nullptr;
    const auto id = TransactionId(request.properties().number(u"JMQTransactionID"));
    const auto transaction = link.broker().transactions().require(link.id(), id, *xid);
    return transaction ? *transaction : nullptr;
}

Result<void> handleTransactionRequest(PacketLink& link, const Packet& request, const Properties& given)
{
    using namespace PacketType;
    const quint16 type = request.type();
    const qint64 flags = given.number(u"JMQXAFlags");
    if (type == RecoverTransaction) {
        answerRecovery(link, request, (flags & XaFlag::StartScan) != 0);
        return {};
    }
    if (type != StartTransaction && type != EndTransaction && type != PrepareTransaction && type != CommitTransaction
        && type != RollbackTransaction)
        return Error{ErrorCode::NotSupported, u"The packet type %1 is not supported."_s.arg(type)};

    Transactions& transactions = link.broker().transactions();
    MQ_LET(xid, xidOf(request));
    auto id = TransactionId(given.number(u"JMQTransactionID"));
    const bool startsAnew = type == StartTransaction && (flags & (XaFlag::Join | XaFlag::Resume)) == 0;
    if (startsAnew) {
        MQ_LET(started, transactions.start(link.id(), xid));
        id = started;
    }
    MQ_LET(transaction, transactions.require(link.id(), id, xid));
    const Properties details{{u"JMQTransactionID"_s, qint64(transaction->id)}};

    switch (type) {
    case PrepareTransaction:
        transactions.prepare(*transaction, link.replyCallback(request, details));
        return {};
    case CommitTransaction:
        transactions.commit(*transaction, (flags & XaFlag::OnePhase) != 0, link.replyCallback(request, details));
        return {};
    case RollbackTransaction:
        transactions.rollBack(
            *transaction,
            {given.flag(u"JMQRedeliver"), given.number(u"JMQMaxRollbacks"), given.flag(u"JMQDMQOnMaxRollbacks")},
            link.replyCallback(request, details));
        return {};
    case EndTransaction:
        if (!given.flag(u"JMQNoOp"))
            MQ_TRY(transactions.end(*transaction, flags & XaFlag::Fail      ? TransactionState::Failed
                                                  : flags & XaFlag::Suspend ? TransactionState::Suspended
                                                                            : TransactionState::Ended));
        break;
    default:
        MQ_TRY(transactions.restart(*transaction, link.id()));
    }
    link.reply(request, details);
    return {};
}

} // namespace mqdesk
