#include "app/common/terminal.h"

#include "base/freememory.h"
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
    // Problems quote names and reasons from a broker, which must not steer the terminal.
    std::cerr << oneLine(line, line.size()).toStdString() << std::endl;
}

void printWarning(const QString& text)
{
    printProblem(Tr::tr("Warning: %1").arg(text));
}

void explainOutOfMemory()
{
    // Put together now, while there is memory for it.
    static const std::string message =
        (QCoreApplication::applicationName() + u": "_s + outOfMemory().message).toStdString();
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception())
                std::rethrow_exception(thrown);
        } catch (const std::bad_alloc&) {
            std::clog << message << std::endl;
            std::_Exit(1);
        } catch (...) {
            usual();
        }
        usual();
    });
}

void printProgress([[maybe_unused]] qint64 finished, [[maybe_unused]] qint64 total)
{
#ifdef Q_OS_UNIX
    if (isatty(STDERR_FILENO) != 0)
        std::cerr << "\r\033[K"
                  << (finished < total ? fillIn(Tr::tr("%L1 of %L2"), finished, total).toStdString() + '\r' : "")
                  << std::flush;
#endif
}

bool hasTerminal()
{
#ifdef Q_OS_UNIX
    return isatty(STDIN_FILENO) != 0;
#else
    return true;
#endif
}

bool askYesOrNo(const QString& question)
{
    std::clog << question.toStdString() << " (y/n)[n] " << std::flush;
    std::string line;
    std::getline(std::cin, line);
    const QString answer = QString::fromStdString(line).trimmed().toLower();
    return answer == u"y" || answer == u"yes";
}

void cancelOnTerminationSignals(const CancelFlag& flag)
{
    static CancelFlag watched;
    watched = flag;
    for (const int number : {SIGTERM, SIGINT}) {
        std::signal(number, [](int caught) {
            watched.cancel();
            std::signal(caught, SIG_DFL);
        });
    }
}

bool takeReloadSignal()
{
    static std::atomic<bool> hasCome = false;
#ifdef Q_OS_UNIX
    std::signal(SIGHUP, [](int) { hasCome = true; });
#endif
    return hasCome.exchange(false);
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
        std::clog << prompt.toStdString() << ' ' << std::flush;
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

void quitWhenInputEnds()
{
#ifdef Q_OS_UNIX
    auto* notifier = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        if (std::array<char, 4096> ignored{}; read(STDIN_FILENO, ignored.data(), ignored.size()) > 0)
            return;
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });
#endif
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
