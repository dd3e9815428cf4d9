#include "ui/window/mainwindow.h"

#include "base/settingsfile.h"
#include "ui/configuration/configurationcommands.h"
#include "ui/connections/brokercommands.h"
#include "ui/logs/logpages.h"
#include "ui/messages/messagebrowser.h"
#include "ui/messages/messagecommands.h"
#include "ui/properties/destinationcommands.h"
#include "ui/tree/brokertree.h"
#include "ui/window/appearance.h"
#include "ui/window/contentpane.h"
#include "ui/window/gotobox.h"
#include "ui/window/layoutmemory.h"
#include "ui/window/recentplaces.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPixmapCache>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>

namespace mqdesk {

MainWindow::MainWindow(BuiltInBroker& builtIn, const WindowOptions& options)
    : m_desk(std::make_unique<Desk>(this, options.settingsFile, options.archivePath)), m_status(plainLabel())
{
    // Each dialog leaves its buttons' icons in Qt's cache, until that holds 10 MiB. What the window draws takes about
    // one.
    QPixmapCache::setCacheLimit(int(1536 * devicePixelRatio() * devicePixelRatio()));
    setWindowTitle(u"mqdesk"_s);
    setWindowIcon(deskIcon(u"mqdesk"_s));
    auto* tree = new BrokerTree(*m_desk);
    m_content = new ContentPane(*m_desk);
    auto* halves = new QSplitter;
    halves->addWidget(tree);
    halves->addWidget(m_content);
    halves->setStretchFactor(1, 1);
    halves->setChildrenCollapsible(false);
    halves->setSizes({255, 1025});
    setCentralWidget(halves);
    m_status->setObjectName(u"status"_s);
    m_status->setWordWrap(false);
    statusBar()->addWidget(m_status, 1);

    m_brokerCommands = new BrokerCommands(*m_desk, builtIn, options.builtIn, options.isThrowAway);
    m_messageCommands = new MessageCommands(*m_desk, m_content->browser(), options.undoGrace);
    new DestinationCommands(*m_desk);
    addConfigurationCommands(*m_desk);
    setAcceptDrops(true);
    connectViewActions();
    addRecentFiles(*m_desk);
    addAppearanceMenus(*m_desk);
    connect(m_desk->actions().focusTree, &QAction::triggered, tree, [tree] { tree->setFocus(); });
    connect(m_desk->actions().showWelcome, &QAction::triggered, tree, [this, tree] {
        tree->clearSelection();
        m_content->showWelcome(true);
    });
    connect(m_desk.get(), &Desk::tabRequested, tree, [tree] { tree->setCurrentItem(tree->currentItem()); });
    connect(tree, &BrokerTree::itemSelectionChanged, m_content, [this, tree] {
        if (!tree->selectedItems().isEmpty())
            m_content->showWelcome(false);
    });
    connect(tree, &BrokerTree::messagesDropped, m_messageCommands, &MessageCommands::dropOn);
    connect(m_desk.get(), &Desk::changed, this, &MainWindow::showStatus);
    connect(&m_desk->notices(), &Notices::jobFinished, this,
            [this] { std::ranges::for_each(m_desk->sessions(), &BrokerSession::refresh); });

    if (!restoreGeometry(m_desk->settings().value("window/geometry").toByteArray()))
        resize(1280, 800);
    // The screen may be small, or scaled otherwise than last time.
    resize(size().boundedTo(screen()->availableSize()));
    rememberLayout(*this, m_desk->settings());
    tree->setFocus();
    showStatus();
}

MainWindow::~MainWindow()
{
    // Dialogs and pages refer to the desk, so they go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_desk->disconnect();
    delete takeCentralWidget();
}

void MainWindow::connectViewActions()
{
    const Actions& actions = m_desk->actions();
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    const auto showTab = [this](Desk::Tab tab) { return [this, tab] { m_desk->goTo(Place(m_desk->place()), tab); }; };
    on(actions.goTo, [this] { (new GoToBox(*m_desk))->open(); });
    on(actions.find, [this] {
        m_desk->goTo(Place(m_desk->place()), Desk::Tab::Messages);
        m_content->browser().focusSearch();
    });
    on(actions.showMessages, showTab(Desk::Tab::Messages));
    on(actions.showProperties, showTab(Desk::Tab::Properties));
    on(actions.showLog, showTab(Desk::Tab::Log));
    on(actions.showDeadMessages,
       [this] { m_desk->goTo(Place::deadMessagesOf(&m_desk->lastSession()), Desk::Tab::Messages); });
    on(actions.quit, &QWidget::close);
    on(actions.closeExport, [this] { m_desk->closeFile(m_desk->place().path); });
    const auto askForFile = [this](const QString& title, const QString& filter, void (Desk::*open)(const QString&)) {
        return [=, this] {
            auto* dialog = new QFileDialog(this, title, {}, filter);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, m_desk.get(), open);
            dialog->open();
        };
    };
    on(actions.openExport,
       askForFile(tr("Open an Export"), tr("JSON Lines (*.jsonl *.json);;All files (*)"), &Desk::openFile));
    on(actions.openLog,
       askForFile(tr("Open a Log"), tr("Logs (*.log *.log* *.txt *.txt* *.gz);;All files (*)"), &Desk::openLog));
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
    const BrokerSession& builtIn = m_desk->builtIn();
    QString text = builtIn.access() ? tr("The built-in broker listens on %1").arg(builtIn.address())
                                    : tr("The built-in broker is not running");
    if (m_desk->place().session && m_desk->place().session->isFollowed())
        text += u" · "_s + tr("Every dead message of %1 is archived").arg(m_desk->place().session->name());
    m_status->setText(text);
}

void MainWindow::startBuiltInBroker()
{
    m_brokerCommands->start();
}

void MainWindow::resume()
{
    if (m_desk->settings().contains("window/geometry"))
        restoreLastPlace(*m_desk);
    else
        m_desk->actions().showWelcome->trigger();
}

void MainWindow::connectTo(const QString& address)
{
    m_brokerCommands->askToConnect(address);
}

void MainWindow::openExport(const QString& path)
{
    m_desk->openFile(path);
}

void MainWindow::openPath(const QString& path)
{
    if (opensAsLog(path))
        m_desk->openLog(path);
    else
        m_desk->openFile(path);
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
    m_desk->notices().tell(Tone::Error, text);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayInterrupt && (m_desk->notices().hasRunningJobs() || m_messageCommands->hasPendingDiscards())) {
        event->ignore();
        confirm(this, tr("Quit before the work on messages is done?"),
                tr("Nothing is lost: the messages that are not done yet stay where they are."), tr("&Quit"), [this] {
                    m_mayInterrupt = true;
                    QTimer::singleShot(0, this, &QWidget::close);
                });
        return;
    }
    storeSetting(m_desk->settings(), u"window/geometry"_s, saveGeometry());
    storeLastPlace(*m_desk, m_content->currentTab());
}

} // namespace mqdesk
