// What triage works out without a broker.

#include "index/explanation.h"
#include "message/body.h"
#include "tests/support/files.h"
#include "triage/resend.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace mqdesk;

namespace {

const DestinationKey Orders = DestinationKey::queue("orders");

PacketDraft deadDraft(const QString& reason = "OLDEST", const QString& comment = {})
{
    static MessageIdSource ids(7);
    PacketDraft draft = PacketDraft::message(BodyType::Text, Orders, "body");
    draft.id = ids.next(1'000'000);
    draft.properties = {
        {DmqProperty::Reason, reason}, {DmqProperty::Comment, comment}, {DmqProperty::Timestamp, qint64(2'000'000)}};
    return draft;
}

SummaryPtr deadSummary(const DestinationKey& origin, DeathReason reason = DeathReason::Oldest, EpochMs died = 1)
{
    static MessageIdSource ids(8);
    return std::make_shared<MessageSummary>(
        MessageSummary{.id = ids.next(1), .origin = origin, .died = died, .reason = reason, .size = 100});
}

SendFacts factsWith(const std::vector<DestinationStatus>& destinations)
{
    SendFacts facts{std::map<DestinationKey, DestinationStatus>()};
    for (const DestinationStatus& destination : destinations)
        facts.destinations->emplace(destination.key, destination);
    return facts;
}

QString holdsText(const SendRequest& request, const SendFacts& facts)
{
    QStringList names;
    for (const auto& hold : assess(request, facts).holds)
        names += hold ? hazardNames()[int(*hold)] : "send";
    return names.join(' ');
}

} // namespace

class TriageTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAddresses_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("address"); // empty if it is refused
        QTest::newRow("host alone") << "mq.example"
                                    << "mq.example:7676";
        QTest::newRow("port alone") << ":37676"
                                    << "localhost:37676";
        QTest::newRow("loopback has one name") << " 127.0.0.1:1 "
                                               << "localhost:1";
        QTest::newRow("address list form") << "mq://mq.example:7677/jms"
                                           << "mq.example:7677";
        QTest::newRow("IPv6") << "[2001:db8::1]:7676"
                              << "[2001:db8::1]:7676";
        QTest::newRow("full-width") << "localhost：７６７７"
                                    << "localhost:7677";
        QTest::newRow("empty") << ""
                               << "";
        QTest::newRow("port too large") << "localhost:70000"
                                        << "";
        QTest::newRow("port is a word") << "localhost:jms"
                                        << "";
        QTest::newRow("another scheme") << "http://localhost:7676"
                                        << "";
    }
    void readsAddresses()
    {
        QFETCH(QString, typed);
        const auto endpoint = Endpoint::parse(typed);
        QTEST(endpoint ? endpoint->text() : QString(), "address");
    }

    void masksExceptions_data()
    {
        QTest::addColumn<QString>("trace");
        QTest::addColumn<QString>("masked");
        QTest::newRow("number") << "a.Boom: no customer 4711\n\tat a.B.c(B.java:1)"
                                << "a.Boom: no customer #";
        QTest::newRow("the root cause counts") << "a.Outer: x\n\tat a\nCaused by: a.Mid\nCaused by: a.Root: y 1\n\tat b"
                                               << "a.Root: y #";
        QTest::newRow("UUID") << "a.Boom: order abcdefab-abcd-4bcd-abcd-abcdefabcdef lost"
                              << "a.Boom: order # lost";
        QTest::newRow("time and amount") << "a.Boom: 12.50 at 2026-01-02T03:04:05"
                                         << "a.Boom: # at #";
        QTest::newRow("mixed id") << "a.Boom: key x9f3e"
                                  << "a.Boom: key #";
        QTest::newRow("digits in the class stay") << "a.Http2Exception: 503"
                                                  << "a.Http2Exception: #";
        QTest::newRow("no message") << "a.Http2Exception"
                                    << "a.Http2Exception";
        QTest::newRow("no class") << "failed after 3 tries"
                                  << "failed after # tries";
    }
    void masksExceptions()
    {
        QFETCH(QString, trace);
        QTEST(maskedRootCause(trace), "masked");
    }

    void groupsByOriginAndReason()
    {
        const DestinationKey topic = DestinationKey::topic("orders");
        const auto alive = std::make_shared<MessageSummary>(MessageSummary{.origin = Orders});
        const auto causes = groupByCause(
            {deadSummary(topic, DeathReason::Oldest, 1500), deadSummary(Orders, DeathReason::Oldest, 1000), alive,
             deadSummary(Orders, DeathReason::Expired, 1500), deadSummary(Orders, DeathReason::Oldest, 2000)});
        QCOMPARE(causes.size(), 3U);
        QVERIFY(causes[0].key == (CauseKey{Orders, DeathReason::Oldest}));
        QCOMPARE(causes[0].count, 2);
        QCOMPARE(causes[0].first, 1000);
        QCOMPARE(causes[0].last, 2000);
        QCOMPARE(causes[0].timeline.front(), 1);
        QCOMPARE(causes[0].timeline.back(), 1);
        // Scripts keep these keys: the first eight hex digits of the SHA-256 of "Q:orders\nOLDEST\n".
        QCOMPARE(causes[0].id, "68ee7e96");
    }

    void explainsOnlyWhatIsRecorded_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QString>("phrase");
        QTest::newRow("limit from the comment") << "OLDEST"
                                                << "[B0054]: 上限 (maxNumMsgs)=200; (maxTotalMsgBytes)=unlimited"
                                                << "at its limit of 200 message";
        QTest::newRow("byte limit") << "OLDEST"
                                    << "[B0054]: (maxNumMsgs)=unlimited; (maxTotalMsgBytes)=512"
                                    << "at its limit of 512 B.";
        QTest::newRow("no limit recorded") << "LOW_PRIORITY"
                                           << ""
                                           << "when that was full";
        QTest::newRow("expired on arrival") << "EXPIRED"
                                            << "[B0065]: x"
                                            << "before it reached orders";
        QTest::newRow("no exception") << "UNDELIVERABLE"
                                      << "[B0055]: x"
                                      << "carries no exception";
        QTest::newRow("rollbacks") << "UNDELIVERABLE"
                                   << "[B2260]: x"
                                   << "rolled it back too often";
        QTest::newRow("unknown reason") << "NEW_REASON"
                                        << "out of disk"
                                        << "out of disk";
    }
    void explainsOnlyWhatIsRecorded()
    {
        QFETCH(QString, reason);
        QFETCH(QString, comment);
        QFETCH(QString, phrase);
        const Packet message = deadDraft(reason, comment).encode();
        const QString text = explainDeath(message, Death::of(message.properties()).value());
        QVERIFY2(text.contains(phrase), qPrintable(text));
    }

    void copiesWhatTheApplicationSent()
    {
        PacketDraft dead = deadDraft();
        dead.priority = 7;
        dead.expiration = dead.id.timestamp() + 500;
        dead.flags |= PacketFlag::Persistent | PacketFlag::Redelivered | PacketFlag::LastOfBatch;
        dead.properties.set("total", qint16(5));
        dead.setText(Item::CorrelationId, "c");
        dead.setReplyTo(DestinationKey::topic("answers"));
        dead.setNumber(Item::Transaction, 9);
        const MessageId fresh = MessageIdSource(1).next(5'000'000);
        PacketDraft first = resendCopy(dead.encode(), Orders, fresh, true);
        const Packet copy = first.encode();
        QVERIFY(copy.id() == fresh);
        QCOMPARE(copy.expiration(), 5'000'500);
        QCOMPARE(copy.priority(), 7);
        QCOMPARE(copy.flags(), PacketFlag::Persistent | PacketFlag::Queue);
        QCOMPARE(copy.text(Item::CorrelationId), "c");
        QVERIFY(copy.replyTo() == DestinationKey::topic("answers"));
        QCOMPARE(copy.number(Item::Transaction), 0);
        QVERIFY(copy.properties()
                == (Properties{
                    {"total", qint16(5)}, {ResendProperty::OriginalId, dead.id.text()}, {ResendProperty::Count, 1}}));

        first.properties.set(DmqProperty::Reason, QString("EXPIRED"));
        const PacketDraft second = resendCopy(first.encode(), Orders, MessageIdSource(2).next(6'000'000), false);
        QCOMPARE(second.expiration, 0);
        QCOMPARE(second.properties.text(ResendProperty::OriginalId), dead.id.text());
        QCOMPARE(second.properties.number(ResendProperty::Count), 2);
    }

    void mendsAMapThatARealBrokerTruncated()
    {
        PacketDraft dead = PacketDraft::message(BodyType::Map, Orders);
        dead.setFlag(PacketFlag::Compressed, true);
        const PacketDraft copy = resendCopy(dead.encode(), Orders, {}, true);
        QCOMPARE(copy.body, emptyBody(BodyType::Map));
        QCOMPARE(copy.flags, PacketFlag::Queue);
    }

    void holdsBackEachHazard()
    {
        const DestinationKey silent = DestinationKey::topic("silent");
        const DestinationKey heard = DestinationKey::topic("heard");
        auto truncated = std::make_shared<MessageSummary>(*deadSummary(Orders));
        truncated->bodyTruncated = true;
        SendRequest request{SourceRef::queue(DeadMessageQueueName),
                            {truncated, deadSummary(DestinationKey::queue("gone")),
                             deadSummary(DestinationKey::queue(TemporaryPrefix + "queue/1")),
                             deadSummary(DestinationKey::topic("a.*")), deadSummary(silent), deadSummary(heard),
                             deadSummary(Orders), deadSummary(Orders)}};
        const SendFacts facts = factsWith({{.key = Orders, .settings = {{"maxNumMsgs", "3"}}, .messages = 2},
                                           {.key = silent},
                                           {.key = heard, .consumers = 2}});
        QCOMPARE(holdsText(request, facts),
                 "truncated missing temporary wildcard no-subscribers rebroadcast send overflow");
        // The truncated one now takes the last place.
        request.overrides = {Hazard::Truncated, Hazard::Rebroadcast};
        QCOMPARE(holdsText(request, facts), "send missing temporary wildcard no-subscribers send overflow overflow");
    }

    void countsBytesTowardsAnOverflow()
    {
        const SendRequest request{SourceRef::queue(DeadMessageQueueName),
                                  {deadSummary(Orders), deadSummary(Orders), deadSummary(Orders)}};
        QCOMPARE(
            holdsText(request, factsWith({{.key = Orders, .settings = {{"maxTotalMsgBytes", "1k"}}, .bytes = 800}})),
            "send send overflow");
        QCOMPARE(holdsText(request, {}), "unchecked unchecked unchecked");
    }

    void warnsOfMessagesThatComeBack()
    {
        auto again = std::make_shared<MessageSummary>(*deadSummary(Orders));
        again->resendCount = 1;
        QCOMPARE(
            assess({SourceRef::queue(DeadMessageQueueName), {again, deadSummary(Orders)}}, factsWith({{.key = Orders}}))
                .warnings,
            QStringList{
                "1 message(s) died again after an earlier resend. Unless the cause is gone, they will be back."});
    }

    void archiveKeepsEachMessageOnce()
    {
        const QTemporaryDir folder;
        auto archive = *Archive::open(folder.filePath("a.sqlite"));
        PacketDraft message = deadDraft();
        QVERIFY(archive->keep({"b", "q"}, Archive::Kind::Followed, {message.encode()}));
        message.setFlag(PacketFlag::Redelivered, true);
        QVERIFY(archive->keep({"b", "q"}, Archive::Kind::Discarded, {message.encode()}));
        QCOMPARE(archive->ids()->size(), 1U);

        message.body = "another message under the same id";
        QVERIFY(archive->keep({"b", "q"}, Archive::Kind::Discarded, {message.encode()}));
        const auto ids = *archive->ids();
        QCOMPARE(ids.size(), 2U);
        QCOMPARE(archive->read(ids[0])->rawBody().toByteArray(), "body");
        QCOMPARE(archive->read(ids[1])->rawBody().toByteArray(), message.body);
    }

    void archiveKeepsMessagesUntilARetentionIsSet()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sqlite");
        QVERIFY((*Archive::open(path))
                    ->keep({"b", "q"}, Archive::Kind::Discarded, {deadDraft().encode(), deadDraft().encode()}));
        QVERIFY((*SqliteDatabase::open(path))->script("UPDATE messages SET archived = 1 WHERE number = 1"));
        auto archive = *Archive::open(path);
        QCOMPARE(archive->ids()->size(), 2U);
        QVERIFY(archive->setRetention({.archiveDays = 30}));
        QCOMPARE(archive->ids()->size(), 1U);
    }

    void originalsMakeWayByAgeAndSize()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sqlite");
        auto archive = *Archive::open(path);
        const auto keep = [&](qint64 entry, int count) {
            std::vector<std::pair<MessageId, Packet>> messages;
            while (std::ssize(messages) < count) {
                const Packet message = deadDraft().encode();
                messages.emplace_back(message.id(), message);
            }
            return archive->keepOriginals(entry, {"b", "q"}, messages).ok();
        };
        const auto counts = [&] {
            return QList<size_t>{archive->ids(1)->size(), archive->ids(2)->size(), archive->ids(3)->size()};
        };
        QVERIFY(archive->setRetention({.originalsBytes = 5 * deadDraft().encode().size()}));
        QVERIFY(keep(1, 3) && keep(2, 3));
        QCOMPARE(counts(), QList<size_t>({2, 3, 0}));
        // A batch is on the disk whole while it leaves the broker.
        QVERIFY(keep(3, 6));
        QCOMPARE(counts(), QList<size_t>({0, 0, 6}));
        QVERIFY(archive->ids()->empty());

        QVERIFY(Archive::open(path));
        QCOMPARE(counts(), QList<size_t>({0, 0, 5}));
        QVERIFY((*SqliteDatabase::open(path))->script("UPDATE originals SET kept = kept - 8 * 24 * 3600000"));
        QVERIFY(Archive::open(path));
        QCOMPARE(counts(), QList<size_t>({0, 0, 0}));
    }

    void aCopyThatIsFollowedAfterItsResendIsInDoubt()
    {
        const QTemporaryDir folder;
        auto archive = *Archive::open(folder.filePath("a.sqlite"));
        const Packet sent = deadDraft().encode();
        const Packet other = deadDraft().encode();
        QVERIFY(archive->keepOriginals(1, {"b", "q"}, {{sent.id(), sent}}));
        QVERIFY(archive->keep({"b", "q"}, Archive::Kind::Followed, {sent, other}));
        QVERIFY(archive->notedSends(Archive::RestoreScope, *archive->ids())->keys() == QList{sent.id()});
    }

    void aBrokenPageDamagesOneMessageOnly_data()
    {
        QTest::addColumn<bool>("isFormatOne");
        QTest::newRow("format 1") << true;
        QTest::newRow("format 2") << false;
    }
    void aBrokenPageDamagesOneMessageOnly()
    {
        QFETCH(bool, isFormatOne);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sqlite");
        QVERIFY(QFile::copy(MQDESK_SOURCE_DIR "/tests/samples/archive-1.sqlite", path));
        QVERIFY((*SqliteDatabase::open(path))
                    ->script("UPDATE messages SET packet = printf('%.50000c', 'x') WHERE number = 1"));
        QVERIFY(isFormatOne || Archive::open(path));
        // A page that is all body starts with the number of the next.
        QByteArray content = contentOf(path);
        const qsizetype pageSize = qFromBigEndian<quint16>(content.constData() + 16);
        content[content.indexOf(QByteArray(pageSize - 4, 'x')) - 4] = '\x7f';
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(content) > 0);

        auto archive = *Archive::open(path);
        const auto ids = *archive->ids();
        QVERIFY(archive->read(ids.at(0))->properties().contains(DamagedProperty));
        QCOMPARE(QString::fromUtf8(archive->read(ids.at(1))->rawBody()), "注文");
    }

    void archiveRefusesAndLeavesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("sql"); // empty overwrites the file with text
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray("PRAGMA user_version = 3") << "newer";
        QTest::newRow("foreign") << QByteArray("PRAGMA application_id = 5") << "not an archive";
        QTest::newRow("damaged") << QByteArray() << "damaged";
    }
    void archiveRefusesAndLeavesWhatItCannotRead()
    {
        QFETCH(QByteArray, sql);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sqlite");
        QVERIFY(Archive::open(path));
        if (QFile file(path); sql.isEmpty() && file.open(QIODevice::WriteOnly))
            file.write(QByteArray(5000, 'x'));
        else
            QVERIFY((*SqliteDatabase::open(path))->script(sql.constData()));
        const QByteArray before = contentOf(path);
        const auto archive = Archive::open(path);
        QVERIFY(!archive);
        QVERIFY2(archive.error().message.contains(cause), qPrintable(archive.error().message));
        QCOMPARE(contentOf(path), before);
    }

    void opensAnArchiveOfFormatOne()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(MQDESK_SOURCE_DIR "/tests/samples/archive-1.sqlite", folder.filePath("a.sqlite")));
        auto archive = *Archive::open(folder.filePath("a.sqlite"));
        const auto ids = *archive->ids();
        QCOMPARE(ids.size(), 2U);
        const Packet message = *archive->read(ids[1]);
        QCOMPARE(QString::fromUtf8(message.rawBody()), "注文");
        QCOMPARE(message.properties().number(u"total"), 5);
        QCOMPARE(archive->origin(ids[0])->queue, "orders");
        const auto history = *archive->history();
        QCOMPARE(history.size(), 2U);
        QCOMPARE(history[0].action, "discard");
        QCOMPARE(archive->historyDetails(history[0].number)->first(), ids[0].text() + "  done");
    }

    /// One has a resend in Japanese and an unfinished import, and the other is that after a further resend.
    void opensTheHistoryAndJournalOfEachFormat_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<size_t>("originals");
        QTest::newRow("1") << "archive-1-jobs.sqlite" << size_t(0);
        QTest::newRow("2") << "archive-2.sqlite" << size_t(1);
    }
    void opensTheHistoryAndJournalOfEachFormat()
    {
        QFETCH(QString, sample);
        QFETCH(size_t, originals);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.sqlite");
        QVERIFY(QFile::copy(MQDESK_SOURCE_DIR "/tests/samples/" + sample, path));
        auto archive = *Archive::open(path);
        QStringList results;
        for (const HistoryEntry& entry : *archive->history())
            results.prepend(entry.action + ": " + entry.result);
        QCOMPARE(results.first(7),
                 QStringList({"create dst: Done.", "send: 120 done.", "resend: 120 done.", "send: 3 done.",
                              "discard: 3 done.", "update dst: Done.", "import: 1 done, 2 held back."}));
        QVERIFY(archive->historyDetails(7)->last().endsWith("held  " + hazardText(Hazard::Overflow)));
        const auto ids = *archive->ids();
        QCOMPARE(ids.size(), 3U);
        const NotedSends sends = *archive->notedSends("import\n/tmp/sample/dead.jsonl\nlocalhost:47676\n", ids);
        QCOMPARE(sends.size(), 1);
        QCOMPARE(sends.value(ids[0]).state, NotedSend::State::Claimed);
        const auto kept = *archive->ids(archive->history()->front().number);
        QCOMPARE(kept.size(), originals);
        for (const MessageId& id : kept)
            QCOMPARE(archive->read(id, archive->history()->front().number)->rawBody().toByteArray(), "original");

        QVERIFY((*SqliteDatabase::open(path))
                    ->script("UPDATE messages SET packet = (SELECT packet FROM messages WHERE number = 1)"));
        QVERIFY(!archive->read(ids[0])->properties().contains(DamagedProperty));
        QVERIFY(archive->read(ids[1])->properties().contains(DamagedProperty));
    }
};

QTEST_GUILESS_MAIN(TriageTest)
#include "tst_triage.moc"
