// imqcmd's undocumented commands on single messages. They go through the admin service, so they see into topics too.

#include "app/cmd/commands.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/output.h"
#include "javaobject/javacollections.h"
#include "wire/admin.h"
#include "wire/protocol.h"

namespace mqdesk {

namespace {

class StoredMessage
{
public:
    explicit StoredMessage(const JavaValue& record) : m_record(record) {}

    qint64 number(QStringView key) const { return m_record.number(key); }
    QString text(QStringView key) const { return plainText(m_record.value(key)); }
    QString typeWord(QStringView key) const
    {
        return number(key) == 0 ? QString() : destinationTypeWord(DestinationType(number(key) & 3));
    }
    QString bodyType() const
    {
        static const QStringList names =
            u"TextMessage BytesMessage MapMessage StreamMessage ObjectMessage Message"_s.split(u' ');
        return names.value(number(u"MessageBodyType") - 1);
    }
    TextTable properties() const
    {
        TextTable table;
        for (const auto& [name, value] : mapEntries(m_record.value(u"MessageProperties")).value_or(JavaEntries()))
            table.rows.push_back({name, plainText(value)});
        table.sort();
        return table;
    }
    QJsonObject record() const
    {
        QJsonObject all;
        for (const QStringList& row : properties().rows)
            all.insert(row[0], row[1]);
        return {{u"id"_s, text(u"MessageID")},
                {u"priority"_s, number(u"Priority")},
                {u"bodyType"_s, bodyType()},
                {u"sent"_s, jsonTime(number(u"Timestamp"))},
                {u"properties"_s, all}};
    }

private:
    static QString plainText(const JavaValue& value)
    {
        const bool isText = std::holds_alternative<QString>(value) || std::holds_alternative<std::monostate>(value);
        return isText ? asString(value) : javaValueText(value);
    }

    JavaRecord m_record;
};

struct MessageTarget
{
    QString id;
    Properties target;
    QString request;
};

Result<MessageTarget> messageTarget(const Invocation& call, const QString& sentence)
{
    MQ_LET(key, requiredDestination(call));
    const QString id = call.value(u"id"_s).trimmed();
    if (id.isEmpty() || call.values(u"id"_s).size() > 1)
        return Error{ErrorCode::Invalid, Tr::tr("Name one message with -msgID.")};
    Properties target = destinationProperties(key);
    target.set(u"JMQMessageID"_s, id);
    return MessageTarget{id, target,
                         u"%1\n%2\n%3\n%4\n%5"_s.arg(sentence, TextTable{{Tr::tr("Message ID")}, {{id}}}.text(),
                                                     Tr::tr("In the destination"), destinationSubject(key).text(),
                                                     Tr::tr("On the broker specified by:"))};
}

/// The admin service cannot filter or add columns, so these flags would be silently ignored.
Result<void> refuseTriageFlags(const Invocation& call, const QString& further = {})
{
    for (const QString& flag :
         (u"selector search cause since until all archive file column "_s + further).split(u' ', Qt::SkipEmptyParts)) {
        if (call.has(flag))
            return Error{ErrorCode::Invalid, Tr::tr("-nocheck cannot go with --%1.").arg(flag)};
    }
    return {};
}

QString storedMessageText(const StoredMessage& message)
{
    const TextTable headers{
        .rows = {{Tr::tr("Message ID"), message.text(u"MessageID")},
                 {Tr::tr("Correlation ID"), message.text(u"CorrelationID")},
                 {Tr::tr("Destination Name"), message.text(u"DestinationName")},
                 {Tr::tr("Destination Type"), message.typeWord(u"DestinationType")},
                 {Tr::tr("Delivery Mode"),
                  message.number(u"DeliveryMode") == 2 ? u"PERSISTENT (2)"_s : u"NON_PERSISTENT (1)"_s},
                 {Tr::tr("Priority"), message.text(u"Priority")},
                 {Tr::tr("Redelivered"), message.text(u"Redelivered")},
                 {Tr::tr("Timestamp"), imqcmdTime(message.number(u"Timestamp"))},
                 {Tr::tr("Type"), message.text(u"Type")},
                 {Tr::tr("Expiration"), imqcmdTime(message.number(u"Expiration"))},
                 {Tr::tr("ReplyTo Destination Name"), message.text(u"ReplyToDestinationName")},
                 {Tr::tr("ReplyTo Destination Type"), message.typeWord(u"ReplyToDestinationType")}}};
    const TextTable body{
        .rows = {{Tr::tr("Body Type"), u"%1 (%2)"_s.arg(message.bodyType(), message.text(u"MessageBodyType"))}}};
    const auto part = [](const QString& title, const TextTable& table) {
        return TextTable{{title}}.text() + table.text();
    };
    return QStringList{part(Tr::tr("Message Header Information"), headers),
                       part(Tr::tr("Message Properties Information"), message.properties()),
                       part(Tr::tr("Message Body Information"), body)}
        .join(u'\n');
}

Result<void> destroyStoredMessage(const Invocation& call)
{
    MQ_LET(one, messageTarget(call, Tr::tr("Destroying message:")));
    return changeBroker(
        call, {{one.request, Tr::tr("Successfully destroyed message."), Tr::tr("Destroying message failed."),
                Tr::tr("Are you sure you want to destroy this message?"), Tr::tr("The message was not destroyed.")},
               one.id,
               [&](AdminClient& admin) { return admin.tell(AdminType::DeleteMessage, one.target); }});
}

} // namespace

Result<void> listStoredMessages(const Invocation& call)
{
    MQ_TRY(refuseTriageFlags(call, u"id"_s));
    MQ_LET(key, requiredDestination(call));
    constexpr qint64 Most = std::numeric_limits<qint32>::max();
    MQ_LET(start, call.number(u"startMsgIndex"_s, 0, 0, Most));
    MQ_LET(count, call.number(u"maxMsgsRet"_s, 0, 1, Most));
    Properties asked = destinationProperties(key);
    if (start > 0)
        asked.set(u"JMQStartMessageIndex"_s, start);
    if (count > 0)
        asked.set(u"JMQMaxNumMsgsRetrieved"_s, count);
    const QString request = u"%1\n%2\n%3"_s.arg(Tr::tr("Listing messages for the destination"),
                                                destinationSubject(key).text(), Tr::tr("On the broker specified by:"));
    return readFromBroker(
        call, request, Tr::tr("Listing messages failed."), [&](AdminClient& admin) -> Result<QString> {
            MQ_LET(reply, admin.ask(AdminType::GetMessages, asked));
            TextTable table{
                {Tr::tr("Message #"), Tr::tr("Message IDs"), Tr::tr("Priority"), Tr::tr("Body Type")}, {}, 3};
            for (const JavaValue& record : vectorElements(reply)) {
                const StoredMessage message(record);
                table.rows.push_back({QString::number(start++), message.text(u"MessageID"), message.text(u"Priority"),
                                      message.bodyType()});
                emitRecord(call, message.record());
            }
            say(call, table.rows.empty() ? Tr::tr("There are no messages.") + u'\n' : table.text());
            return Tr::tr("Successfully listed messages.");
        });
}

Result<void> queryStoredMessage(const Invocation& call)
{
    MQ_TRY(refuseTriageFlags(call));
    MQ_LET(one, messageTarget(call, Tr::tr("Querying message:")));
    return readFromBroker(call, one.request, Tr::tr("Querying message failed."),
                          [&](AdminClient& admin) -> Result<QString> {
                              MQ_LET(reply, admin.ask(AdminType::GetMessages, one.target));
                              for (const JavaValue& record : vectorElements(reply)) {
                                  say(call, storedMessageText(StoredMessage(record)));
                                  emitRecord(call, StoredMessage(record).record());
                              }
                              return Tr::tr("Successfully queried message.");
                          });
}

std::vector<Command> storedMessageCommands()
{
    return {{u"destroy msg"_s, destroyStoredMessage, u"t n id"_s,
             Tr::tr("Delete one message for good, also from a topic."),
             u"-t t -n prices -msgID 'ID:10-127.0.0.1-48904-1798185923259'"_s}};
}

} // namespace mqdesk
