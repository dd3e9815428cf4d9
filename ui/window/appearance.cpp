#include "ui/window/appearance.h"

#include "base/settingsfile.h"
#include "ui/shell/shell.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace mqdesk {

namespace {

struct SettingChoice
{
    const char* actionName;
    QString value;
    QString label;
};

void addSettingMenu(Shell& shell, const QString& title, const char* key, const std::vector<SettingChoice>& choices,
                    const std::function<void(const QString&)>& chosen)
{
    QMenu* menu = shell.actions().viewMenu->addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const SettingChoice& choice : choices) {
        QAction* action = group->addAction(Actions::add(menu, choice.actionName, choice.label));
        action->setCheckable(true);
        action->setChecked(shell.settings().value(key).toString() == choice.value);
        QObject::connect(action, &QAction::triggered, &shell, [&shell, key, value = choice.value, chosen] {
            storeSetting(shell.settings(), QLatin1String(key), value);
            chosen(value);
        });
    }
}

} // namespace

void addAppearanceMenus(Shell& shell)
{
    shell.actions().viewMenu->addSeparator();
    addSettingMenu(shell, Tr::tr("T&heme"), "theme",
                   {{"desktopTheme", {}, Tr::tr("&System Default")},
                    {"lightTheme", u"light"_s, Tr::tr("&Light")},
                    {"darkTheme", u"dark"_s, Tr::tr("&Dark")}},
                   applyTheme);
    if (const QString theme = shell.settings().value("theme").toString(); !theme.isEmpty())
        applyTheme(theme);

    // Each language goes by its own name, so that those who read only that one can find it.
    addSettingMenu(shell, Tr::tr("Lang&uage"), "language",
                   {{"desktopLanguage", {}, Tr::tr("&System Default")},
                    {"english", u"en"_s, u"&English"_s},
                    {"japanese", u"ja"_s, u"日本語 (&Japanese)"_s}},
                   [&shell](const QString&) {
                       shell.notices().tell(Tone::Info, Tr::tr("The language changes when mqdesk is started again."));
                   });
}

} // namespace mqdesk
