#include "content/bodytext.h"
#include "message/body.h"
#include "tests/support/messages.h"
#include "ui/bodies/bodypane.h"
#include "ui/bodies/comparedialog.h"
#include "ui/bodies/editmessagedialog.h"
#include "ui/bodies/propertytable.h"
#include "ui/bodies/valuetreemodel.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeView>

using namespace mqdesk;

namespace {

template <typename Widget>
Widget& child(const QWidget& parent, const char* name)
{
    auto* found = parent.findChild<Widget*>(name);
    if (!found)
        qFatal("There is no widget %s", name);
    return *found;
}

QString shownText(const BodyPane& pane)
{
    return child<QPlainTextEdit>(pane, "bodyText").toPlainText();
}

QString shownLabel(const QWidget& parent, const char* name)
{
    const QLabel& label = child<QLabel>(parent, name);
    return label.isHidden() ? QString() : label.text();
}

/// The tabs, with the current one in brackets.
QString shownViews(const BodyPane& pane)
{
    const QTabBar& tabs = child<QTabBar>(pane, "bodyViews");
    QStringList titles;
    for (int tab = 0; tab < tabs.count(); ++tab)
        titles += tab == tabs.currentIndex() ? "[" + tabs.tabText(tab) + "]" : tabs.tabText(tab);
    return titles.join(' ');
}

QString rowText(const QAbstractItemModel& model, int row, const QModelIndex& parent = {})
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells += model.index(row, column, parent).data().toString();
    return cells.join('|');
}

void choose(QComboBox& box, const QString& text)
{
    box.setCurrentText(text);
    emit box.activated(box.currentIndex());
}

/// Sets a row's name, type and value, given as `name|type|value`.
void setRow(QAbstractItemModel& model, int row, const QString& cells)
{
    for (int column = 0; column < 3; ++column)
        model.setData(model.index(row, column), cells.section('|', column, column));
}

} // namespace

class BodiesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void showsBody_data()
    {
        QTest::addColumn<Packet>("message");
        QTest::addColumn<QString>("views");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("notice");
        QTest::newRow("JSON") << samples::text("[1]") << "[JSON] Text Hex"
                              << "[\n  1\n]"
                              << "";
        QTest::newRow("markup") << samples::text("<b>x</b>") << "[XML] Text Hex"
                                << "<b>x</b>"
                                << "";
        QTest::newRow("compressed") << samples::compressed("plain\x1b") << "[Text] Hex"
                                    << "plain␛"
                                    << "";
        QTest::newRow("Shift_JIS") << samples::bytes("\x82\xc5\x82\xb7") << "[Text] Hex"
                                   << "です"
                                   << "";
        QTest::newRow("binary") << samples::bytes("\x01\x02") << "Text [Hex]"
                                << "01 02"
                                << "not look like text";
        QTest::newRow("broken text") << samples::text("a\xff") << "Text [Hex]"
                                     << "61 ff"
                                     << "not valid UTF-8";
        QTest::newRow("map") << samples::map({{"a", 1}}) << "[Values] Text Hex"
                             << ""
                             << "";
        QTest::newRow("object") << samples::order() << "[Object] Text Hex"
                                << ""
                                << "";
        QTest::newRow("broken object") << samples::message(BodyType::Object, "junk") << "[Hex]"
                                       << "6a 75"
                                       << "not a Java";
        QTest::newRow("damaged compression") << samples::damagedCompressed() << "[Hex]"
                                             << "78 9c"
                                             << "damaged";
        QTest::newRow("empty") << samples::text({}) << ""
                               << ""
                               << "is empty";
        QTest::newRow("truncated") << samples::truncated() << ""
                                   << ""
                                   << "imq.destination.DMQ.truncateBody";
    }

    void showsBody()
    {
        QFETCH(Packet, message);
        QFETCH(QString, views);
        QFETCH(QString, text);
        QFETCH(QString, notice);
        BodyPane pane;
        const QAbstractItemModelTester tester(child<QTreeView>(pane, "bodyValues").model());
        pane.setMessage(message);
        QTRY_COMPARE(shownViews(pane), views);
        QVERIFY(shownText(pane).contains(text));
        QVERIFY(shownLabel(pane, "bodyNotice").contains(notice));
        QCOMPARE(shownLabel(pane, "bodyNotice").isEmpty(), notice.isEmpty());
        QCOMPARE(child<QLabel>(pane, "bodyNotice").textFormat(), Qt::PlainText);
        pane.clear();
        QCOMPARE(shownViews(pane) + shownText(pane), "");
    }

    void readsBytesInAChosenEncoding()
    {
        BodyPane pane;
        pane.setMessage(samples::bytes("0B0D"));
        choose(child<QComboBox>(pane, "bodyEncoding"), "UTF-16BE");
        QTRY_COMPARE(shownText(pane), "あい");
        pane.setMessage(samples::bytes("\x92\x8d\xe4r"));
        choose(child<QComboBox>(pane, "bodyEncoding"), "ISO-8859-1");
        QTRY_VERIFY(shownText(pane).endsWith("är"));
        pane.setMessage(samples::bytes("M\xe4rz"));
        QTRY_COMPARE(shownText(pane), "März");
        QCOMPARE(child<QComboBox>(pane, "bodyEncoding").currentText(), "ISO-8859-1");
    }

    void showsHugeTextInParts()
    {
        BodyPane pane;
        pane.setMessage(samples::text(QByteArray("line of text\n").repeated(4'000'000) + "the end"));
        QVERIFY(shownLabel(pane, "bodyNotice").contains("Reading"));
        QTRY_VERIFY_WITH_TIMEOUT(shownLabel(pane, "bodyNotice").contains("part 1 of"), 120'000);
        auto& part = child<QSpinBox>(pane, "bodyPart");
        part.setValue(part.maximum());
        QVERIFY(shownText(pane).endsWith("the end"));
    }

    void dropsStaleAnswers()
    {
        BodyPane pane;
        QStringList seen;
        connect(&child<QPlainTextEdit>(pane, "bodyText"), &QPlainTextEdit::textChanged, this,
                [&] { seen += shownText(pane); });
        pane.setMessage(samples::compressed("old"));
        pane.setMessage(samples::compressed("new"));
        QTRY_COMPARE(shownText(pane), "new");
        QVERIFY(!seen.contains("old"));
    }

    void savesThePlainBody()
    {
        const QTemporaryDir folder;
        BodyPane pane;
        pane.setMessage(samples::compressed("a\r\nb"));
        pane.saveBody();
        pane.setMessage(samples::text("another message"));
        auto* dialog = pane.findChild<QFileDialog*>();
        QCOMPARE(QFileInfo(dialog->selectedFiles().value(0)).fileName(), "body.txt");
        emit dialog->fileSelected(folder.filePath("body"));
        QTRY_COMPARE(samples::fileBytes(folder.filePath("body")), "a\r\nb");
        emit dialog->fileSelected(folder.filePath("missing/body"));
        QTRY_VERIFY(pane.findChild<QMessageBox*>());
        QVERIFY(pane.findChild<QMessageBox*>()->text().startsWith("Cannot write"));
    }

    void treeSplitsLongCollections()
    {
        ValueTreeModel model;
        const QAbstractItemModelTester tester(&model);
        std::vector<JavaValue> numbers(1001, 0);
        numbers.back() = QString("<b>last");
        model.setValues(std::make_shared<JavaEntries>(JavaEntries{{"list", javaVector(numbers)}}));
        const QModelIndex list = model.index(0, 0);
        QCOMPARE(model.rowCount(list), 2);
        QCOMPARE(rowText(model, 0, list), "[0 … 999]||");
        QCOMPARE(rowText(model, 0, model.index(1, 0, list)), "[1000]|String|<b>last");
        QVERIFY(model.index(0, 2, model.index(1, 0, list)).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
    }

    void treeIsLazy()
    {
        ValueTreeModel model;
        model.setValues(std::make_shared<JavaEntries>(*bodyValues(BodyType::Object, samples::sharedArrays())));
        int depth = 0;
        for (QModelIndex row = model.index(0, 0); model.hasChildren(row); row = model.index(1, 0, row))
            ++depth;
        QCOMPARE(depth, 40);
    }

    void comparesMessages()
    {
        const CompareDialog dialog(samples::text(R"({"a":1,"b":2})", {{"n", 1}, {"gone", true}}),
                                   samples::text(R"({"a":1,"b":3})", {{"n", qint64(1)}}), nullptr);
        const auto& table = child<QTableView>(dialog, "comparisonTable");
        QAbstractItemModel& model = *table.model();
        const QAbstractItemModelTester tester(&model);
        QTRY_COMPARE(shownLabel(dialog, "comparisonSummary"),
                     "Differing headers: 0. Differing properties: 2. The bodies differ.");
        child<QCheckBox>(dialog, "onlyDifferences").click();
        QCOMPARE(model.rowCount(), 6);
        QCOMPARE(rowText(model, 2), "n|(int) 1|≠|(long) 1");
        QCOMPARE(rowText(model, 3), "gone|(boolean) true|<|");
        QCOMPARE(rowText(model, 5), R"(Line 3|  "b": 2|≠|  "b": 3)");
        for (const int row : {2, 5, 2}) {
            child<QPushButton>(dialog, "nextDifference").click();
            QCOMPARE(table.currentIndex().row(), row);
        }
    }

    void lookingAtPropertiesChangesNothing()
    {
        PropertyTable table;
        auto& view = child<QTableView>(table, "propertyView");
        const QAbstractItemModelTester tester(view.model());
        const QSignalSpy changes(&table, &PropertyTable::changed);
        table.setProperties(samples::awkwardProperties());
        table.show();
        for (int cell = 0; cell < 3 * view.model()->rowCount(); ++cell) {
            view.setCurrentIndex(view.model()->index(cell / 3, cell % 3));
            QTest::keyClick(&view, Qt::Key_F2);
        }
        QCOMPARE(table.properties()->encode(), samples::awkwardProperties().encode());
        QCOMPARE(changes.size(), 0);
    }

    void typesAndRemovesAProperty()
    {
        PropertyTable table;
        auto& view = child<QTableView>(table, "propertyView");
        const QAbstractItemModelTester tester(view.model());
        table.show();
        child<QPushButton>(table, "addProperty").click();
        QCOMPARE(table.properties()->size(), 0);
        QTest::keyClicks(view.indexWidget(view.currentIndex()), "region");
        QVERIFY(*table.properties() == Properties({{"region", QString()}}));
        view.setCurrentIndex(view.model()->index(0, 2));
        QTest::keyClick(&view, Qt::Key_F2);
        QTest::keyClicks(view.indexWidget(view.currentIndex()), "eu");
        QCOMPARE(table.properties()->text(u"region"), "eu");
        QTest::keyClick(view.indexWidget(view.currentIndex()), Qt::Key_Escape);
        QCOMPARE(table.properties()->text(u"region"), "");
        child<QPushButton>(table, "removeProperty").click();
        QCOMPARE(table.properties()->size(), 0);
    }

    void untouchedMessageStays_data()
    {
        QTest::addColumn<Packet>("message");
        QTest::addColumn<bool>("hasNotice");
        QTest::newRow("awkward text") << samples::text(QByteArray("\xef\xbb\xbf\0a\r\nb\rc\n\u00a0\u2028\u2029\t", 20),
                                                       samples::awkwardProperties())
                                      << false;
        QTest::newRow("broken text") << samples::text("a\xff") << true;
        QTest::newRow("binary") << samples::bytes("\x01\xff") << false;
        QTest::newRow("Shift_JIS with a second code for ≒") << samples::bytes("\x87\x90\x82\xb7") << true;
        QTest::newRow("compressed") << samples::compressed("text") << false;
        QTest::newRow("damaged compression") << samples::damagedCompressed() << true;
        QTest::newRow("map") << samples::map({{"b", u'c'}, {"a", JavaValue()}}) << false;
        QTest::newRow("object") << samples::order() << true;
        QTest::newRow("too large") << samples::text(QByteArray(2'000'000, 'x')) << true;
        QTest::newRow("truncated") << samples::truncated() << true;
    }

    void untouchedMessageStays()
    {
        QFETCH(Packet, message);
        const EditMessageDialog dialog(message, nullptr);
        QTEST(!shownLabel(dialog, "editBodyNotice").isEmpty(), "hasNotice");
        child<QSpinBox>(dialog, "editPriority").setValue(8);
        child<QLineEdit>(dialog, "editType").setText("Retry");
        PacketDraft expected = message.draft();
        expected.priority = 8;
        expected.setText(Item::Type, "Retry");
        QCOMPARE(dialog.edited().bytes(), expected.encode().bytes());
    }

    void editsBody_data()
    {
        QTest::addColumn<Packet>("message");
        QTest::addColumn<QString>("replaced");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("mixed line ends") << samples::text("a\r\nb\nc\r\u00a0") << "b"
                                         << "x" << QByteArray("a\r\nx\nc\r\u00a0");
        QTest::newRow("new line in CRLF") << samples::text("a\r\nb") << "b"
                                          << "b\nc" << QByteArray("a\r\nb\r\nc");
        QTest::newRow("Shift_JIS") << samples::bytes("\x82\xc5\x82\xb7") << "で"
                                   << "ま" << QByteArray("\x82\xdc\x82\xb7");
        QTest::newRow("hex") << samples::bytes("\x01\x02") << "02"
                             << "FF 03" << QByteArray("\x01\xff\x03");
        QTest::newRow("compressed") << samples::compressed("old") << "old"
                                    << "longer" << QByteArray("longer");
    }

    void editsBody()
    {
        QFETCH(Packet, message);
        QFETCH(QString, replaced);
        QFETCH(QString, typed);
        QFETCH(QByteArray, body);
        const EditMessageDialog dialog(message, nullptr);
        auto& editor = child<QPlainTextEdit>(dialog, "editBodyText");
        QVERIFY(editor.find(replaced));
        editor.insertPlainText(typed);
        const Packet edited = dialog.edited();
        QCOMPARE(*plainBody(edited), body);
        QVERIFY(edited.id() == message.id() && edited.flags() == message.flags());
        QCOMPARE(edited.properties().number(PlainSizeProperty), message.has(PacketFlag::Compressed) ? body.size() : 0);
    }

    void switchesBetweenTextAndHex()
    {
        const EditMessageDialog dialog(samples::bytes("a\r\n"), nullptr);
        auto& form = child<QComboBox>(dialog, "editBodyForm");
        auto& editor = child<QPlainTextEdit>(dialog, "editBodyText");
        choose(form, "Hex");
        QCOMPARE(editor.toPlainText(), "61 0d 0a");
        editor.setPlainText("ff");
        choose(form, "Text in UTF-8");
        QCOMPARE(form.currentText(), "Hex");
        QVERIFY(shownLabel(dialog, "editBodyNotice").contains("not text in UTF-8"));
        editor.setPlainText("f");
        QVERIFY(shownLabel(dialog, "editFault").contains("hex digit is missing"));
    }

    void editsMap()
    {
        const EditMessageDialog dialog(samples::map({{"a", 1}, {"b", QByteArray(100, 'x')}}), nullptr);
        QAbstractItemModel& model = *child<QTableView>(dialog, "mapView").model();
        setRow(model, 0, "a|char|xy");
        QVERIFY(shownLabel(dialog, "editFault").contains("exactly one character"));
        setRow(model, 0, "a|char|x");
        QVERIFY(*bodyEntries(BodyType::Map, *plainBody(dialog.edited()))
                == JavaEntries({{"a", u'x'}, {"b", QByteArray(100, 'x')}}));
    }

    void suppliesATruncatedBody()
    {
        const EditMessageDialog dialog(samples::truncated(), nullptr);
        QCOMPARE(child<QTableView>(dialog, "propertyView").model()->rowCount(), 0);
        child<QPlainTextEdit>(dialog, "editBodyText").setPlainText("again");
        QVERIFY(dialog.edited().properties() == Properties({{DmqProperty::BodyTruncated, false}}));
    }

    void faultsBlockResending_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("fault");
        QTest::newRow("not a number") << "b|int|x"
                                      << "not a whole number";
        QTest::newRow("too large for its new type") << "b|byte|300"
                                                    << "-128 to 127";
        QTest::newRow("no name") << "|int|1"
                                 << "Row 2: The name is missing";
        QTest::newRow("blank after the name") << "b |int|1"
                                              << "blank";
        QTest::newRow("name used twice") << "a|int|1"
                                         << "used twice";
        QTest::newRow("the broker's name") << "JMS_SUN_DMQ_X|int|1"
                                           << "reserved";
        QTest::newRow("long string") << "b|String|" + QString(70'000, 'x') << "at most";
    }

    void faultsBlockResending()
    {
        QFETCH(QString, row);
        QFETCH(QString, fault);
        EditMessageDialog dialog(samples::text("x", {{"a", 1}, {"b", 300}}), nullptr);
        QAbstractItemModel& model = *child<QTableView>(dialog, "propertyView").model();
        const QSignalSpy accepted(&dialog, &QDialog::accepted);
        setRow(model, 1, row);
        QVERIFY2(shownLabel(dialog, "editFault").contains(fault), qPrintable(shownLabel(dialog, "editFault")));
        dialog.accept();
        QCOMPARE(accepted.size(), 0);
        setRow(model, 1, "b|long|5");
        child<QPushButton>(dialog, "resendEdited").click();
        QCOMPARE(accepted.size(), 1);
        QVERIFY(dialog.edited().properties() == Properties({{"a", 1}, {"b", qint64(5)}}));
    }
};

QTEST_MAIN(BodiesTest)
#include "tst_bodies.moc"
