// What makes long lists cheap, guarded by counting requests, messages and steps.

#include "broker/departures.h"
#include "index/arrangement.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/deadload.h"
#include "triage/discard.h"
#include "triage/resend.h"

#include <QRandomGenerator>
#include <QTest>

using namespace mqdesk;

namespace {

const SourceRef Dmq = SourceRef::queue(DeadMessageQueueName);
const MessageQuery NewestFirst{.sortColumn = MessageQuery::Time, .descending = true};

/// What clients have asked of a broker.
struct Traffic
{
    explicit Traffic(CuttingProxy& proxy)
    {
        for (const Packet& packet : proxy.takePackets()) {
            ++requests[packet.type()];
            fetched += packet.type() == PacketType::Deliver ? packet.rawBody().size() / MessageId::Size : 0;
        }
    }

    QHash<quint16, int> requests;
    qint64 fetched = 0;
};

MessageSummary randomSummary(QRandomGenerator& random)
{
    static MessageIdSource ids(3);
    const QStringList cells{"", "-7.5", "10", "9", "1e3", "ten", "Ten", "注文"};
    MessageSummary summary{.id = ids.next(5),
                           .origin = DestinationKey::queue(QString(random.bounded(1, 4), 'q')),
                           .sent = 5,
                           .size = random.bounded(50),
                           .priority = random.bounded(10),
                           .preview = QString(random.bounded(40), 'x') + QString::number(random.bounded(30)),
                           .columns = {cells[random.bounded(int(cells.size()))]}};
    if (random.bounded(10) > 0) {
        summary.died = random.bounded(10, 5000);
        summary.reason = DeathReason(random.bounded(3));
    }
    return summary;
}

/// The order that the table promises, written down plainly.
bool isBefore(const MessageSummary& one, const MessageSummary& other, int column)
{
    const auto key = [column](const MessageSummary& row) -> std::tuple<bool, double, QString> {
        bool isNumber = false;
        const double number = row.columns[0].toDouble(&isNumber);
        switch (column) {
        case MessageQuery::SourceOrder:
            return {};
        case MessageQuery::Time:
            return {false, double(row.time()), {}};
        case MessageQuery::Origin:
            return {false, 0, row.origin.name};
        case MessageQuery::Size:
            return {false, double(row.size), {}};
        case MessageQuery::Preview:
            return {false, 0, row.preview};
        default:
            return {!isNumber, number, row.columns[0]};
        }
    };
    return key(one) < key(other);
}

} // namespace

class ReadingTest : public QObject
{
    Q_OBJECT

    TestBroker m_broker;
    std::unique_ptr<DeadLoad> m_load;
    std::unique_ptr<CuttingProxy> m_proxy;
    std::unique_ptr<AdminContext> m_watched;

    TestClient& client() { return m_load->client(); }
    std::vector<MessageId> browsed() { return must(client().context().ids(Dmq)); }

private slots:
    void init()
    {
        m_watched.reset();
        m_load = std::make_unique<DeadLoad>(m_broker.access(), 150);
        m_load->purge();
        m_proxy = std::make_unique<CuttingProxy>(m_broker.access(), ServiceKind::Jms);
        m_watched = std::make_unique<AdminContext>(m_proxy->access(), client().archivePath());
    }

    void aRefreshFetchesOnlyWhatIsNew()
    {
        m_load->add(3000);
        MessageIndex index(Dmq);
        const Summaries first = must(index.list(*m_watched, {})).rows;
        const Traffic reading(*m_proxy);
        QCOMPARE(reading.fetched, 3000);
        QVERIFY(reading.requests[PacketType::Deliver] <= 12);

        m_load->add(10);
        QVERIFY(discard(client().context(), Dmq.name, {first[0], first[1500]}).isComplete());
        client().awaitCount(Dmq.name, 3008);
        const qint64 steps = index.steps();
        const Listing second = must(index.list(*m_watched, {}));
        QCOMPARE(Traffic(*m_proxy).fetched, 10);
        QVERIFY2(index.steps() - steps <= 12 * 16, QByteArray::number(index.steps() - steps));
        QCOMPARE(second.total, 3008);
        QVERIFY(second.causes == groupByCause(second.rows));
        const std::vector<MessageId> expected = browsed();
        QVERIFY(std::ranges::is_permutation(idsOf(second.rows), expected));

        // Bodies that were read are searched without the broker.
        QCOMPARE(must(index.survey(*m_watched, {.text = R"("order":2999,)"})).rows.size(), 1);
        QCOMPARE(Traffic(*m_proxy).fetched, 0);
    }

    void aSecondQuestionOnAFieldFetchesNothing()
    {
        // More than the cache of whole messages holds.
        DeadLoad(m_broker.access(), 8000).add(2000);
        MessageIndex index(Dmq);
        must(index.survey(*m_watched, {}));
        m_proxy->takePackets();
        const auto count = [&](const QString& where) {
            return must(index.survey(*m_watched, {.where = where})).rows.size();
        };
        QCOMPARE(count("body.order < 300"), 300);
        QVERIFY(Traffic(*m_proxy).fetched > 400);
        QCOMPARE(count("body.order >= 1990 OR body.order = 5"), 11);
        QCOMPARE(Traffic(*m_proxy).fetched, 0);
        QCOMPARE(count("body.order < 300 AND n >= 290"), 10);
    }

    void groupsComeBeforeAllAreCounted()
    {
        m_load->add(4500);
        MessageIndex index(Dmq);
        const std::vector<MessageId> ids = must(index.survey(*m_watched, {})).rows.ids();
        QList<qint64> counted;
        const FieldGroups all = must(index.groups(*m_watched, ids, "body.order", {}, {},
                                                  [&](const FieldGroups& soFar) { counted += soFar.groups.size(); }));
        QCOMPARE(counted + QList<qint64>{all.groups.size()}, QList<qint64>({1000, 4000, 4500}));
    }

    void chosenRowsAreSpelledOutOnlyOnDemand()
    {
        m_load->add(2000);
        MessageIndex index(Dmq);
        const MessageRows rows = must(index.survey(*m_watched, {})).rows;
        const ChosenRows chosen(rows, rows.all());
        QCOMPARE(chosen.size(), 2000);
        // The window looks at these alone: one for each of the four queues.
        QCOMPARE(chosen.examples().size(), 4U);
        const Summaries spelledOut = chosen.summaries();
        QCOMPARE(spelledOut.size(), 2000U);
        QVERIFY(std::ranges::all_of(spelledOut, &QString::isEmpty, &MessageSummary::preview));
    }

    void anIdleRefreshListsNothing()
    {
        m_load->add(2500);
        MessageIndex index(Dmq);
        must(index.survey(*m_watched, {}));
        must(index.survey(*m_watched, {}));
        const qint64 steps = index.steps();
        m_proxy->takePackets();
        QCOMPARE(must(index.survey(*m_watched, {})).total, 2500);
        QCOMPARE(index.steps(), steps);
        // Open MQ would answer with all ids, so it is not asked.
        const bool isOpenMq = must(must(client().context().messages())->deadChanges({})).positions.empty();
        QCOMPARE(Traffic(*m_proxy).requests.value(PacketType::Browse), isOpenMq ? 0 : 1);

        // As many as before, but not the same.
        const Summaries oldest = client().dead({.selector = "n = 0"});
        QVERIFY(discard(client().context(), Dmq.name, oldest).isComplete());
        m_load->add(1);
        client().awaitCount(Dmq.name, 2500);
        const CompactListing after = must(index.survey(*m_watched, {}));
        QCOMPARE(after.rows.size(), 2500);
        QCOMPARE(after.rows.rowOf(oldest[0]->id), -1);
    }

    void aCancelledReadGoesOn()
    {
        m_load->add(2500);
        MessageIndex index(Dmq);
        const CancelFlag cancel;
        std::optional<CompactListing> shown;
        const auto outcome = index.survey(*m_watched, NewestFirst, cancel, [&](const CompactListing& partial) {
            shown = shown ? shown : partial;
            cancel.cancel();
        });
        QCOMPARE(outcome.error().code, ErrorCode::Cancelled);
        // The first rows are the newest, and cost the same in a queue of any length.
        QVERIFY(shown->rows.size() <= 100);
        QCOMPARE(shown->rows.size() + shown->unread, 2500);
        QVERIFY(shown->rows.at(0)->preview.contains(R"("order":2499,)"));
        QVERIFY(Traffic(*m_proxy).fetched <= 1200);

        MessageQuery withColumn = NewestFirst;
        withColumn.columns = QStringList{"n"};
        const Summaries rows = must(index.list(*m_watched, withColumn)).rows;
        QCOMPARE(rows.size(), 2500U);
        for (size_t row = 0; row < rows.size(); ++row)
            QCOMPARE(rows[row]->columns, QStringList{QString::number(2499 - row)});
    }

    void aResendTakesFewRequests()
    {
        m_load->add(500, true);
        // The look at the copies goes by the clock, so its requests cannot be counted.
        const SendRequest request{.source = Dmq, .messages = client().dead(), .stopsIfCopiesDie = false};
        QCOMPARE(must(sendAgain(*m_watched, request)).summary(), "500 done.");
        const Traffic traffic(*m_proxy);
        QCOMPARE(traffic.requests[PacketType::CommitTransaction], 5);
        // Each of these makes a real broker go through its whole queue.
        QVERIFY(traffic.requests[PacketType::Browse] + traffic.requests[PacketType::AddConsumer] <= 6);
    }

    void theBuiltInBrokerTellsChangesInPages()
    {
        MessageClient& messages = *must(client().context().messages());
        m_load->add(25);
        const std::vector<MessageId> ids = browsed();
        const QueueChanges first = must(messages.deadChanges({{}, 10}));
        QVERIFY(first.startsOver && first.hasOlder());
        QCOMPARE(first.total, 25);
        QVERIFY(first.arrivals == std::vector(ids.rbegin(), ids.rbegin() + 10));

        QVERIFY(discard(client().context(), Dmq.name, client().dead({.selector = "n = 0 OR n = 24"})).isComplete());
        m_load->add(3);
        const QueueChanges second = must(messages.deadChanges({first.cursor, 100}));
        QVERIFY(!second.startsOver && !second.hasOlder());
        QVERIFY(second.departures == (std::vector{ids[0], ids[24]}));
        QCOMPARE(second.arrivals.size(), 3U + 14U);

        const QueueChanges idle = must(messages.deadChanges({second.cursor, 100}));
        QVERIFY(!idle.startsOver && idle.arrivals.empty() && idle.departures.empty());
        for (const ChangeCursor& foreign : {ChangeCursor{1, 0, idle.cursor.newest, idle.cursor.departures},
                                            {idle.cursor.run, -5, -1, idle.cursor.departures},
                                            {idle.cursor.run, 0, idle.cursor.newest, -1},
                                            {idle.cursor.run, 0, idle.cursor.newest, idle.cursor.departures + 1}}) {
            const QueueChanges anew = must(messages.deadChanges({foreign, 100}));
            QVERIFY(anew.startsOver);
            QCOMPARE(anew.arrivals.size(), 26U);
        }
    }

    void aShortQueueRemembersFewDepartures()
    {
        Departures departures;
        for (size_t left = 0; left < 10'000; ++left)
            departures.add({}, 50'000);
        QVERIFY(departures.knowsAllAfter(0));
        departures.add({}, 10);
        QCOMPARE(departures.latest.size(), Departures::LeastCapacity);
        QVERIFY(!departures.knowsAllAfter(0) && departures.knowsAllAfter(9000));
    }

    void followsPrioritiesTwinsAndAnotherBroker()
    {
        const QString queue = client().createQueue();
        const auto kill = [&](TestClient& on, const MessageId& id, int priority, const QByteArray& text) {
            PacketDraft draft = PacketDraft::message(BodyType::Text, DestinationKey::queue(queue), text);
            draft.id = id;
            draft.expiration = 1;
            draft.priority = quint8(priority);
            must(must(must(on.context().messages())->send({draft}))[0]);
        };
        MessageIndex index(Dmq);
        const auto texts = [&](AdminContext& context) {
            QStringList previews;
            for (const SummaryPtr& row : must(index.list(context, {})).rows)
                previews += row->preview;
            return previews.join(' ');
        };
        MessageIdSource ids(1);
        const MessageId shared = ids.next(1);
        kill(client(), shared, 4, "first");
        kill(client(), ids.next(1), 0, "low");
        QCOMPARE(texts(*m_watched), "first low");
        kill(client(), ids.next(1), 9, "high");
        kill(client(), shared, 4, "twin");
        QCOMPARE(texts(*m_watched), "high first low");
        must(client().admin().update(Dmq.key(), {{"maxNumMsgs", "4"}}));
        kill(client(), ids.next(1), 4, "last");
        QCOMPARE(texts(*m_watched), "high twin last low");

        // As after a restart with an empty store.
        const TestBroker other;
        TestClient there(other.access());
        kill(there, ids.next(1), 4, "elsewhere");
        QCOMPARE(texts(there.context()), "elsewhere");
    }

    void arrangesChangesAsAFreshSortWould_data()
    {
        QTest::addColumn<int>("column");
        for (const int column : {MessageQuery::SourceOrder, MessageQuery::Time, MessageQuery::Origin,
                                 MessageQuery::Size, MessageQuery::Preview, MessageQuery::FirstProperty})
            QTest::addRow("column %d", column) << column;
    }
    void arrangesChangesAsAFreshSortWould()
    {
        QFETCH(int, column);
        QRandomGenerator random(column + 2);
        SummaryStore store;
        store.resetCells(1);
        Arrangement arrangement;
        Summaries bySlot;
        MessageQuery query{.sortColumn = column};
        std::optional<std::pair<MessageRows, std::vector<MessageId>>> earlier;
        for (int round = 0; round < 7; ++round) {
            for (int added = 0; added < (round == 0 ? 1100 : 500); ++added) {
                bySlot.push_back(std::make_shared<MessageSummary>(randomSummary(random)));
                store.setCells(store.add(*bySlot.back(), bySlot.size()), bySlot.back()->columns);
                arrangement.reconsider(Slot(bySlot.size() - 1));
            }
            // The oldest go, which frees whole pages, and some others.
            for (int removed = 0; removed < 300; ++removed) {
                const Slot slot = removed < 200 ? round * 200 + removed : random.bounded(int(bySlot.size()));
                if (std::exchange(bySlot[slot], nullptr)) {
                    store.retire(slot);
                    arrangement.reconsider(slot);
                }
            }
            query.from = round < 4 ? 0 : 50 * round;
            query.descending = round % 2 == 1;
            arrangement.update(store, query, [&](Slot slot) { return bySlot[slot] != nullptr; });
            store.trim();

            Summaries expected = bySlot;
            std::erase_if(expected, [&](const SummaryPtr& row) { return !row || row->time() < query.from; });
            QVERIFY(arrangement.causes() == groupByCause(expected));
            std::ranges::stable_sort(expected, [&](const SummaryPtr& one, const SummaryPtr& other) {
                return isBefore(*one, *other, column);
            });
            if (query.descending)
                std::ranges::reverse(expected);
            QVERIFY(idsOf(arrangement.rows(store).summaries()) == idsOf(expected));
            // What was handed out stays as it was.
            QVERIFY(!earlier || idsOf(earlier->first.summaries()) == earlier->second);
            earlier = {arrangement.rows(store), idsOf(expected)};
        }
    }

    void aBlockListSplitsAndEmptiesItsBlocks()
    {
        QRandomGenerator random(1);
        BlockList<int> list;
        std::vector<int> plain;
        for (int step = 0; step < 12'000; ++step) {
            const int index = random.bounded(int(plain.size()) + (step < 6000 ? 1 : 0));
            if (step < 6000) {
                list.insert(index, step);
                plain.insert(plain.begin() + index, step);
            } else {
                QCOMPARE(list.at(index), plain[index]);
                list.removeAt(index);
                plain.erase(plain.begin() + index);
            }
            QCOMPARE(list.size(), std::ssize(plain));
        }
    }

    void longListsKeepTheirTextsCompressed()
    {
        static_assert(sizeof(SummaryStore::Row) == 56);
        const auto text = [](qsizetype row) { return QString::number(row) + "注" + QString(1000, 'x'); };
        TextColumn column;
        for (qsizetype row = 0; row < 60'000; row += row == 30'000 ? 200 : 1)
            column.set(row, text(row));
        QVERIFY2(column.bytesHeld() < 13'000'000, QByteArray::number(column.bytesHeld()));
        const TextColumn copy = column;
        column.dropPage(40);
        for (const qsizetype row : {0, 63, 64, 29'999, 41'000, 30'200, 59'999})
            QCOMPARE(QString::fromUtf8(copy.at(row)), text(row));
        QVERIFY(copy.at(30'100).isEmpty() && copy.at(60'000).isEmpty() && column.at(41'000).isEmpty());
    }

    /// The search folds only what can bear on its words; this holds it to folding everything.
    void aSearchMissesNothingThatItPassesOver()
    {
        const QStringList pieces =
            QString("a A Ａ é É e \u0301 ｶ ﾞ カ ガ \u3099 ㈱ 株 ( ) 😀 𝐀 가 \u1100 \u1161 ﬁ f i x 漢 Σ ς").split(' ');
        QRandomGenerator random(1);
        const auto some = [&](int count) {
            QString text;
            while (count-- > 0)
                text += pieces[random.bounded(int(pieces.size()))];
            return text;
        };
        const auto folded = [](const QString& text) {
            return text.normalized(QString::NormalizationForm_KC).toCaseFolded();
        };
        int found = 0;
        for (int round = 0; round < 150; ++round) {
            const QString word = "漢" + some(1 + round % 2);
            const SearchQuery query(word);
            for (int tried = 0; tried < 20; ++tried) {
                const QString text = some(10) + "漢" + some(3) + "漢" + some(3);
                const bool expected = folded(text).contains(folded(word));
                found += expected ? 1 : 0;
                QVERIFY2(query.matches(PacketDraft::message(BodyType::Text, Dmq.key(), text.toUtf8()).encode())
                             == expected,
                         qPrintable(word + " in " + text));
            }
        }
        QVERIFY(found > 100);
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "tst_reading.moc"
