// The window's manners: keys, memory and colours.
#include "base/englishplurals.h"
#include "tests/support/windowuser.h"
#include "ui/shell/shell.h"
#include "ui/widgets/theme.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

#include <cmath>

using namespace mqdesk;

namespace {

/// As WCAG defines it.
double contrast(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF())
               + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

QWidget* focused()
{
    // No window manager hands the focus to a dialog and back.
    QWidget* front = QApplication::activeModalWidget();
    for (QWidget* window : QApplication::topLevelWidgets())
        front = !front && window->inherits("QMainWindow") ? window : front;
    front->activateWindow();
    // qWaitForWindowActive takes a dialog for active while its parent is, before any of its fields has the focus.
    if (!QTest::qWaitFor([front] { return QApplication::activeWindow() == front; }, 20'000))
        throw std::runtime_error("the window never became active");
    return front->focusWidget() ? front->focusWidget() : front;
}

void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(focused(), key, modifiers);
}

void tabTo(const QString& name)
{
    for (int presses = 0; focused()->objectName() != name; ++presses) {
        if (presses == 60)
            throw std::runtime_error("Tab never reaches " + name.toStdString());
        key(Qt::Key_Tab);
    }
}

void goTo(const QString& typed)
{
    key(Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(focused(), typed);
    key(Qt::Key_Return);
}

} // namespace

class DesktopTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void triagesByKeyboardAlone()
    {
        WindowUser user;
        TestClient& client = user.client();
        must(client.admin().create(DestinationKey::queue("orders"),
                                   {{"maxNumMsgs", "5"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        client.send("orders", numbered("order", 25));
        client.kill(client.createQueue(), {"poison"});
        user.awaitText("messageCount", "21 messages");

        tabTo("causeList");
        key(Qt::Key_Down);
        user.awaitText("causeExplanation", "orders was full");
        tabTo("causeLinkButton");
        key(Qt::Key_Space);
        QTRY_COMPARE(focused()->objectName(), "maxNumMsgs");
        key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(focused(), "100\r");
        user.awaitText("propertyOutcome", "Applied");

        key(Qt::Key_D, Qt::ControlModifier);
        user.awaitText("messageCount", "20 of 21");
        key(Qt::Key_R, Qt::ControlModifier);
        user.awaitText("sendPlan", "20 to orders");
        key(Qt::Key_Return);
        user.awaitText("notices", "20 messages: Done.");
        QCOMPARE(sorted(client.texts("orders")), sorted(numbered("order", 25)));

        QTRY_COMPARE(user.read("messageCount"), "1 message");
        tabTo("messageTable");
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_Delete);
        user.awaitText("emptyTitle", "No dead messages");
        key(Qt::Key_F6);
        QCOMPARE(focused()->objectName(), "brokerTree");
    }

    void goesToADestinationOrACommand()
    {
        WindowUser user;
        for (const char* name : {"backorders", "orders_eu", "orders"})
            must(user.client().admin().create(DestinationKey::queue(name), {}));
        user.awaitText("brokerTree", "orders_eu");
        user.awaitText("brokerTree", "orders\t");
        goTo("ORDERS");
        QCOMPARE(user.read("placeTitle"), "orders");
        goTo("eu ord");
        QCOMPARE(user.read("placeTitle"), "orders_eu");
        goTo("send a test");
        user.see("testBody");
    }

    void welcomesOnceAndThenResumes()
    {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("mqdesk.ini");
        const auto drag = [](QWidget* widget, QPoint from, int distance) {
            QTest::mouseMove(widget, from);
            QTest::mousePress(widget, Qt::LeftButton, {}, from);
            QTest::mouseMove(widget, from + QPoint(distance, 0));
            QTest::mouseRelease(widget, Qt::LeftButton, {}, from + QPoint(distance, 0));
        };
        int treeWidth = 0;
        int columnWidth = 0;
        {
            WindowUser user(settings);
            user.window().resume();
            user.awaitText("applicationSettings", QString(":%1\"").arg(user.client().access().endpoint.port));
            user.click("copySettingsButton");
            QVERIFY(QGuiApplication::clipboard()->text().contains("imqAddressList"));
            user.client().kill(user.client().createQueue(), {"order"});
            user.pick("brokerTree", "Dead messages");

            QHeaderView* header = user.see<QTableView>("messageTable")->horizontalHeader();
            columnWidth = header->sectionSize(0) + 40;
            drag(header->viewport(), {header->sectionSize(0) - 1, 5}, 40);
            QCOMPARE(header->sectionSize(0), columnWidth);
            treeWidth = user.see("brokerTree")->width() + 30;
            drag(qobject_cast<QSplitter*>(user.window().centralWidget())->handle(1), {1, 50}, 30);
            QCOMPARE(user.see("brokerTree")->width(), treeWidth);
            user.command("showProperties");
            user.window().close();
        }
        WindowUser user(settings);
        user.window().resume();
        QCOMPARE(user.read("welcomePage"), QString());
        const auto* pages = user.see<QTabWidget>("pages");
        QCOMPARE(pages->tabText(pages->currentIndex()), "Properties");
        QCOMPARE(user.see("brokerTree")->width(), treeWidth);
        user.client().kill(user.client().createQueue(), {"order"});
        user.command("showMessages");
        QTRY_COMPARE(user.see<QTableView>("messageTable")->columnWidth(0), columnWidth);
    }

    void fitsASmallerScreenThanLastTime()
    {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("mqdesk.ini");
        const QSize room = QGuiApplication::primaryScreen()->availableSize();
        {
            WindowUser user(settings);
            user.window().resize(2 * room);
            user.window().close();
        }
        WindowUser user(settings);
        QCOMPARE(user.window().size().boundedTo(room), user.window().size());
    }

    void theOverviewOfAnyBrokerDoesNotBlameTheBuiltInOne()
    {
        WindowUser user;
        user.shell().goTo(Place::of(&user.shell().builtIn()), Shell::Tab::Overview);
        QCOMPARE(user.see("applicationSettings")->property("placeholderText"), QVariant(QString()));
    }

    void offersRecentFiles()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("R&D ログ.txt");
        QVERIFY(QFile(path).open(QIODevice::WriteOnly));
        WindowUser(folder.filePath("mqdesk.ini")).shell().openLog(path);

        WindowUser user(folder.filePath("mqdesk.ini"));
        QAction* recent = user.window().findChild<QMenu*>("recentFiles")->actions().at(0);
        QCOMPARE(menuTitle(recent->text()), "1 " + path);
        recent->trigger();
        QCOMPARE(user.read("placeTitle"), "R&D ログ.txt");
        user.command("closeExport");
        QFile::remove(path);
        recent->trigger();
        user.awaitText("notices", "no longer there");
    }

    void anIconShowsOnASelectedRow()
    {
        WindowUser user;
        user.pick("brokerTree", "Dead messages");
        auto* tree = user.see<QAbstractItemView>("brokerTree");
        const QRect cell = tree->visualRect(tree->currentIndex().siblingAtColumn(0));
        const QImage icon = tree->viewport()->grab({cell.topLeft(), QSize(18, cell.height())}).toImage();
        int inked = 0;
        for (int pixel = 0; pixel < icon.width() * icon.height(); ++pixel)
            inked +=
                icon.pixelColor(pixel % icon.width(), pixel / icon.width()) == tree->palette().highlightedText().color()
                    ? 1
                    : 0;
        QVERIFY(inked > 10 && inked < 200);
    }

    void eachThemeIsReadable()
    {
        QWidget window;
        QLabel* label = plainLabel("full", Tone::Error);
        label->setParent(&window);
        window.show();
        for (const char* theme : {"dark", "light"}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            QCOMPARE(palette.color(QPalette::Window).lightness() < 128, theme == QString("dark"));
            for (const auto ground : {QPalette::Window, QPalette::Base, QPalette::AlternateBase}) {
                for (const Tone tone :
                     {Tone::Normal, Tone::Quiet, Tone::Info, Tone::Success, Tone::Warning, Tone::Error})
                    QVERIFY(contrast(toneColor(tone, palette), palette.color(ground)) >= 4.5);
            }
            QVERIFY(contrast(palette.color(QPalette::Highlight), palette.color(QPalette::HighlightedText)) >= 4.5);
            QTRY_COMPARE(label->palette().color(QPalette::WindowText), toneColor(Tone::Error, palette));
        }
        applyTheme("dark");
        applyTheme({});
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() > 128);
    }
};

QTEST_MAIN(DesktopTest)
#include "tst_desktop.moc"
