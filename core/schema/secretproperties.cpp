#include "schema/secretproperties.h"

#include "base/textforms.h"

#include <QRegularExpression>

namespace mqdesk {

bool isSecretProperty(const QString& name)
{
    static const QRegularExpression secret(u"passw|(secret|credentials?)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return secret.match(wellFormedText(name)).hasMatch();
}

QString propertyWithoutSecrets(const QString& name, QString value, const QString& mask)
{
    static const QRegularExpression inside(uR"(((?:password|passwd|pwd|secret)=|-\w*password\s+)[^\s;&]+)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (isSecretProperty(name) && !value.isEmpty())
        return mask;
    if (QString searched = wellFormedText(value); searched.contains(inside))
        return searched.replace(inside, u"\\1"_s + mask);
    return value;
}

} // namespace mqdesk
