#include "content/bodytext.h"

#include "base/limits.h"
#include "content/encoding.h"
#include "content/javanode.h"
#include "javaobject/javastream.h"
#include "message/body.h"

#include <unordered_set>

namespace mqdesk {

namespace {

/// References let a small stream describe a huge text.
constexpr qsizetype MaxSpelledLength = 256 * limits::MiB;

QString withEscapedBreaks(QString text)
{
    return text.replace(u'\r', u"\\r"_s).replace(u'\n', u"\\n"_s);
}

class ValueTreeWriter
{
public:
    /// False once the text is too long.
    bool add(const QString& name, const JavaValue& value, int depth)
    {
        const JavaNode node(value);
        const auto* object = std::get_if<JavaObjectPtr>(&value);
        const bool isRepeat = node.childCount() > 0 && !m_shown.insert(*object).second;
        const QString text = isRepeat ? Tr::tr("(the same object as above)") : wholeValueText(node);

        m_text += QString(2 * qsizetype(depth), u' ');
        m_text += withEscapedBreaks(name.isEmpty() ? node.type() : name + u" ("_s + node.type() + u')');
        if (!text.isEmpty() || node.isScalar())
            m_text += u" = "_s + withEscapedBreaks(text);
        m_text += u'\n';
        for (qsizetype index = 0; !isRepeat && index < node.childCount(); ++index) {
            const auto [childName, child] = node.child(index);
            if (!add(childName, child, depth + 1))
                return false;
        }
        return m_text.size() <= MaxSpelledLength;
    }

    const QString& text() const { return m_text; }

private:
    QString m_text;
    std::unordered_set<JavaObjectPtr> m_shown;
};

} // namespace

Result<JavaEntries> bodyValues(BodyType type, const QByteArray& plain)
{
    if (type != BodyType::Object || plain.isEmpty())
        return bodyEntries(type, plain);
    MQ_LET(object, readJavaValue(plain));
    return JavaEntries{{QString(), object}};
}

Result<QString> valuesText(const JavaEntries& values)
{
    ValueTreeWriter writer;
    for (const auto& [name, value] : values) {
        if (!writer.add(name, value, 0))
            return Error{ErrorCode::TooLarge, Tr::tr("The body is too large to spell out as text.")};
    }
    return writer.text();
}

Result<QString> bodyText(const Packet& message)
{
    MQ_LET(plain, plainBody(message));
    const BodyType type = message.bodyType();
    if (type == BodyType::Map || type == BodyType::Stream || type == BodyType::Object) {
        const auto values = bodyValues(type, plain);
        if (values)
            return valuesText(*values);
        return values.error().message + u'\n' + hexDump(plain);
    }
    if (const auto encoding = type == BodyType::Text ? Encoding::Utf8 : guessEncoding(plain)) {
        if (const DecodedText decoded = decodeText(plain, *encoding); decoded.clean)
            return decoded.text;
    }
    return (type == BodyType::Text ? Tr::tr("The text is not valid UTF-8.") + u'\n' : QString()) + hexDump(plain);
}

} // namespace mqdesk
