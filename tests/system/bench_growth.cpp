// Prints by what factor processor time and memory grow when each hostile input becomes ten times as large.

#include "tests/system/cases.h"

#include <QCoreApplication>

#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mqdesk::hostile;

namespace {

struct Cost
{
    double milliseconds = 0;
    double peakMiB = 0;
};

/// In a process of its own, since the peak of memory cannot be reset.
Cost costOfOneRun(const Case& measured)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(measured.run().contains(measured.expected) ? 0 : 1);
    int status = -1;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        qFatal("The case \"%s\" failed.", measured.name.constData());
    const auto milliseconds = [](const timeval& time) {
        return double(time.tv_sec) * 1e3 + double(time.tv_usec) / 1e3;
    };
    return {milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), double(usage.ru_maxrss) / 1024};
}

Cost leastCost(const Case& measured)
{
    return std::min({costOfOneRun(measured), costOfOneRun(measured), costOfOneRun(measured)},
                    [](const Cost& one, const Cost& other) { return one.milliseconds < other.milliseconds; });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    constexpr qsizetype Usual = 50'000;
    const std::vector<Case> tiny = growingCases(100);
    const std::vector<Case> usual = growingCases(Usual);
    const std::vector<Case> tenfold = growingCases(10 * Usual);
    std::puts("| Input | ms | Tenfold | MiB | Tenfold |\n|---|---|---|---|---|");
    for (size_t index = 0; index < usual.size(); ++index) {
        // What any size costs is taken off.
        const Cost fixed = leastCost(tiny[index]);
        const auto net = [&](const Cost& cost) {
            return Cost{cost.milliseconds - fixed.milliseconds, cost.peakMiB - fixed.peakMiB};
        };
        const Cost small = net(leastCost(usual[index]));
        const Cost large = net(leastCost(tenfold[index]));
        std::printf("| %s | %.1f | %.1f× | %.1f | %.1f× |\n", usual[index].name.constData(), small.milliseconds,
                    large.milliseconds / small.milliseconds, small.peakMiB, large.peakMiB / small.peakMiB);
        std::fflush(stdout);
    }
}
