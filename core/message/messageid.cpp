#include "message/messageid.h"

#include "base/bytes.h"
#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

constexpr qsizetype AddressAt = 8;
constexpr qsizetype AddressSize = 16;
constexpr qsizetype PortAt = 24;
constexpr qsizetype SequenceAt = 28;

QString joinedBytes(QByteArrayView bytes, int base, QChar separator)
{
    QStringList parts;
    for (const char byte : bytes)
        parts += QString::number(quint8(byte), base);
    return parts.join(separator);
}

/// An IPv4 address is mapped into IPv6; the Java client also fits six random bytes in.
QByteArray mappedPrefix(const QByteArray& random)
{
    return (random.isEmpty() ? QByteArray(10, '\0') : QByteArray("\xff\0\0\0", 4) + random) + "\xff\xff";
}

QString addressText(QByteArrayView address)
{
    const QByteArray random = address.sliced(4, 6).toByteArray();
    if (address.startsWith(mappedPrefix({})))
        return joinedBytes(address.last(4), 10, u'.');
    if (address.startsWith(mappedPrefix(random)))
        return joinedBytes(address.last(4), 10, u'.') + u'(' + joinedBytes(random, 16, u':') + u')';
    QStringList groups;
    for (qsizetype at = 0; at < AddressSize; at += 2)
        groups += QString::number(qFromBigEndian<quint16>(address.data() + at), 16);
    return groups.join(u':');
}

template <typename Unit>
QByteArray splitBytes(const QString& text, int base, QChar separator)
{
    QByteArray bytes;
    for (const QString& part : text.split(separator, Qt::SkipEmptyParts))
        appendBigEndian(bytes, Unit(part.toUInt(nullptr, base)));
    return bytes;
}

} // namespace

std::optional<MessageId> MessageId::fromText(const QString& text)
{
    static const QRegularExpression form(uR"(\A(?:ID:)?(-?\d+)-([\da-f.:]+)(?:\(([\da-f:]+)\))?-(-?\d+)-(-?\d+)\z)"_s);
    const auto match = form.match(text);
    const QString address = match.captured(2);
    QByteArray bytes;
    appendBigEndian(bytes, match.captured(5).toLongLong());
    if (address.contains(u'.'))
        bytes += mappedPrefix(splitBytes<quint8>(match.captured(3), 16, u':')) + splitBytes<quint8>(address, 10, u'.');
    else
        bytes += splitBytes<quint16>(address, 16, u':');
    appendBigEndian(bytes, match.captured(4).toInt());
    appendBigEndian(bytes, match.captured(1).toInt());
    // Writing it back catches numbers out of range.
    if (bytes.size() != Size || !text.endsWith(MessageId(bytes).logText()))
        return {};
    return MessageId(bytes);
}

EpochMs MessageId::timestamp() const
{
    return qFromBigEndian<qint64>(m_bytes.data());
}

qint32 MessageId::sequence() const
{
    return qFromBigEndian<qint32>(m_bytes.data() + SequenceAt);
}

MessageId MessageId::withTimestamp(EpochMs timestamp) const
{
    MessageId changed = *this;
    qToBigEndian(timestamp, changed.m_bytes.data());
    return changed;
}

QString MessageId::text() const
{
    return u"ID:"_s + logText();
}

QString MessageId::logText() const
{
    return QString::number(sequence()) + u'-' + addressText(bytes().sliced(AddressAt, AddressSize)) + u'-'
           + QString::number(qFromBigEndian<qint32>(m_bytes.data() + PortAt)) + u'-' + QString::number(timestamp());
}

MessageId MessageIdSource::next(EpochMs now)
{
    QByteArray seed;
    appendBigEndian(seed, m_seed);
    QByteArray bytes;
    appendBigEndian(bytes, now);
    bytes += mappedPrefix(seed.last(6)) + QByteArray("\x7f\0\0\1", 4);
    appendBigEndian(bytes, qint32(m_seed >> 48));
    appendBigEndian(bytes, ++m_sequence & 0x7fffffff);
    return MessageId(bytes);
}

} // namespace mqdesk
