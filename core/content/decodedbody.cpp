#include "content/decodedbody.h"

#include "base/encoding.h"
#include "content/bodytext.h"
#include "message/body.h"
#include "message/death.h"

namespace mqdesk {

namespace {

DecodedBody undecodableBody(const QByteArray& bytes, const Error& cause)
{
    //: %1 is the reason
    return {.bytes = bytes, .prefersHex = true, .notice = Tr::tr("Shown as hex. %1").arg(cause.message)};
}

DecodedBody decodeValues(BodyType type, const QByteArray& plain)
{
    const auto values = bodyValues(type, plain);
    if (!values)
        return undecodableBody(plain, values.error());
    DecodedBody body{.bytes = plain, .values = *values};
    if (const auto text = valuesText(*values))
        body.text = *text;
    else
        body.notice = text.error().message;
    if (values->empty())
        body.notice = Tr::tr("The body holds no values.");
    return body;
}

DecodedBody decodeFlat(BodyType type, const QByteArray& plain, const QByteArray& chosen)
{
    const QByteArray known = chosen.isEmpty() ? bodyEncoding(type, plain) : chosen;
    const QByteArray encoding = known.isEmpty() ? "UTF-8" : known;
    const DecodedText decoded = decodeText(plain, encoding);
    DecodedBody body{.bytes = plain, .text = decoded.text, .pretty = prettyText(decoded.text), .encoding = encoding};
    body.prefersHex = chosen.isEmpty() && (known.isEmpty() || !decoded.clean);
    if (known.isEmpty())
        body.notice = Tr::tr("These bytes do not look like text.");
    else if (!decoded.clean)
        body.notice = Tr::tr("Some bytes are not valid %1.").arg(QString::fromLatin1(encoding));
    return body;
}

} // namespace

DecodedBody decodeBody(const Packet& message, const QByteArray& chosen)
{
    const auto plain = plainBody(message);
    if (!plain)
        return undecodableBody(message.rawBody().toByteArray(), plain.error());
    const BodyType type = message.bodyType();
    if (isBodyTruncated(message))
        return {.bytes = *plain, .prefersHex = true, .notice = truncatedBodyNotice()};
    if (plain->isEmpty())
        return {.notice = type == BodyType::None ? Tr::tr("This message has no body.") : Tr::tr("The body is empty.")};
    if (type == BodyType::Map || type == BodyType::Stream || type == BodyType::Object)
        return decodeValues(type, *plain);
    return decodeFlat(type, *plain, chosen);
}

bool isBodyTruncated(const Packet& message)
{
    return message.properties().flag(DmqProperty::BodyTruncated);
}

QString truncatedBodyNotice()
{
    return Tr::tr("The broker dropped the body of this message when it died, because "
                  "imq.destination.DMQ.truncateBody was on or the sender had set JMS_SUN_TRUNCATE_MSG_BODY.");
}

} // namespace mqdesk
