#include "app/cmd/help.h"

#include "app/cmd/commandtable.h"
#include "app/cmd/flags.h"
#include "app/cmd/imq/attributes.h"
#include "app/cmd/output.h"
#include "app/cmd/texttable.h"
#include "app/common/terminal.h"

#include <QJsonArray>

namespace mqdesk {

namespace {

QString exampleLine(const Command& command)
{
    return u"mqdesk-cmd %1 %2"_s.arg(command.name, command.example).trimmed();
}

QString helpSection(const QString& title, std::vector<QStringList> rows)
{
    return u'\n' + title + u'\n' + TextTable{.rows = std::move(rows), .gap = 2, .indent = 2}.text();
}

QString flagSection(const QString& title, const QList<QCommandLineOption>& flags)
{
    std::vector<QStringList> rows;
    for (const QCommandLineOption& flag : flags)
        rows.push_back({(flagSpellings({flag}).join(u", ") + u' ' + flag.valueName()).trimmed(), flag.description()});
    return rows.empty() ? QString() : helpSection(title, rows);
}

QString commandHelp(const Command& command)
{
    QString text = u"mqdesk-cmd %1 [%2]%3\n\n%4\n"_s.arg(command.name, Tr::tr("FLAGS"),
                                                         command.takesFiles ? u" FILE…"_s : QString(), command.help)
                   + flagSection(Tr::tr("Flags"), flagsOf(command));
    std::vector<QStringList> attributes;
    for (const PropertySpec& spec : attributesOf(command.name))
        attributes.push_back({spec.name, spec.label});
    if (!attributes.empty())
        text += helpSection(Tr::tr("Attributes for -o"), attributes);
    return text + helpSection(Tr::tr("Example"), {{exampleLine(command)}});
}

QJsonArray flagsJson(const QList<QCommandLineOption>& flags)
{
    QJsonArray all;
    for (const QCommandLineOption& flag : flags) {
        all.append(QJsonObject{{u"names"_s, QJsonArray::fromStringList(flagSpellings({flag}))},
                               {u"value"_s, jsonText(flag.valueName())},
                               {u"help"_s, flag.description()}});
    }
    return all;
}

QJsonObject commandJson(const CommandGroup& group, const Command& command)
{
    return {{u"command"_s, command.name},
            {u"group"_s, group.title},
            {u"help"_s, command.help},
            {u"example"_s, exampleLine(command)},
            {u"takesFiles"_s, command.takesFiles},
            {u"flags"_s, flagsJson(flagsOf(command))},
            {u"commonFlags"_s, flagsJson(commonFlags())}};
}

QStringList valuesFor(const QCommandLineOption& flag, const QString& commandName)
{
    const QString name = flag.names().front();
    if (name == u"b" || name == u"connection")
        return savedConnectionNames();
    QStringList values = flag.valueName().contains(u'|') ? flag.valueName().split(u'|') : QStringList();
    if (name == u"o") {
        for (const PropertySpec& spec : attributesOf(commandName))
            values += spec.name + u'=';
    }
    return values;
}

} // namespace

Result<void> printHelp(const Invocation& call, const QString& verb, const QString& noun)
{
    const QString asked = (verb + u' ' + noun).trimmed();
    const bool isDetailed = call.has(u"H"_s) || !noun.isEmpty();
    bool isKnown = false;
    QString text;
    for (const CommandGroup& group : commandGroups()) {
        std::vector<QStringList> rows;
        for (const Command& command : group.commands) {
            if (!asked.isEmpty() && command.name != asked && !command.name.startsWith(asked + u' '))
                continue;
            isKnown = true;
            if (call.wantsJson())
                printJson(commandJson(group, command));
            else if (isDetailed)
                text += u'\n' + commandHelp(command);
            else
                rows.push_back({command.name, command.help});
        }
        if (!rows.empty())
            text += helpSection(group.title, rows);
    }
    if (!isKnown)
        return unknownCommand(verb, noun);
    if (call.wantsJson())
        return {};
    text += flagSection(Tr::tr("Flags of every command"), commonFlags());
    if (asked.isEmpty()) {
        text.prepend(u"mqdesk-cmd VERB NOUN [%1]\n\n%2\n"_s.arg(
            Tr::tr("FLAGS"), Tr::tr("Administers an Open MQ broker as imqcmd does, and looks after its messages.")));
        text += helpSection(Tr::tr("Examples"),
                            {{u"mqdesk-cmd list dst -b localhost:37676"_s},
                             {u"mqdesk-cmd update dst -b localhost:37676 -t q -n orders -o maxNumMsgs=5000"_s},
                             {u"mqdesk-cmd resend msg -b localhost:37676 --search 'order 4711' --dry-run"_s},
                             {u"mqdesk-cmd update dst --help"_s}});
    }
    printResult(text.trimmed());
    return {};
}

QStringList completions(QStringList words)
{
    const QString begun = words.isEmpty() ? QString() : words.takeLast();
    QStringList given;
    const Command* command = nullptr;
    std::optional<QCommandLineOption> awaitsValue;
    for (const QString& word : std::as_const(words)) {
        if (std::exchange(awaitsValue, std::nullopt))
            continue;
        if (!word.startsWith(u'-')) {
            given += word;
            command = findCommand(given.mid(0, 2).join(u' '));
            continue;
        }
        for (const QCommandLineOption& flag :
             sharedFlags() + (command ? command->ownFlags : QList<QCommandLineOption>())) {
            if (!flag.valueName().isEmpty() && flag.names().contains(word.mid(word.startsWith(u"--") ? 2 : 1)))
                awaitsValue = flag;
        }
    }
    QStringList candidates;
    if (awaitsValue) {
        candidates = valuesFor(*awaitsValue, command ? command->name : QString());
    } else if (begun.startsWith(u'-') || (command && !command->takesFiles)) {
        candidates = flagSpellings(command ? flagsOf(*command) + commonFlags() : commonFlags());
    } else if (given.size() < 2) {
        for (const Command* each : allCommands()) {
            const QStringList parts = each->name.split(u' ');
            if (parts.mid(0, given.size()) == given)
                candidates += parts.value(given.size());
        }
    }
    candidates.removeIf([&](const QString& candidate) { return !candidate.startsWith(begun); });
    candidates.removeDuplicates();
    return candidates;
}

} // namespace mqdesk
