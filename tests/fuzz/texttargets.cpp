// What people type, and the text files that they or Open MQ write.

#include "base/bytesize.h"
#include "base/encoding.h"
#include "base/propertiesfile.h"
#include "configuration/configurationfile.h"
#include "content/draftedit.h"
#include "content/searchquery.h"
#include "log/logstream.h"
#include "message/selector.h"
#include "schema/brokerschema.h"
#include "schema/destinationschema.h"
#include "server/users.h"
#include "source/brokeraccess.h"
#include "tests/fuzz/targets.h"
#include "tests/support/messages.h"
#include "tests/support/must.h"

namespace mqdesk::fuzz {

namespace {

const Packet& messageToMatch()
{
    static const Packet message = samples::text("text", samples::awkwardProperties());
    return message;
}

bool selectorText(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const auto selector = Selector::parse(text);
    if (!selector)
        return false;
    const bool matches = selector->matches(messageToMatch());
    if (const auto negated = Selector::parse("NOT (" + text + ")"))
        PROMISE(!(matches && negated->matches(messageToMatch())));
    return true;
}

/// Accepted if it is a size or an address with a port.
bool typedValue(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    SearchQuery(text).matches(messageToMatch());
    (void)parseHex(text);
    (void)checkDestinationName(text);
    if (const auto id = MessageId::fromText(text))
        PROMISE(MessageId::fromText(id->text()) == id);
    for (const QString& type : propertyTypeNames()) {
        if (const auto value = parsePropertyValue(type, text))
            PROMISE(propertyTypeName(*value) == type);
    }
    for (const PropertySpec& spec : destinationSpecs()) {
        if (const auto value = spec.canonical(text))
            PROMISE(must(spec.canonical(*value)) == *value);
    }
    const auto size = parseByteSize(text);
    if (size)
        PROMISE(parseByteSize(exactByteSize(*size)) == size);
    return size || (Endpoint::parse(text) && text.contains(':'));
}

bool propertiesFile(const QByteArray& input)
{
    const auto typed = parseProperties(decodeTextFile(input));
    const auto checked = typed ? checkBrokerSettings(*typed) : typed;
    if (checked)
        PROMISE(must(checkBrokerSettings(*checked)) == *checked);
    return checked.ok();
}

bool configurationFile(const QByteArray& input)
{
    const auto configuration = parseConfiguration(decodeTextFile(input));
    if (configuration)
        PROMISE(must(parseConfiguration(configurationText(*configuration))) == *configuration);
    return configuration.ok();
}

bool passwdFile(const QByteArray& input)
{
    return Users::load(inputFile(input)).ok();
}

bool logFile(const QByteArray& input)
{
    const auto whole = parseLog(input);
    LogParser parser;
    parser.feed(input.first(input.size() / 2));
    parser.settle();
    parser.feed(input.sliced(input.size() / 2));
    parser.finish();
    // No text can forge a second record.
    PROMISE(must(parseLog(formatLogRecord(1000, LogLevel::Info, QString::fromUtf8(input)))).size() == 1);
    return whole && !whole->empty() && whole->front().time != 0;
}

} // namespace

Targets textTargets()
{
    return {{"configuration", configurationFile}, {"log", logFile},           {"passwd", passwdFile},
            {"properties", propertiesFile},       {"selector", selectorText}, {"typed", typedValue}};
}

} // namespace mqdesk::fuzz
