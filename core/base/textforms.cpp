#include "base/textforms.h"

#include "base/limits.h"

namespace mqdesk {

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
