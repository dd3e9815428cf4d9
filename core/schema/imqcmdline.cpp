#include "schema/imqcmdline.h"

namespace mqdesk {

QString imqcmdLine(const QString& verb, const QString& address, const std::optional<DestinationKey>& destination,
                   const Settings& options)
{
    QStringList words{u"imqcmd"_s, verb, destination ? u"dst"_s : u"bkr"_s, u"-b"_s, address};
    if (destination)
        words << u"-t"_s << (destination->isQueue() ? u"q"_s : u"t"_s) << u"-n"_s << destination->name;
    for (const auto& [name, value] : options.asKeyValueRange())
        words << u"-o"_s << name + u'=' + value;
    for (QString& word : words)
        word = shellWord(word);
    return words.join(u' ');
}

} // namespace mqdesk
