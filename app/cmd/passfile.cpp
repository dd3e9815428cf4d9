#include "app/cmd/passfile.h"

#include "base/text.h"

namespace mqdesk {

Result<Settings> readPassfile(const QString& path)
{
    MQ_LET(entries, readPropertiesFile(path));
    Settings plain = entries;
    // An encoded entry reads `KEY{SALT4D5101F4}=CHECKSUM:BASE64`. The broker is the judge of the password, so the
    // checksum is not needed.
    for (const auto& [key, value] : entries.asKeyValueRange()) {
        if (!key.endsWith(u"4D5101F4}"))
            continue;
        const QString name = key.section(u'{', 0, 0);
        const auto decoded =
            QByteArray::fromBase64Encoding(value.section(u':', 1).toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        // What was encoded is the rest of the line, escapes included.
        const auto line = parseProperties(name + u'=' + QString::fromUtf8(*decoded));
        if (!decoded || decoded.decoded.isEmpty() || !line)
            return Error{ErrorCode::Invalid, Tr::tr("%1: The encoded value of %2 is damaged.").arg(path, name)};
        plain.insert(*line);
    }
    return plain;
}

} // namespace mqdesk
