#pragma once

#include "message/packet.h"

namespace mqdesk {

constexpr int ProtocolLevel = 500;
constexpr int OldestProtocolLevel = 100;

/// A reply's type is the request's plus one, except that every message is answered with SendReply.
namespace PacketType {
enum : quint16 {
    SendReply = 9,
    Hello = 10,
    Authenticate = 12,
    AddConsumer = 14,
    DeleteConsumer = 16,
    AddProducer = 18,
    Start = 20,
    Stop = 22,
    Acknowledge = 24,
    Browse = 26,
    Goodbye = 28,
    Redeliver = 32,
    CreateDestination = 34,
    DestroyDestination = 36,
    AuthenticateRequest = 38,
    VerifyDestination = 40,
    Deliver = 42,
    StartTransaction = 44,
    CommitTransaction = 46,
    RollbackTransaction = 48,
    SetClientId = 50,
    ResumeFlow = 52,
    Ping = 54,
    PingReply = 55,
    PrepareTransaction = 56,
    EndTransaction = 58,
    RecoverTransaction = 60,
    GenerateUid = 62,
    DeleteProducer = 66,
    CreateSession = 68,
    DestroySession = 70,
    GetLicense = 76,
};
}

namespace Status {
enum : qint32 { Ok = 200, Error = 500, BadVersion = 505 };
}

/// The bits of JMQDestType.
namespace DestinationBit {
enum : qint32 { Queue = 0x1, Topic = 0x2, Temporary = 0x10, AutoCreated = 0x20, Internal = 0x40, Dmq = 0x1000 };
}

namespace AckMode {
enum : qint32 { Auto = 1, Client = 2, None = 32768 };
}

namespace AckType {
enum : qint32 { Consumed = 0, Undeliverable = 1, Dead = 2 };
}

enum class GoodbyeReason { Shutdown = 1, Restart = 2, Administrator = 3, Fatal = 4 };

qint32 statusOf(ErrorCode code);
/// A JMQStatus other than 200 as an error, with the broker's words from `reasonProperty`.
Result<void> checkStatus(const Properties& answer, QStringView reasonProperty);

PacketDraft controlPacket(quint16 type, Properties properties = {}, QByteArray body = {});
quint16 replyTypeOf(const Packet& request);
/// The answer to a request: status 200 or that of the error, with the request's correlation number.
PacketDraft replyPacket(const Packet& request, const Result<Properties>& outcome);

/// JMQDestination and JMQDestType.
Properties destinationProperties(const DestinationKey& key);
DestinationKey destinationOf(const Properties& properties);

/// One entry in the body of ACKNOWLEDGE or REDELIVER.
struct AckEntry
{
    qint64 consumer = 0;
    MessageId message;
};
QByteArray encodeAckEntries(const std::vector<AckEntry>& entries);
Result<std::vector<AckEntry>> decodeAckEntries(QByteArrayView body);

/// The body of BROWSE_REPLY and DELIVER.
QByteArray encodeMessageIds(const std::vector<MessageId>& ids);
Result<std::vector<MessageId>> decodeMessageIds(QByteArrayView body);

} // namespace mqdesk
