#include "serverlog/serverlogs.h"

#include "base/limits.h"
#include "fields/messagefields.h"
#include "log/logstream.h"
#include "log/rotatedset.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <unordered_set>

namespace mqdesk {

/// The adapter logs each attempt's exception, and then that it gives the message up. Only the thread joins them.
class ServerLogs::Reader
{
public:
    explicit Reader(const QStringList& files)
        : m_live(files.last()), m_older(files.first(files.size() - 1)), m_tail(m_live, {.findsEvents = false})
    {
    }

    const ServerFailures& failures() const { return m_found; }
    QStringList problems() const
    {
        return m_problem.isEmpty() ? m_olderProblems : m_olderProblems + QStringList{m_problem};
    }

    Result<bool> readOn(const CancelFlag& cancel)
    {
        // Before the older files, since the live one is known by its first bytes and may be rotated meanwhile.
        if (!m_start)
            m_start = m_tail.read();
        for (; !m_older.isEmpty(); m_older.removeFirst()) {
            MQ_TRY(cancel.check());
            const auto report = mergeLogs({m_older.first()}, {.findsEvents = false},
                                          [this](const QString&, const LogRecord& record) { note(record); });
            m_olderProblems += report ? report->problems : QStringList{report.error().message};
        }
        for (bool hasMore = true; hasMore;) {
            MQ_TRY(cancel.check());
            const auto batch = std::exchange(m_hasStarted, true) ? m_tail.read() : *m_start;
            m_problem = batch ? QString() : batch.error().message;
            hasMore = batch && batch->hasMore;
            for (size_t index = 0; batch && index < batch->records.size(); ++index)
                note(batch->records[index]);
        }
        if (m_found.last == 0 && m_problem.isEmpty()) {
            if (const QFileInfo file(m_live); !file.isFile() || file.size() > 0)
                m_problem = unreadableLog(m_live, file.exists() ? Tr::tr("It has no record of GlassFish or Payara.")
                                                                : Tr::tr("It does not exist."))
                                .message;
        }
        if (!std::exchange(m_hasNews, false))
            return false;

        std::vector<Failure>& failures = m_found.failures;
        std::ranges::stable_sort(failures, {}, &Failure::time);
        if (const qint64 excess = std::ssize(failures) - limits::LoggedFailures; excess > 0) {
            failures.erase(failures.begin(), failures.begin() + excess);
            m_found.first = failures.front().time;
            std::erase_if(m_unfinished, [this](const Failure& old) { return old.time < m_found.first; });
            m_exceptions.clear();
            m_seen.clear();
        }
        m_found.unfinished = m_unfinished;
        for (const Attempt& attempt : std::as_const(m_attempts)) {
            if (attempt.isRetry)
                m_found.unfinished.push_back({attempt.time, exceptionOf(attempt)});
        }
        return true;
    }

private:
    /// What a thread has logged since its last exception.
    struct Attempt
    {
        EpochMs time = 0;
        QString stackTrace;
        QString bean;
        QString nextBean;
        Marks marks;     ///< From records that are sure to be about this message.
        Marks nextMarks; ///< From those after the exception, which may be about the next one.
        QString messageId;
        bool isRetry = false;
    };

    LoggedExceptionPtr exceptionOf(const Attempt& attempt)
    {
        constexpr qint64 MostKeptLength = 50'000'000;
        LoggedExceptionPtr& known =
            m_exceptions[qHash(attempt.bean, std::hash<std::u16string_view>()({QStringView(attempt.stackTrace).utf16(),
                                                                               size_t(attempt.stackTrace.size())}))];
        if (!known) {
            // An id makes each trace a new one, and all of them would take gigabytes.
            m_keptLength += attempt.stackTrace.size();
            const QString& trace = attempt.stackTrace;
            known = LoggedException::of(m_keptLength > MostKeptLength ? trace.mid(rootCauseStart(trace), 600) : trace,
                                        attempt.bean, QFileInfo(m_live).fileName());
        }
        return known;
    }

    static void addMarksOfRecord(Marks& marks, const QString& text)
    {
        // Frames are full of line numbers.
        for (const QStringView line : qTokenize(text, u'\n')) {
            if (!line.trimmed().startsWith(u"at ") && !line.contains(u"MQJMSRA_") && !line.contains(u"MDB00037"))
                addMarks(marks, line);
        }
    }

    void note(const LogRecord& record)
    {
        constexpr qsizetype MostThreads = 5000;
        constexpr qsizetype LongestTrace = 32'000;
        constexpr qint64 LongestPauseMs = 5000;
        static const QRegularExpression beanName(uR"(\AMDB00037: \[(?:[^\]]*:)?([^\]:]+)\])"_s);
        static const QRegularExpression ownId(uR"(getJMSMessageID\(\):\s*(ID:\S+))"_s);
        if (record.time == 0 || record.thread.isEmpty())
            return;
        m_found.first = m_found.first == 0 ? record.time : std::min(m_found.first, record.time);
        m_found.last = std::max(m_found.last, record.time);

        const QStringView heading = QStringView(record.text).left(record.text.indexOf(u'\n'));
        if (heading.contains(u"MQJMSRA_MR2001") && heading.contains(u"onMessage()")) {
            if (m_attempts.size() > MostThreads)
                m_attempts.clear();
            Attempt& attempt = m_attempts[record.thread];
            QString trace = QStringView(record.text).sliced(heading.size()).trimmed().toString();
            // The root cause comes last.
            if (trace.size() > LongestTrace)
                trace = trace.first(LongestTrace / 2) + u"\n…"_s
                        + trace.mid(std::max(LongestTrace / 2, rootCauseStart(trace)), LongestTrace / 2);
            const bool isRepeat = rootCause(trace) == rootCause(attempt.stackTrace);
            const bool isRetry = isRepeat && record.time - attempt.time < LongestPauseMs;
            if (attempt.isRetry && !isRetry && std::ssize(m_unfinished) < limits::LoggedFailures)
                m_unfinished.push_back({attempt.time, exceptionOf(attempt)});
            attempt = {record.time,
                       trace,
                       isRepeat ? attempt.nextBean : QString(),
                       {},
                       isRepeat ? attempt.nextMarks : Marks()};
            attempt.isRetry = isRetry && !trace.isEmpty();
            return;
        }
        const auto attempt = m_attempts.find(record.thread);
        if (heading.contains(u"MQJMSRA_MR1101") && heading.contains(u"marked for")) {
            if (const Attempt last = m_attempts.take(record.thread); heading.contains(u"DMQ"))
                giveUp(record, last);
        } else if (attempt == m_attempts.end()) {
            return;
        } else if (heading.contains(u"Exhausted redeliveryAttempts")) {
            attempt->messageId += ownId.match(record.text).captured(1);
        } else if (const auto bean = beanName.match(record.text); bean.hasMatch()) {
            attempt->nextBean = bean.captured(1);
        } else if (record.time - attempt->time < LongestPauseMs) {
            addMarksOfRecord(attempt->nextMarks, record.text);
        }
    }

    void giveUp(const LogRecord& record, const Attempt& attempt)
    {
        // The adapter pauses 500 ms between attempts, and not at all after the last.
        constexpr qint64 LongestGapMs = 400;
        // A rotated file may be there both packed and unpacked.
        if (!m_seen.insert(qHashMulti(0, record.time, record.thread)).second)
            return;
        Failure failure{record.time, {}, {}, attempt.messageId, record.time - attempt.time > LongestGapMs};
        if (!attempt.stackTrace.isEmpty()) {
            failure.exception = exceptionOf(attempt);
            addMarksOfRecord(failure.marks, attempt.stackTrace);
        }
        for (const size_t mark : failure.isDoubtful ? Marks() : attempt.marks) {
            if (std::ranges::count(failure.marks, mark) == 0)
                failure.marks.push_back(mark);
        }
        m_found.failures.push_back(std::move(failure));
        m_hasNews = true;
    }

    QString m_live;
    QStringList m_older;
    LogTail m_tail;
    std::optional<Result<LogTail::Batch>> m_start;
    bool m_hasStarted = false;
    QString m_problem;
    QStringList m_olderProblems;
    QHash<QString, Attempt> m_attempts;

    QHash<size_t, LoggedExceptionPtr> m_exceptions; ///< Most traces recur.
    qint64 m_keptLength = 0;
    std::vector<Failure> m_unfinished; ///< Of the threads that have gone on.
    std::unordered_set<size_t> m_seen;
    ServerFailures m_found;
    bool m_hasNews = false;
};

ServerLogs::ServerLogs(const QStringList& paths)
{
    QSet<QString> liveFiles;
    for (const QString& path : paths) {
        const QStringList files = rotatedSet(QFileInfo(path).absoluteFilePath());
        if (!liveFiles.contains(files.last()))
            m_readers.push_back(std::make_unique<Reader>(files));
        liveFiles.insert(files.last());
    }
}

ServerLogs::ServerLogs(ServerLogs&& other) noexcept = default;
ServerLogs& ServerLogs::operator=(ServerLogs&& other) noexcept = default;
ServerLogs::~ServerLogs() = default;

Result<bool> ServerLogs::readOn(const CancelFlag& cancel)
{
    for (const auto& reader : m_readers) {
        MQ_LET(hasNews, reader->readOn(cancel));
        m_hasNews = m_hasNews || hasNews;
    }
    return std::exchange(m_hasNews, false);
}

std::vector<const ServerFailures*> ServerLogs::servers() const
{
    std::vector<const ServerFailures*> all;
    all.reserve(m_readers.size());
    for (const auto& reader : m_readers)
        all.push_back(&reader->failures());
    return all;
}

QStringList ServerLogs::problems() const
{
    QStringList all;
    for (const auto& reader : m_readers)
        all += reader->problems();
    return all;
}

QString serverLogBeside(const Settings& brokerProperties)
{
    // A server gives its broker the folder DOMAIN/imq.
    const QFileInfo home(QDir::cleanPath(brokerProperties.value(u"imq.varhome"_s)));
    const QString log = home.dir().filePath(u"logs/server.log"_s);
    return home.isAbsolute() && home.fileName() == u"imq" && QFileInfo(log).isFile() ? log : QString();
}

} // namespace mqdesk
