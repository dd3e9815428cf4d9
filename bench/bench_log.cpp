// Does with a log what the Log page does, and prints the milliseconds that each stage took. See scripts/bench-log.
#include "log/logbrowser.h"

#include <cstdio>
#include <ctime>
#include <functional>

using namespace mqdesk;

namespace {

const LogStatus& readAll(LogBrowser& browser)
{
    for (;;) {
        if (const LogStatus& status = browser.advance(); !status.hasMore)
            return status;
    }
}

/// Processor time, which other programs on the machine disturb least.
double millisecondsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2)
        return 2;
    constexpr int PageRows = 50;
    constexpr int Polls = 1000;
    LogBrowser browser(QString::fromLocal8Bit(argv[1]));
    bool hasPage = false;
    const double page = millisecondsOf([&] {
        const auto rows = browser.rows(browser.advance().layout, 0, PageRows);
        hasPage = rows && rows->size() == PageRows;
    });
    const double index = page + millisecondsOf([&] { readAll(browser); });
    int moved = 0;
    const double filter = millisecondsOf([&] {
        browser.setFilter({.events = LogFilter::Events::One, .event = LogEvent::Moved});
        moved = readAll(browser).rows;
    });
    const double search = millisecondsOf([&] {
        browser.setFilter({.events = LogFilter::Events::All, .text = QStringLiteral("no such text")});
        readAll(browser);
    });
    const double idle = millisecondsOf([&] {
        for (int poll = 0; poll < Polls; ++poll)
            browser.advance();
    });
    std::printf("%lld %d %.1f %.0f %.0f %.0f %.3f\n", readAll(browser).records, moved, page, index, filter, search,
                idle / Polls);
    return hasPage ? 0 : 1;
}
