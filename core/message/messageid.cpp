#include "message/messageid.h"

#include "base/bytes.h"
#include "base/text.h"
#include <charconv>

namespace mqdesk {

namespace {

constexpr qsizetype AddressAt = 8;
constexpr qsizetype AddressSize = 16;
constexpr qsizetype PortAt = 24;
constexpr qsizetype SequenceAt = 28;

/// An IPv4 address is mapped into IPv6; the Java client also fits six random bytes in.
QByteArray mappedPrefix(const QByteArray& random)
{
    return QByteArray("\xff\0\0\0", 4) + random + "\xff\xff";
}

/// Takes the parts of an id off its text. Whatever it misreads shows when the id is written back.
class IdReader
{
public:
    explicit IdReader(std::string_view text) : m_rest(text) {}

    bool hasLeft(char mark) const { return m_rest.find(mark) != std::string_view::npos; }
    /// Numbers with one character behind each.
    template <typename Number>
    void read(char* to, int count = 1, int base = 10)
    {
        for (; count > 0; --count, to += sizeof(Number)) {
            Number number = 0;
            const char* end = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), number, base).ptr;
            m_rest.remove_prefix(std::min<size_t>(m_rest.size(), end - m_rest.data() + 1));
            qToBigEndian(number, to);
        }
    }
    void skip() { m_rest.remove_prefix(m_rest.empty() ? 0 : 1); }

private:
    std::string_view m_rest;
};

/// Numbers with `between` between them, and `behind` at the end.
template <typename Number>
void writeIdPart(MessageId::Spelling& out, const char* from, int count, int base, char between, char behind)
{
    for (; count > 0; --count, from += sizeof(Number)) {
        std::array<char, 20> digits{};
        const char* end =
            std::to_chars(digits.data(), digits.data() + digits.size(), qFromBigEndian<Number>(from), base).ptr;
        out.append(digits.data(), end - digits.data());
        out.append(count > 1 ? between : behind);
    }
}

} // namespace

std::optional<MessageId> MessageId::fromText(const QString& text)
{
    return fromBytes(text.toLatin1());
}

std::optional<MessageId> MessageId::fromBytes(QByteArrayView text)
{
    const std::string_view bare = std::string_view(text.data(), text.size()).substr(text.startsWith("ID:") ? 3 : 0);
    MessageId id;
    char* address = id.m_bytes.data() + AddressAt;
    IdReader in(bare);
    in.read<qint32>(id.m_bytes.data() + SequenceAt);
    if (in.hasLeft('.')) {
        address[10] = address[11] = '\xff';
        in.read<quint8>(address + 12, 4);
        if (in.hasLeft(')')) {
            address[0] = '\xff';
            in.read<quint8>(address + 4, 6, 16);
            in.skip();
        }
    } else {
        in.read<quint16>(address, 8, 16);
    }
    in.read<qint32>(id.m_bytes.data() + PortAt);
    in.read<qint64>(id.m_bytes.data());
    const Spelling again = id.spelling();
    return std::string_view(again.data(), again.size()).substr(3) == bare ? std::optional(id) : std::nullopt;
}

MessageId::Spelling MessageId::spelling() const
{
    using namespace std::string_view_literals;
    const std::string_view address(m_bytes.data() + AddressAt, AddressSize);
    const bool isMapped = address.substr(10, 2) == "\xff\xff"sv;
    const bool hasRandom = isMapped && address.starts_with("\xff\0\0\0"sv);
    Spelling out{'I', 'D', ':'};
    writeIdPart<qint32>(out, m_bytes.data() + SequenceAt, 1, 10, '-', '-');
    if (hasRandom || (isMapped && address.find_first_not_of('\0') == 10))
        writeIdPart<quint8>(out, address.data() + 12, 4, 10, '.', hasRandom ? '(' : '-');
    else
        writeIdPart<quint16>(out, address.data(), 8, 16, ':', '-');
    if (hasRandom) {
        writeIdPart<quint8>(out, address.data() + 4, 6, 16, ':', ')');
        out.append('-');
    }
    writeIdPart<qint32>(out, m_bytes.data() + PortAt, 1, 10, '-', '-');
    writeIdPart<qint64>(out, m_bytes.data(), 1, 10, '-', '-');
    out.removeLast();
    return out;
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
    const Spelling spelled = spelling();
    return QString::fromLatin1(spelled.data(), spelled.size());
}

QString MessageId::logText() const
{
    return text().sliced(3);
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
