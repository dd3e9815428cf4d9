#include "base/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace mqdesk {

QString decodeTextFile(const QByteArray& bytes)
{
    auto encoding = QStringConverter::encodingForData(bytes);
    // Without a mark, a zero byte beside the first (ASCII) character gives UTF-16 away.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? QString::fromLatin1(bytes) : text;
}

QString oneLine(QStringView text, qsizetype maxLength)
{
    QString line = text.left(maxLength).toString();
    for (QChar& c : line) {
        if (c.category() == QChar::Other_Control || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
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
    return u'\'' + QString(word).replace(u'\'', uR"('\'')"_s) + u'\'';
}

} // namespace mqdesk
