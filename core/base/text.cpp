#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

QString oneLine(QStringView text, qsizetype maxLength)
{
    QString line = text.left(maxLength).toString();
    for (QChar& c : line) {
        if (isControl(c) || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            c = u' ';
    }
    if (text.size() > maxLength) {
        if (!line.isEmpty() && line.back().isHighSurrogate())
            line.chop(1);
        line += u'…';
    }
    return line;
}

QString shellWord(const QString& word)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9_.,:=/@%+-]+\z)"_s);
    if (plain.match(word).hasMatch())
        return word;
    // Pasted into a terminal, a control character can end the line even between quotes; and fish reads \' and \\ as
    // escapes there.
    static const QRegularExpression fishEscape(uR"(\\(['\\]|\z))"_s);
    if (word == oneLine(word, word.size()) && !word.contains(fishEscape))
        return u'\'' + QString(word).replace(u'\'', uR"('\'')"_s) + u'\'';
    QString escaped = u"$'"_s;
    for (const char byte : word.toUtf8()) {
        const auto code = uchar(byte);
        const bool isPlain = code >= ' ' && code < 0x7f && byte != '\'' && byte != '\\';
        escaped += isPlain ? QString(QLatin1Char(byte)) : u"\\%1"_s.arg(uint(code), 3, 8, QChar(u'0'));
    }
    return escaped + u'\'';
}

} // namespace mqdesk
