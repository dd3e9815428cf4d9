#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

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
};

inline CmdRun runCmd(const QStringList& arguments, const QString& folder = {}, const QByteArray& input = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(MQDESK_CMD, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace mqdesk
