#include "wire/credentials.h"

#include "base/text.h"

#include <QCryptographicHash>

namespace mqdesk {

namespace {

/// The protocol prints MD5 as Java's BigInteger does: signed, without leading zeros.
QString signedMd5(const QString& text)
{
    QByteArray number = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5);
    const bool isNegative = (number.front() & 0x80) != 0;
    if (isNegative) {
        unsigned carry = 1;
        for (auto byte = number.rbegin(); byte != number.rend(); ++byte) {
            carry += quint8(~*byte);
            *byte = char(carry);
            carry >>= 8;
        }
    }
    QString hex = QString::fromLatin1(number.toHex());
    while (hex.size() > 1 && hex.front() == u'0')
        hex.remove(0, 1);
    return isNegative ? u'-' + hex : hex;
}

} // namespace

QString passwordHash(const QString& user, const QString& password)
{
    return signedMd5(user + u':' + password);
}

QString digestCredential(const QString& passwordHash, const QString& nonce)
{
    return signedMd5(passwordHash + u':' + nonce);
}

} // namespace mqdesk
