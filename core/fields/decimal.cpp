#include "fields/decimal.h"

#include "base/limits.h"

namespace mqdesk {

namespace {

mpz_class powerOfTen(qsizetype exponent)
{
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return power;
}

} // namespace

std::optional<Decimal> parseDecimal(QStringView text)
{
    text = text.trimmed();
    const qsizetype mark = text.indexOf(u'e', 0, Qt::CaseInsensitive);
    bool isValid = true;
    qint64 exponent = mark < 0 ? 0 : text.sliced(mark + 1).toShort(&isValid);
    QStringView mantissa = mark < 0 ? text : text.first(mark);
    const bool isNegative = mantissa.startsWith(u'-');
    if (isNegative || mantissa.startsWith(u'+'))
        mantissa = mantissa.sliced(1);
    if (!isValid || mantissa.size() > limits::NumberDigits || std::abs(exponent) > limits::NumberDigits)
        return {};

    QByteArray digits = mantissa.toLatin1();
    if (const qsizetype point = digits.indexOf('.'); point >= 0)
        exponent -= digits.remove(point, 1).size() - point;
    if (digits.isEmpty() || !std::ranges::all_of(digits, [](char byte) { return byte >= '0' && byte <= '9'; }))
        return {};
    Decimal number(mpz_class(digits.constData(), 10));
    if (exponent < 0)
        number /= powerOfTen(-exponent);
    else if (exponent > 0)
        number *= powerOfTen(exponent);
    return isNegative ? Decimal(-number) : number;
}

QString decimalText(const Decimal& number)
{
    qsizetype decimals = 0;
    Decimal scaled = abs(number);
    for (; scaled.get_den() != 1 && decimals < 2 * limits::NumberDigits; ++decimals)
        scaled *= 10;
    QString text = QString::fromStdString(mpz_class(scaled).get_str()).rightJustified(decimals + 1, u'0');
    if (decimals > 0)
        text.insert(text.size() - decimals, u'.');
    return number < 0 ? u'-' + text : text;
}

} // namespace mqdesk
