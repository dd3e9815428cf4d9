#include "bench/reading/figures.h"

#include "tests/support/testbroker.h"

#include <QElapsedTimer>

#include <cstdio>

namespace mqdesk {

double Runs::median() const
{
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
}

QString Runs::text(const QString& unit) const
{
    const auto [least, most] = std::ranges::minmax(values);
    return QString("%1 %2 (%3–%4)").arg(figureText(median()), unit, figureText(least), figureText(most));
}

QString figureText(double value)
{
    return QString::number(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0);
}

void printRow(const QStringList& cells)
{
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

BrokerAccess accessFrom(const char* variable)
{
    return {must(Endpoint::parse(qEnvironmentVariable(variable))), "admin", "admin"};
}

void require(bool condition, const QString& what)
{
    if (!condition)
        throw std::runtime_error(what.toStdString());
}

int runRows(const std::function<void()>& rows)
{
    try {
        rows();
        return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "The benchmark failed: %s\n", failure.what());
        return 1;
    }
}

} // namespace mqdesk
