// Each case runs in a process of its own, under a cap on memory and on processor time. Work that grew faster than its
// input would overrun a cap a hundredfold, so a busy machine makes no difference.

#include "source/brokeraccess.h"
#include "tests/support/files.h"
#include "tests/support/must.h"
#include "tests/system/cases.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <cstdio>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace mqdesk;
using namespace mqdesk::hostile;
using namespace mqdesk::limits;

namespace {

std::vector<Case> allCases()
{
    // A size at which the square could not be had.
    constexpr qsizetype Many = 200'000;
    std::vector<Case> all = casesPastALimit();
    for (const std::vector<Case>& more : {casesAtALimit(), growingCases(Many)})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

int runCapped(const Case& chosen)
{
#ifdef Q_OS_LINUX
    // A sanitizer reserves terabytes, and slows everything down.
    const bool isSanitized = QByteArray(MQDESK_SANITIZERS).size() > 0;
    const rlim_t seconds = isSanitized ? 200 : 20;
    const rlimit processor{seconds, seconds};
    const rlimit memory{rlim_t(chosen.memoryBytes), rlim_t(chosen.memoryBytes)};
    if (setrlimit(RLIMIT_CPU, &processor) != 0 || (!isSanitized && setrlimit(RLIMIT_DATA, &memory) != 0))
        qFatal("Cannot set the caps");
#endif
    std::puts(qUtf8Printable(chosen.run()));
    return 0;
}

/// The value of `64 * KiB`, `2 * GiB - 1` and `20'000`, or of `64 KiB`, `2 GiB - 1` and `20,000`.
qint64 valueOf(QString text)
{
    static const QMap<QString, qint64> units{{"KiB", KiB}, {"MiB", MiB}, {"GiB", GiB}, {"Mi", MiB}, {"s", 1}};
    text.remove(QRegularExpression("[',*]"));
    qint64 product = 1;
    for (const QString& factor : text.section('-', 0, 0).split(' ', Qt::SkipEmptyParts))
        product *= units.value(factor, factor.toLongLong());
    return product - text.section('-', 1).toLongLong();
}

QStringList limitsIn(const QString& path, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(contentOf(MQDESK_SOURCE_DIR + path)))
        found += match.captured(1) + '=' + QString::number(valueOf(match.captured(2)));
    found.sort();
    return found;
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void theTableStatesEveryLimit()
    {
        const QStringList inCode = limitsIn("/core/base/limits.h", R"(constexpr \S+ (\w{4,})(?: = |\{)([^;}]+))");
        QVERIFY(inCode.contains("PacketBytesFromBroker=" + QString::number(PacketBytesFromBroker)));
        QCOMPARE(limitsIn("/docs/reference/limits.md", R"(\n\| `([A-Z]\w+)` \| ([^|]+) \|)"), inCode);
        QVERIFY(BrokerAccess().timeout == ClientTimeout);
    }

    void staysUnderTheCaps_data()
    {
        QTest::addColumn<QString>("expected");
        for (const Case& each : allCases())
            QTest::newRow(each.name) << each.expected;
    }

    void staysUnderTheCaps()
    {
        QFETCH(QString, expected);
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"--capped", QTest::currentDataTag()});
        QVERIFY(child.waitForFinished(-1));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0,
                 "It crashed or overran a cap. " + child.readAllStandardError());
        VERIFY_CONTAINS(QString::fromUtf8(child.readAllStandardOutput()), expected);
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    for (const Case& each : allCases()) {
        if (QCoreApplication::arguments().mid(1) == QStringList{"--capped", each.name})
            return runCapped(each);
    }
    LimitsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_limits.moc"
