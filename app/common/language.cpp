#include "app/common/language.h"

#include "app/common/terminal.h"
#include "base/englishplurals.h"
#include "base/folders.h"
#include "base/text.h"

#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <array>

namespace mqdesk {

namespace {

const QStringList Languages{u"en"_s, u"ja"_s};

/// Puts what QCommandLineParser prints into our own catalogue. Qt's Japanese one need not be installed, and lacks the
/// help options.
[[maybe_unused]] constexpr std::array ParserTexts{
    QT_TRANSLATE_NOOP("QCommandLineParser", "Usage: %1"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "[options]"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Options:"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Arguments:"),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help on commandline options."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help including Qt specific options."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help, including generic Qt options."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Displays version information."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown option '%1'."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unknown options: %1."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Missing value after '%1'."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Unexpected value after '%1'."),
};

/// A text has one translation wherever it occurs, which keeps terms alike. Where it needs two, `tr` gets a comment.
class OneContextTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* source, const char* disambiguation, int n) const override
    {
        return QTranslator::translate("mqdesk", source, disambiguation, n);
    }
};

/// `ja` of `ja_JP.UTF-8` or `ja-JP`.
QString languageOf(const QString& locale)
{
    const auto end = std::ranges::find_if_not(locale, [](QChar character) { return character.isLetter(); });
    return locale.left(end - locale.begin()).toLower();
}

QString preferredLanguage()
{
    QString chosen = QSettings(settingsFilePath(), QSettings::IniFormat).value("language").toString();
    if (Languages.contains(chosen))
        return chosen;
    for (const QString& locale : QLocale::system().uiLanguages()) {
        if (Languages.contains(languageOf(locale)))
            return languageOf(locale);
    }
    return Languages.front();
}

} // namespace

void chooseLanguage()
{
    // The program's own parser comes too late, since the texts of its flags are translated as it is made.
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({languageFlag(), QCommandLineOption(QStringList{u"json"_s, u"prometheus"_s})});
    parser.parse(QCoreApplication::arguments());
    const QString language = parser.isSet(u"lang"_s) ? languageOf(parser.value(u"lang"_s)) : preferredLanguage();
    if (!Languages.contains(language)) {
        printProblem(QCoreApplication::applicationName() + u": "_s
                     + Tr::tr("--lang takes en or ja, not “%1”.").arg(parser.value(u"lang"_s)));
        std::exit(1);
    }
    const bool isForPrograms = parser.isSet(u"json"_s);
    if (isForPrograms)
        QLocale::setDefault(QLocale::c());
    installLanguage(isForPrograms ? Languages.front() : language);
}

QCommandLineOption languageFlag()
{
    return {u"lang"_s, Tr::tr("The language, if not that of the locale or of the window's setting."), u"en|ja"_s};
}

void installLanguage(const QString& language)
{
    installEnglishPlurals();
    // A locale in a third language keeps its formats under English text.
    const bool isJapanese = language == u"ja";
    if (isJapanese != (QLocale().language() == QLocale::Japanese))
        QLocale::setDefault(QLocale(language));
    if (!isJapanese)
        return;
    auto* ours = new OneContextTranslator(QCoreApplication::instance());
    if (ours->load(u":/translations/mqdesk_ja.qm"_s))
        QCoreApplication::installTranslator(ours);
    auto* qts = new QTranslator(QCoreApplication::instance());
    if (qts->load(u"qtbase_ja"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

} // namespace mqdesk
