#include "base/bytes.h"
#include "base/fixedoffset.h"
#include "base/text.h"
#include "content/javascalar.h"

namespace mqdesk {

namespace {

constexpr qint32 NanosPerSecond = 1'000'000'000;

/// The first byte of the serial form.
enum class TimeForm : quint8 {
    Duration = 1,
    Instant,
    LocalDate,
    LocalTime,
    LocalDateTime,
    ZonedDateTime,
    ZoneRegion,
    ZoneOffset,
    OffsetTime,
    OffsetDateTime,
    Year,
    YearMonth,
    MonthDay,
    Period,
};

QString padded(qint64 number, int digits = 2)
{
    return u"%1"_s.arg(number, digits, 10, QChar(u'0'));
}

QString fractionText(qint32 nanoseconds)
{
    QString digits = padded(nanoseconds, 9);
    while (digits.endsWith(u"000"))
        digits.chop(3);
    return digits.isEmpty() ? digits : u'.' + digits;
}

qint32 readNanos(ByteReader& in)
{
    const auto nanos = in.read<qint32>();
    if (nanos < 0 || nanos >= NanosPerSecond)
        in.fail({});
    return nanos;
}

QString readYearAnd(ByteReader& in, int furtherParts)
{
    QString text = padded(in.read<qint32>(), 4);
    for (; furtherParts > 0; --furtherParts)
        text += u'-' + padded(in.read<qint8>());
    return text;
}

/// Hour, minute, second and nanoseconds. An inverted byte means that the rest is zero.
QString readTime(ByteReader& in)
{
    QStringList parts;
    bool ended = false;
    while (parts.size() < 3) {
        const int part = ended ? 0 : in.read<qint8>();
        ended = ended || part < 0;
        parts += padded(part < 0 ? ~part : part);
    }
    return parts.join(u':') + fractionText(ended ? 0 : readNanos(in));
}

QString readDateTime(ByteReader& in)
{
    const QString date = readYearAnd(in, 2);
    return date + u'T' + readTime(in);
}

QString readOffset(ByteReader& in)
{
    const auto quarterHours = in.read<qint8>();
    const qint64 offset = quarterHours == 127 ? in.read<qint32>() : quarterHours * 900;
    if (offset == 0)
        return u"Z"_s;
    const qint64 seconds = std::abs(offset);
    return (offset < 0 ? u'-' : u'+') + padded(seconds / 3600) + u':' + padded(seconds / 60 % 60)
           + (seconds % 60 != 0 ? u':' + padded(seconds % 60) : QString());
}

QString readDuration(ByteReader& in)
{
    const auto seconds = in.read<qint64>();
    const qint32 nanos = readNanos(in);
    // The nanoseconds count forwards, also from negative seconds.
    if (seconds < 0 && nanos > 0)
        return u"PT-%1%2S"_s.arg(QString::number(-(seconds + 1)), fractionText(NanosPerSecond - nanos));
    return u"PT%1%2S"_s.arg(QString::number(seconds), fractionText(nanos));
}

JavaScalar readTimeValue(ByteReader& in)
{
    // Each read is a statement of its own: the operands of + are evaluated in no fixed order.
    QString text;
    switch (TimeForm(in.read<quint8>())) {
    case TimeForm::Duration:
        return {u"Duration"_s, readDuration(in)};
    case TimeForm::Instant: {
        const auto seconds = in.read<qint64>();
        return {u"Instant"_s, instantText(seconds, readNanos(in))};
    }
    case TimeForm::LocalDate:
        return {u"LocalDate"_s, readYearAnd(in, 2)};
    case TimeForm::LocalTime:
        return {u"LocalTime"_s, readTime(in)};
    case TimeForm::LocalDateTime:
        return {u"LocalDateTime"_s, readDateTime(in)};
    case TimeForm::ZonedDateTime:
        text = readDateTime(in);
        text += readOffset(in);
        if (TimeForm(in.read<quint8>()) == TimeForm::ZoneRegion)
            text += u'[' + in.readUtf() + u']';
        return {u"ZonedDateTime"_s, text};
    case TimeForm::ZoneRegion:
        return {u"ZoneId"_s, in.readUtf()};
    case TimeForm::ZoneOffset:
        return {u"ZoneOffset"_s, readOffset(in)};
    case TimeForm::OffsetTime:
        text = readTime(in);
        return {u"OffsetTime"_s, text + readOffset(in)};
    case TimeForm::OffsetDateTime:
        text = readDateTime(in);
        return {u"OffsetDateTime"_s, text + readOffset(in)};
    case TimeForm::Year:
        return {u"Year"_s, readYearAnd(in, 0)};
    case TimeForm::YearMonth:
        return {u"YearMonth"_s, readYearAnd(in, 1)};
    case TimeForm::MonthDay:
        text = u"--"_s + padded(in.read<qint8>());
        return {u"MonthDay"_s, text + u'-' + padded(in.read<qint8>())};
    case TimeForm::Period:
        for (const char16_t unit : {u'Y', u'M', u'D'})
            text += QString::number(in.read<qint32>()) + unit;
        return {u"Period"_s, u'P' + text};
    }
    in.fail({});
}

} // namespace

std::optional<JavaScalar> javaTimeScalar(QByteArrayView data)
{
    const auto value = parseBytes(data, readTimeValue);
    if (!value)
        return {};
    return JavaScalar{u"java.time."_s + value->type, value->text};
}

QString instantText(qint64 epochSeconds, qint32 nanoseconds)
{
    constexpr qint64 Year1 = -62'135'596'800;
    constexpr qint64 Year10000 = 253'402'300'800;
    if (epochSeconds < Year1 || epochSeconds >= Year10000)
        return Tr::tr("%1 seconds after 1970").arg(epochSeconds);
    return dateTimeAtOffset(epochSeconds * 1000).toString(Qt::ISODate).chopped(1) + fractionText(nanoseconds) + u'Z';
}

QString instantText(qint64 epochMs)
{
    const auto milliseconds = qint32((epochMs % 1000 + 1000) % 1000);
    return instantText(epochMs / 1000 - (epochMs % 1000 < 0 ? 1 : 0), milliseconds * 1'000'000);
}

} // namespace mqdesk
