#include "schema/secretproperties.h"

#include <QRegularExpression>

namespace mqdesk {

bool isSecretProperty(const QString& name)
{
    static const QRegularExpression secret(u"passw|(secret|credentials?)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return secret.match(name).hasMatch();
}

QString propertyWithoutSecrets(const QString& name, QString value, const QString& mask)
{
    static const QRegularExpression inside(uR"(((?:password|passwd|pwd|secret)=|-\w*password\s+)[^\s;&]+)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return isSecretProperty(name) && !value.isEmpty() ? mask : value.replace(inside, u"\\1"_s + mask);
}

} // namespace mqdesk
