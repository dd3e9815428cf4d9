// Replays the fuzzers' corpus. A file named ok-… must be accepted, and one named bad-… refused.

#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

#include <QTest>

using namespace mqdesk;

class CorpusTest : public QObject
{
    Q_OBJECT

    const QDir m_corpus{MQDESK_SOURCE_DIR "/tests/fuzz/corpus"};

private slots:
    void initTestCase() { fuzz::patience = std::chrono::seconds(20); }

    /// scripts/fuzz takes the names of the targets from the folders.
    void hasSamplesForEveryTarget()
    {
        QStringList names;
        for (const auto& [name, target] : fuzz::allTargets()) {
            names += name;
            QVERIFY2(!QDir(m_corpus.filePath(name)).entryList({"ok-*"}).isEmpty(), qPrintable(name));
        }
        QCOMPARE(m_corpus.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name), names);
    }

    void replays_data()
    {
        QTest::addColumn<bool>("accepted");
        for (const auto& [name, target] : fuzz::allTargets()) {
            for (const QString& file : QDir(m_corpus.filePath(name)).entryList(QDir::Files))
                QTest::newRow(qPrintable(name + '/' + file)) << file.startsWith("ok-");
        }
    }

    void replays()
    {
        const QString sample = QTest::currentDataTag();
        QTEST(fuzz::allTargets().at(sample.section('/', 0, 0))(contentOf(m_corpus.filePath(sample))), "accepted");
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "tst_corpus.moc"
