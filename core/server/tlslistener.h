#pragma once

#include "base/result.h"

#include <QSslConfiguration>
#include <QTcpServer>

namespace mqdesk {

/// Reads a certificate chain and its key from PEM files, and checks that a handshake can use them. Without
/// `keyFile` the key is in the certificate's file.
Result<QSslConfiguration> loadTlsIdentity(const QString& certificateFile, const QString& keyFile);

/// Hands out QSslSockets whose handshake has begun. Unlike with QSslServer, the time to log in and the limit on
/// connections then cover the handshake too.
class TlsListener final : public QTcpServer
{
public:
    explicit TlsListener(const QSslConfiguration& identity) : m_identity(identity) {}

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    QSslConfiguration m_identity;
};

} // namespace mqdesk
