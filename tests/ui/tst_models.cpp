// The table models, with Qt's tester attached while rows arrive, change and leave.

#include "ui/pages/messages/messagemodel.h"
#include "ui/widgets/rowsmodel.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

using namespace mqdesk;

namespace {

MessageRows rowsOf(const Summaries& summaries)
{
    SummaryStore store;
    std::vector<Slot> order;
    for (const SummaryPtr& summary : summaries)
        order.push_back(store.add(*summary, order.size()));
    return {store, BlockList(order), QBitArray(std::ssize(order), true), false, {}};
}

} // namespace

class ModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void messagesComeAndGoWithoutAReset()
    {
        Summaries pool;
        for (int number = 0; number < 30; ++number)
            pool.push_back(std::make_shared<MessageSummary>(MessageSummary{.preview = QString::number(number)}));
        MessageModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            Summaries some;
            std::ranges::copy_if(pool, std::back_inserter(some),
                                 [&](const SummaryPtr&) { return random.bounded(3) > 0; });
            model.setRows(rowsOf(some), {});
            QVERIFY(std::ranges::equal(model.rows().summaries(), some, {}, &MessageSummary::preview,
                                       &MessageSummary::preview));
        }
        QCOMPARE(resets.size(), 0);

        std::ranges::reverse(pool);
        model.setRows(rowsOf(pool), {"region"});
        QCOMPARE(model.index(0, MessageQuery::Preview).data().toString(), "29");
        QCOMPARE(model.headerData(MessageQuery::FirstProperty, Qt::Horizontal, Qt::DisplayRole).toString(), "region");
    }

    void aToolTipIsNeverMarkup()
    {
        MessageModel model;
        model.setRows(rowsOf({std::make_shared<MessageSummary>(MessageSummary{.preview = "<img src=x>"})}), {});
        QVERIFY(model.index(0, MessageQuery::Preview).data(Qt::ToolTipRole).toString().contains("&lt;img"));
    }

    void rowsAreBuiltOnDemand()
    {
        RowsModel model({"a", "b"}, nullptr);
        const QAbstractItemModelTester tester(&model);
        model.setRows(3, [](int row) { return QStringList{QString::number(row), "two\nlines"}; });
        QCOMPARE(model.index(2, 0).data().toString(), "2");
        QCOMPARE(model.index(2, 1).data().toString(), "two lines");
    }
};

QTEST_MAIN(ModelsTest)
#include "tst_models.moc"
