#include "app/cmd/flags.h"

#include "app/common/language.h"
#include "app/common/terminal.h"
#include "triage/hazard.h"

namespace mqdesk {

namespace {

bool isImqcmdFlag(const QString& name)
{
    static const QStringList names =
        u"b u passfile pw f s secure rtm rtr t n o c d m int msp tmp svn pst rst time nofailover detail load "
        u"showpartition nocheck msg msgID startMsgIndex maxMsgsRet h H v"_s.split(u' ');
    return names.contains(name);
}

QList<QCommandLineOption> flagsNamed(const QString& names)
{
    const QStringList wanted = names.split(u' ');
    QList<QCommandLineOption> flags = sharedFlags();
    flags.removeIf([&](const QCommandLineOption& flag) { return !wanted.contains(flag.names().front()); });
    return flags;
}

QList<QCommandLineOption> connectingFlags()
{
    return {
        {u"b"_s, Tr::tr("The broker's address, or a saved connection; localhost:7676 unless given."), u"HOST:PORT"_s,
         u"localhost:7676"_s},
        {u"connection"_s, Tr::tr("A saved connection, even one whose name looks like an address."), u"NAME"_s},
        {u"u"_s, Tr::tr("The user; admin unless given."), u"USER"_s, u"admin"_s},
        {u"passfile"_s, Tr::tr("A file with the line imq.imqcmd.password=…, plain or encoded."), u"FILE"_s},
        {u"pw"_s, Tr::tr("The password, for old scripts. Other users can read it."), u"PASSWORD"_s},
        {u"secure"_s, Tr::tr("Use TLS: the services ssladmin and ssljms.")},
        {u"fingerprint"_s, Tr::tr("Use TLS, and accept only the certificate with this fingerprint."), u"SHA256"_s},
        {u"admin-port"_s, Tr::tr("Reach the admin service here, without the port mapper."), u"PORT"_s},
        {u"jms-port"_s, Tr::tr("Reach the jms service here, without the port mapper."), u"PORT"_s},
        {u"rtm"_s, Tr::tr("How long to wait for an answer at first."), u"SECONDS"_s},
        {u"rtr"_s, Tr::tr("How many more times to wait, each time -rtm seconds longer."), u"N"_s},
    };
}

QList<QCommandLineOption> generalFlags()
{
    return {
        {u"f"_s, Tr::tr("Do not ask for confirmation.")},
        {u"s"_s, Tr::tr("Silent: the exit status alone tells the outcome.")},
        {u"json"_s, Tr::tr("Print one JSON object a line.")},
        languageFlag(),
        {{u"h"_s, u"help"_s}, Tr::tr("Show help, on one command if one is given.")},
        {{u"H"_s, u"Help"_s, u"help-all"_s}, Tr::tr("Show help on every command.")},
        {{u"v"_s, u"version"_s}, Tr::tr("Show the version.")},
    };
}

QList<QCommandLineOption> administeringFlags()
{
    return {
        {u"t"_s, Tr::tr("The destination's type: queue or topic."), u"q|t"_s, u"q"_s},
        {u"n"_s, Tr::tr("The name or id of what is meant. Messages come from mq.sys.dmq unless it is given."),
         u"NAME"_s},
        {u"o"_s, Tr::tr("An attribute to set. May be repeated."), u"NAME=VALUE"_s},
        {u"c"_s, Tr::tr("The subscription's client id."), u"ID"_s},
        {u"d"_s, Tr::tr("Only those of this topic."), u"TOPIC"_s},
        {u"svn"_s, Tr::tr("Only those of this service."), u"SERVICE"_s},
        {u"tmp"_s, Tr::tr("Show temporary destinations too.")},
        {u"load"_s, Tr::tr("Have the broker load stored destinations first, so that all counts are exact.")},
        {u"showpartition"_s, Tr::tr("Show each partition of a partitioned store.")},
        {u"detail"_s, Tr::tr("Show each subscription's consumers too.")},
        {u"pst"_s, Tr::tr("Whom to pause; all unless given."), u"CONSUMERS|PRODUCERS|ALL"_s},
        {u"rst"_s, Tr::tr("What to reset."), u"METRICS|ALL"_s},
        {u"time"_s, Tr::tr("Shut down after this long."), u"SECONDS"_s},
        {u"nofailover"_s, Tr::tr("No other member of a highly available cluster takes over.")},
        {u"msg"_s, Tr::tr("Deliver the transaction's messages again even if their consumer is still there.")},
        {u"m"_s, Tr::tr("Totals, rates, connections (broker, service), or consumers, disk and removals (destination)."),
         u"ttl|rts|cxn|con|dsk|rem"_s},
        {u"int"_s, Tr::tr("The time between samples."), u"SECONDS"_s},
        {u"msp"_s, Tr::tr("How many samples; without end unless given."), u"N"_s},
        {u"nocheck"_s, Tr::tr("update bkr: set any property. list msg, query msg: show what imqcmd shows.")},
        {u"startMsgIndex"_s, Tr::tr("With -nocheck: skip this many messages."), u"N"_s},
        {u"maxMsgsRet"_s, Tr::tr("With -nocheck: show at most this many."), u"N"_s},
    };
}

QList<QCommandLineOption> messageFlags()
{
    return {
        {u"archive"_s, Tr::tr("From: the local archive.")},
        {u"history"_s, Tr::tr("From: the originals that a job has kept, by its number in list history."), u"N"_s},
        {u"trace"_s, Tr::tr("From: the built-in broker's trace.")},
        {u"held"_s, Tr::tr("From: all that -n holds, delayed and uncommitted messages too, with their states.")},
        {u"file"_s, Tr::tr("The file to read or write; for send msg, the body."), u"FILE"_s},
        {{u"id"_s, u"msgID"_s}, Tr::tr("Which: this message. May be repeated."), u"ID"_s},
        {u"selector"_s, Tr::tr("Which: those that a JMS selector picks."), u"EXPR"_s},
        {u"where"_s, Tr::tr("Which: those that a query on fields picks, such as body.customer.id = 4711."), u"QUERY"_s},
        {u"limit"_s, Tr::tr("Which: only the first N of them."), u"N"_s},
        {u"app-log"_s, Tr::tr("Take exceptions from this server.log of GlassFish or Payara. May be repeated."),
         u"FILE"_s},
        {u"search"_s, Tr::tr("Which: those with these words in headers, properties or body."), u"TEXT"_s},
        {u"cause"_s, Tr::tr("Which: those of a key from list cause. May be repeated."), u"KEY"_s},
        {u"since"_s, Tr::tr("Which: those that died at or after an ISO 8601 time."), u"TIME"_s},
        {u"until"_s, Tr::tr("Which: those that died at or before it."), u"TIME"_s},
        {u"all"_s, Tr::tr("Which: all.")},
        {u"column"_s, Tr::tr("Also show this field. In a CSV export, only these are written. May be repeated."),
         u"FIELD"_s},
        {u"by"_s, Tr::tr("Count the messages for each value of this field. For advance bkr, a time."), u"FIELD"_s},
        {u"sum"_s, Tr::tr("Also add this field up."), u"FIELD"_s},
        {u"to"_s, Tr::tr("Send to this queue, or to T:NAME for a topic, instead of the origin."), u"NAME"_s},
        {u"copy"_s, Tr::tr("Leave the originals where they are.")},
        {u"no-expiry"_s, Tr::tr("Give the copies no lifetime instead of their original one.")},
        {u"rate"_s, Tr::tr("At most this many messages a second."), u"N"_s},
        {u"override"_s,
         Tr::tr("Send what the check would hold back for: %1.").arg(overridableHazardNames().join(u", ")), u"KIND"_s},
        {u"set"_s, Tr::tr("Repair: give a field this value. FIELD:TYPE also changes its type."), u"FIELD=VALUE"_s},
        {u"unset"_s, Tr::tr("Repair: remove a field."), u"FIELD"_s},
        {u"rename"_s, Tr::tr("Repair: give a field another name."), u"FIELD=NAME"_s},
        {u"replace"_s, Tr::tr("Repair: replace what a regular expression finds in a field."),
         u"FIELD=/PATTERN/TEXT/"_s},
        {u"verify"_s, Tr::tr("Afterwards, wait for up to this long to see what becomes of the copies."), u"SECONDS"_s},
        {u"keep-going"_s, Tr::tr("Do not stop when the copies keep dying.")},
        {u"raise-limit"_s, Tr::tr("If the dead message queue is full, double its limit first.")},
        {u"dry-run"_s, Tr::tr("Say what would happen, and change nothing.")},
        {u"body"_s, Tr::tr("The body."), u"TEXT"_s},
        {u"body-type"_s, Tr::tr("The type of the body."), u"text|bytes|map|stream|object|none"_s, u"text"_s},
        {u"property"_s, Tr::tr("A property, such as region=eu or total:int=5. May be repeated."), u"NAME=VALUE"_s},
        {u"priority"_s, Tr::tr("From 0 to 9."), u"N"_s},
        {u"ttl"_s, Tr::tr("The lifetime in milliseconds."), u"MS"_s},
        {u"non-persistent"_s, Tr::tr("The broker need not store it.")},
        {u"count"_s, Tr::tr("How many."), u"N"_s},
    };
}

} // namespace

const QList<QCommandLineOption>& sharedFlags()
{
    static const QList<QCommandLineOption> flags = commonFlags() + administeringFlags() + messageFlags();
    return flags;
}

QList<QCommandLineOption> commonFlags()
{
    return connectingFlags() + generalFlags();
}

QList<QCommandLineOption> flagsOf(const Command& command)
{
    return flagsNamed(command.flags) + command.ownFlags;
}

void Invocation::describeFlags(QCommandLineParser& parser)
{
    parser.addOptions(sharedFlags());
}

Result<void> checkGivenFlags(const Command& command, const QCommandLineParser& parser)
{
    const QStringList taken = flagSpellings(commonFlags() + flagsOf(command));
    const QStringList repeatable =
        (u"id msgID cause app-log set unset rename replace column property override o lang "_s
         + command.repeatableFlags)
            .split(u' ');
    for (const QString& flag : parser.optionNames()) {
        const bool isLenient = command.isImqcmds && isImqcmdFlag(flag);
        if (parser.values(flag).size() > 1 && !repeatable.contains(flag) && !isLenient)
            return Error{ErrorCode::Invalid, Tr::tr("The flag “%1” may be given only once.").arg(flag)};
        if (taken.contains(flagSpelling(flag)))
            continue;
        if (!isLenient)
            return Error{ErrorCode::Invalid, Tr::tr("%1 does not take the flag “%2”.").arg(command.name, flag)};
        if (flag != u"nocheck")
            printProblem(Tr::tr("Warning: %1 ignores the flag -%2.").arg(command.name, flag));
    }
    return {};
}

QString flagSpelling(const QString& name)
{
    return (isImqcmdFlag(name) ? u"-"_s : u"--"_s) + name;
}

QStringList flagSpellings(const QList<QCommandLineOption>& flags)
{
    QStringList spellings;
    for (const QCommandLineOption& flag : flags) {
        for (const QString& name : flag.names())
            spellings += flagSpelling(name);
    }
    return spellings;
}

} // namespace mqdesk
