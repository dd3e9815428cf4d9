#include "bench/broker/rows.h"
#include "store/sqlitestore.h"
#include "tests/support/brokerrig.h"

#include <QLocale>
#include <QTemporaryDir>
#include <QTextStream>

#include <ctime>

namespace mqdesk {

namespace {

const DestinationKey GrowingQueue = DestinationKey::queue("orders");

/// A broker with its real store, and one queue of persistent messages of 1 KiB. No body stays in memory, so that a
/// short queue is not measured on another path than a long one.
class GrowthScene
{
public:
    explicit GrowthScene(qint64 depth) : m_depth(depth)
    {
        must(m_rig->destinations().create(GrowingQueue, {}));
        m_draft.body = QByteArray(1024, 'x');
    }

    /// Each operation's name, and its CPU time in µs for one message.
    std::vector<std::pair<QString, double>> measure()
    {
        const qint64 sample = std::min<qint64>(m_depth / 2, 5000);
        const auto cost = [&](const QString& name, qint64 count, const std::function<void()>& work) {
            const std::clock_t start = std::clock();
            work();
            m_rig.finish();
            m_costs.emplace_back(name, double(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / double(count));
        };
        cost("Enqueue", m_depth, [&] { send(m_depth); });

        must(m_rig->destinations().update(
            GrowingQueue, {{"maxNumMsgs", QString::number(m_depth)}, {"limitBehavior", "REMOVE_OLDEST"}}));
        cost("Enqueue that evicts", sample, [&] { send(sample); });
        must(m_rig->destinations().update(GrowingQueue, {{"maxNumMsgs", "-1"}}));

        Consumer& picky = consume("region = 'none'", -1);
        m_rig.finish();
        m_draft.expiration = m_rig.clock.now() + 3'600'000;
        cost("Enqueue beside a selector that matches nothing", sample, [&] { send(sample); });
        m_rig->consumers().release(picky);
        cost("Expiry", sample, [&] { m_rig.advance(2 * 3'600'000); });
        expectHeld(m_depth);

        m_draft.expiration = 0;
        send(sample);
        cost("Delivery and acknowledgement", sample, [&] { take({}, sample); });
        const std::vector<MessageId> ids = m_rig.browse(GrowingQueue);
        cost("Removal by a selector of 100 ids", sample, [&] {
            QStringList batch;
            for (qint64 picked = 0; picked < sample; ++picked) {
                batch << ids[picked * (m_depth / sample)].text();
                if (batch.size() == 100 || picked == sample - 1) {
                    take("JMSMessageID IN ('" + batch.join("','") + "')", batch.size());
                    batch.clear();
                }
            }
        });
        expectHeld(m_depth - sample);
        cost("Purge", m_depth - sample, [&] { m_rig->destinations().purge(GrowingQueue, [](qint64) {}); });
        expectHeld(0);
        return m_costs;
    }

private:
    void send(qint64 count)
    {
        for (qint64 left = count; left-- > 0;) {
            m_draft.id = m_ids.next(m_rig.clock.now());
            m_rig->admission().send(m_client.connection, m_draft.encode(),
                                    [](const Result<void>& sent) { must(sent); });
            if (left % 100 == 0)
                m_rig->settle();
        }
    }

    Consumer& consume(const QString& selector, qint64 prefetch)
    {
        return *must(m_rig->consumers().add(m_client.connection, {m_client.session, GrowingQueue, selector, prefetch}));
    }

    void take(const QString& selector, qint64 count)
    {
        Consumer& consumer = consume(selector, -1);
        m_rig->consumers().allow(consumer, count);
        while (std::ssize(m_rig.deliveries) < count)
            m_rig->settle();
        for (const Delivery& delivery : std::exchange(m_rig.deliveries, {}))
            must(m_rig->consumers().acknowledge(consumer, delivery.message.id(), {}));
        m_rig->consumers().release(consumer);
    }

    void expectHeld(qint64 count) const
    {
        if (const qint64 held = m_rig->destinations().find(GrowingQueue)->count(); held != count)
            qFatal("The queue holds %lld messages instead of %lld.", held, count);
    }

    qint64 m_depth;
    QTemporaryDir m_folder;
    std::unique_ptr<SqliteStore> m_store = must(SqliteStore::open(m_folder.filePath("store.sqlite")));
    BrokerRig m_rig{m_store.get(), {{BrokerProperty::BodyMemory, "1"}}};
    BrokerRig::Client m_client = m_rig.connect();
    PacketDraft m_draft = m_rig.draft(GrowingQueue, {});
    MessageIdSource m_ids{3};
    std::vector<std::pair<QString, double>> m_costs;
};

} // namespace

void measureGrowth(qint64 most)
{
    QString head = "| CPU, µs a message, in a queue of |";
    QStringList lines;
    for (const qint64 depth : {most / 100, most / 10, most}) {
        head += ' ' + QLocale(QLocale::English).toString(depth) + " |";
        qsizetype line = 0;
        for (const auto& [name, cost] : GrowthScene(depth).measure()) {
            if (line == lines.size())
                lines << "| " + name + " |";
            lines[line++] += ' ' + QString::number(cost, 'f', 1) + " |";
        }
    }
    QTextStream(stdout) << head << "\n|---|--:|--:|--:|\n" << lines.join('\n') << "\n\n";
}

} // namespace mqdesk
