#include "configuration/configurationfile.h"

#include "base/bytesize.h"
#include "base/privatefile.h"
#include "schema/brokerschema.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

const QString FormatKey = u"mqdesk.configuration"_s;
constexpr int FormatVersion = 1;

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

Error missingFormatLine()
{
    return invalidLine(fillIn(Tr::tr("This is not a configuration of mqdesk, which starts with the line %1=%2."),
                              FormatKey, FormatVersion));
}

Result<std::pair<QString, QString>> splitSetting(const QString& line)
{
    // Quotes around the value, as INI files have them, and the no-break spaces of text from a web page.
    static const QRegularExpression quoted(uR"re(\A([^=]*+=)\s*+"([^"]*+)"\z)re"_s);
    const auto pair = parseProperties(QString(line).replace(QChar::Nbsp, u' ').replace(quoted, u"\\1\\2"_s));
    if (!pair)
        return invalidLine(Tr::tr("\\u needs four hex digits. Write a backslash as \\\\."));
    if (pair->isEmpty() || !(line.contains(u'=') || line.contains(u':')))
        return invalidLine(Tr::tr("Expected name=value, not “%1”.").arg(oneLine(line, 60)));
    return std::pair(pair->firstKey(), pair->first());
}

/// Takes the lines that are neither blank nor comments, one after another.
class ConfigurationParser
{
public:
    Result<void> take(const QString& line)
    {
        if (!m_hasVersion)
            return takeVersion(line);
        // What a byte that is not UTF-8 turns into. Such a name would create a destination that nobody meant.
        const auto isUndecoded = [](QChar c) {
            return (c.unicode() >= 0x80 && c.unicode() < 0xa0) || c == QChar::ReplacementCharacter;
        };
        if (std::ranges::any_of(line, isUndecoded))
            return invalidLine(Tr::tr("The text is in an encoding that cannot be read. Save the file as UTF-8."));
        return line.startsWith(u'[') ? takeHeading(line) : takeSetting(line);
    }

    Result<Configuration> finish() const
    {
        if (!m_hasVersion)
            return missingFormatLine();
        return m_configuration;
    }

private:
    Result<void> takeVersion(const QString& line)
    {
        const auto setting = splitSetting(line);
        if (!setting || setting->first != FormatKey)
            return missingFormatLine();
        if (parseWholeNumber(setting->second) != FormatVersion)
            return Error{ErrorCode::NotSupported,
                         fillIn(Tr::tr("The file has version “%2”, and this mqdesk reads version %1."), FormatVersion,
                                oneLine(setting->second, 20))};
        m_hasVersion = true;
        return {};
    }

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
    bool m_hasVersion = false;
    Settings* m_section = nullptr;
    std::optional<DestinationKey> m_destination;
};

} // namespace

QString configurationText(const Configuration& configuration)
{
    QString text = u"# Destinations and dead-message settings of an Open MQ broker. A limit of -1 is no limit.\n"_s
                   + FormatKey + u'=' + QString::number(FormatVersion) + u'\n';
    text += sectionText(u"broker"_s, configuration.broker);
    for (const auto& [key, settings] : configuration.destinations)
        text += sectionText((key.isQueue() ? u"queue "_s : u"topic "_s) + escapedForLine(key.name), settings);
    return text;
}

Result<Configuration> parseConfiguration(const QString& text)
{
    ConfigurationParser parser;
    qint64 number = 0;
    for (const QString& raw : QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        ++number;
        const QString line = raw.trimmed();
        if (line.isEmpty() || QStringView(u"#!;").contains(line.front()))
            continue;
        if (const auto taken = parser.take(line); !taken)
            return Error{taken.error().code, fillIn(Tr::tr("Line %1: %2"), number, taken.error().message)};
    }
    return parser.finish();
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
