#include "app/demo/billing.h"

#include "base/text.h"
#include "fields/messagefields.h"

#include <QDateTime>
#include <QThread>

namespace mqdesk {

namespace {

const DestinationKey BillingQueue = DestinationKey::queue(u"billing"_s);

/// What the bean throws, with its first frame. Empty for a good invoice.
QString invoiceFault(const Packet& invoice)
{
    MessageFields fields(invoice);
    const QString currency = fields.cell(Field::lenient(u"body.currency"_s));
    if (fields.hasUnparsedBody())
        return u"jakarta.json.stream.JsonParsingException: Unexpected end of input\n\tat com.example.shop.Invoice.read(Invoice.java:21)"_s;
    if (currency != u"EUR")
        return u"java.lang.IllegalArgumentException: Unknown currency in invoice %1\n\tat com.example.shop.Tax.rateFor(Tax.java:48)"_s
            .arg(fields.cell(Field::lenient(u"body.invoice"_s)));
    if (fields.cell(Field::lenient(u"body.customer.address"_s)).isEmpty())
        return u"java.lang.NullPointerException: Cannot invoke \"String.trim()\" because \"address\" is null\n\tat com.example.shop.Letter.head(Letter.java:17)"_s;
    return {};
}

} // namespace

Result<void> Billing::start()
{
    constexpr int First = 60;
    if (!m_log.open(QIODevice::Append | QIODevice::Unbuffered))
        return Error{ErrorCode::Io, m_log.errorString()};
    MQ_TRY(send(First, true));
    MQ_LET(receiver, m_client.openReceiver(BillingQueue, {}, First));
    for (int handled = 0; handled < First; ++handled) {
        MQ_LET(invoice, m_client.receive(receiver, std::chrono::seconds(2)));
        if (invoice.isNull())
            break;
        MQ_TRY(handle(receiver, invoice));
        // Deaths in one instant could not be told apart by the log.
        QThread::msleep(40);
    }
    MQ_TRY(m_client.closeReceiver(receiver));
    // These wait, as the normal ones to compare with.
    return send(40, false);
}

Result<void> Billing::work()
{
    if (++m_round % 20 != 0)
        return {};
    // The user may have paused or destroyed the queue.
    const auto receiver = m_client.openReceiver(BillingQueue, u"mqdeskResendCount > 0"_s, 1000);
    while (receiver) {
        MQ_LET(invoice, m_client.receive(*receiver, std::chrono::milliseconds(40)));
        if (invoice.isNull())
            return m_client.closeReceiver(*receiver);
        (void)handle(*receiver, invoice);
    }
    return {};
}

Result<void> Billing::send(int count, bool hasFaults)
{
    std::vector<PacketDraft> drafts;
    for (int made = 0; made < count; ++made) {
        const int serial = ++m_serial;
        // They come in runs, as they would from one faulty sender at a time.
        const bool isEuro = hasFaults && made < 30;
        const bool lacksAddress = hasFaults && made >= 40 && made < 48;
        QString body = fillIn(uR"({"invoice":%1,"customer":{"id":%2%3},"total":%4.50,"currency":"%5"})"_s,
                              70'000 + serial, 4700 + serial * 7 % 23,
                              lacksAddress ? QString() : uR"(,"address":"%1 Mill Lane")"_s.arg(1 + serial * 7 % 23),
                              20 + serial * 37 % 400, isEuro ? u"EURO"_s : u"EUR"_s);
        body.chop(hasFaults && made >= 56 ? 9 : 0);
        PacketDraft& draft = drafts.emplace_back(PacketDraft::message(BodyType::Text, BillingQueue, body.toUtf8()));
        draft.id = m_client.nextMessageId();
        draft.setFlag(PacketFlag::Persistent, true);
    }
    MQ_TRY(m_client.send(std::move(drafts)));
    m_client.closeProducers();
    return {};
}

Result<void> Billing::handle(const MessageClient::Receiver& receiver, const Packet& invoice)
{
    const QString fault = invoiceFault(invoice);
    if (fault.isEmpty())
        return m_client.acknowledge(receiver, {invoice.id()});
    for (int attempt = 0; attempt < 2; ++attempt) {
        log(u"WARNING"_s,
            u"MQJMSRA_MR2001: run:Caught Exception from onMessage():Redelivering:\njakarta.ejb.EJBException\nCaused by: "_s
                + fault + u"\n\tat com.example.shop.BillingBean.onMessage(BillingBean.java:33)\n"_s);
    }
    log(u"INFO"_s, u"MQJMSRA_MR1101: run:Message returned & marked for routing to the DMQ"_s);
    return m_client.giveUp(receiver, invoice.id(), {}, 0);
}

void Billing::log(const QString& level, const QString& text)
{
    m_log.write(u"[%1] [Demo] [%2] [] [shop] [tid: _ThreadID=41 _ThreadName=worker] [levelValue: %3] [[\n  %4]]\n\n"_s
                    .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs), level,
                         level == u"INFO" ? u"800"_s : u"900"_s, text)
                    .toUtf8());
}

} // namespace mqdesk
