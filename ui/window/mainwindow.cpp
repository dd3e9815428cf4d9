#include "ui/window/mainwindow.h"

#include "base/settingsfile.h"
#include "schema/brokerschema.h"
#include "ui/pages/configuration/configurationcommands.h"
#include "ui/pages/connections/brokercommands.h"
#include "ui/pages/logs/logpages.h"
#include "ui/pages/messages/messagebrowser.h"
#include "ui/pages/messages/messagecommands.h"
#include "ui/pages/monitor/monitoring.h"
#include "ui/pages/properties/destinationcommands.h"
#include "ui/widgets/filedialogs.h"
#include "ui/window/appearance.h"
#include "ui/window/contentpane.h"
#include "ui/window/gotobox.h"
#include "ui/window/layoutmemory.h"
#include "ui/window/manualwindow.h"
#include "ui/window/recentplaces.h"
#include "ui/window/sidebar.h"

#include <QCloseEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPixmapCache>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>

namespace mqdesk {

MainWindow::MainWindow(BuiltInBroker& builtIn, const WindowOptions& options)
    : m_shell(std::make_unique<Shell>(this, options.settingsFile, options.archivePath)),
      m_monitoring(new Monitoring(*m_shell)), m_status(elidingLabel(Tone::Normal))
{
    // Each dialog leaves its buttons' icons in Qt's cache, until that holds 10 MiB. What the window draws takes about
    // one.
    QPixmapCache::setCacheLimit(int(1536 * devicePixelRatio() * devicePixelRatio()));
    setWindowIcon(appIcon(u"mqdesk"_s));
    auto* sideBar = new SideBar(*m_shell, *m_monitoring);
    m_messageCommands = new MessageCommands(*m_shell, options.undoGrace);
    m_content = new ContentPane(*m_shell, *m_monitoring, *m_messageCommands);
    auto* halves = new QSplitter;
    halves->addWidget(sideBar);
    halves->addWidget(m_content);
    halves->setStretchFactor(1, 1);
    halves->setChildrenCollapsible(false);
    halves->setSizes({255, 1025});
    setCentralWidget(halves);
    m_status->setObjectName(u"status"_s);
    statusBar()->addWidget(m_status, 1);

    m_brokerCommands = new BrokerCommands(*m_shell, builtIn, options.builtIn, options.isThrowAway);

    new DestinationCommands(*m_shell);
    addConfigurationCommands(*m_shell);
    setAcceptDrops(true);
    connectViewActions();
    addRecentFiles(*m_shell);
    addAppearanceMenus(*m_shell);
    connect(m_shell->actions().showWelcome, &QAction::triggered, m_content, [this] { m_content->showWelcome(true); });
    for (PlaceTree* tree : sideBar->trees()) {
        connect(m_shell->actions().showWelcome, &QAction::triggered, tree, &PlaceTree::clearSelection);
        connect(m_shell.get(), &Shell::tabRequested, tree, [tree] { tree->setCurrentItem(tree->currentItem()); });
        connect(tree, &PlaceTree::itemSelectionChanged, m_content, [this, tree] {
            if (!tree->selectedItems().isEmpty())
                m_content->showWelcome(false);
        });
        connect(tree, &PlaceTree::messagesDropped, m_messageCommands, &MessageCommands::dropOn);
    }
    connect(m_shell.get(), &Shell::changed, this, &MainWindow::showStatus);
    connect(&m_shell->notices(), &Notices::jobFinished, this,
            [this] { std::ranges::for_each(m_shell->sessions(), &BrokerSession::refresh); });

    if (!restoreGeometry(m_shell->settings().value("window/geometry").toByteArray()))
        resize(1280, 800);
    // The screen may be small, or scaled otherwise than last time.
    resize(size().boundedTo(screen()->availableSize()));
    rememberLayout(*this, m_shell->settings());
    sideBar->setFocus();
    showStatus();
}

MainWindow::~MainWindow()
{
    // Dialogs and pages refer to the shell, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_shell->disconnect();
    delete takeCentralWidget();
}

void MainWindow::connectViewActions()
{
    const Actions& actions = m_shell->actions();
    const auto on = [this](QAction* action, const auto& command) {
        connect(action, &QAction::triggered, this, command);
    };
    const auto showTab = [this](Shell::Tab tab) {
        return [this, tab] { m_shell->goTo(Place(m_shell->place()), tab); };
    };
    on(actions.goTo, [this] { (new GoToBox(*m_shell))->open(); });
    on(actions.find, [this] {
        m_shell->goTo(Place(m_shell->place()), Shell::Tab::Messages);
        m_content->browser().focusSearch();
    });
    on(actions.findEverywhere, [this] {
        m_shell->goTo({Place::Kind::Everywhere}, Shell::Tab::Messages);
        m_content->browser().focusSearch();
    });
    on(actions.showMessages, showTab(Shell::Tab::Messages));
    on(actions.showProperties, showTab(Shell::Tab::Properties));
    on(actions.showLog, showTab(Shell::Tab::Log));
    on(actions.showDeadMessages,
       [this] { m_shell->goTo(Place::deadMessagesOf(&m_shell->lastSession()), Shell::Tab::Messages); });
    on(actions.showManual, [this] { showManual(this); });
    on(actions.quit, &QWidget::close);
    on(actions.closeExport, [this] { m_shell->closeFile(m_shell->place().path); });
    const auto askForFile = [this](const QString& title, const QString& filter, void (Shell::*open)(const QString&)) {
        return [=, this] {
            connect(askToOpen(this, title, QFileDialog::ExistingFile, filter), &QFileDialog::fileSelected,
                    m_shell.get(), open);
        };
    };
    on(actions.openExport,
       askForFile(tr("Open an Export"), tr("JSON Lines (*.jsonl *.json);;All files (*)"), &Shell::openFile));
    on(actions.openLog,
       askForFile(tr("Open a Log"), tr("Logs (*.log *.log* *.txt *.txt* *.gz);;All files (*)"), &Shell::openLog));
    on(actions.about, [this] {
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, tr("About mqdesk"),
                            tr("mqdesk %1, with Qt %2\n\nShows why messages of Open MQ died, and sends them again.")
                                    .arg(u"" MQDESK_VERSION ""_s, QLatin1String(qVersion()))
                                + u"\n\n"_s
                                + tr("Its source is under the MIT licence. This program uses Qt Charts, so as a whole "
                                     "it is under the GNU GPL, version 3. It comes with no warranty."),
                            QMessageBox::Close, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setIconPixmap(windowIcon().pixmap(48));
        box->open();
    });
}

void MainWindow::showStatus()
{
    const BrokerSession& session = m_shell->lastSession();
    const BrokerAccess& access = session.connection().access;
    QStringList parts;
    if (session.isBuiltIn()) {
        parts += session.access() ? tr("The built-in broker listens on %1").arg(session.address())
                                  : tr("The built-in broker is not running");
    } else if (session.isOnline()) {
        parts += tr("Connected to %1 as %2")
                     .arg(session.address(), access.hasAdminAccount() ? access.user : access.messagingUser);
        if (const QString version = session.properties().value(BrokerProperty::Version); !version.isEmpty())
            parts += tr("Version %1").arg(version);
    } else {
        parts += tr("Not connected to %1").arg(access.endpoint.text());
    }
    if (session.isArchiving())
        parts += tr("Every dead message of %1 is archived").arg(session.name());
    m_status->setText(parts.join(u" · "));
    // Qt reads [*] in a title as the mark of an unsaved change.
    setWindowTitle(oneLine(session.name(), 80).replace(u"[*]"_s, u"[*][*]"_s) + u" – mqdesk"_s);
}

void MainWindow::startBuiltInBroker()
{
    m_brokerCommands->start();
}

void MainWindow::resume()
{
    if (m_shell->settings().contains("window/geometry"))
        restoreLastPlace(*m_shell);
    else
        m_shell->actions().showWelcome->trigger();
}

void MainWindow::connectTo(const QString& address)
{
    m_brokerCommands->askToConnect(address);
}

void MainWindow::openExport(const QString& path)
{
    m_shell->openFile(path);
}

void MainWindow::openPath(const QString& path)
{
    if (opensAsLog(path))
        m_shell->openLog(path);
    else
        m_shell->openFile(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            openPath(url.toLocalFile());
    }
}

void MainWindow::showProblem(const QString& text)
{
    m_shell->notices().tell(Tone::Error, text);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayInterrupt && (m_shell->notices().hasRunningJobs() || m_messageCommands->hasPendingDiscards())) {
        event->ignore();
        confirm(this, tr("Quit before the work on messages is done?"),
                tr("Nothing is lost: the messages that are not done yet stay where they are."), tr("&Quit"), [this] {
                    m_mayInterrupt = true;
                    QTimer::singleShot(0, this, &QWidget::close);
                });
        return;
    }
    storeSetting(m_shell->settings(), u"window/geometry"_s, saveGeometry());
    storeLastPlace(*m_shell, m_content->currentTab());
}

} // namespace mqdesk
