#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QtEndian>

namespace mqdesk {

/// Java's modified UTF-8, without a length: each UTF-16 unit by itself, and U+0000 as two bytes.
QByteArray toModifiedUtf8(QStringView text);
/// Reads modified and real UTF-8 alike. Broken sequences become U+FFFD.
QString fromModifiedUtf8(QByteArrayView bytes);

/// Reads big-endian values from untrusted bytes. Use it through `parseBytes`, which turns its exception into a Result.
class ByteReader
{
public:
    struct Fault
    {
        Error error;
    };

    explicit ByteReader(QByteArrayView bytes) : m_bytes(bytes) {}

    template <typename T>
    T read()
    {
        return qFromBigEndian<T>(take(sizeof(T)).data());
    }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > remaining())
            failShort(count);
        m_offset += count;
        return m_bytes.sliced(m_offset - count, count);
    }

    /// A 2-byte length, then modified UTF-8.
    QString readUtf() { return fromModifiedUtf8(take(read<quint16>())); }
    quint8 peek() const { return ByteReader(*this).read<quint8>(); }

    qsizetype offset() const { return m_offset; }
    qsizetype remaining() const { return m_bytes.size() - m_offset; }
    bool atEnd() const { return remaining() == 0; }

    [[noreturn]] void fail(const QString& cause) const;

private:
    [[noreturn]] void failShort(qint64 wanted) const;

    QByteArrayView m_bytes;
    qsizetype m_offset = 0;
};

template <typename Parser>
auto parseBytes(QByteArrayView bytes, const Parser& parser) -> Result<std::invoke_result_t<Parser, ByteReader&>>
{
    try {
        ByteReader reader(bytes);
        if constexpr (std::is_void_v<std::invoke_result_t<Parser, ByteReader&>>) {
            parser(reader);
            return {};
        } else {
            return parser(reader);
        }
    } catch (const ByteReader::Fault& fault) {
        return fault.error;
    }
}

template <typename T>
void appendBigEndian(QByteArray& out, T value)
{
    char bytes[sizeof(T)];
    qToBigEndian(value, bytes);
    out.append(bytes, sizeof(T));
}

/// Appends a 2-byte length and modified UTF-8, cut at a character if it exceeds `maxBytes`.
void appendUtf(QByteArray& out, QStringView text, qsizetype maxBytes = 0xffff);

/// The bytes from `start` on. Unlike `sliced`, it shares them, which matters for a body of many megabytes.
QByteArray sharedTail(QByteArray bytes, qsizetype start);

} // namespace mqdesk
