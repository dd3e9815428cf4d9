#pragma once

#include "ui/shell/builtinbroker.h"

#include <QMainWindow>

#include <chrono>
#include <memory>

class QLabel;

namespace mqdesk {

class BrokerCommands;
class ContentPane;
class Shell;
class MessageCommands;
class Monitoring;

struct WindowOptions
{
    QString settingsFile;
    QString archivePath;
    BuiltInConfig builtIn;
    std::chrono::milliseconds undoGrace = std::chrono::seconds(10);
    /// The archive is deleted at the end, so no other broker's messages may get into it.
    bool isThrowAway = false;
};

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `builtIn` must outlive the window.
    MainWindow(BuiltInBroker& builtIn, const WindowOptions& options);
    ~MainWindow() override;

    Shell& shell() const { return *m_shell; }
    Monitoring& monitoring() const { return *m_monitoring; }
    void startBuiltInBroker();
    /// Goes to where the user last was; the first time, to the page that offers the ways in.
    void resume();
    /// Asks for the account first.
    void connectTo(const QString& address);
    void openExport(const QString& path);
    /// An export or a log, whichever it is.
    void openPath(const QString& path);
    void showProblem(const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectViewActions();
    void showStatus();

    std::unique_ptr<Shell> m_shell;
    Monitoring* m_monitoring;
    ContentPane* m_content;
    BrokerCommands* m_brokerCommands;
    MessageCommands* m_messageCommands;
    QLabel* m_status;
    bool m_mayInterrupt = false;
};

} // namespace mqdesk
