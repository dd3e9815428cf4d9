#include "server/tlslistener.h"

#include "base/limits.h"
#include "schema/brokerschema.h"

#include <QFile>
#include <QNetworkProxy>
#include <QSslKey>
#include <QSslSocket>

namespace mqdesk {

namespace {

Result<QByteArray> readPemFile(const QString& path, const QString& property)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Io,
                     Tr::tr("Cannot read %1, the value of %2: %3.").arg(path, property, file.errorString())};
    const QByteArray bytes = file.read(limits::ConfigFileBytes);
    // PEM is ASCII, so this also reads the UTF-16 that PowerShell's redirection writes.
    QByteArray pem;
    for (const QByteArray& line : QByteArray(bytes).replace('\0', "").split('\n'))
        pem += line.trimmed() + '\n';
    return pem;
}

Result<QSslKey> privateKeyIn(const QString& path)
{
    MQ_LET(pem, readPemFile(path, BrokerProperty::TlsKey));
    if (pem.contains("ENCRYPTED PRIVATE KEY") || pem.contains("Proc-Type: 4,ENCRYPTED"))
        return Error{
            ErrorCode::Invalid,
            Tr::tr("The private key in %1 has a password. Save it without one, as “openssl pkey” does.").arg(path)};
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (QSslKey key(pem, algorithm); !key.isNull())
            return key;
    }
    return Error{ErrorCode::Invalid,
                 Tr::tr("%1 holds no RSA or EC private key in PEM format. If the key is in another file, set %2.")
                     .arg(path, BrokerProperty::TlsKey)};
}

/// Qt tells whether a key fits its certificate only when a connected socket starts its handshake.
Result<void> beginTrialHandshake(const QSslConfiguration& identity)
{
    TlsListener listener(identity);
    listener.setProxy(QNetworkProxy::NoProxy);
    QTcpSocket client;
    client.setProxy(QNetworkProxy::NoProxy);
    if (!listener.listen(QHostAddress::LocalHost))
        return Error{ErrorCode::Network, listener.errorString()};
    client.connectToHost(QHostAddress::LocalHost, listener.serverPort());
    if (!client.waitForConnected() || !listener.waitForNewConnection(5000))
        return Error{ErrorCode::Network, client.errorString()};
    const QTcpSocket* accepted = listener.nextPendingConnection();
    if (accepted && accepted->error() != QAbstractSocket::UnknownSocketError)
        return Error{ErrorCode::Invalid, accepted->errorString()};
    return {};
}

} // namespace

Result<QSslConfiguration> loadTlsIdentity(const QString& certificateFile, const QString& keyFile)
{
    if (certificateFile.isEmpty())
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is set, so set %2 too.").arg(BrokerProperty::TlsKey, BrokerProperty::TlsCertificate)};
    if (!QSslSocket::supportsSsl())
        return Error{ErrorCode::NotSupported, Tr::tr("TLS is not available: Qt found no TLS library.")};
    MQ_LET(pem, readPemFile(certificateFile, BrokerProperty::TlsCertificate));
    const QList<QSslCertificate> chain = QSslCertificate::fromData(pem);
    if (chain.isEmpty() || chain.front().isNull())
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 holds no certificate in PEM format. A Java keystore has to be converted first.")
                         .arg(certificateFile)};
    MQ_LET(key, privateKeyIn(keyFile.isEmpty() ? certificateFile : keyFile));

    QSslConfiguration identity;
    identity.setLocalCertificateChain(chain);
    identity.setPrivateKey(key);
    identity.setProtocol(QSsl::TlsV1_2OrLater);
    identity.setPeerVerifyMode(QSslSocket::VerifyNone);
    if (const Result<void> tried = beginTrialHandshake(identity); !tried)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("Cannot use the certificate in %1 with its key: %2").arg(certificateFile, tried.error().message)};
    return identity;
}

void TlsListener::incomingConnection(qintptr descriptor)
{
    auto* socket = new QSslSocket(this);
    socket->setSslConfiguration(m_identity);
    if (!socket->setSocketDescriptor(descriptor))
        return socket->deleteLater();
    socket->startServerEncryption();
    addPendingConnection(socket);
}

} // namespace mqdesk
