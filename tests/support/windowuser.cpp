#include "tests/support/windowuser.h"

#include "schema/brokerschema.h"
#include "ui/shell/shell.h"

#include <QAction>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>

namespace mqdesk {

namespace {

void visitCells(const QAbstractItemModel& model, const QModelIndex& parent,
                const std::function<void(const QModelIndex&)>& visit)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; model.hasIndex(row, column, parent); ++column)
            visit(model.index(row, column, parent));
        if (!model.inherits("QAbstractListModel") && !model.inherits("QAbstractTableModel"))
            visitCells(model, model.index(row, 0, parent), visit);
    }
}

QString textOf(const QWidget* widget)
{
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
        QString text;
        visitCells(*view->model(), {}, [&](const QModelIndex& cell) {
            text += (cell.column() == 0 ? '\n' : '\t') + cell.data().toString();
        });
        return text + '\n';
    }
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(widget))
        return editor->toPlainText();
    if (const QVariant text = widget->property("text"); text.isValid())
        return text.toString();
    QStringList parts;
    for (const QLabel* label : widget->findChildren<QLabel*>())
        parts += label->isVisible() ? label->text() : QString();
    return parts.join('\n');
}

} // namespace

WindowUser::WindowUser(quint16 port, std::chrono::milliseconds undoGrace) : WindowUser(port, undoGrace, {}) {}

WindowUser::WindowUser(const QString& settingsFile) : WindowUser(0, std::chrono::minutes(1), settingsFile) {}

WindowUser::WindowUser(quint16 port, std::chrono::milliseconds undoGrace, const QString& settingsFile)
    : m_broker({{BrokerProperty::ExpiryInterval, "1"}}),
      m_window(m_broker, {settingsFile.isEmpty() ? m_folder.filePath("mqdesk.ini") : settingsFile,
                          m_folder.filePath("archive.sqlite"),
                          {port, m_folder.path()},
                          undoGrace})
{
    start();
}

WindowUser::WindowUser(const WindowOptions& options)
    : m_broker({{BrokerProperty::ExpiryInterval, "1"}}), m_window(m_broker, options)
{
    start();
}

void WindowUser::start()
{
    QObject::connect(&m_broker, &BuiltInBroker::started, &m_window,
                     [this](const BrokerAccess& access) { m_client = std::make_unique<TestClient>(access); });
    // The usual size, also on a smaller screen.
    if (!shell().settings().contains("window/geometry"))
        m_window.resize(1280, 800);
    m_window.show();
    m_window.startBuiltInBroker();
}

TestClient& WindowUser::client()
{
    await("the broker", [this] { return m_client != nullptr; });
    return *m_client;
}

void WindowUser::useOutsideBroker()
{
    const QString address = qEnvironmentVariable("MQ_ADDRESS");
    client();
    if (address.isEmpty())
        return;
    m_client = std::make_unique<TestClient>(BrokerAccess{must(Endpoint::parse(address)), "admin", "admin"});
    enterConnection(address);
    click("readOnly");
    // Set where the broker offers TLS too.
    const bool usesTls = qEnvironmentVariableIsSet("MQ_CERTIFICATE");
    if (usesTls)
        click("tls");
    press("password", Qt::Key_Return);
    if (usesTls)
        click("trustButton");
    await("the connection", [this] { return front() == &m_window; });
    m_actions = 0;
}

void WindowUser::enterConnection(const QString& address)
{
    command("connectBroker");
    type("address", address);
    type("password", "admin");
}

void WindowUser::await(const QString& what, const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 20'000))
        throw std::runtime_error("waited in vain for " + what.toStdString());
}

void WindowUser::settle()
{
    for (int round = 0; round < 4; ++round) {
        std::vector<Worker*> workers{&shell().local()};
        for (BrokerSession* session : shell().sessions())
            workers.insert(workers.end(), {&session->control(), &session->reader()});
        const auto waiting = std::make_shared<size_t>(workers.size());
        for (Worker* worker : workers)
            worker->run(
                &m_window, [](AdminContext&) { return true; }, [waiting](bool) { --*waiting; });
        await("the window's workers", [&] { return *waiting == 0; });
        QCoreApplication::processEvents();
    }
}

QWidget* WindowUser::front()
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
}

void WindowUser::click(const QString& name)
{
    QWidget* widget = see(name);
    ++m_actions;
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(widget, Qt::LeftButton, {}, {6, widget->height() / 2});
}

void WindowUser::pick(const QString& view, const QString& text, Qt::KeyboardModifiers modifiers)
{
    auto* items = see<QAbstractItemView>(view);
    QModelIndex found;
    await(text + " in " + view, [&] {
        // The last, but in the tree of the first broker that has one: the built-in one is below those that are
        // connected.
        found = {};
        const auto topOf = [](QModelIndex cell) {
            while (cell.parent().isValid())
                cell = cell.parent();
            return cell;
        };
        visitCells(*items->model(), {}, [&](const QModelIndex& cell) {
            if (cell.data() == text && (!found.isValid() || view != u"brokerTree" || topOf(cell) == topOf(found)))
                found = cell;
        });
        return found.isValid();
    });
    items->scrollTo(found);
    items->setFocus();
    ++m_actions;
    QTest::mouseClick(items->viewport(), Qt::LeftButton, modifiers, items->visualRect(found).center());
}

void WindowUser::showTab(const QString& tabs, const QString& title)
{
    QTabBar* bar = see<QTabWidget>(tabs)->tabBar();
    int tab = 0;
    await(title, [&] {
        for (tab = 0; tab < bar->count() && !(bar->isTabVisible(tab) && bar->tabText(tab).startsWith(title));)
            ++tab;
        return tab < bar->count();
    });
    ++m_actions;
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

void WindowUser::rightClick(const QString& editor, const QString& text)
{
    awaitText(editor, text);
    auto* view = see<QPlainTextEdit>(editor);
    QTextCursor cursor(view->document());
    cursor.setPosition(int(view->toPlainText().indexOf(text) + 1));
    view->setTextCursor(cursor);
    const QPoint at = view->cursorRect().center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, view->viewport()->mapToGlobal(at));
    ++m_actions;
    QApplication::sendEvent(view->viewport(), &event);
}

void WindowUser::choose(const QString& entry)
{
    await("a menu", [] { return qobject_cast<QMenu*>(QApplication::activePopupWidget()) != nullptr; });
    auto* menu = static_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu->actions()) {
        if (action->objectName() == entry || action->text() == entry) {
            ++m_actions;
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
    }
    throw std::runtime_error("the menu has no " + entry.toStdString());
}

void WindowUser::type(const QString& name, const QString& text)
{
    QWidget* editor = see(name);
    ++m_actions;
    QTest::keySequence(editor, QKeySequence::SelectAll);
    QTest::keyClick(editor, Qt::Key_Backspace);
    QTest::keyClicks(editor, text);
}

void WindowUser::press(const QString& name, Qt::Key key)
{
    QWidget* widget = see(name);
    ++m_actions;
    QTest::keyClick(widget, key);
}

void WindowUser::command(const QString& action)
{
    auto* found = m_window.findChild<QAction*>(action + "Action");
    await(action, [&] { return found && found->isEnabled() && front() == &m_window; });
    ++m_actions;
    if (found->shortcut().isEmpty()) {
        auto* menu = qobject_cast<QMenu*>(found->parent());
        menu->popup(m_window.pos());
        return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(found).center());
    }
    m_window.activateWindow();
    await("the window's focus", [this] { return m_window.isActiveWindow(); });
    QTest::keySequence(&m_window, found->shortcut());
}

QString WindowUser::read(const QString& name)
{
    if (front()->objectName() == name)
        return textOf(front());
    for (const QWidget* widget : front()->findChildren<QWidget*>(name)) {
        if (widget->isVisible())
            return textOf(widget);
    }
    return {};
}

void WindowUser::awaitText(const QString& name, const QString& part)
{
    if (!QTest::qWaitFor([&] { return read(name).contains(part); }, 20'000))
        throw std::runtime_error(
            QString("%1 never showed '%2', but: %3").arg(name, part, read(name).left(1500)).toStdString());
}

} // namespace mqdesk
