#include "app/common/terminal.h"

#include "base/text.h"

#include <QScopeGuard>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <iostream>

#ifdef Q_OS_UNIX
#include <termios.h>
#include <unistd.h>
#endif

namespace mqdesk {

void printResult(const QString& line)
{
    std::cout << line.toStdString() << std::endl;
}

void printProblem(const QString& line)
{
    std::cerr << line.toStdString() << std::endl;
}

Result<QString> askPassword(const QString& prompt)
{
#ifdef Q_OS_UNIX
    termios before{};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &before) == 0;
    if (isTerminal) {
        termios hidden = before;
        hidden.c_lflag = (hidden.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
        std::cerr << prompt.toStdString() << ' ' << std::flush;
    }
    const auto restore = qScopeGuard([&] {
        if (isTerminal)
            tcsetattr(STDIN_FILENO, TCSANOW, &before);
    });
#else
    printProblem(prompt);
#endif
    std::string line;
    if (!std::getline(std::cin, line))
        return Error{ErrorCode::Invalid, Tr::tr("A password is needed, and standard input has none.")};
    return QString::fromStdString(line).remove(u'\r');
}

void quitOnTerminationSignals()
{
#ifdef Q_OS_UNIX
    // A signal handler may do little more than write, so a pipe carries the news to the event loop.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });
    for (const int number : {SIGTERM, SIGINT})
        std::signal(number, [](int) { [[maybe_unused]] const auto written = write(ends[1], "!", 1); });
    // A write beyond a file size limit should fail like one to a full disk, not end the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace mqdesk
