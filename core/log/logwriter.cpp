#include "log/logwriter.h"

#include "base/text.h"

#include <QDir>

namespace mqdesk {

Result<void> LogWriter::open(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    m_file.close();
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        return Error{ErrorCode::Io, Tr::tr("Cannot write the log %1: %2").arg(path, m_file.errorString())};
    return {};
}

void LogWriter::write(EpochMs time, LogLevel level, const QString& text)
{
    m_pending += formatLogRecord(time, level, text);
}

void LogWriter::flush()
{
    if (m_pending.isEmpty())
        return;
    const QByteArray records = std::exchange(m_pending, {});
    if (m_file.isOpen() && m_rolloverBytes > 0 && m_file.size() >= m_rolloverBytes)
        rollOver();
    if (m_file.isOpen() || (!m_file.fileName().isEmpty() && open(m_file.fileName())))
        m_file.write(records);
}

void LogWriter::rollOver()
{
    constexpr int Generations = 9;
    const QFileInfo current(m_file.fileName());
    const auto pathOf = [&](int generation) {
        const QString name =
            u"%1_%2.%3"_s.arg(current.completeBaseName(), QString::number(generation), current.suffix());
        return generation == 0 ? current.filePath() : current.dir().filePath(name);
    };
    m_file.close();
    QFile::remove(pathOf(Generations));
    for (int generation = Generations; generation > 0; --generation)
        QFile::rename(pathOf(generation - 1), pathOf(generation));
}

} // namespace mqdesk
