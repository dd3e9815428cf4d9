// Names, properties, bodies and exceptions stay text in the window, in a copied command and in SQL.

#include "base/englishplurals.h"
#include "base/privatefile.h"
#include "content/messagefile.h"
#include "javaobject/javastream.h"
#include "javaobject/javathrowable.h"
#include "message/death.h"
#include "schema/imqcmdline.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/faultscene.h"
#include "tests/support/stompclient.h"
#include "tests/support/windowuser.h"
#include "tests/ui/markup.h"
#include "triage/exportjob.h"
#include "ui/shell/shell.h"

#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

using namespace mqdesk;

class TextTest : public QObject
{
    Q_OBJECT

    WindowUser* m_user = nullptr;
    MarkupFindings m_findings;
    QHash<QAction*, bool> m_opened;
    void look()
    {
        m_user->settle();
        inspectMarkup(m_user->window(), m_findings);
    }

    void openDialogs()
    {
        for (QAction* action : m_user->window().findChildren<QAction*>(QRegularExpression("Action$"))) {
            if (!action->isEnabled() || !(action->text().contains(u'…') || action->objectName() == "compareAction"))
                continue;
            // A dialog is the same on each page of a place.
            if (std::exchange(m_opened[action], true))
                continue;
            action->trigger();
            look();
            for (QDialog* dialog : m_user->window().findChildren<QDialog*>()) {
                if (dialog->isVisible())
                    dialog->reject();
            }
        }
    }

    void walk(const Place& place)
    {
        m_opened.clear();
        m_user->shell().goTo(place, Shell::Tab::Messages);
        auto* tabs = m_user->see<QTabWidget>("pages");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            look();
            for (QTableView* table : tabs->currentWidget()->findChildren<QTableView*>()) {
                if (table->isVisible())
                    table->selectRow(0);
            }
            look();
            openDialogs();
        }
        for (QMenu* menu : m_user->window().findChildren<QMenu*>())
            emit menu->aboutToShow();
        look();
    }

    static PacketDraft probedMessage(MessageClient& client, const QString& body)
    {
        PacketDraft draft = textMessage(client, "orders", body);
        draft.properties = {{MarkupProbe, MarkupProbe}};
        draft.setText(Item::Type, MarkupProbe);
        draft.setText(Item::CorrelationId, MarkupProbe);
        draft.setReplyTo(DestinationKey::queue(MarkupProbe));
        return draft;
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void theInspectionFindsEachKindOfFault()
    {
        QWidget window;
        (new QLabel(MarkupProbe, &window))->setToolTip(MarkupProbe);
        new QPushButton(MarkupProbe, &window);
        (new QMenu(&window))->addAction(MarkupProbe);
        (new QTabBar(&window))->addTab(MarkupProbe);
        auto* cell = new QTableWidgetItem;
        cell->setToolTip(MarkupProbe);
        (new QTableWidget(1, 1, &window))->setItem(0, 0, cell);
        (new QLabel(MarkupProbe, &window))->setTextFormat(Qt::PlainText);
        (new QPushButton(buttonText(MarkupProbe), &window))->setToolTip(plainToolTip(MarkupProbe));
        MarkupFindings findings;
        inspectMarkup(window, findings);
        QCOMPARE(findings.faults.size(), 6);
    }

    void nothingBecomesMarkupInTheWindow()
    {
        const QTemporaryDir folder;
        const quint16 stompPort = freePort();
        WindowUser user(WindowOptions{folder.filePath("mqdesk.ini"),
                                      folder.filePath("archive.sqlite"),
                                      {.port = 0, .dataFolder = folder.filePath(MarkupProbe), .stompPort = stompPort},
                                      std::chrono::milliseconds(0)});
        m_user = &user;
        Shell& shell = user.shell();
        TestClient& client = user.client();
        must(client.admin().updateBroker({{"imq.destination.logDeadMsgs", "true"}}));
        must(client.admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "3"}}));
        MessageClient& messages = *must(client.context().messages());
        for (const QString& body : {MarkupProbe, QString(R"({"%1":"%1"})").arg(MarkupProbe), MarkupProbe + "\n2"}) {
            must(must(messages.send({probedMessage(messages, body)})).at(0));
            const auto receiver = must(messages.openReceiver(DestinationKey::queue("orders"), {}, 1));
            const Packet message = must(messages.receive(receiver, std::chrono::seconds(20)));
            must(messages.giveUp(receiver, message.id(), writeJavaStream({javaIllegalState(MarkupProbe)}), 1));
            must(messages.closeReceiver(receiver));
        }
        StompClient subscriber;
        must(subscriber.open(stompPort, MarkupProbe));
        must(subscriber.ask({"SUBSCRIBE",
                             {{"destination", "/topic/prices"},
                              {"id", "s"},
                              {"selector", "a = '" + MarkupProbe + "'"},
                              {"durable-subscriber-name", MarkupProbe}}}));

        // A file can name what our broker would refuse.
        const QString exported = folder.filePath(MarkupProbe + ".jsonl");
        PacketDraft foreign = probedMessage(messages, MarkupProbe);
        foreign.setDestination(DestinationKey::queue(MarkupProbe));
        for (const QString& name : {DmqProperty::Reason, DmqProperty::Comment, DmqProperty::DeadBroker})
            foreign.properties.set(name, MarkupProbe);
        const auto writer = must(ExportWriter::create(exported, ExportFormat::JsonLines));
        must(writer->add(foreign.encode()));
        must(writer->finish());
        const QString log = folder.filePath(MarkupProbe + ".log");
        must(writePrivateFile(
            log, QString("[25/Dec/2026:02:14:07 UTC] [B1147]: Message 7-127.0.0.1-50123-1700000000000 from destination "
                         "Q:%1 has been placed on the DMQ because %1\n")
                     .arg(MarkupProbe)
                     .toUtf8()));

        BrokerSession* session = shell.openSession({.name = MarkupProbe, .access = client.access(), .logPath = log});
        QTRY_VERIFY_WITH_TIMEOUT(session->isOnline(), 20'000);
        walk(Place::deadMessagesOf(session));
        shell.goTo(Place::deadMessagesOf(session), Shell::Tab::Messages);
        user.pick("messageTable", MarkupProbe);
        user.command("discard");
        user.awaitText("notices", "1 message to the archive: Done.");
        for (const Place& place : {Place::of(session), Place::of(session, DestinationKey::topic("prices")),
                                   Place::of(session, DestinationKey::queue(MarkupProbe)), Place{Place::Kind::Alerts},
                                   Place{Place::Kind::Archive}, Place{Place::Kind::History}})
            walk(place);
        shell.openFile(exported);
        user.awaitText("messageTable", MarkupProbe);
        walk(Place(shell.place()));
        shell.openLog(log);
        user.awaitText("logTable", MarkupProbe);
        walk(Place(shell.place()));

        // And a connection that is read-only and fails, with the probe in the cause.
        BrokerAccess refused = client.access();
        refused.user = MarkupProbe;
        refused.isReadOnly = true;
        shell.goTo(Place::deadMessagesOf(shell.openSession({.name = MarkupProbe + "2", .access = refused})));
        user.awaitText("attention", MarkupProbe);
        walk(Place(shell.place()));

        QVERIFY2(m_findings.faults.isEmpty(), qPrintable(m_findings.faults.join('\n')));
        for (const char* place : {"label", "message box", "button", "menu", "tab", "tooltip", "tooltip of a cell"})
            QVERIFY2(m_findings.places.contains(place), place);
    }

    void aCopiedCommandIsOneCommand()
    {
        for (const QString& text : QStringList{"a; echo b", "$(echo a) `echo b`", "a' && echo 'b", "a\necho b\r\\",
                                               "\"a\" | # * ~ {a,b} !!", "\x1b[2J'; echo \\'"}) {
            QProcess shell;
            shell.start("bash", {"-c", R"(imqcmd() { printf '%s\0' "$@"; }; )"
                                           + imqcmdLine("update", text, DestinationKey::queue(text), {{"k", text}})});
            QVERIFY(shell.waitForFinished());
            QCOMPARE(QString::fromUtf8(QByteArrayView(shell.readAll())).split(QChar(0)),
                     QStringList({"update", "dst", "-b", text, "-t", "q", "-n", text, "-o", "k=" + text, ""}));
        }
    }

    void nothingBecomesSql()
    {
        const QString text = "x'); DELETE FROM messages; --\" ?1 %1 \\";
        FaultScene scene;
        const quint16 stompPort = freePort();
        scene.options.properties.insert({{"imq.bridge.enabled", "true"},
                                         {"imq.bridge.activelist", "stomp"},
                                         {"imq.bridge.stomp.tcp.port", QString::number(stompPort)}});
        must(scene.start());
        must(scene.trade());
        StompClient subscriber;
        must(subscriber.open(stompPort, text));
        must(subscriber.ask(
            {"SUBSCRIBE", {{"destination", "/topic/prices"}, {"id", "s"}, {"durable-subscriber-name", text}}}));
        must(scene.start());
        const DurableStatus durable = must(must(AdminClient::open(scene.access(), {}))->durables()).at(0);
        QCOMPARE(durable.name, text);
        QCOMPARE(durable.clientId, text);
        QCOMPARE(scene.violations(), QStringList());

        const auto archive = must(Archive::open(scene.archivePath()));
        const Packet message = textMessage(*must(MessageClient::open(scene.access(), {})), text, text).encode();
        must(archive->keep({text, text}, Archive::Kind::Discarded, {message}));
        must(archive->claimSends(text, {{message.id(), message.id()}}));
        const HistoryEntry entry{1, 2, text, text, text, text, 3, text};
        must(archive->finishHistory(must(archive->beginHistory(entry, {text})), {.error = text}, {text}));
        QVERIFY(must(archive->history()) == std::vector{entry});
        QVERIFY(must(archive->origin(message.id())) == ArchiveOrigin({text, text}));
        QCOMPARE(must(archive->notedSends(text, {message.id()})).size(), 1);
        QCOMPARE(bodyOf(must(archive->read(message.id()))), text);
    }
};

QTEST_MAIN(TextTest)
#include "tst_text.moc"
