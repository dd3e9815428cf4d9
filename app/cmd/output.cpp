#include "app/cmd/output.h"

#include "app/cmd/texttable.h"
#include "app/common/terminal.h"
#include "base/text.h"
#include "triage/fate.h"

#include <QJsonDocument>

namespace mqdesk {

void printJson(const QJsonObject& object, const QString& member)
{
    QString line;
    // JSON lets DEL and the C1 controls stand, and some terminals act on those.
    for (const QChar c : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        if (c.category() == QChar::Other_Control)
            line += u"\\u%1"_s.arg(uint(c.unicode()), 4, 16, QChar(u'0'));
        else
            line += c;
    }
    printResult(member.isEmpty() ? line : line.chopped(1) + u',' + member + u'}');
}

void printTable(const QStringList& heading, const std::vector<QStringList>& rows)
{
    printResult(TextTable{.titles = heading, .rows = rows, .gap = 2, .isRuled = false}.text().chopped(1));
}

void printForeignText(const QString& text)
{
    QStringList lines = QString(text).replace(u'\t', u"    "_s).split(u'\n');
    for (QString& line : lines)
        line = oneLine(line, line.size());
    printResult(lines.join(u'\n'));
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
