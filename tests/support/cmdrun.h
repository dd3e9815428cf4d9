#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>
#include <vector>

namespace mqdesk {

/// What came of running mqdesk-cmd to its end. The test's CMake file calls mqdesk_test_uses_cmd.
struct CmdRun
{
    int status = -1; ///< -1 after a crash or a hang.
    QString out;
    QString errors;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
    std::vector<QJsonObject> objects() const
    {
        std::vector<QJsonObject> all;
        for (const QString& line : lines())
            all.push_back(QJsonDocument::fromJson(line.toUtf8()).object());
        return all;
    }
    /// Of a job's messages, with --json.
    qsizetype count(const QString& outcome) const
    {
        return std::ranges::count(objects(), outcome,
                                  [](const QJsonObject& line) { return line["outcome"].toString(); });
    }
};

/// mqdesk-cmd, while the test goes on. The variable MQDESK_CMD can name another build of it.
class CmdProcess : public QProcess
{
public:
    /// Its clock is `skewSeconds` ahead.
    explicit CmdProcess(const QStringList& arguments, const QString& folder = {}, const QByteArray& input = {},
                        int skewSeconds = 0)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (skewSeconds != 0) {
            environment.insert("LD_PRELOAD", "/usr/$LIB/faketime/libfaketime.so.1");
            environment.insert("FAKETIME", QString::asprintf("%+d", skewSeconds));
            environment.insert("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        }
        setProcessEnvironment(environment);
        setWorkingDirectory(folder);
        start(qEnvironmentVariable("MQDESK_CMD", MQDESK_CMD), arguments);
        write(input);
        closeWriteChannel();
    }

    /// Waits for up to 10 ms, so that a loop around it does not spin.
    bool isRunning() { return state() != NotRunning && !waitForFinished(10); }

    void sendSignal(int number) const
    {
        if (processId() > 0)
            ::kill(pid_t(processId()), number);
    }

    CmdRun finish()
    {
        const bool hasEnded = (state() == NotRunning || waitForFinished(60'000)) && exitStatus() == NormalExit;
        return {hasEnded && error() != FailedToStart ? exitCode() : -1, readAllStandardOutput(),
                readAllStandardError()};
    }
};

inline CmdRun runCmd(const QStringList& arguments, const QString& folder = {}, const QByteArray& input = {})
{
    return CmdProcess(arguments, folder, input).finish();
}

} // namespace mqdesk
