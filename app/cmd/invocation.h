#pragma once

#include "triage/messageindex.h"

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
    bool wantsJson() const { return has(u"json"_s); }
    const CancelFlag& cancel() const { return m_cancel; }
    /// What follows VERB NOUN.
    QStringList files() const { return m_parser.positionalArguments().mid(2); }
    /// For a command that succeeds with a status other than 0.
    void setExitStatus(int status) const { m_exitStatus = status; }
    int exitStatus() const { return m_exitStatus; }
    Result<qint64> number(const QString& flag, qint64 absent, qint64 minimum, qint64 maximum) const;

    /// The broker that the flags name. Asks for the password.
    Result<BrokerAccess> access() const;
    /// Asks for the password if `needsBroker`.
    Result<std::unique_ptr<Workspace>> workspace(bool needsBroker) const;
    /// From -t and -n; the dead message queue without them.
    Result<DestinationKey> destination() const;
    /// From --archive, --file (unless that names the output), or -t and -n.
    Result<SourceRef> source(bool fileIsSource) const;
    /// From --to.
    Result<std::optional<DestinationKey>> target() const;

    enum class Which { Optional, Required };
    /// The messages that the "which" flags pick.
    Result<Listing> chosen(Workspace& workspace, const SourceRef& source, Which which) const;
    /// Asks on standard input, unless -f was given.
    Result<void> confirm(const QString& question) const;

private:
    Result<QString> password(const QString& user) const;
    Result<EpochMs> time(const QString& flag) const;

    const QCommandLineParser& m_parser;
    CancelFlag m_cancel;
    mutable int m_exitStatus = 0;
};

} // namespace mqdesk
