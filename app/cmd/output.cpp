#include "app/cmd/output.h"

#include "app/common/terminal.h"
#include "base/text.h"

#include <QJsonDocument>

namespace mqdesk {

void printJson(const QJsonObject& object)
{
    printResult(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void printTable(const QStringList& heading, const std::vector<QStringList>& rows)
{
    std::vector<qsizetype> widths(heading.size());
    const auto measure = [&](const QStringList& row) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    };
    const auto print = [&](const QStringList& row) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += oneLine(row[column], row[column].size())
                        .leftJustified(column + 1 < row.size() ? widths[column] + 2 : 0);
        printResult(line);
    };
    measure(heading);
    std::ranges::for_each(rows, measure);
    print(heading);
    std::ranges::for_each(rows, print);
}

void printForeignText(const QString& text)
{
    for (const QString& line : text.split(u'\n')) {
        const QString expanded = QString(line).replace(u'\t', u"    "_s);
        printResult(oneLine(expanded, expanded.size()));
    }
}

QJsonValue jsonTime(EpochMs time)
{
    return time == 0 ? QJsonValue() : QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs);
}

} // namespace mqdesk
