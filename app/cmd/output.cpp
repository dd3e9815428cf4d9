#include "app/cmd/output.h"

#include "app/cmd/texttable.h"
#include "app/common/terminal.h"
#include "base/text.h"
#include "content/messagejson.h"
#include "triage/fate.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <iostream>

namespace mqdesk {

namespace {

/// JSON lets DEL and the C1 controls stand, and some terminals act on those.
void printJsonPart(const QByteArray& json)
{
    std::string safe;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const bool isC1 = json[at] == '\xc2' && quint8(json[at + 1]) < 0xa0;
        if (isC1 || json[at] == '\x7f')
            safe += "\\u00" + json.sliced(at += isC1 ? 1 : 0, 1).toHex().toStdString();
        else
            safe += json[at];
    }
    std::cout << safe;
}

} // namespace

void printJson(const QJsonObject& object, const QString& member)
{
    const QByteArray line = QJsonDocument(object).toJson(QJsonDocument::Compact);
    printJsonPart(member.isEmpty() ? line : line.chopped(1) + ',' + member.toUtf8() + '}');
    printResult({});
}

void printMessageJson(const Packet& message, const QJsonObject& more)
{
    (void)writeMessageJson(message, more, [](const QByteArray& part) {
        printJsonPart(part);
        return Result<void>();
    });
    printResult({});
}

void printTable(const QStringList& heading, const std::vector<QStringList>& rows)
{
    printResult(TextTable{.titles = heading, .rows = rows, .gap = 2, .isRuled = false}.text().chopped(1));
}

void printForeignText(const QString& text)
{
    // In parts, since it may be a body of many megabytes.
    constexpr qsizetype Part = 100'000;
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    for (qsizetype at = 0; at < text.size(); at += Part) {
        QStringList lines = text.mid(at, Part).replace(u'\t', u"    "_s).split(u'\n');
        for (QString& line : lines)
            line = oneLine(line, line.size());
        std::cout << QByteArray(toUtf8(lines.join(u'\n'))).toStdString();
    }
    printResult({});
}

void printGuessedEncoding(const QByteArray& encoding)
{
    if (!encoding.startsWith("UTF"))
        printProblem(Tr::tr("The encoding was guessed to be %1. Give --encoding if that is wrong.")
                         .arg(QString::fromLatin1(encoding)));
}

QJsonObject messageResultJson(const MessageResult& result, const QString& outcome)
{
    return {{u"id"_s, result.id.text()},
            {u"outcome"_s, outcome},
            {u"fate"_s, result.fate ? fateName(*result.fate) : QJsonValue()},
            {u"diedOf"_s, jsonText(result.death)},
            {u"to"_s, result.target ? result.target->uid() : QJsonValue()},
            {u"newId"_s, result.newId ? result.newId->text() : QJsonValue()},
            {u"detail"_s, jsonText(result.detail)}};
}

void printMessageResult(bool asJson, const MessageResult& result, const QString& outcome)
{
    if (asJson)
        printJson(messageResultJson(result, outcome));
    else if (result.outcome != Outcome::Done && result.outcome != Outcome::AlreadySent)
        printForeignText(
            QStringList{result.id.text(), outcome, result.target ? result.target->uid() : QString(), result.detail}
                .join(u"  ")
                .trimmed());
}

QJsonValue jsonTime(EpochMs time)
{
    return time == 0 ? QJsonValue() : QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs);
}

QJsonValue jsonText(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace mqdesk
