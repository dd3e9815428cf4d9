#pragma once

#include "serverlog/pairing.h"
#include "serverlog/serverlogs.h"
#include "tests/support/files.h"
#include "tests/support/messages.h"
#include "tests/support/must.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

/// Messages that two beans give up, with the logs that Payara would write of it.
namespace mqdesk::scene {

constexpr EpochMs Start = 1'790'000'000'000;
constexpr qint64 Hour = 3'600'000;

enum class Format { Odl, Uniform, Json };

struct Record
{
    EpochMs time = 0;
    int thread = 0;
    QString text;
};

inline QByteArray logOf(std::vector<Record> records, Format format = Format::Odl, qint64 skew = 0)
{
    std::ranges::stable_sort(records, {}, &Record::time);
    QByteArray log;
    for (const Record& record : records) {
        const QString time =
            QDateTime::fromMSecsSinceEpoch(record.time + skew, Qt::UTC).toString(Qt::ISODateWithMs).chopped(1)
            + "+0000";
        const QString thread = QString::number(record.thread);
        const QString millis = QString::number(record.time + skew);
        if (format == Format::Json) {
            log += QJsonDocument(QJsonObject{{"Timestamp", time},
                                             {"Level", "WARNING"},
                                             {"ThreadID", thread},
                                             {"TimeMillis", millis},
                                             {"LogMessage", record.text}})
                       .toJson(QJsonDocument::Compact)
                   + '\n';
            continue;
        }
        const QString form =
            format == Format::Odl
                ? "[%1] [Payara 6] [WARNING] [] [mq] [tid: _ThreadID=%2 _ThreadName=w] [timeMillis: %3] [levelValue: "
                  "900] [[\n  %4]]\n\n"
                : "[#|%1|WARNING|Payara 6|mq|_ThreadID=%2;_ThreadName=w;_TimeMillis=%3;_LevelValue=900;|\n  %4|#]\n\n";
        log += form.arg(time, thread, millis, record.text).toUtf8();
    }
    return log;
}

inline Record thrown(EpochMs time, int thread, const QString& root, const QString& bean = "OrderBean")
{
    return {
        time, thread,
        "MQJMSRA_MR2001: run:Caught Exception from onMessage():Redelivering:\njakarta.ejb.EJBException: failed\n"
        "\tat org.glassfish.ejb.Container.deliver(Container.java:1251)\nCaused by: "
            + root
            + "\n\tat java.base/java.util.Objects.check(Objects.java:20)\n\tat shop.Work.run(Work.java:8)\n\tat shop."
            + bean + ".onMessage(" + bean + ".java:17)\n"};
}

inline Record givenUp(EpochMs time, int thread)
{
    return {time, thread, "MQJMSRA_MR1101: run:Message returned & marked for routing to the DMQ"};
}

/// Two attempts, and the end at `time`.
inline std::vector<Record> failure(EpochMs time, int thread, const QString& root, const QString& bean = "OrderBean")
{
    return {thrown(time - 530, thread, root, bean), thrown(time - 10, thread, root, bean), givenUp(time, thread)};
}

inline Packet dead(EpochMs time, const QByteArray& body = "{}", const QString& origin = "orders")
{
    PacketDraft draft = samples::draft(
        BodyType::Text, body, {{DmqProperty::Reason, QString("UNDELIVERABLE")}, {DmqProperty::Timestamp, time}});
    draft.id = MessageIdSource(1).next(time - 1000);
    draft.setDestination(DestinationKey::queue(origin));
    return draft.encode();
}

inline std::vector<ExceptionMatch> paired(const std::vector<Packet>& messages, const ServerLogs& logs)
{
    std::vector<UnexplainedDeath> deaths;
    std::vector<const UnexplainedDeath*> pointers;
    deaths.reserve(messages.size());
    pointers.reserve(messages.size());
    for (const Packet& message : messages) {
        MessageFields fields(message);
        pointers.push_back(&deaths.emplace_back(UnexplainedDeath::of(fields).value()));
    }
    return pairWithFailures(pointers, logs.servers());
}

inline std::vector<ExceptionMatch> paired(const std::vector<Packet>& messages, const QByteArrayList& logs)
{
    const QTemporaryDir folder;
    QStringList paths;
    for (const QByteArray& log : logs) {
        paths += folder.filePath(QString::number(paths.size()) + "/server.log");
        writeFile(paths.last(), log);
    }
    ServerLogs servers(paths);
    must(servers.readOn({}));
    return paired(messages, servers);
}

struct Conditions
{
    int meanGapMs = 3000;
    bool hasBursts = false;
    bool namesOrders = false;     ///< In the exceptions.
    std::vector<qint64> skews{0}; ///< One for each server.
    bool lacksLastServer = false;
    double left = 0;   ///< The share of the messages that are gone.
    double lost = 0;   ///< Of the log's records.
    double logged = 1; ///< Of the time.
    bool isOfOtherMessages = false;
    Format format = Format::Odl;
};

struct Score
{
    int all = 0;
    int right = 0;
    int wrong = 0;
};

inline void play(const Conditions& given, quint32 seed, Score& score)
{
    constexpr int Count = 60;
    const std::array<QString, 4> kinds{"java.lang.NullPointerException", "shop.OutOfStock", "java.sql.SQLException",
                                       "shop.UnknownCurrency"};
    QRandomGenerator random(seed);
    std::vector<std::vector<Record>> records(given.skews.size());
    std::vector<Packet> messages;
    QStringList truth;
    const auto happen = [&](bool dies, bool isLogged) {
        std::array<EpochMs, 64> busyUntil{};
        EpochMs time = Start;
        for (int index = 0; index < Count; ++index) {
            const double mean = given.hasBursts && index % 20 >= 12 ? 60 : given.meanGapMs;
            time += 1 + qint64(-mean * std::log(1 - random.generateDouble()));
            const int kind = random.bounded(4);
            const QByteArray order = QByteArray::number((dies ? 70'000 : 80'000) + index);
            const auto idle = std::ranges::find_if(busyUntil, [&](EpochMs until) { return until < time - 600; });
            *idle = time;
            const int server = random.bounded(int(records.size()));
            for (const Record& record : failure(time, int(idle - busyUntil.begin()) + 1,
                                                kinds[kind] + ": failed" + (given.namesOrders ? " for " + order : ""),
                                                kind < 2 ? "OrderBean" : "BillingBean")) {
                if (isLogged && random.generateDouble() >= given.lost && index < Count * given.logged)
                    records[server].push_back(record);
            }
            const auto delay = 2 + std::min<qint64>(200, qint64(-30 * std::log(1 - random.generateDouble())));
            if (dies && random.generateDouble() >= given.left) {
                messages.push_back(dead(time + delay, "{\"order\":" + order + '}', kind < 2 ? "orders" : "billing"));
                truth += kinds[kind];
            }
        }
    };
    happen(true, !given.isOfOtherMessages);
    if (given.isOfOtherMessages)
        happen(false, true);

    QByteArrayList logs;
    for (size_t server = 0; server < records.size() - (given.lacksLastServer ? 1 : 0); ++server)
        logs += logOf(records[server], given.format, given.skews[server]);
    const std::vector<ExceptionMatch> matches = paired(messages, logs);
    for (qsizetype index = 0; index < truth.size(); ++index) {
        ++score.all;
        if (matches[index].exception())
            ++(matches[index].root().startsWith(truth[index]) ? score.right : score.wrong);
    }
}

} // namespace mqdesk::scene
