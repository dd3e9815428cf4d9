#include "tests/support/ledger.h"

#include "tests/support/testbroker.h"

#include <QTest>

namespace mqdesk {

namespace {

QString tokenOf(const QString& body)
{
    return body.section(' ', 0, 0);
}

std::map<DestinationKey, qint64> queueLengths(AdminContext& context)
{
    std::map<DestinationKey, qint64> lengths;
    for (const DestinationStatus& status : must(must(context.admin())->destinations())) {
        if (status.key.isQueue() && !status.temporary)
            lengths[status.key] = status.messages;
    }
    return lengths;
}

QHash<MessageId, QString> bodiesIn(AdminContext& context, const SourceRef& source)
{
    QHash<MessageId, QString> bodies;
    must(context.read(source, must(context.ids(source)), [&](const MessageId& id, const Packet& message) {
        const QString token = message.properties().text(u"token"_s);
        bodies.insert(id, token.isEmpty() ? bodyOf(message) : token);
        return Result<void>();
    }));
    return bodies;
}

} // namespace

Census Census::take(AdminContext& context)
{
    Census census;
    QHash<MessageId, QString> onBroker;
    const auto isSettled = [&] {
        census = {};
        onBroker.clear();
        std::map<DestinationKey, qint64> lengths = queueLengths(context);
        for (auto& [key, length] : lengths) {
            const auto bodies = bodiesIn(context, SourceRef::queue(key.name));
            (key.isDeadMessageQueue() ? census.dead : census.queued) += bodies.values();
            onBroker.insert(bodies);
            length = bodies.size();
        }
        return lengths == queueLengths(context);
    };
    if (!QTest::qWaitFor(isSettled, 60'000))
        throw std::runtime_error("the broker's counts never agreed with what it lists");

    Archive& archive = *must(context.archive());
    const NotedSends noted = must(archive.notedSends(Archive::RestoreScope, must(archive.ids())));
    const auto archived = bodiesIn(context, SourceRef::archive());
    for (const auto& [id, body] : archived.asKeyValueRange()) {
        // A discard that did not commit leaves its copy, which Restore holds back while the original is queued.
        if (!onBroker.contains(id))
            (noted.contains(id) ? census.doubtful : census.archived) += body;
    }
    return census;
}

void Ledger::note(Step step, const QString& body)
{
    const QString token = tokenOf(body);
    const size_t number = token.section('-', 1).toUInt();
    const QMutexLocker lock(&m_mutex);
    std::vector<Tally>& tallies = m_tallies[token.section('-', 0, 0)];
    tallies.resize(std::max(tallies.size(), number + 1));
    ++tallies[number][step];
}

QString Ledger::issue(const QString& sender)
{
    const QMutexLocker lock(&m_mutex);
    m_tallies[sender].push_back({1});
    return sender + '-' + QString::number(m_tallies[sender].size() - 1);
}

qint64 Ledger::count(Step step, const QString& sender) const
{
    const QMutexLocker lock(&m_mutex);
    const auto found = m_tallies.find(sender);
    return found == m_tallies.end()
               ? 0
               : std::ranges::count_if(found->second, [step](const Tally& tally) { return tally[step] > 0; });
}

Ledger::Balance Ledger::balance(const Census& census) const
{
    QHash<QString, int> kept;
    for (const QString& body : census.queued + census.dead + census.archived)
        ++kept[tokenOf(body)];
    QSet<QString> doubtful;
    for (const QString& body : census.doubtful)
        doubtful += tokenOf(body);

    const QMutexLocker lock(&m_mutex);
    Balance balance;
    for (const auto& [sender, tallies] : m_tallies) {
        for (size_t number = 0; number < tallies.size(); ++number) {
            const Tally& tally = tallies[number];
            const QString token = sender + '-' + QString::number(number);
            const int places = kept.take(token) + tally[Consumed];
            const bool isInDoubt = tally[Sent] == 0 || tally[Consuming] > tally[Consumed];
            const bool isNowhere = places == 0 && !doubtful.contains(token);
            balance.confirmed += tally[Sent];
            balance.consumed += tally[Consumed];
            balance.inDoubt += isInDoubt;
            balance.nowhere += isNowhere;
            if (places > 0 && tally[Sending] == 0)
                balance.violations += token + " was never sent";
            else if (places > 1)
                balance.violations += token + " is doubled";
            else if (isNowhere && !isInDoubt)
                balance.violations += token + " is lost";
        }
    }
    for (const QString& token : kept.keys())
        balance.violations += token + " was never sent";
    return balance;
}

PacketDraft textMessage(MessageClient& client, const QString& queue, const QString& body, bool isPersistent)
{
    PacketDraft draft = PacketDraft::message(BodyType::Text, DestinationKey::queue(queue), body.toUtf8());
    draft.id = client.nextMessageId();
    draft.setFlag(PacketFlag::Persistent, isPersistent);
    return draft;
}

QString bodyOf(const Packet& message)
{
    return QString::fromUtf8(message.rawBody());
}

Result<void> sendNoted(MessageClient& client, Ledger& ledger, std::vector<PacketDraft> drafts)
{
    MQ_LET(transaction, drafts.size() > 1 ? client.begin() : Result<qint64>(0));
    QStringList bodies;
    for (const PacketDraft& draft : drafts)
        bodies += QString::fromUtf8(draft.body);
    MQ_LET(verdicts, client.send(std::move(drafts), transaction));
    for (const Result<void>& verdict : verdicts)
        MQ_TRY(verdict);
    if (transaction != 0)
        MQ_TRY(client.commit(transaction));
    for (const QString& body : std::as_const(bodies))
        ledger.note(Ledger::Sent, body);
    return {};
}

Result<void> consumeNoted(MessageClient& client, Ledger& ledger, const MessageClient::Receiver& receiver,
                          const Packet& message)
{
    MQ_LET(transaction, client.begin());
    MQ_TRY(client.acknowledge(receiver, {message.id()}, transaction));
    ledger.note(Ledger::Consuming, bodyOf(message));
    MQ_TRY(client.commit(transaction));
    ledger.note(Ledger::Consumed, bodyOf(message));
    return {};
}

} // namespace mqdesk
