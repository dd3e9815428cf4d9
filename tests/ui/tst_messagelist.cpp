// The list of messages in the window: long lists, and connections with fewer rights.

#include "index/arrangement.h"
#include "tests/support/deadload.h"
#include "tests/support/windowuser.h"
#include "triage/discard.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/shell/shell.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>

using namespace mqdesk;

namespace {

/// Messages numbered by their time of death, whose sizes alternate.
class Numbered
{
public:
    void add(int count)
    {
        for (; count > 0; --count) {
            const Slot number = m_store.slotCount();
            m_arrangement.reconsider(m_store.add({.id = m_ids.next(1),
                                                  .died = number + 1,
                                                  .reason = DeathReason::Expired,
                                                  .size = number % 2,
                                                  .preview = QString::number(number)},
                                                 number));
        }
    }
    void remove(Slot number)
    {
        m_gone.insert(number);
        m_arrangement.reconsider(number);
    }
    CompactListing listing(int sortColumn = MessageQuery::Time)
    {
        m_arrangement.update(m_store, {.sortColumn = sortColumn, .descending = true},
                             [this](Slot slot) { return !m_gone.contains(slot); });
        return {{}, m_arrangement.rows(m_store)};
    }

private:
    MessageIdSource m_ids{1};
    SummaryStore m_store;
    Arrangement m_arrangement;
    QSet<Slot> m_gone;
};

QList<int> selectedNumbers(const MessageTable& table)
{
    QList<int> numbers;
    for (const SummaryPtr& message : table.selected().summaries())
        numbers += int(message->died - 1);
    std::ranges::sort(numbers);
    return numbers;
}

QString previewAt(const MessageTable& table, int row)
{
    return table.model()->index(row, MessageQuery::Preview).data().toString();
}

void clickRow(MessageTable& table, int row, Qt::KeyboardModifiers modifiers = {})
{
    const QModelIndex index = table.model()->index(row, 0);
    table.scrollTo(index);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers, table.visualRect(index).center());
}

bool isEnabled(WindowUser& user, const QString& action)
{
    return user.window().findChild<QAction*>(action + "Action")->isEnabled();
}

} // namespace

class MessageListTest : public QObject
{
    Q_OBJECT

private slots:
    void selectionAndCursorFollowTheirMessages()
    {
        Numbered messages;
        messages.add(10);
        MessageTable table;
        const QAbstractItemModelTester tester(table.model());
        table.restart(true);
        table.resize(600, 400);
        table.show();
        table.display(messages.listing());
        clickRow(table, 2);
        messages.add(3);
        table.display(messages.listing());
        QCOMPARE(table.current()->preview, "7");
        clickRow(table, 8, Qt::ShiftModifier);
        QCOMPARE(selectedNumbers(table), QList({4, 5, 6, 7}));
        clickRow(table, 7, Qt::ShiftModifier);
        clickRow(table, 6, Qt::ControlModifier);
        clickRow(table, 12, Qt::ControlModifier);
        QCOMPARE(selectedNumbers(table), QList({0, 5, 7}));
        QCOMPARE(table.selectionModel()->selectedRows().size(), 3);

        // No neighbour inherits the selection of a message that goes.
        messages.remove(0);
        messages.remove(7);
        table.display(messages.listing());
        QCOMPARE(selectedNumbers(table), QList({5}));
        QVERIFY(!table.current());
    }

    void aLongListCostsTheViewNoMoreThanAShortOne()
    {
        Numbered messages;
        messages.add(20'000);
        MessageTable table;
        table.restart(true);
        table.resize(600, 400);
        table.show();
        table.display(messages.listing(MessageQuery::Size));
        clickRow(table, 0);
        clickRow(table, 9'999, Qt::ShiftModifier);
        const QString top = previewAt(table, table.rowAt(0));

        // Every other row is selected now, and changes are all over the list.
        messages.add(500);
        for (Slot number = 0; number < 1000; number += 4)
            messages.remove(number);
        const QSignalSpy inserts(table.model(), &QAbstractItemModel::rowsInserted);
        const QSignalSpy removals(table.model(), &QAbstractItemModel::rowsRemoved);
        table.display(messages.listing());
        QCOMPARE(inserts.size() + removals.size(), 1);
        QCOMPARE(table.selectedCount(), 10'000);
        QVERIFY(
            std::ranges::all_of(selectedNumbers(table), [](int number) { return number % 2 == 1 && number < 20'000; }));
        QVERIFY(table.selectionModel()->selection().size() < 100);
        QCOMPARE(previewAt(table, table.rowAt(0)), top);

        for (const int row : {10'000, 600}) {
            table.verticalScrollBar()->setValue(row);
            for (const int shown : {row, row + 1})
                QCOMPARE(table.selectionModel()->isRowSelected(shown), previewAt(table, shown).toInt() % 2 == 1);
        }
        table.actions().constFirst()->trigger();
        QTRY_COMPARE(QGuiApplication::clipboard()->text().count('\n'), 9'999);

        // Also when none of it is on show.
        table.scrollToTop();
        table.clearSelection();
        QCOMPARE(table.selectedCount(), 0);
        table.selectAll();
        QCOMPARE(table.selectedCount(), 20'250);
        QVERIFY(table.selectionModel()->selectedIndexes().size() < 2000);
    }

    void aReadOnlyConnectionOnlyLooks()
    {
        WindowUser user;
        const QString queue = user.client().createQueue();
        user.client().kill(queue, {"kept", "archived"});
        AdminContext windows(user.client().access(), user.window().shell().archivePath());
        QVERIFY(discard(windows, DeadMessageQueueName, user.client().dead({.text = "archived"})).isComplete());
        BrokerAccess access = user.client().access();
        access.isReadOnly = true;
        user.window().shell().addSession(access);
        user.awaitText("readOnlyNote", "Read-only");
        user.pick("messageTable", "kept");
        QTRY_VERIFY(isEnabled(user, "exportMessages") && isEnabled(user, "saveBody"));
        for (const char* action : {"resend", "moveMessages", "copyMessages", "editAndResend", "discard"})
            QVERIFY2(!isEnabled(user, action), action);
        QVERIFY(user.window().findChild<QAction*>("resendAction")->toolTip().contains("read-only"));
        QVERIFY(user.see<QTableView>("messageTable")->isColumnHidden(MessageQuery::Broker));

        user.pick("placeTree", "Archive");
        user.awaitText("messageTable", '\t' + access.endpoint.text() + "\t\t" + queue);
        QVERIFY(!user.see<QTableView>("messageTable")->isColumnHidden(MessageQuery::Broker));
        QCOMPARE(user.read("readOnlyNote"), QString());
        user.click("resendButton");
        user.awaitText("sendPlan", "is read-only");
        QVERIFY(!user.window().findChild<QWidget*>("sendButton")->isEnabled());
    }

    void aMessagingAccountBrowsesSearchesExportsAndResends()
    {
        WindowUser user;
        const QString queue = user.client().createQueue();
        user.client().kill(queue, {"tea", "coffee"});
        user.window().shell().addSession(
            {.endpoint = user.client().access().endpoint, .messagingUser = "guest", .messagingPassword = "guest"});
        user.awaitText("messageCount", "2 message");
        user.type("searchBox", "coffee");
        user.awaitText("messageCount", "1 of 2");

        user.command("exportMessages");
        const QString path = user.client().folder() + "/dead.jsonl";
        user.see<QLineEdit>("fileNameEdit")->setText(path);
        user.press("fileNameEdit", Qt::Key_Return);
        user.awaitText("notices", "dead.jsonl: Done.");
        QCOMPARE(user.client().texts(SourceRef::file(path)), QStringList{"coffee"});

        user.click("resendButton");
        user.awaitText("uncheckedHazard", "without an administrator's account");
        user.awaitText("sendPlan", "Nothing would be sent.");
        user.click("overrideBox");
        user.click("sendButton");
        QTRY_COMPARE(user.client().texts(queue), QStringList{"coffee"});
        QCOMPARE(user.client().texts(DeadMessageQueueName), QStringList{"tea"});
    }
};

QTEST_MAIN(MessageListTest)
#include "tst_messagelist.moc"
