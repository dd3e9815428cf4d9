// The frames of a STOMP connection as a whole. stompsubscriptions.cpp has those of its subscriptions.

#include "server/stomplink.h"

#include "base/limits.h"
#include "server/adminrequest.h"
#include "server/brokerinstance.h"
#include "wire/admin.h"
#include "wire/credentials.h"

namespace mqdesk {

namespace {

/// As for the Java client, no name means guest.
QString stompUserOf(const StompFrame& frame)
{
    return frame.header(u"login").value_or(u"guest"_s);
}

} // namespace

void StompLink::send(const StompFrame& frame)
{
    const QByteArray bytes = frame.encode(m_version);
    service().out.count(bytes.size(), frame.command == u"MESSAGE");
    output() += bytes;
}

void StompLink::fail(const QString& cause, const std::optional<QString>& receipt)
{
    if (isClosed())
        return;
    StompFrame error{u"ERROR"_s, {{u"message"_s, cause}}};
    if (receipt)
        error.headers.emplace_back(u"receipt-id"_s, *receipt);
    if (!isLoggedIn())
        error.headers.emplace_back(u"version"_s, u"1.0,1.1,1.2"_s);
    // A WebSocket client understands only this.
    if (!isLoggedIn() && m_reader.unfinished().command.contains(u" HTTP/"))
        output() +=
            "HTTP/1.1 501 STOMP over WebSocket is not supported\r\nConnection: close\r\n\r\n" + cause.toUtf8() + '\n';
    else
        send(error);
    closeWithWarning(cause);
}

void StompLink::sendGoodbye(GoodbyeReason /*reason*/, const QString& text)
{
    send({u"ERROR"_s, {{u"message"_s, text}}});
    close();
}

void StompLink::tick()
{
    Link::tick();
    if (m_expectsInputEveryMs > 0 && !isClosed() && !isStalled() && !isCongested()
        && idleMs() > 3 * m_expectsInputEveryMs)
        fail(u"No heart-beat has arrived."_s, {});
}

Completion StompLink::receiptCallback(const StompFrame& frame)
{
    return [link = QPointer(this), receipt = frame.header(u"receipt"),
            ends = frame.command == u"DISCONNECT"](const Result<void>& outcome) {
        if (!link)
            return;
        if (!outcome)
            return link->fail(outcome.error().message, receipt);
        if (receipt)
            link->send({u"RECEIPT"_s, {{u"receipt-id"_s, *receipt}}});
        if (ends)
            link->close();
    };
}

void StompLink::refuse(const StompFrame& frame, const Error& error)
{
    m_isEnding = true;
    broker().journal().afterPendingReplies([done = receiptCallback(frame), error] { done(error); });
}

bool StompLink::mustWait(const StompFrame& frame)
{
    if (!isLoggedIn())
        return waitsToLogIn(stompUserOf(frame));
    if (frame.command != u"SEND")
        return false;
    const auto key = m_mapping.destination(frame.header(u"destination").value_or(QString()));
    // STOMP has no flow control but TCP's, so a producer waits by not being read.
    const bool waits = key && broker().producers().allowanceFor(*key) == 0;
    if (waits)
        processIn(std::chrono::milliseconds(10));
    return waits;
}

bool StompLink::handleNext()
{
    if (m_isEnding)
        return false;
    if (!m_stalled) {
        auto next = m_reader.next(m_version, isLoggedIn() ? maxMessageBytes() : limits::PacketBytesBeforeLogin);
        if (!next)
            refuse(m_reader.unfinished(), next.error());
        if (!next || !next->has_value())
            return false;
        m_stalled = std::move(*next);
    }
    if (mustWait(m_stalled.value()))
        return false;
    const StompFrame frame = std::exchange(m_stalled, {}).value();
    service().in.count(frame.body.size(), frame.command == u"SEND");
    const auto carryOut = [this, frame] {
        if (const Result<void> outcome = handle(frame); !outcome)
            refuse(frame, outcome.error());
    };
    if (auto request = mayMeetFault() ? faultRequestOf(frame) : std::nullopt) {
        request->carryOut = carryOut;
        // The ERROR ends the connection, and with it an open transaction.
        request->refuse = [&](const Error& error) { refuse(frame, error); };
        stageFault(*request);
    } else {
        carryOut();
    }
    return true;
}

std::optional<Link::Request> StompLink::faultRequestOf(const StompFrame& frame)
{
    if (frame.command == u"SEND") {
        auto draft = m_mapping.message(frame, broker().now());
        if (!draft)
            return {};
        draft->id = broker().nextMessageId();
        return Request{Fault::Point::Send, draft->encode()};
    }
    if (const auto acknowledged = frame.command == u"ACK" ? acknowledgedBy(frame) : Error()) {
        const Entry* entry = heldBy(acknowledged->first, acknowledged->second);
        return Request{Fault::Point::Acknowledge, {}, entry ? std::vector{entry} : std::vector<const Entry*>()};
    }
    const auto named = frame.command == u"COMMIT" ? transactionOf(frame) : Error();
    if (const Transaction* transaction = named ? broker().transactions().find(*named) : nullptr)
        return Request{Fault::Point::Commit, {}, messagesOf(*transaction)};
    return {};
}

Result<void> StompLink::handle(const StompFrame& frame)
{
    const QString& command = frame.command;
    if (command == u"CONNECT" || command == u"STOMP")
        return connectClient(frame);
    if (!isLoggedIn())
        return Error{ErrorCode::Forbidden, u"Send CONNECT first."_s};
    if (command == u"SEND")
        return sendMessage(frame);
    if (command == u"COMMIT" || command == u"ABORT")
        return finish(frame);

    if (command == u"SUBSCRIBE")
        MQ_TRY(subscribe(frame));
    else if (command == u"UNSUBSCRIBE")
        MQ_TRY(unsubscribe(frame));
    else if (command == u"ACK" || command == u"NACK")
        MQ_TRY(acknowledge(frame));
    else if (command == u"BEGIN")
        MQ_TRY(begin(frame));
    else if (command == u"DISCONNECT")
        m_isEnding = true;
    else
        return Error{ErrorCode::NotSupported, u"%1 is not a STOMP command."_s.arg(oneLine(command, 40))};
    // The change stands even if the store fails, and is written when it recovers.
    if (frame.header(u"receipt"))
        broker().journal().delayRepliesUntilStored();
    broker().journal().afterPendingReplies([done = receiptCallback(frame)] { done({}); });
    return {};
}

Result<void> StompLink::connectClient(const StompFrame& frame)
{
    if (isLoggedIn())
        return Error{ErrorCode::Conflict, u"This connection has sent CONNECT before."_s};
    const QStringList known{u"1.0"_s, u"1.1"_s, u"1.2"_s};
    qsizetype version = -1;
    for (const QString& accepted : frame.header(u"accept-version").value_or(known.front()).split(u','))
        version = std::max(version, known.indexOf(accepted.trimmed()));
    if (version < 0)
        return Error{ErrorCode::NotSupported, u"This broker speaks STOMP 1.0, 1.1 and 1.2."_s};
    m_version = StompVersion(version);

    const QString user = stompUserOf(frame);
    const QString password = frame.header(u"passcode").value_or(frame.header(u"login") ? QString() : user);
    setUserAgent(u"STOMP "_s + known[version]);
    MQ_TRY(logIn(user, [&](const QString& hash) { return passwordHash(user, password) == hash; }));
    if (const auto clientId = frame.header(u"client-id"))
        MQ_TRY(broker().connections().setClientId(id(), clientId, false, {}));
    broker().connections().setStarted(id(), true);
    const auto greet = [this, frame, name = known[version]] {
        send({u"CONNECTED"_s,
              {{u"version"_s, name},
               {u"session"_s, QString::number(qint64(id()))},
               {u"server"_s, u"mqdesk/" MQDESK_VERSION ""_s},
               {u"heart-beat"_s, negotiateHeartBeats(frame.header(u"heart-beat").value_or(QString()))}}});
        receiptCallback(frame)({});
    };
    stageFault({Fault::Point::Connect, {}, {}, greet, [&](const Error& error) { refuse(frame, error); }});
    return {};
}

QString StompLink::negotiateHeartBeats(const QString& requested)
{
    constexpr int ShortestMs = 500;
    const auto agreed = [&](int side) {
        const int requestedMs = m_version == StompVersion::V10 ? 0 : requested.section(u',', side, side).toInt();
        return requestedMs > 0 ? std::max(requestedMs, ShortestMs) : 0;
    };
    m_expectsInputEveryMs = agreed(0);
    // A client sends heart-beats only after CONNECTED, which the login throttle may have delayed.
    resetIdleTime();
    if (agreed(1) > 0) {
        connect(&m_heartBeat, &QTimer::timeout, this, [this] {
            if (!isClosed())
                output() += '\n';
        });
        m_heartBeat.start(agreed(1) / 2);
    }
    return fillIn(u"%1,%2"_s, agreed(1), agreed(0));
}

Result<void> StompLink::createIfOwnTemporary(const DestinationKey& key)
{
    return m_mapping.owns(key) ? broker().destinations().createTemporary(key, id()) : Result<void>();
}

Result<void> StompLink::sendMessage(const StompFrame& frame)
{
    MQ_LET(transaction, transactionOf(frame));
    MQ_LET(draft, m_mapping.message(frame, broker().now()));
    draft.id = broker().nextMessageId();
    draft.setNumber(Item::Transaction, qint64(transaction));
    // A refusal always reaches the client, as an ERROR frame.
    draft.setFlag(PacketFlag::WantsReply, true);
    const Packet message = draft.encode();
    const DestinationKey to = message.destination();
    MQ_TRY(createIfOwnTemporary(to));
    if (const auto replyTo = message.replyTo())
        MQ_TRY(createIfOwnTemporary(*replyTo));
    if (to.name == AdminQueueName)
        MQ_TRY(checkAdminService(*this));
    if (to.isQueue() || !to.isWildcard())
        MQ_TRY(broker().destinations().ensure(to));
    // The ERROR may wait for the store, and no frame behind a refused one, such as a COMMIT, may take effect meanwhile.
    m_isEnding = !broker().admission().send(id(), message, receiptCallback(frame));
    return {};
}

Result<TransactionId> StompLink::transactionOf(const StompFrame& frame) const
{
    const auto name = frame.header(u"transaction");
    if (!name)
        return TransactionId();
    if (const TransactionId* transaction = findIn(m_transactions, *name))
        return *transaction;
    return Error{ErrorCode::NotFound, u"The transaction %1 has not begun."_s.arg(*name)};
}

Result<void> StompLink::begin(const StompFrame& frame)
{
    const auto name = frame.header(u"transaction");
    if (!name || m_transactions.contains(*name))
        return Error{ErrorCode::Invalid, u"BEGIN needs a transaction header with a name that is not in use."_s};
    MQ_LET(transaction, broker().transactions().start(id(), {}));
    m_transactions[*name] = transaction;
    return {};
}

Result<void> StompLink::finish(const StompFrame& frame)
{
    MQ_LET(named, transactionOf(frame));
    MQ_LET(transaction, broker().transactions().require(id(), named, {}));
    m_transactions.erase(frame.header(u"transaction").value_or(QString()));
    if (frame.command == u"COMMIT")
        broker().transactions().commit(*transaction, true, receiptCallback(frame));
    else
        broker().transactions().rollBack(*transaction, {.redeliver = true}, receiptCallback(frame));
    return {};
}

} // namespace mqdesk
