#include "content/javascalar.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/text.h"

#include <QUuid>

#include <algorithm>

namespace mqdesk {

namespace {

/// The bytes that a class of the object's hierarchy wrote first.
QByteArray firstBlockOf(const JavaObject& object, QStringView className)
{
    const JavaObject::Slice* part = object.slice(className);
    const auto* block = part && !part->extra.empty() ? std::get_if<JavaBlock>(&part->extra.front()) : nullptr;
    return block ? block->bytes : QByteArray();
}

std::optional<QString> bigIntegerText(const JavaObject* number)
{
    const JavaValue field = number ? number->field(u"magnitude") : JavaValue();
    const auto* magnitude = std::get_if<QByteArray>(&field);
    if (!magnitude || magnitude->size() > limits::BigNumberBytes)
        return {};
    constexpr quint64 Billion = 1'000'000'000;
    std::vector<quint64> groups{0}; // Nine digits each, lowest first.
    for (const char byte : *magnitude) {
        quint64 carry = quint8(byte);
        for (quint64& group : groups) {
            carry += group * 256;
            group = carry % Billion;
            carry /= Billion;
        }
        if (carry > 0)
            groups.push_back(carry);
    }
    QString text = QString::number(groups.back());
    for (auto group = groups.rbegin() + 1; group != groups.rend(); ++group)
        text += QString::number(*group).rightJustified(9, u'0');
    return asNumber(number->field(u"signum")) < 0 ? u'-' + text : text;
}

std::optional<QString> bigDecimalText(const JavaObject& number)
{
    constexpr qint64 MaxPlainScale = 100;
    auto digits = bigIntegerText(asObject(number.field(u"intVal")));
    const qint64 scale = qint32(asNumber(number.field(u"scale")));
    if (!digits || scale == 0)
        return digits;
    if (scale < 0 || scale > MaxPlainScale)
        return *digits + (scale < 0 ? u"E+"_s : u"E"_s) + QString::number(-scale);
    const QString sign = digits->startsWith(u'-') ? u"-"_s : QString();
    const QString plain = digits->sliced(sign.size()).rightJustified(scale + 1, u'0');
    return sign + plain.chopped(scale) + u'.' + plain.last(scale);
}

std::optional<QString> dateText(const JavaObject& date)
{
    const QByteArray data = firstBlockOf(date, u"java.util.Date");
    if (data.size() != sizeof(qint64))
        return {};
    const auto epochMs = qFromBigEndian<qint64>(data.data());
    if (date.slice(u"java.sql.Timestamp"))
        return instantText(epochMs / 1000, qint32(asNumber(date.field(u"nanos"))));
    return instantText(epochMs);
}

QString calendarText(const JavaObject& calendar)
{
    const JavaValue zone = calendar.field(u"zone");
    const QString zoneId = asObject(zone) ? oneLine(asString(asObject(zone)->field(u"ID")), 100) : QString();
    return instantText(asNumber(calendar.field(u"time"))) + (zoneId.isEmpty() ? zoneId : u" (%1)"_s.arg(zoneId));
}

QString uuidText(const JavaObject& uuid)
{
    QByteArray bytes;
    appendBigEndian(bytes, asNumber(uuid.field(u"mostSigBits")));
    appendBigEndian(bytes, asNumber(uuid.field(u"leastSigBits")));
    return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}

} // namespace

std::optional<JavaScalar> javaScalar(const JavaObject& object)
{
    const QString& name = object.type->name;
    if (name == u"java.time.Ser")
        return javaTimeScalar(firstBlockOf(object, name));
    std::optional<QString> text;
    if (object.slice(u"java.util.Date"))
        text = dateText(object);
    else if (object.slice(u"java.util.Calendar"))
        text = calendarText(object);
    else if (object.slice(u"java.math.BigInteger"))
        text = bigIntegerText(&object);
    else if (object.slice(u"java.math.BigDecimal"))
        text = bigDecimalText(object);
    else if (name == u"java.util.UUID")
        text = uuidText(object);
    if (!text)
        return {};
    return JavaScalar{name, *text};
}

} // namespace mqdesk
