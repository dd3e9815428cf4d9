#pragma once

#include "admin/admincontext.h"
#include "index/messageindex.h"
#include "openmq/savedconnections.h"

#include <QCommandLineParser>

namespace mqdesk {

/// One run of mqdesk-cmd: its flags, read as the things they stand for.
class Invocation
{
public:
    static void describeFlags(QCommandLineParser& parser);
    Invocation(const QCommandLineParser& parser, CancelFlag cancel) : m_parser(parser), m_cancel(std::move(cancel)) {}

    bool has(const QString& flag) const { return m_parser.isSet(flag); }
    QString value(const QString& flag) const { return m_parser.value(flag); }
    QStringList values(const QString& flag) const { return m_parser.values(flag); }
    /// As they were given, with repeats.
    QStringList flagNames() const { return m_parser.optionNames(); }
    bool wantsJson() const { return has(u"json"_s); }
    const CancelFlag& cancel() const { return m_cancel; }
    /// VERB NOUN.
    QString name() const { return m_parser.positionalArguments().mid(0, 2).join(u' '); }
    /// Fails once results could not be written: to a full disk, or to a pipe whose reader has gone.
    Result<void> checkOutput() const;
    /// What follows VERB NOUN.
    QStringList files() const { return m_parser.positionalArguments().mid(2); }
    /// For a command that succeeds with a status other than 0.
    void setExitStatus(int status) const { m_exitStatus = status; }
    int exitStatus() const { return m_exitStatus; }
    Result<EpochMs> time(const QString& flag) const;
    Result<qint64> number(const QString& flag, qint64 absent, qint64 minimum, qint64 maximum) const;

    /// The broker that the flags name, without passwords. It has a name only if it is a saved connection.
    Result<SavedConnection> connection() const;
    enum class Purpose { Anything, AdminRead, AdminChange };
    /// The same with the passwords that `purpose` needs, which may be asked for.
    Result<BrokerAccess> access(Purpose purpose = Purpose::Anything) const;
    /// Asks for the password if `needsBroker`.
    Result<std::unique_ptr<AdminContext>> context(bool needsBroker) const;
    /// From -t and -n; the dead message queue without them.
    Result<DestinationKey> destination() const;
    /// From --archive, --history, --trace, --file (unless that names the output), or -t and -n.
    Result<SourceRef> source(bool fileIsSource) const;
    /// From --file.
    Result<QString> requiredFile() const;
    /// From --to.
    Result<std::optional<DestinationKey>> target() const;

    enum class Which { Optional, Required };
    /// The messages that the "which" flags pick.
    Result<Listing> chosen(AdminContext& context, MessageIndex& index, Which which) const;
    /// The same, but a selector that seems to lack its quotes is refused.
    Result<Listing> chosenToChange(AdminContext& context, const SourceRef& source, Which which) const;
    /// What the "which" flags ask, but for --id and --limit.
    Result<MessageQuery> query() const;

    /// Asks on standard input, unless -f was given.
    Result<void> confirm(const QString& question) const;

private:
    Result<Listing> pick(AdminContext& context, MessageIndex& index, Which which) const;

    const QCommandLineParser& m_parser;
    CancelFlag m_cancel;
    mutable int m_exitStatus = 0;
};

/// With the user's archive, and warnings on standard error.
std::unique_ptr<AdminContext> contextOn(const std::optional<BrokerAccess>& access);
/// What -b takes beside an address.
QStringList savedConnectionNames();
/// The error's message on one line, with the flag that would help.
QString causeWithAdvice(const Error& error);

} // namespace mqdesk
