#include "content/csvrow.h"

#include "base/fixedoffset.h"
#include "base/limits.h"
#include "content/bodytext.h"
#include "message/body.h"
#include "message/death.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

/// The form that spreadsheets read as a time.
QString spreadsheetTime(EpochMs time)
{
    return time == 0 ? QString() : dateTimeAtOffset(time).toString(u"yyyy-MM-dd HH:mm:ss.zzz");
}

QString fittedToCell(const QString& text, qsizetype wholeLength)
{
    constexpr qsizetype MaxLength = limits::CsvCellLength;
    if (text.size() <= MaxLength)
        return text;
    const qsizetype kept = text[MaxLength].isLowSurrogate() ? MaxLength - 1 : MaxLength;
    return text.first(kept) + Tr::tr("… [cut: %1 characters in all]").arg(wholeLength);
}

/// By way of UTF-8, since a pattern matches nothing in text with a lone surrogate. Spreadsheets skip U+0000.
QString asSpreadsheetsSeeIt(const QString& text)
{
    return QString::fromUtf8(text.toUtf8()).replace(u'\0', QChar::ReplacementCharacter);
}

/// Matches a separator that a formula follows. A sign is left alone unless it could lead to a call, since lists and
/// ranges are full of them.
QRegularExpression formulaAfter(const QString& separators)
{
    return QRegularExpression(uR"(([%1])(?=[ \x{3000}"]*+(?:[=＝]|[-+@－＋＠][^%1(（|!]*+[(（|!])))"_s.arg(separators));
}

QString csvCell(const QString& text)
{
    static const QRegularExpression formula(uR"(\A(?:[\t\r\n]|[\s\x{3000}]*[-=+@－＝＋＠]))"_s);
    static const QRegularExpression negativeNumber(uR"(\A-[0-9]+(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?\z)"_s);
    // Where the list separator is a semicolon or a tab, Excel ignores our quotes, and a cell can start inside this one.
    static const QRegularExpression innerFormula = formulaAfter(u";\t\r\n"_s);
    QString cell = asSpreadsheetsSeeIt(text.left(limits::CsvCellLength + 2));
    if (formula.match(cell).hasMatch() && !negativeNumber.match(cell).hasMatch())
        cell.prepend(u'\'');
    cell.replace(innerFormula, u"\\1'"_s);
    return u'"' + fittedToCell(cell, text.size()).replace(u'"', u"\"\""_s) + u'"';
}

} // namespace

QStringList csvTitles()
{
    // Scripts look for these, so they are not translated.
    return u"id,sentUtc,destination,destinationType,diedUtc,reason,comment,exception,deliveryCount,correlationId,type,"
           "replyTo,priority,persistent,expiresUtc,bodyType,bodyBytes,body"_s.split(u',');
}

QStringList csvCells(const Packet& message)
{
    const Properties properties = message.properties();
    const Death death = Death::of(properties).value_or(Death());
    const auto body = bodyText(message);
    return {message.id().text(),
            spreadsheetTime(message.id().timestamp()),
            message.destination().name,
            message.destination().isQueue() ? u"queue"_s : u"topic"_s,
            spreadsheetTime(death.time),
            properties.text(DmqProperty::Reason),
            death.comment,
            death.exception,
            properties.contains(DmqProperty::DeliveryCount) ? QString::number(death.deliveryCount) : QString(),
            message.text(Item::CorrelationId),
            message.text(Item::Type),
            message.text(Item::ReplyTo),
            QString::number(message.priority()),
            message.has(PacketFlag::Persistent) ? u"true"_s : u"false"_s,
            spreadsheetTime(message.expiration()),
            bodyTypeName(message.bodyType()),
            QString::number(message.rawBody().size()),
            body ? *body : body.error().message};
}

bool hasOwnCsvColumn(const QString& propertyName)
{
    using namespace DmqProperty;
    return QStringList{Reason, Timestamp, Comment, Exception, DeliveryCount}.contains(propertyName);
}

QByteArray csvHeading(const QStringList& titles)
{
    return "\xef\xbb\xbf" + csvRecord(titles);
}

QString tabbedRecord(const QStringList& cells)
{
    static const QRegularExpression formula = formulaAfter(u"\t\r\n"_s);
    return asSpreadsheetsSeeIt(u'\t' + cells.join(u'\t')).replace(formula, u"\\1'"_s).sliced(1);
}

QByteArray csvRecord(const QStringList& cells)
{
    QStringList quoted;
    for (const QString& cell : cells)
        quoted += csvCell(cell);
    return quoted.join(u',').toUtf8() + "\r\n";
}

} // namespace mqdesk
