#include "base/textforms.h"

#include "base/limits.h"

namespace mqdesk {

std::optional<QStringConverter::Encoding> evidentEncoding(QByteArrayView start)
{
    const auto marked = QStringConverter::encodingForData(start);
    // Without a mark, a zero byte beside the first (ASCII) character gives UTF-16 away.
    if (!marked && start.size() >= 2 && (start[0] == '\0') != (start[1] == '\0'))
        return start[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return marked;
}

QString plainTypedValue(const QString& text)
{
    QString value = text.trimmed();
    if (value.size() > limits::TypedValueLength)
        return value;
    return value.normalized(QString::NormalizationForm_KC).replace(u'−', u'-');
}

QString wellFormedText(QString text)
{
    if (text.isValidUtf16())
        return text;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate())
            ++at;
        else if (text[at].isSurrogate())
            text[at] = QChar::ReplacementCharacter;
    }
    return text;
}

QString foldedText(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

} // namespace mqdesk
