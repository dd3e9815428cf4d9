#pragma once

#include <QByteArray>

#include <string_view>

namespace mqdesk {

/// Decodes the text of one log, whose encoding keeps ASCII as it is. A log may be plain ASCII for megabytes, and a
/// broker that restarts in another locale mixes encodings, so the guess is made from and for the lines that are not
/// UTF-8, whenever they come.
class LogCharset
{
public:
    /// `encoding` is empty to guess. With UTF-16 it expects what `LogUnpacker` makes of that.
    explicit LogCharset(const QByteArray& encoding = {});

    /// Takes note of more of the log. `bytes` start at a line.
    void learn(std::string_view bytes);
    const QByteArray& encoding() const { return m_encoding; }
    QString decode(std::string_view bytes) const;

private:
    bool m_isChosen;
    QByteArray m_encoding;
    QByteArray m_sample;
};

} // namespace mqdesk
