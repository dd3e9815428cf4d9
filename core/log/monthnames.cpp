#include "log/monthnames.h"

#include "base/encoding.h"
#include "base/text.h"

#include <QHash>
#include <QLocale>

namespace mqdesk {

namespace {

using MonthTable = QHash<QString, int>;

QString monthKey(const QString& name)
{
    return name.toCaseFolded().remove(u'.').trimmed();
}

/// Where languages disagree about a spelling, the first one wins.
void addMonthsOf(const QList<QLocale>& locales, MonthTable& table)
{
    const auto add = [&](const QString& key, int month) { table.insert(key, table.value(key, month)); };
    for (const bool addsBeginnings : {false, true}) {
        for (const QLocale& locale : locales) {
            for (int month = 1; month <= 12; ++month) {
                for (const auto format : {QLocale::ShortFormat, QLocale::LongFormat}) {
                    for (const QString& name :
                         {locale.monthName(month, format), locale.standaloneMonthName(month, format)}) {
                        const QString key = monthKey(name);
                        // Java 8 cuts names at other lengths than Qt's data does.
                        for (qsizetype size = addsBeginnings ? 3 : key.size(); size <= key.size(); ++size)
                            add(key.left(size), month);
                    }
                }
            }
        }
    }
}

const MonthTable& widespreadMonths()
{
    static const MonthTable table = [] {
        MonthTable months{{u"mrz"_s, 3}};
        int month = 0;
        for (const QString& numeral : u"i ii iii iv v vi vii viii ix x xi xii"_s.split(u' '))
            months.insert(numeral, ++month);
        QList<QLocale> locales;
        for (const QString& name : u"en de fr es it pt zh ru nl sv pl tr"_s.split(u' '))
            locales += QLocale(name);
        addMonthsOf(locales, months);
        return months;
    }();
    return table;
}

const MonthTable& allMonths()
{
    static const MonthTable table = [] {
        MonthTable months;
        addMonthsOf(QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory), months);
        return months;
    }();
    return table;
}

} // namespace

int monthOfName(QByteArrayView name)
{
    int number = 0;
    for (const char byte : name) {
        if (byte >= '0' && byte <= '9' && number <= 12)
            number = number * 10 + (byte - '0');
    }
    if (number > 0)
        return number <= 12 ? number : 0;
    // The month comes before any other text that could give the encoding away.
    for (const auto table : {widespreadMonths, allMonths}) {
        for (const char* encoding :
             {"UTF-8", "ISO-8859-1", "GBK", "Big5", "windows-1251", "KOI8-R", "windows-1250", "windows-1254"}) {
            if (const int month = table().value(monthKey(decodeText(name, encoding).text)))
                return month;
        }
    }
    return 0;
}

} // namespace mqdesk
