#include "configuration/configurationfile.h"

#include "base/privatefile.h"
#include "base/sectionfile.h"
#include "schema/brokerschema.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

SectionFormat configurationFormat()
{
    return {u"mqdesk.configuration"_s, 1,
            Tr::tr("This is not a configuration of mqdesk, which starts with the line %1=%2.")};
}

/// In the escapes of a `.properties` file, so that a broker's text can neither start a line nor lose its blanks.
QString escapedForLine(const QString& text)
{
    QString escaped;
    const bool hasLoneSurrogate = !text.isValidUtf16();
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        const bool isInnerBlank = c == u' ' && at > 0 && at < text.size() - 1;
        if (c == u'\\' || c == u']' || c == u'"' || c.category() == QChar::Other_Control
            || (c.isSpace() && !isInnerBlank) || c == QChar::ReplacementCharacter
            || (c.isSurrogate() && hasLoneSurrogate))
            escaped += u"\\u"_s + QString::number(c.unicode(), 16).rightJustified(4, u'0');
        else
            escaped += c;
    }
    return escaped;
}

QString sectionText(const QString& heading, const Settings& settings)
{
    QString text = u"\n["_s + heading + u"]\n"_s;
    for (const auto& [name, value] : settings.asKeyValueRange())
        text += name + u'=' + escapedForLine(value) + u'\n';
    return text;
}

Error invalidLine(const QString& cause)
{
    return {ErrorCode::Invalid, cause};
}

/// Takes the lines that are neither blank nor comments, one after another.
class ConfigurationParser
{
public:
    Result<void> take(const QString& line) { return line.startsWith(u'[') ? takeHeading(line) : takeSetting(line); }

    const Configuration& configuration() const { return m_configuration; }

private:
    Result<void> takeHeading(const QString& line)
    {
        static const QRegularExpression heading(uR"(\A\[\s*+(?:broker\s*+|(queue|topic)\s++([^\]]++))\]\z)"_s,
                                                QRegularExpression::CaseInsensitiveOption
                                                    | QRegularExpression::UseUnicodePropertiesOption);
        const auto match = heading.match(line);
        const Error noHeading =
            invalidLine(Tr::tr("Expected [broker], [queue NAME] or [topic NAME], not “%1”.").arg(oneLine(line, 60)));
        if (!match.hasMatch())
            return noHeading;
        m_destination.reset();
        m_section = &m_configuration.broker;
        if (match.capturedLength(1) == 0)
            return {};
        MQ_LET(name, splitSetting(u"name="_s + match.captured(2)));
        if (name.second.isEmpty())
            return noHeading;
        m_destination = match.captured(1).toLower() == u"queue" ? DestinationKey::queue(name.second)
                                                                : DestinationKey::topic(name.second);
        const auto [entry, isNew] = m_configuration.destinations.try_emplace(*m_destination);
        m_section = &entry->second;
        return isNew ? Result<void>() : invalidLine(Tr::tr("%1 appears twice.").arg(oneLine(line, 60)));
    }

    Result<void> takeSetting(const QString& line)
    {
        MQ_LET(setting, splitSetting(line));
        const QString shownName = oneLine(setting.first, 80);
        if (!m_section)
            return invalidLine(Tr::tr("%1 needs [broker], [queue NAME] or [topic NAME] above it.").arg(shownName));
        const std::vector<PropertySpec>& specs = m_destination ? destinationSpecs() : brokerSpecs();
        const auto spec = std::ranges::find_if(specs, [&](const PropertySpec& known) {
            return known.name.compare(setting.first, Qt::CaseInsensitive) == 0;
        });
        if (spec == specs.end() || spec->timing == PropertySpec::Timing::Start)
            return invalidLine((m_destination ? Tr::tr("Destinations have no property “%1”.")
                                              : Tr::tr("“%1” is not a broker property that a configuration can set."))
                                   .arg(shownName));
        if (m_section->contains(spec->name))
            return invalidLine(Tr::tr("%1 appears twice.").arg(spec->name));
        const auto value = m_destination ? checkDestinationValue(*m_destination, *spec, setting.second)
                                         : spec->canonical(setting.second);
        if (!value)
            return invalidLine(u"%1 (%2)"_s.arg(oneLine(value.error().message, 300), spec->name));
        m_section->insert(spec->name, *value);
        return {};
    }

    Configuration m_configuration;
    Settings* m_section = nullptr;
    std::optional<DestinationKey> m_destination;
};

} // namespace

QString configurationText(const Configuration& configuration)
{
    QString text = u"# Destinations and dead-message settings of an Open MQ broker. A limit of -1 is no limit.\n"_s
                   + configurationFormat().firstLine() + u'\n';
    text += sectionText(u"broker"_s, configuration.broker);
    for (const auto& [key, settings] : configuration.destinations)
        text += sectionText((key.isQueue() ? u"queue "_s : u"topic "_s) + escapedForLine(key.name), settings);
    return text;
}

Result<Configuration> parseConfiguration(const QString& text)
{
    ConfigurationParser parser;
    MQ_LET(lines, sectionLines(text, configurationFormat()));
    for (const SectionLine& line : lines) {
        if (const auto taken = parser.take(line.text); !taken)
            return errorAtLine(line.number, taken.error());
    }
    return parser.configuration();
}

Result<Configuration> readConfigurationFile(const QString& path)
{
    MQ_LET(text, readTextFile(path));
    auto configuration = parseConfiguration(text);
    if (!configuration)
        return Error{configuration.error().code, u"%1: %2"_s.arg(path, configuration.error().message)};
    return configuration;
}

Result<Configuration> exportConfiguration(AdminContext& context, const QString& path)
{
    MQ_LET(configuration, readConfiguration(context));
    MQ_TRY(writePrivateFile(path, configurationText(configuration).toUtf8()));
    return configuration;
}

QString exportSummary(const Configuration& configuration, const QString& path)
{
    return Tr::tr("Exported %Ln destination(s) and the dead-message settings to %1.", nullptr,
                  int(configuration.destinations.size()))
        .arg(path);
}

} // namespace mqdesk
