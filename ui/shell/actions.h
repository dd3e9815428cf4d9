#pragma once

#include <QAction>

class QMenuBar;

namespace mqdesk {

/// One QAction for each command, shared by menus, buttons and context menus. The command classes give them meaning.
struct Actions
{
    explicit Actions(QMenuBar* menus);

    QAction* openExport;
    QAction* closeExport;
    QAction* quit;

    QAction* startBroker;
    QAction* startOnFreePort;
    QAction* stopBroker;
    QAction* configureBroker;
    QAction* connectBroker;
    QAction* disconnectBroker;
    QAction* followDeadMessages;

    QAction* createDestination;
    QAction* sendTestMessage;
    QAction* pauseDestination;
    QAction* resumeDestination;
    QAction* purgeDestination;
    QAction* destroyDestination;

    QAction* resend;
    QAction* editAndResend;
    QAction* moveMessages;
    QAction* copyMessages;
    QAction* discard;
    QAction* undoDiscard;
    QAction* exportMessages;
    QAction* saveBody;
    QAction* compare;
    QAction* setRetention;
    QAction* repair;
    QAction* replay;
    QAction* groupMessages;
    QAction* noteCause;
    QAction* makeRule;
    QAction* chooseServerLogs;
    QAction* writeReport;
    QAction* findEverywhere;
    QAction* killMessages;

    QAction* find;
    QAction* showDeadMessages;
    QAction* showMessages;
    QAction* showProperties;
    QAction* showLog;
    QAction* about;

    QAction* openLog;
    QAction* editConnection;
    QAction* forgetConnection;
    QAction* readOnly;
    QAction* browseQueue;

    /// Appends an action whose object name is `name` and `Action`.
    static QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut = {});

    QAction* goTo;
    QAction* nextPage;
    QAction* previousPage;
    QAction* focusTree;
    QAction* filterTree;
    QAction* foldNames;
    QAction* favourite;
    QAction* compareDestinations;
    QAction* showManual;
    QAction* showWelcome;

    QMenu* fileMenu;
    QMenu* viewMenu;
    /// For pausing a broker, its services, clients and configuration.
    QMenu* administerMenu;
    QMenu* destinationMenu;
    QMenu* brokerMenu;
    QMenu* messageMenu;
};

} // namespace mqdesk
