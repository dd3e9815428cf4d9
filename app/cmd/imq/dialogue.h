#pragma once

#include "app/cmd/invocation.h"
#include "app/cmd/texttable.h"

#include <QJsonObject>

/// The steps that all of imqcmd's commands share. A command restates the request, names the broker, asks before a
/// change, shows the result and ends with a line of success or failure. With --json only the result is printed.
namespace mqdesk {

/// Prints prose or a table, unless --json was given.
void say(const Invocation& call, const QString& text);
/// Prints a record, if --json was given.
void emitRecord(const Invocation& call, const QJsonObject& record);

TextTable destinationSubject(const DestinationKey& key);
/// A request that names the value of `flag`, if that is given.
QString requestUsing(const Invocation& call, const QString& opening, const QString& flag, const QString& label);
/// A request with a table of what it is about.
QString requestAbout(const QString& sentence, const TextTable& subject);
QString requestAbout(const QString& sentence, const DestinationKey& key);
QString requestAbout(const QString& sentence, const QString& title, const QString& value);

/// `show` returns the closing line.
Result<void> readFromBroker(const Invocation& call, const QString& request, const QString& failure,
                            const std::function<Result<QString>(AdminClient&)>& show);

struct BrokerChange
{
    struct Wording
    {
        QString request;
        QString success;
        QString failure;
        QString question; ///< Empty where imqcmd does not ask.
        QString declined;
    };

    Wording words;
    QString subject; ///< For the history.
    std::function<Result<void>(AdminClient&)> make;
    /// Before the question. Returns what the user should know to answer it, if anything.
    std::function<Result<QString>(AdminClient&)> check;
    /// After the change. Returns the closing line, in place of `words.success`.
    std::function<Result<QString>(AdminClient&, const BrokerAccess&)> finish;
};
Result<void> changeBroker(const Invocation& call, const BrokerChange& change);

/// A fault in the command line, under imqcmd's code for it.
Error usageError(QStringView code, const QString& text);
/// From -n.
Result<QString> requiredName(const Invocation& call);
Result<qint64> requiredId(const Invocation& call, QStringView code, const QString& listCommand);
/// From -t; absent without it.
Result<std::optional<DestinationType>> givenType(const Invocation& call);
/// From -t and -n.
Result<DestinationKey> requiredDestination(const Invocation& call);
/// The index of the flag's value, in any case; 0 without the flag.
Result<qsizetype> choiceOf(const Invocation& call, const QString& flag, const QStringList& choices, QStringView code);

/// 4.5's imqcmd prints some tables differently, and scripts for such a broker expect those.
bool isVersion4(const AdminClient& admin);
/// A broker's properties hold its passwords too, which have no place in a script's log or in the history.
void hidePasswords(Settings& properties);
QString destinationTypeWord(DestinationType type);
QString boolText(bool holds);
QString unlimitedWord();
/// Empty for 0.
QString imqcmdTime(EpochMs time);

} // namespace mqdesk
