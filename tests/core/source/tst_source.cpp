#include "source/arrivalfinder.h"
#include "source/mergedsource.h"
#include "tests/support/must.h"

#include <QTest>

using namespace mqdesk;

namespace {

using Ids = std::vector<MessageId>;

MessageId idAt(EpochMs time)
{
    return MessageId().withTimestamp(time);
}

struct ListSource final : MessageSource
{
    Result<Ids> listed = Ids();

    Result<Ids> ids() override { return listed; }
    Result<void> read(const Ids& /*ids*/, const Visitor& /*visit*/) override { return {}; }
};

} // namespace

class SourceTest : public QObject
{
    Q_OBJECT

private slots:
    void aForgottenMessageArrivesAgain()
    {
        ListSource source;
        source.listed = Ids{idAt(1), idAt(2)};
        ArrivalFinder finder;
        QVERIFY(must(finder.next(source)) == *source.listed);
        QVERIFY(must(finder.next(source)).empty());
        finder.forget(idAt(2));
        QVERIFY(must(finder.next(source)) == Ids{idAt(2)});
    }

    void mergesWhatAnswersAndTellsTwoOfOneIdApart()
    {
        const auto a = std::make_shared<ListSource>();
        const auto b = std::make_shared<ListSource>();
        a->listed = Ids{idAt(1)};
        b->listed = Ids{idAt(1), idAt(2)};
        MergedSource merged({{{"a"}, a}, {{"b"}, b}});
        ChangeTracker tracker;
        QCOMPARE(must(merged.changes(tracker)).total, 2);
        QCOMPARE(must(merged.whereIs(idAt(1))).broker, "a");

        a->listed = Error{ErrorCode::Network, "Down."};
        const QueueChanges changes = must(merged.changes(tracker));
        QVERIFY(changes.departures == Ids{idAt(1)} && changes.arrivals == *b->listed);
        QCOMPARE(must(merged.whereIs(idAt(1))).broker, "b");
        QCOMPARE(merged.problem(), "The dead messages of a are missing here. Down.");
        QVERIFY(!merged.ids());
    }
};

QTEST_GUILESS_MAIN(SourceTest)
#include "tst_source.moc"
