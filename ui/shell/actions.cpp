#include "ui/shell/actions.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QMenuBar>

namespace mqdesk {

QAction* Actions::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut)
{
    QAction* action = menu->addAction(text);
    action->setObjectName(QLatin1String(name) + u"Action"_s);
    action->setShortcut(shortcut);
    // On a button, Qt would leave the letter of a Japanese access key standing in its brackets.
    action->setIconText(buttonText(menuTitle(text)));
    QObject::connect(action, &QAction::changed, action, [action, known = text]() mutable {
        if (std::exchange(known, action->text()) != action->text())
            action->setIconText(buttonText(menuTitle(known)));
    });
    return action;
}

Actions::Actions(QMenuBar* menus)
{
    QMenu* menu = nullptr;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& shortcut = {}) {
        return Actions::add(menu, name, text, shortcut);
    };

    menu = fileMenu = menus->addMenu(Tr::tr("&File"));
    openExport = add("openExport", Tr::tr("&Open an Export…"), QKeySequence::Open);
    openLog = add("openLog", Tr::tr("Open a &Log…"), Qt::CTRL | Qt::Key_L);
    closeExport = add("closeExport", Tr::tr("&Close the File"), Qt::CTRL | Qt::Key_W);
    setRetention = add("setRetention", Tr::tr("Archive &Retention…"));
    menu->addSeparator();
    quit = add("quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q);

    menu = brokerMenu = menus->addMenu(Tr::tr("&Broker"));
    startBroker = add("startBroker", Tr::tr("&Start the Built-in Broker"));
    startOnFreePort = add("startOnFreePort", Tr::tr("Start It on a Free &Port"));
    stopBroker = add("stopBroker", Tr::tr("S&top the Built-in Broker…"));
    configureBroker = add("configureBroker", Tr::tr("C&onfigure the Built-in Broker…"));
    menu->addSeparator();
    connectBroker = add("connectBroker", Tr::tr("&Connect to a Broker…"), Qt::CTRL | Qt::Key_B);
    editConnection = add("editConnection", Tr::tr("&Edit or Test the Connection…"));
    disconnectBroker = add("disconnectBroker", Tr::tr("&Disconnect"));
    forgetConnection = add("forgetConnection", Tr::tr("&Forget the Connection…"));
    menu->addSeparator();
    browseQueue = add("browseQueue", Tr::tr("Browse a &Queue by Name…"));
    readOnly = add("readOnly", Tr::tr("&Read-only"));
    readOnly->setCheckable(true);
    followDeadMessages = add("followDeadMessages", Tr::tr("&Archive Every Dead Message"));
    followDeadMessages->setCheckable(true);

    administerMenu = menus->addMenu(Tr::tr("Adm&inister"));

    menu = destinationMenu = menus->addMenu(Tr::tr("&Destination"));
    createDestination = add("createDestination", Tr::tr("&Create…"), QKeySequence::New);
    sendTestMessage = add("sendTestMessage", Tr::tr("Send a &Test Message…"), Qt::CTRL | Qt::Key_T);
    compareDestinations = add("compareDestinations", Tr::tr("Co&mpare or Copy Properties…"));
    favourite = add("favourite", Tr::tr("&Favourite"));
    favourite->setCheckable(true);
    menu->addSeparator();
    pauseDestination = add("pauseDestination", Tr::tr("&Pause"));
    resumeDestination = add("resumeDestination", Tr::tr("&Resume"));
    menu->addSeparator();
    purgeDestination = add("purgeDestination", Tr::tr("P&urge…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    destroyDestination = add("destroyDestination", Tr::tr("&Destroy…"));

    menu = messageMenu = menus->addMenu(Tr::tr("&Message"));
    resend = add("resend", Tr::tr("&Resend…"), Qt::CTRL | Qt::Key_R);
    repair = add("repair", Tr::tr("Rep&air and Resend…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    editAndResend = add("editAndResend", Tr::tr("&Edit, Then Resend…"), Qt::CTRL | Qt::Key_E);
    moveMessages = add("moveMessages", Tr::tr("&Move To…"), Qt::CTRL | Qt::Key_M);
    copyMessages = add("copyMessages", Tr::tr("Cop&y To…"));
    killMessages = add("killMessages", Tr::tr("Move to Dead Messages"));
    replay = add("replay", Tr::tr("Replay on the &Built-in Broker"));
    menu->addSeparator();
    discard = add("discard", Tr::tr("&Discard"), QKeySequence::Delete);
    // Only where messages or causes have the focus: Delete in the tree must not discard a queue's messages.
    discard->setShortcutContext(Qt::WidgetShortcut);
    undoDiscard = add("undoDiscard", Tr::tr("&Undo Discard"), QKeySequence::Undo);
    menu->addSeparator();
    exportMessages = add("exportMessages", Tr::tr("E&xport…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    saveBody = add("saveBody", Tr::tr("&Save the Body…"), QKeySequence::Save);
    compare = add("compare", Tr::tr("Com&pare Two Messages"));
    menu->addSeparator();
    groupMessages = add("groupMessages", Tr::tr("&Group and Sum"), Qt::CTRL | Qt::Key_G);
    chooseServerLogs = add("chooseServerLogs", Tr::tr("Ser&ver Logs…"));
    noteCause = add("noteCause", Tr::tr("&Note on the Cause…"));
    makeRule = add("makeRule", Tr::tr("A&lways Do This…"));
    writeReport = add("writeReport", Tr::tr("&Write a Report…"));

    menu = viewMenu = menus->addMenu(Tr::tr("&View"));
    goTo = add("goTo", Tr::tr("G&o to Anything…"), Qt::CTRL | Qt::Key_K);
    focusTree = add("focusTree", Tr::tr("&Brokers and Destinations"), Qt::Key_F6);
    filterTree = add("filterTree", Tr::tr("Filter Des&tinations"), Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    foldNames = add("foldNames", Tr::tr("Group Names by Prefi&x"));
    foldNames->setCheckable(true);
    nextPage = add("nextPage", Tr::tr("&Next Tab"), Qt::CTRL | Qt::Key_PageDown);
    previousPage = add("previousPage", Tr::tr("Pre&vious Tab"), Qt::CTRL | Qt::Key_PageUp);
    menu->addSeparator();
    find = add("find", Tr::tr("&Search Messages"), QKeySequence::Find);
    findEverywhere = add("findEverywhere", Tr::tr("&Find Everywhere"), Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    showDeadMessages = add("showDeadMessages", Tr::tr("&Dead Messages"), Qt::CTRL | Qt::Key_D);
    menu->addSeparator();
    showMessages = add("showMessages", Tr::tr("&Messages"));
    showProperties = add("showProperties", Tr::tr("&Properties"));
    showLog = add("showLog", Tr::tr("&Log"));

    menu = menus->addMenu(Tr::tr("&Help"));
    showManual = add("showManual", Tr::tr("&Manual"), QKeySequence::HelpContents);
    showWelcome = add("showWelcome", Tr::tr("&Getting Started"));
    about = add("about", Tr::tr("&About mqdesk"));
}

} // namespace mqdesk
