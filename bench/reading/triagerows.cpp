// The rows without a window, against the broker at MQ_ADDRESS. `run` starts it.

#include "bench/reading/figures.h"
#include "tests/support/deadload.h"
#include "triage/resend.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRandomGenerator>

using namespace mqdesk;

namespace {

const SourceRef Dmq = SourceRef::queue(DeadMessageQueueName);
const MessageQuery NewestFirst{.sortColumn = MessageQuery::Time, .descending = true};

/// StockTriage, in one JVM that stays warm.
class StockClient
{
public:
    explicit StockClient(const QStringList& command)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(command.first(), command.sliced(1));
    }
    ~StockClient()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(StockClient)

    double milliseconds(const QStringList& words, qint64 expected)
    {
        m_process.write(words.join(' ').toUtf8() + '\n');
        while (!m_process.canReadLine())
            require(m_process.waitForReadyRead(300'000), "the stock client gave no answer");
        const QList<QByteArray> answer = m_process.readLine().trimmed().split(' ');
        require(answer.first().toLongLong() == expected, "the stock client missed messages");
        return answer.last().toDouble() * 1000;
    }

private:
    QProcess m_process;
};

void printComparison(const QString& work, const Runs& ours, const Runs& stock, const QString& target)
{
    printRow(
        {work, ours.text("ms"), stock.text("ms"), figureText(stock.median() / ours.median()) + "× faster", target});
}

/// 100 new messages and a refresh, a few times.
Runs refreshes(DeadLoad& load, MessageIndex& index)
{
    Runs runs;
    for (int run = 0; run < 9; ++run) {
        // Held, as the window holds the last listing.
        const CompactListing before = must(index.survey(load.client().context(), NewestFirst));
        load.add(100);
        runs.values.push_back(millisecondsOf([&] {
            require(must(index.survey(load.client().context(), NewestFirst)).total == before.total + 100,
                    "a refresh missed messages");
        }));
    }
    return runs;
}

void compareReading(DeadLoad& load, StockClient& stock, int runs)
{
    constexpr qint64 Count = 100'000;
    constexpr int WarmUps = 3;
    load.add(Count);
    Runs ours;
    Runs theirs;
    std::optional<MessageIndex> index;
    for (int run = -WarmUps; run < runs + 2; ++run) {
        index.emplace(Dmq);
        const double our = millisecondsOf([&] {
            const CompactListing listing = must(index->survey(load.client().context(), {}));
            require(listing.rows.size() == Count && listing.causes.size() == 4, "reading missed messages");
        });
        const double their = stock.milliseconds({"read"}, Count);
        if (run >= 0) {
            ours.values.push_back(our);
            theirs.values.push_back(their);
        }
    }
    printComparison("Read and group 100,000 dead messages on Open MQ", ours, theirs, "2.5×");
    printRow({"Refresh after 100 more, on Open MQ", refreshes(load, *index).text("ms"), "", "", ""});
    Runs idle;
    for (int run = 0; run < 9; ++run)
        idle.values.push_back(millisecondsOf([&] { must(index->survey(load.client().context(), NewestFirst)); }));
    printRow({"Refresh when nothing has changed, on Open MQ", idle.text("ms"), "", "", ""});
}

/// The stock client's cost for a message falls as the queue drains. So it is measured on one sample from the full queue
/// and on one that is all that is left, and their mean stands for all.
void compareResending(DeadLoad& load, StockClient& stock, int runs)
{
    constexpr qint64 Count = 10'000;
    constexpr qint64 Sample = 100;
    const auto stockForEach = [&] {
        QStringList words{"resend"};
        for (const MessageId& id : must(load.client().context().ids(Dmq))) {
            if (words.size() <= Sample)
                words += id.text();
        }
        return stock.milliseconds(words, Sample) / Sample;
    };
    const auto resendAll = [&](const Repair& repair) {
        load.client().awaitCount(Dmq.name, Count);
        const SendRequest request{.source = Dmq, .messages = load.client().dead(), .repair = repair};
        return millisecondsOf([&] {
            const JobReport report = must(sendAgain(load.client().context(), request));
            require(report.count(Outcome::Done) == Count, report.summary());
        });
    };
    Runs ours;
    Runs repaired;
    Runs theirs;
    for (int run = -1; run < runs; ++run) {
        load.purge();
        load.add(Sample, true);
        const double whenEmpty = stockForEach();
        load.add(Count + Sample, true);
        const double whenFull = stockForEach();
        const double our = resendAll({});
        load.purge();
        load.add(Count, true);
        const double withRepair = resendAll({{must(Edit::parse(Edit::Kind::Set, "body.article=B-7"))}});
        if (run >= 0) {
            repaired.values.push_back(withRepair);
            ours.values.push_back(our);
            theirs.values.push_back((whenEmpty + whenFull) / 2 * Count);
        }
    }
    printComparison("Resend 10,000 on Open MQ (baseline from samples)", ours, theirs, "25×");
    printComparison("The same with a repair", repaired, theirs, "20×");
}

/// Leaves about `most` messages in the queue.
void measureGrowth(DeadLoad& load, qint64 most)
{
    MessageIndex index(Dmq);
    std::optional<Runs> smallest;
    for (qint64 count = 10'000; count <= most; count *= 10) {
        load.add(count - must(index.survey(load.client().context(), NewestFirst)).total);
        const Runs runs = refreshes(load, index);
        smallest = smallest.value_or(runs);
        printRow({QString("Refresh after 100 more, with %1 in the built-in broker")
                      .arg(QLocale(QLocale::English).toString(count)),
                  runs.text("ms"), smallest->text("ms"), figureText(runs.median() / smallest->median()) + "× as long",
                  "flat"});
    }
}

void measureBinarySearch()
{
    QByteArray bytes(1'000'000, '\0');
    QRandomGenerator random(1);
    std::ranges::generate(bytes, [&] { return char(random.generate()); });
    const Packet message = PacketDraft::message(BodyType::Bytes, Dmq.key(), bytes).encode();
    const SearchQuery query("no-such-customer");
    Runs runs;
    for (int run = 0; run < 9; ++run)
        runs.values.push_back(
            millisecondsOf([&] { require(!query.matches(message), "the search found what is not there"); }));
    printRow({"Search 1 MB of random bytes, in every encoding", runs.text("ms"), "", "", ""});
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    return runRows([&] {
        const QString part = arguments.value(1);
        const int number = arguments.value(2).toInt();
        require(number > 0 && (part == "fill" || part == "growth" || (part == "openmq" && arguments.size() > 3)),
                "usage: bench_reading (fill COUNT | growth COUNT | openmq RUNS STOCK-COMMAND...)");
        DeadLoad load(accessFrom("MQ_ADDRESS"));
        if (part == "fill") {
            load.add(number);
        } else if (part == "growth") {
            measureBinarySearch();
            measureGrowth(load, number);
        } else {
            StockClient stock(arguments.sliced(3));
            compareResending(load, stock, number);
            load.purge();
            compareReading(load, stock, number);
        }
    });
}
