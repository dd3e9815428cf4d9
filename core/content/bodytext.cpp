#include "content/bodytext.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "content/javanode.h"
#include "javaobject/javastream.h"
#include "message/body.h"

#include <unordered_map>

namespace mqdesk {

namespace {

Error tooLargeToSpell()
{
    return {ErrorCode::TooLarge, Tr::tr("The body is too large to spell out as text.")};
}

Result<QString> hexAfter(const QString& cause, const QByteArray& bytes)
{
    constexpr qsizetype LengthPerByte = 5;
    if (bytes.size() * LengthPerByte > limits::SpelledBodyLength)
        return tooLargeToSpell();
    return (cause.isEmpty() ? cause : cause + u'\n') + hexDump(bytes);
}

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
        // Making a node visits all its fields, so a repeat must be known without one.
        const auto* object = std::get_if<JavaObjectPtr>(&value);
        if (const auto shown = object ? m_shown.find(*object) : m_shown.end(); shown != m_shown.end())
            return addLine(depth, name, shown->second, Tr::tr("(the same object as above)"));
        const JavaNode node(value);
        if (object && node.childCount() > 0)
            m_shown.emplace(*object, node.type());
        if (wholeValueLength(node) > limits::SpelledBodyLength)
            return false;
        const QString text = wholeValueText(node);
        if (!addLine(depth, name, node.type(), text.isEmpty() && !node.isScalar() ? std::nullopt : std::optional(text)))
            return false;
        for (qsizetype index = 0; index < node.childCount(); ++index) {
            const auto [childName, child] = node.child(index);
            if (!add(childName, child, depth + 1))
                return false;
        }
        return true;
    }

    const QString& text() const { return m_text; }

private:
    bool addLine(int depth, const QString& name, const QString& type, const std::optional<QString>& text)
    {
        m_text += QString(2 * qsizetype(depth), u' ');
        m_text += withEscapedBreaks(name.isEmpty() ? type : name + u" ("_s + type + u')');
        if (text)
            m_text += u" = "_s + withEscapedBreaks(*text);
        m_text += u'\n';
        return m_text.size() <= limits::SpelledBodyLength;
    }

    QString m_text;
    std::unordered_map<JavaObjectPtr, QString> m_shown; ///< With the name of its type.
};

} // namespace

QByteArray bodyEncoding(BodyType type, QByteArrayView plain)
{
    if (type == BodyType::Text)
        return "UTF-8";
    const QByteArray guess = guessEncoding(plain);
    const QString start = decodeText(plain.first(std::min<qsizetype>(plain.size(), 64 * limits::KiB)), guess).text;
    const auto isBinary = [](QChar c) { return c.category() == QChar::Other_Control && !c.isSpace(); };
    return std::ranges::any_of(start, isBinary) ? QByteArray() : guess;
}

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
            return tooLargeToSpell();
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
        return hexAfter(values.error().message, plain);
    }
    if (const QByteArray encoding = bodyEncoding(type, plain); !encoding.isEmpty()) {
        if (const DecodedText decoded = decodeText(plain, encoding); decoded.clean)
            return decoded.text;
    }
    return hexAfter(type == BodyType::Text ? Tr::tr("The text is not valid UTF-8.") : QString(), plain);
}

} // namespace mqdesk
