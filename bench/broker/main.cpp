#include "bench/broker/rows.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const int number = words.value(2).toInt();
    if (number > 0 && words[1] == "growth") {
        mqdesk::measureGrowth(number);
    } else if (number > 0 && words[1] == "relay") {
        mqdesk::measureRelay(number);
    } else if (number > 0 && words[1] == "relay-ms") {
        std::printf("%.0f\n", mqdesk::relayMilliseconds(number));
    } else {
        std::fputs("usage: bench_broker (growth MESSAGES | relay RUNS | relay-ms MESSAGES)\n", stderr);
        return 2;
    }
    return 0;
}
