#include "tests/core/broker/simulation.h"

#include <QTest>

using namespace mqdesk;

/// MQDESK_SIMULATION_SEEDS runs more seeds. One runs alone as `tst_simulation accountsForEveryMessage:17`.
class SimulationTest : public QObject
{
    Q_OBJECT

private slots:
    void accountsForEveryMessage_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(int(Seeds), qEnvironmentVariableIntValue("MQDESK_SIMULATION_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void accountsForEveryMessage()
    {
        QFETCH(int, seed);
        Simulation simulation(seed);
        const QStringList& violations = simulation.ledger().violations;
        for (int step = 0; step < Steps; ++step) {
            simulation.step();
            QVERIFY2(violations.isEmpty(), qPrintable(QString("step %1: ").arg(step) + violations.join("; ")));
        }
        m_tallies[seed] = simulation.ledger().tally;
        const qint64 leftInBroker = simulation.stopFaultsAndDrain();
        QVERIFY2(violations.isEmpty(), qPrintable(violations.join("; ")));
        QCOMPARE(simulation.ledger().outstanding(), 0U);
        QCOMPARE(leftInBroker, 0);
    }

    void reachesEveryRule()
    {
        QStringList missing{"consumed",
                            "consumed in a transaction",
                            "rolled back",
                            "refused at a limit",
                            "refused by the store",
                            "purged",
                            "evicted",
                            "evicted, but consumed after all",
                            "expired",
                            "given up",
                            "failed too often",
                            "discarded without a dead copy",
                            "dropped from the full dead message queue",
                            "not persistent",
                            "prepared across a restart"};
        for (quint32 seed = 1; seed <= Seeds && !missing.isEmpty(); ++seed) {
            for (const auto& [rule, count] : m_tallies.contains(seed) ? m_tallies[seed] : tallyOf(seed)) {
                if (count > 0)
                    missing.removeAll(rule);
            }
        }
        QCOMPARE(missing, QStringList());
    }

    void repeatsARunFromItsSeed()
    {
        QVERIFY(tallyOf(3) == tallyOf(3));
        QVERIFY(tallyOf(3) != tallyOf(4));
    }

private:
    static constexpr int Steps = 800;
    static constexpr quint32 Seeds = 70;
    std::map<quint32, std::map<QString, int>> m_tallies; ///< Of the seeds that have run already.

    static std::map<QString, int> tallyOf(quint32 seed)
    {
        Simulation simulation(seed);
        for (int step = 0; step < Steps; ++step)
            simulation.step();
        return simulation.ledger().tally;
    }
};

QTEST_APPLESS_MAIN(SimulationTest)
#include "tst_simulation.moc"
