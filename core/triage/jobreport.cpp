#include "triage/jobreport.h"

#include "triage/hazard.h"

#include <algorithm>

namespace mqdesk {

namespace {

const QString ReasonMark = u"  #"_s;

const QStringList& outcomeNames()
{
    static const QStringList names = u"done already-sent held gone busy failed in-doubt not-tried"_s.split(u' ');
    return names;
}

} // namespace

QString outcomeName(Outcome outcome)
{
    return outcomeNames()[int(outcome)];
}

std::optional<Outcome> outcomeNamed(QStringView name)
{
    const qsizetype index = outcomeNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Outcome(index));
}

QString outcomeLabel(Outcome outcome)
{
    //: What became of a message in a bulk action; also follows a count, as in "2 held back"
    const QStringList labels{Tr::tr("done"),
                             Tr::tr("sent already"),
                             Tr::tr("held back"),
                             Tr::tr("gone already"),
                             Tr::tr("with another consumer"),
                             Tr::tr("failed"),
                             Tr::tr("in doubt"),
                             Tr::tr("not tried")};
    return labels[int(outcome)];
}

QString countsText(const OutcomeCounts& counts)
{
    OutcomeCounts named = counts;
    named.try_emplace(Outcome::Done, 0);
    QStringList parts;
    for (const auto& [outcome, number] : named)
        parts += fillIn(Tr::tr("%L1 %2", "a count of messages, and their outcome"), number, outcomeLabel(outcome));
    return Tr::tr("%1.").arg(parts.join(Tr::tr(", ")));
}

QString reasonText(const QString& reason, qint64 count)
{
    if (const qsizetype hazard = hazardNames().indexOf(reason); hazard >= 0)
        return hazardText(Hazard(hazard));
    if (reason == Reason::NotHandedOut)
        return Tr::tr("The queue did not hand it out: another consumer has it, or the queue is paused.");
    if (reason == Reason::AllOrNothing)
        return Tr::tr("The broker either did all of it or nothing. Running again is safe.");
    if (reason == Reason::Unconfirmed)
        return Tr::tr("The broker may or may not have it. Look before you send it again.");
    if (reason == Reason::SubscriberLeft)
        return Tr::tr("The copy was sent just as its last subscriber left, so it may have reached nobody.");
    if (reason == Reason::Dropped)
        return Tr::tr("The dead message queue was full, and may have dropped it.");
    if (reason == Reason::SavedToArchive)
        return Tr::tr("The full dead message queue dropped it, and it was not sent. It is in the archive.");
    if (reason == Reason::Cancelled)
        return Tr::tr("Cancelled.");
    if (reason == Reason::BrokerRestarted)
        return Tr::tr("The broker restarted or reset its counters. Dead messages that it dropped around that time "
                      "are not in the archive.");
    if (reason == Reason::WasFull)
        return Tr::tr("The dead message queue was full when following began. What it dropped before is not in "
                      "the archive.");
    if (reason == Reason::Missed)
        return Tr::tr("At least %Ln dead message(s) came and went before the archive could copy them.", nullptr,
                      int(count));
    return {};
}

void MessageResult::set(Outcome newOutcome, const QString& newReason)
{
    outcome = newOutcome;
    reason = newReason;
    detail = reason.isEmpty() ? QString() : reasonText(reason);
}

QString MessageResult::storedLine() const
{
    QStringList parts{id.text(), outcomeName(outcome)};
    if (target && newId)
        parts << target->uid() << newId->text();
    if (reason.isEmpty() && !detail.isEmpty())
        parts << detail;
    return oneLine(parts.join(u"  "), 1000) + (reason.isEmpty() ? QString() : ReasonMark + reason);
}

std::optional<MessageResult> MessageResult::fromStoredLine(const QString& line)
{
    const QStringList parts = line.split(u"  "_s);
    const auto id = MessageId::fromText(parts.first());
    if (!id)
        return {};
    // A job that was interrupted has only its ids.
    MessageResult result{*id, outcomeNamed(parts.value(1)).value_or(Outcome::InDoubt)};
    result.newId = MessageId::fromText(parts.value(3));
    if (result.newId)
        result.target = DestinationKey::parse(parts[2]);
    result.detail = shownLine(line).section(u"  "_s, result.newId ? 4 : 2);
    return result;
}

QString shownLine(const QString& storedLine)
{
    const qsizetype mark = storedLine.lastIndexOf(ReasonMark);
    const QString text = mark < 0 ? QString() : reasonText(storedLine.mid(mark + ReasonMark.size()));
    return text.isEmpty() ? storedLine : storedLine.first(mark) + u"  "_s + text;
}

qint64 JobReport::count(Outcome outcome) const
{
    return std::ranges::count(results, outcome, &MessageResult::outcome);
}

qint64 JobReport::count(Fate fate) const
{
    return std::ranges::count(results, std::optional(fate), &MessageResult::fate);
}

OutcomeCounts JobReport::counts() const
{
    OutcomeCounts all;
    for (const MessageResult& result : results)
        ++all[result.outcome];
    return all;
}

bool JobReport::isComplete() const
{
    return count(Outcome::Done) + count(Outcome::AlreadySent) + count(Outcome::Gone) == std::ssize(results);
}

QString JobReport::summary() const
{
    return countsText(counts()) + (interruption ? u' ' + interruption->message : QString());
}

} // namespace mqdesk
