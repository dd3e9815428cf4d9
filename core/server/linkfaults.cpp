// How a link stages the faults that an administrator has created.

#include "server/brokerinstance.h"
#include "server/link.h"

namespace mqdesk {

bool Link::mayMeetFault() const
{
    return !broker().faults().all().empty() && m_loggedIn && !m_userIsAdmin;
}

void Link::stageFault(const Request& request)
{
    QStringList destinations;
    for (const Entry* entry : request.messages)
        destinations += entry->destination->key.name;
    if (!request.sent.isNull())
        destinations += request.sent.destination().name;
    const auto fault = mayMeetFault() ? broker().faults().strike(request.point, destinations) : std::nullopt;
    if (!fault)
        return request.carryOut();

    const QString text = fillIn(u"staged fault %1 (%2)"_s, fault->number, fault->line());
    noteFault(request, text);
    switch (fault->effect) {
    case Fault::Effect::Refuse:
        return request.refuse({ErrorCode::Failed, u"Refused by the %1."_s.arg(text)});
    case Fault::Effect::Disconnect:
        return close();
    case Fault::Effect::Delay:
        m_delayed = request.carryOut;
        return m_delayEnds.setRemainingTime(fault->delayMs, Qt::PreciseTimer);
    case Fault::Effect::LoseReply:
        // The connection goes too, or the stock client would wait for ever.
        flushOutput();
        m_losesOutput = true;
        request.carryOut();
        return broker().journal().afterPendingReplies([link = QPointer(this)] {
            if (link)
                link->close();
        });
    }
}

void Link::noteFault(const Request& request, const QString& text)
{
    m_instance.log(Severity::Warning, u"The %1 struck the connection from %2."_s.arg(text, description()));
    Trace& trace = broker().trace();
    for (const Entry* entry : request.messages)
        trace.note(Trace::Kind::Fault, *entry, {.connection = m_id, .detail = text});
    if (!request.messages.empty())
        return;
    // The trace lists messages, so a request without any gets a stand-in.
    PacketDraft standIn = PacketDraft::message(BodyType::None, {});
    standIn.id = broker().nextMessageId();
    trace.noteArrival(Trace::Kind::Fault, request.sent.isNull() ? standIn.encode() : request.sent, m_id, text);
}

bool Link::waitsForFault()
{
    if (m_delayed && !m_delayEnds.hasExpired()) {
        processIn(std::chrono::milliseconds(m_delayEnds.remainingTime() + 1));
        return true;
    }
    if (m_delayed)
        std::exchange(m_delayed, {})();
    return m_losesOutput || m_closed;
}

const Entry* Link::heldBy(ConsumerId id, const MessageId& message) const
{
    const auto consumer = broker().consumers().require(m_id, id);
    if (!consumer)
        return nullptr;
    const auto listed = (*consumer)->unacknowledged.find(message);
    return listed == (*consumer)->unacknowledged.end() ? nullptr : broker().messages().find(listed->second.key);
}

std::vector<const Entry*> Link::messagesOf(const Transaction& transaction) const
{
    std::vector<const Entry*> entries;
    entries.reserve(transaction.sends.size() + transaction.acknowledgements.size());
    for (const EntryKey key : transaction.sends)
        entries.push_back(broker().messages().find(key));
    for (const Transaction::Acknowledgement& acknowledgement : transaction.acknowledgements)
        entries.push_back(broker().messages().find(acknowledgement.key));
    std::erase(entries, nullptr);
    return entries;
}

Error Link::refuseCommit(TransactionId id, const Error& error)
{
    Transaction* transaction = broker().transactions().find(id);
    if (!transaction || transaction->isBinding())
        return error;
    broker().transactions().rollBack(*transaction, {.redeliver = true}, [](const Result<void>&) {});
    return {ErrorCode::Gone, u"The transaction was rolled back: %1"_s.arg(error.message)};
}

} // namespace mqdesk
