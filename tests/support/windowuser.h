#pragma once

#include "app/desk/threadedbroker.h"
#include "tests/support/testbroker.h"
#include "ui/window/mainwindow.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTest>

namespace mqdesk {

/// A window on a broker of its own, and someone who works it with keys and clicks. Each step waits until it is
/// possible, and throws if it never is.
class WindowUser
{
public:
    explicit WindowUser(quint16 port = 0, std::chrono::milliseconds undoGrace = std::chrono::minutes(1));

    /// With the settings in another folder, as when the program is started again.
    explicit WindowUser(const QString& settingsFile);

    /// With everything in the given places, which may outlast it or be shared with another.
    explicit WindowUser(const WindowOptions& options);

    MainWindow& window() { return m_window; }
    Shell& shell() { return m_window.shell(); }
    /// Waits for the built-in broker.
    TestClient& client();
    /// Connects to the broker at MQ_ADDRESS if that is set, so that what follows happens there.
    void useOutsideBroker();
    /// Fills in the connect dialog as `admin`, and leaves it open.
    void enterConnection(const QString& address);
    /// Clicks, shortcuts and filled-in fields so far.
    int actionCount() const { return m_actions; }

    /// A visible, enabled widget in the topmost dialog or else in the window.
    template <typename Widget = QWidget>
    Widget* see(const QString& name)
    {
        Widget* found = nullptr;
        await(name, [&] {
            for (Widget* candidate : front()->findChildren<Widget*>(name)) {
                if (candidate->isVisible() && candidate->isEnabled())
                    found = candidate;
            }
            return found != nullptr;
        });
        return found;
    }

    void click(const QString& name);
    /// Clicks the row that has a cell with this text.
    void pick(const QString& view, const QString& text, Qt::KeyboardModifiers modifiers = {});
    void showTab(const QString& tabs, const QString& title);
    /// Opens the context menu on the first place where an editor has this text.
    void rightClick(const QString& editor, const QString& text);
    /// The entry of the open menu that has this object name or this text.
    void choose(const QString& entry);
    void type(const QString& name, const QString& text);
    void press(const QString& name, Qt::Key key);
    /// By its shortcut, or through its menu if it has none.
    void command(const QString& action);

    /// The text of a label, an editor, a banner or, with tabs and line breaks between cells, a view. Empty if hidden.
    QString read(const QString& name);
    void awaitText(const QString& name, const QString& part);
    /// Waits until the window's workers have nothing left of what it asked them.
    void settle();

private:
    WindowUser(quint16 port, std::chrono::milliseconds undoGrace, const QString& settingsFile);
    void start();
    QWidget* front();
    static void await(const QString& what, const std::function<bool()>& condition);

    QTemporaryDir m_folder;
    ThreadedBroker m_broker;
    MainWindow m_window;
    std::unique_ptr<TestClient> m_client;
    int m_actions = 0;
};

} // namespace mqdesk
