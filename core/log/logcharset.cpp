#include "log/logcharset.h"

#include "base/text.h"
#include "content/encoding.h"

#include <QStringDecoder>

#include <algorithm>

namespace mqdesk {

namespace {

constexpr std::array GuessedLogEncodings{"UTF-8", "Shift_JIS", "EUC-JP", "ISO-8859-1"};

bool isBeyondAscii(char byte)
{
    return quint8(byte) >= 0x80;
}

/// Accented letters stand singly or in pairs between plain ones, as in `März`, and Shift_JIS would take them for rare
/// kanji.
bool looksWestern(std::string_view word)
{
    int run = 0;
    bool hasLetter = false;
    for (const char byte : word) {
        run = isBeyondAscii(byte) ? run + 1 : 0;
        hasLetter = hasLetter || (byte >= 'a' && byte <= 'z');
        if (run > 2 || (run > 0 && quint8(byte) < 0xc0))
            return false;
    }
    return hasLetter || word.size() == 1;
}

} // namespace

LogCharset::LogCharset(const QByteArray& encoding)
    : m_chosen(encoding.toUpper().startsWith("UTF") ? QByteArray(GuessedLogEncodings[Utf8]) : encoding)
{
}

QByteArrayList LogCharset::usualEncodings()
{
    return {"UTF-8", "UTF-16LE", "UTF-16BE", "Shift_JIS", "EUC-JP", "ISO-8859-1"};
}

Result<void> LogCharset::checkEncoding(const QByteArray& encoding)
{
    if (QStringDecoder(encoding.constData()).isValid())
        return {};
    return Error{ErrorCode::Invalid,
                 Tr::tr("“%1” is not an encoding that this Qt knows. The usual ones are %2.")
                     .arg(QString::fromUtf8(encoding), QString::fromLatin1(usualEncodings().join(", ")))};
}

LogCharset::Guess LogCharset::guessWord(std::string_view word)
{
    if (QByteArrayView(word).isValidUtf8())
        return Utf8;
    const auto guess = looksWestern(word) ? std::nullopt : guessEncoding(word);
    return guess == Encoding::ShiftJis ? ShiftJis : guess == Encoding::EucJp ? EucJp : Western;
}

void LogCharset::learn(std::string_view bytes)
{
    constexpr qint64 EnoughVotes = 4000;
    constexpr size_t LongestWord = 400;
    // The last line may end inside a character.
    bytes = bytes.substr(0, bytes.rfind('\n') + 1);
    if (!m_chosen.isEmpty() || m_votes[bestFrom(ShiftJis)] >= EnoughVotes || QByteArrayView(bytes).isValidUtf8())
        return;
    for (qint64 votes = 0; votes < EnoughVotes;) {
        const size_t at = std::ranges::find_if(bytes, isBeyondAscii) - bytes.begin();
        if (at == bytes.size())
            break;
        const size_t begin = bytes.find_last_of(" \n", at) + 1;
        const size_t end = bytes.find_first_of(" \r\n", at);
        const std::string_view word = bytes.substr(begin, end - begin);
        const qint64 weight = std::ranges::count_if(word, isBeyondAscii);
        m_votes[guessWord(word)] += std::min<qint64>(weight, LongestWord);
        votes += weight;
        bytes.remove_prefix(end);
    }
}

LogCharset::Guess LogCharset::bestFrom(Guess first) const
{
    return Guess(std::max_element(m_votes.begin() + first, m_votes.end()) - m_votes.begin());
}

QByteArray LogCharset::encoding() const
{
    return m_chosen.isEmpty() ? QByteArray(GuessedLogEncodings[bestFrom(Utf8)]) : m_chosen;
}

QString LogCharset::decode(std::string_view bytes) const
{
    if (isAscii(bytes))
        return QString::fromLatin1(QByteArrayView(bytes));
    const char* encoding = m_chosen.constData();
    if (m_chosen.isEmpty()) {
        // A broker that restarts in another locale mixes encodings in one file. Only EUC-JP passes for UTF-8 by chance.
        const Guess other = bestFrom(ShiftJis);
        const bool isUtf8 = m_votes[other] == 0 || (bestFrom(Utf8) != EucJp && QByteArrayView(bytes).isValidUtf8());
        encoding = GuessedLogEncodings[isUtf8 ? Utf8 : other];
    }
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    return decoder.isValid() ? QString(decoder(QByteArrayView(bytes))) : QString::fromUtf8(QByteArrayView(bytes));
}

} // namespace mqdesk
