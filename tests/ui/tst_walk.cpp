// Walks every page and dialog in WALK_LANGUAGE and WALK_THEME. WALK_PICTURES names a folder for a picture of each.
#include "app/common/language.h"
#include "tests/support/windowuser.h"
#include "tests/ui/adminscene.h"
#include "tests/ui/inspection.h"
#include "tests/ui/twomembers.h"
#include "ui/shell/shell.h"
#include "ui/widgets/theme.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTreeWidget>
#include <QVBoxLayout>

using namespace mqdesk;

constexpr QSize SmallScreen(1024, 700);

class WalkTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowUser> m_user;
    QStringList m_faults;
    QSet<QString> m_opened;
    int m_stops = 0;

    /// The main window at two sizes, a dialog at its own.
    void lookAt(QWidget& window, const QString& name)
    {
        if (&window != &m_user->window())
            return lookAt(window, name, SmallScreen);
        for (const QSize size : {QSize(1280, 800), SmallScreen}) {
            window.resize(size);
            lookAt(window, QString("%1-%2").arg(name).arg(size.width()), size);
        }
    }

    void lookAt(QWidget& window, const QString& name, QSize screen)
    {
        m_user->settle();
        for (const QString& fault : inspect(window, screen)) {
            if (m_faults.filter(fault).isEmpty())
                m_faults += name + ": " + fault;
        }
        if (const QString folder = qEnvironmentVariable("WALK_PICTURES"); !folder.isEmpty())
            window.grab().save(QString("%1/%2-%3.png").arg(folder).arg(m_stops, 3, 10, QChar('0')).arg(name));
        ++m_stops;
    }

    /// Looks at each tab of the dialog that is open, and closes it.
    void lookAtDialog(const QString& name)
    {
        m_user->settle();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        for (QDialog* modeless : m_user->window().findChildren<QDialog*>())
            dialog = !dialog && modeless->isVisible() ? modeless : dialog;
        if (!dialog)
            return;
        m_opened += name;
        auto* tabs = dialog->findChild<QTabWidget*>();
        for (int tab = 0; !qobject_cast<QFileDialog*>(dialog) && tab < (tabs ? tabs->count() : 1); ++tab) {
            if (tabs)
                tabs->setCurrentIndex(tab);
            lookAt(*dialog, name);
        }
        dialog->reject();
    }

    QList<QAction*> askingActions() const
    {
        QList<QAction*> actions = m_user->window().findChildren<QAction*>(QRegularExpression("Action$"));
        actions.removeIf([](const QAction* action) {
            return !action->text().contains(u'…')
                   && !QStringList{"aboutAction", "compareAction"}.contains(action->objectName());
        });
        return actions;
    }

    void openDialogs()
    {
        for (QAction* action : askingActions()) {
            if (action->isEnabled() && !m_opened.contains(action->objectName())) {
                action->trigger();
                lookAtDialog(action->objectName());
            }
        }
    }

    void walkPlace(const QString& name)
    {
        auto* tabs = m_user->see<QTabWidget>("pages");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            auto* inner = tabs->currentWidget()->findChild<QTabBar*>({}, Qt::FindDirectChildrenOnly);
            for (int part = 0; part < (inner ? inner->count() : 1); ++part) {
                if (part > 0 && !inner->isVisible())
                    break;
                if (inner)
                    inner->setCurrentIndex(part);
                m_user->settle();
                for (QTableView* table : tabs->currentWidget()->findChildren<QTableView*>()) {
                    if (table->isVisible())
                        table->selectRow(std::min(1, table->model()->rowCount() - 1));
                }
                lookAt(m_user->window(), QString("%1-tab%2").arg(name).arg(tab));
                openDialogs();
            }
        }
    }

    /// The pages that are empty until something has been done, and the dialogs that only they open.
    void walkAfterJobs()
    {
        Shell& shell = m_user->shell();
        BrokerSession* builtIn = &shell.builtIn();
        shell.goTo(Place::deadMessagesOf(builtIn), Shell::Tab::Messages);
        m_user->pick("messageTable", "invoice 2");
        m_user->click("resendButton");
        m_user->click("sendButton");
        m_user->see("secondBannerButton");
        lookAt(m_user->window(), "resent");
        m_user->see("notices")->findChild<QPushButton*>("bannerButton")->click();
        m_user->see("reportTable");
        lookAtDialog("report");
        m_user->click("secondBannerButton");
        m_user->click("saveRuleButton");
        m_user->awaitText("ruleTable", "billing");
        lookAt(m_user->window(), "rule");
        m_user->click("switchRuleButton");

        m_user->client().send("appeared", {"order 1"});
        m_user->awaitText("brokerTree", "appeared");
        shell.goTo(Place::of(builtIn, DestinationKey::queue("appeared")), Shell::Tab::Properties);
        m_user->type("maxNumMsgs", "1");
        m_user->see("autoCreated");
        m_user->see("changeEffects");
        lookAt(m_user->window(), "auto-created");
        m_user->click("applyButton");
        m_user->see("propertyOutcome");
        shell.goTo({Place::Kind::History});
        m_user->pick("historyTable", "update dst");
        m_user->see("undoChangeButton");
        lookAt(m_user->window(), "changes");
        m_user->click("undoChangeButton");
        m_user->see("applyDifferencesButton");
        lookAtDialog("undo");

        shell.goTo({Place::Kind::Everywhere});
        m_user->type("searchBox", "invoice");
        m_user->press("searchBox", Qt::Key_Return);
        m_user->awaitText("messageTable", "invoice 2");
        lookAt(m_user->window(), "everywhere");
    }

    void walkCluster()
    {
        TwoMembers cluster;
        const QString queue = cluster.createQueue();
        for (const int member : {0, 1})
            cluster.client(member).kill(queue, numbered("parcel ", 3), "No stock of article ");
        BrokerAccess access = cluster.client(0).access();
        access.adminPort = cluster.adminPort();
        BrokerSession* session = m_user->shell().openSession({.name = "cluster", .access = access});
        QTRY_VERIFY(session->isOnline());
        m_user->shell().goTo(Place::of(session), Shell::Tab::Cluster);
        m_user->awaitText("messageTable", cluster.address(1));
        lookAt(m_user->window(), "cluster");
        m_user->pick("memberTable", cluster.address(1));
        QTRY_VERIFY(!m_user->read("messageTable").contains(cluster.address(0)));
        m_user->pick("messageTable", "parcel 1");
        lookAt(m_user->window(), "cluster-member");
        openDialogs();
    }

private slots:
    void initTestCase() { installLanguage(qEnvironmentVariable("WALK_LANGUAGE", "en")); }
    void cleanup() { m_user.reset(); }

    void theInspectionFindsEachKindOfFault()
    {
        QWidget window;
        auto* layout = new QVBoxLayout(&window);
        auto* narrow = new QPushButton("&Resend all of them");
        narrow->setFixedWidth(30);
        for (QWidget* widget : QList<QWidget*>{narrow, new QPushButton("&Restore"), new QLineEdit})
            layout->addWidget(widget);
        window.show();
        const QStringList faults = inspect(window, {20, 20});
        QCOMPARE(faults.size(), 4);
        for (const char* kind : {"clipped", "is taken by", "no accessible name", "too large"})
            QCOMPARE(faults.filter(kind).size(), 1);
    }

    void theInspectionLetsALayoutCatchUp()
    {
        QWidget window;
        window.resize(200, 400);
        auto* label = new QLabel("Short");
        label->setWordWrap(true);
        QWidget* outer = label;
        for (int depth = 0; depth < 6; ++depth) {
            auto* frame = new QWidget;
            (new QVBoxLayout(frame))->addWidget(std::exchange(outer, frame));
        }
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(outer);
        layout->addStretch(1);
        window.show();
        label->setText("A text that a poll has just made longer");
        QCOMPARE(inspect(window, SmallScreen), QStringList());
    }

    void everyPageAndDialogIsInOrder()
    {
        m_user = std::make_unique<WindowUser>();
        applyTheme(qEnvironmentVariable("WALK_THEME", "light"));
        Shell& shell = m_user->shell();
        TestClient& client = m_user->client();
        must(client.admin().updateBroker({{"imq.destination.logDeadMsgs", "true"}}));
        must(client.admin().create(DestinationKey::queue("orders"),
                                   {{"maxNumMsgs", "20"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        must(client.admin().create(DestinationKey::queue("billing"), {}));
        must(client.admin().create(DestinationKey::topic("prices"), {}));
        for (int number = 0; number < 200; ++number) {
            const QStringList kinds{"orders.incoming.priority", "inventory.reservations.confirmed", "payments.refunds",
                                    "CustomerNotificationDispatchRetryQueue"};
            must(client.admin().create(
                DestinationKey::queue(
                    QString("com.example.retail.store%1.%2").arg(number / 4 + 10).arg(kinds[number % 4])),
                {}));
        }
        const QString longName = "com.example.retail.store10.CustomerNotificationDispatchRetryQueue";
        client.send(longName, numbered("order ", 3));
        client.send("orders", numbered("order ", 930));
        client.kill("billing", numbered("invoice ", 5), "No tax rate for customer ");
        ClientApplication(client.access(), "audit").consume(DestinationKey::topic("prices"), {}, "all");
        ClientApplication shop(client.access(), "shop");
        shop.send(DestinationKey::topic("prices"), 3);
        shop.leaveInDoubt(DestinationKey::queue("billing"), 'a');
        m_user->awaitText("brokerTree", "\t915\n");

        shell.actions().showWelcome->trigger();
        lookAt(m_user->window(), "welcome");
        BrokerSession* builtIn = &shell.builtIn();
        const std::pair<const char*, Place> places[]{{"dead", Place::deadMessagesOf(builtIn)},
                                                     {"broker", Place::of(builtIn)},
                                                     {"queue", Place::of(builtIn, DestinationKey::queue("orders"))},
                                                     {"topic", Place::of(builtIn, DestinationKey::topic("prices"))},
                                                     {"long-name", Place::of(builtIn, DestinationKey::queue(longName))},
                                                     {"trace", {Place::Kind::Trace, builtIn}},
                                                     {"alerts", {Place::Kind::Alerts}},
                                                     {"rules", {Place::Kind::Rules}},
                                                     {"archive", {Place::Kind::Archive}},
                                                     {"history", {Place::Kind::History}}};
        for (const auto& [name, place] : places) {
            shell.goTo(place, Shell::Tab::Messages);
            if (place.isDestination() && place.destination.isQueue())
                m_user->awaitText("messageTable", "order ");
            walkPlace(name);
        }

        shell.goTo(Place::deadMessagesOf(builtIn), Shell::Tab::Messages);
        m_user->pick("messageTable", "invoice 0");
        m_user->pick("messageTable", "invoice 1", Qt::ControlModifier);
        m_user->settle();
        openDialogs();
        walkAfterJobs();
        shell.openLog(builtIn->logFile());
        walkPlace("log");

        // The same broker again, as a production one would be connected.
        BrokerAccess access = client.access();
        access.isReadOnly = true;
        BrokerSession* production = shell.openSession({.name = "production", .colour = "#d93f35", .access = access});
        QTRY_VERIFY(production->isOnline());
        shell.goTo(Place::of(production));
        openDialogs();
        BrokerSession* guest = shell.openSession({.name = "guest",
                                                  .access = {.endpoint = access.endpoint,
                                                             .messagingUser = "guest",
                                                             .messagingPassword = "guest",
                                                             .isReadOnly = true}});
        QTRY_VERIFY(guest->isOnline());
        shell.goTo(Place::deadMessagesOf(guest));
        walkPlace("guest");

        walkCluster();
        for (const QAction* action : askingActions()) {
            if (!m_opened.contains(action->objectName()))
                m_faults += "never opened: " + action->objectName();
        }
        for (const QString& fault : std::as_const(m_faults))
            qInfo().noquote() << fault;
        qInfo() << m_stops << "pages and dialogs";
        QCOMPARE(m_faults.size(), 0);
    }
};

QTEST_MAIN(WalkTest)
#include "tst_walk.moc"
