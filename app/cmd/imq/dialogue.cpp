#include "app/cmd/imq/dialogue.h"

#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "base/bytesize.h"
#include "schema/secretproperties.h"

#include <QLocale>

#include <iostream>

namespace mqdesk {

namespace {

Error failureOf(const QString& stage, const Error& cause, const QString& failure)
{
    return {cause.code, u"%1\n%2\n\n%3\n"_s.arg(stage, causeWithAdvice(cause), failure)};
}

Error refusalOf(const Error& cause, const QString& failure)
{
    return failureOf(Tr::tr("Error while performing this operation on the broker."), cause, failure);
}

Result<std::unique_ptr<AdminContext>> announceAndConnect(const Invocation& call, Invocation::Purpose purpose,
                                                         const QString& request, const QString& failure)
{
    const auto access = call.access(purpose);
    if (!access)
        return Error{access.error().code, causeWithAdvice(access.error())};
    const QString& host = access->endpoint.host;
    const QString port = QString::number(access->endpoint.port);
    say(call, request + u'\n' + TextTable{{Tr::tr("Host"), Tr::tr("Primary Port")}, {{host, port}}}.text());
    auto context = contextOn(*access);
    if (const auto admin = context->admin(); !admin)
        return failureOf(Tr::tr("Error while connecting to the broker on host '%1' and port '%2'.").arg(host, port),
                         admin.error(), failure);
    return context;
}

/// As with imqcmd, "no" is not a failure, but any other answer is.
Result<bool> askToConfirm(const Invocation& call, const QString& notice, const BrokerChange::Wording& words)
{
    if (call.has(u"f"_s) || words.question.isEmpty()) {
        if (!notice.isEmpty())
            printWarning(notice);
        return true;
    }
    std::ostream& prompt = call.wantsJson() || call.has(u"s"_s) ? std::clog : std::cout;
    if (!notice.isEmpty())
        prompt << oneLine(notice, notice.size()).toStdString() << '\n';
    prompt << words.question.toStdString() << " (y/n)[n] " << std::flush;
    std::string line;
    const bool isAnswered = bool(std::getline(std::cin, line));
    prompt << std::endl;
    if (!isAnswered)
        return Error{ErrorCode::Cancelled, Tr::tr("Nothing was changed. To go ahead without this question, give -f.")};
    const QString answer = QString::fromStdString(line).normalized(QString::NormalizationForm_KC).trimmed().toLower();
    if (answer == u"y" || answer == u"yes")
        return true;
    if (answer.isEmpty() || answer == u"n" || answer == u"no")
        return false;
    return Error{ErrorCode::Cancelled, Tr::tr("Unrecognized response: %1.").arg(answer) + u"\n\n"_s + words.declined};
}

} // namespace

void say(const Invocation& call, const QString& text)
{
    if (!call.wantsJson())
        printForeignText(text);
}

void emitRecord(const Invocation& call, const QJsonObject& record)
{
    if (call.wantsJson())
        printJson(record);
}

TextTable destinationSubject(const DestinationKey& key)
{
    return {{Tr::tr("Destination Name"), Tr::tr("Destination Type")}, {{key.name, destinationTypeWord(key.type)}}};
}

QString requestUsing(const Invocation& call, const QString& opening, const QString& flag, const QString& label)
{
    return opening + u'\n'
           + (call.has(flag) ? requestAbout(Tr::tr("Using the following attribute:"),
                                            TextTable{.rows = {{label, call.value(flag)}}})
                             : Tr::tr("On the broker specified by:"));
}

QString requestAbout(const QString& sentence, const TextTable& subject)
{
    return u"%1\n\n%2\n%3"_s.arg(sentence, subject.text(), Tr::tr("On the broker specified by:"));
}

QString requestAbout(const QString& sentence, const DestinationKey& key)
{
    return requestAbout(sentence, destinationSubject(key));
}

QString requestAbout(const QString& sentence, const QString& title, const QString& value)
{
    return requestAbout(sentence, TextTable{{title}, {{value}}});
}

Result<void> readFromBroker(const Invocation& call, const QString& request, const QString& failure,
                            const std::function<Result<QString>(AdminClient&)>& show)
{
    MQ_LET(context, announceAndConnect(call, Invocation::Purpose::AdminRead, request + u'\n', failure));
    MQ_LET(admin, context->admin());
    const auto closing = show(*admin);
    if (!closing)
        return refusalOf(closing.error(), failure);
    say(call, *closing + u'\n');
    return call.checkOutput();
}

Result<void> changeBroker(const Invocation& call, const BrokerChange& change)
{
    const BrokerChange::Wording& words = change.words;
    MQ_LET(context, announceAndConnect(call, Invocation::Purpose::AdminChange, words.request + u'\n', words.failure));
    MQ_LET(admin, context->admin());
    const Result<QString> notice = change.check ? change.check(*admin) : QString();
    if (!notice)
        return refusalOf(notice.error(), words.failure);
    MQ_LET(agrees, askToConfirm(call, *notice, words));

    Result<QString> closing = agrees ? words.success : words.declined;
    if (agrees) {
        // The AdminContext connects anew if the question took so long that the broker hung up.
        const auto made = context->administer(call.name(), change.subject, [&](AdminClient& current) {
            admin = &current;
            return change.make(current);
        });
        if (!made)
            return refusalOf(made.error(), words.failure);
        if (change.finish)
            closing = change.finish(*admin, context->access().value());
        if (!closing)
            return refusalOf(closing.error(), words.failure);
    }
    say(call, *closing + u'\n');
    emitRecord(call, {{u"command"_s, call.name()},
                      {u"subject"_s, jsonText(change.subject)},
                      {u"outcome"_s, agrees ? u"done"_s : u"declined"_s}});
    return {};
}

Error usageError(QStringView code, const QString& text)
{
    return {ErrorCode::Invalid, Tr::tr("Error [%1]: %2").arg(code, text)};
}

Result<QString> requiredName(const Invocation& call)
{
    // An empty variable in a script must not turn into "all".
    const QString name = call.value(u"n"_s);
    if (name.trimmed().isEmpty())
        return usageError(u"A3100", Tr::tr("The target name must be specified with the -n option."));
    return name;
}

Result<qint64> requiredId(const Invocation& call, QStringView code, const QString& listCommand)
{
    MQ_LET(name, requiredName(call));
    if (const auto id = parseWholeNumber(name))
        return *id;
    return usageError(code, Tr::tr("“%1” is not an identifier as %2 prints them.").arg(name, listCommand));
}

Result<std::optional<DestinationType>> givenType(const Invocation& call)
{
    if (!call.has(u"t"_s))
        return std::nullopt;
    MQ_LET(choice, choiceOf(call, u"t"_s, {u"q"_s, u"t"_s}, u"A3108"));
    return choice == 0 ? DestinationType::Queue : DestinationType::Topic;
}

Result<DestinationKey> requiredDestination(const Invocation& call)
{
    MQ_LET(type, givenType(call));
    if (!type)
        return usageError(u"A3105", Tr::tr("The destination type needs to be specified with the -t option."));
    MQ_LET(name, requiredName(call));
    return DestinationKey{*type, name};
}

Result<qsizetype> choiceOf(const Invocation& call, const QString& flag, const QStringList& choices, QStringView code)
{
    if (!call.has(flag))
        return 0;
    const QString typed = call.value(flag).normalized(QString::NormalizationForm_KC).trimmed();
    for (qsizetype index = 0; index < choices.size(); ++index) {
        if (choices[index].compare(typed, Qt::CaseInsensitive) == 0)
            return index;
    }
    return usageError(code, Tr::tr("-%1 takes one of %2, not “%3”.").arg(flag, choices.join(u", "), typed));
}

bool isVersion4(const AdminClient& admin)
{
    return admin.version().startsWith(u"4.");
}

void hidePasswords(Settings& properties)
{
    for (auto entry = properties.begin(); entry != properties.end(); ++entry)
        *entry = propertyWithoutSecrets(entry.key(), *entry, u"********"_s);
}

QString destinationTypeWord(DestinationType type)
{
    return type == DestinationType::Queue ? Tr::tr("Queue") : Tr::tr("Topic");
}

QString boolText(bool holds)
{
    return holds ? u"true"_s : u"false"_s;
}

QString unlimitedWord()
{
    return Tr::tr("unlimited") + u" (-1)"_s;
}

QString imqcmdTime(EpochMs time)
{
    //: A date and time as Java's short form has it, in the pattern letters of QDateTime.
    const QString pattern = Tr::tr("M/d/yy, h:mm:ss AP");
    return time == 0 ? QString() : QLocale::c().toString(QDateTime::fromMSecsSinceEpoch(time), pattern);
}

} // namespace mqdesk
