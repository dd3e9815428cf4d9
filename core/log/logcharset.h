#pragma once

#include "base/result.h"

#include <QByteArrayList>

#include <array>
#include <string_view>

namespace mqdesk {

/// Decodes the text of one log, whose encoding keeps ASCII as it is. A log may be plain ASCII for megabytes, so the
/// guess is made from its other words, whenever they come.
class LogCharset
{
public:
    /// `encoding` is empty to guess. With UTF-16 it expects what `LogUnpacker` makes of that.
    explicit LogCharset(const QByteArray& encoding = {});

    /// Those to offer a user. Any other that Qt knows works too.
    static QByteArrayList usualEncodings();
    static Result<void> checkEncoding(const QByteArray& encoding);

    /// Takes note of more of the log. `bytes` start at a line.
    void learn(std::string_view bytes);
    QByteArray encoding() const;
    QString decode(std::string_view bytes) const;

private:
    enum Guess { Utf8, ShiftJis, EucJp, Western, GuessCount };

    static Guess guessWord(std::string_view word);
    Guess bestFrom(Guess first) const;

    QByteArray m_chosen;
    std::array<qint64, GuessCount> m_votes{};
};

} // namespace mqdesk
