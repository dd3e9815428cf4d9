#include "triage/jobreport.h"

#include <algorithm>

namespace mqdesk {

QString outcomeName(Outcome outcome)
{
    static const QStringList names = u"not-tried done held gone busy failed in-doubt"_s.split(u' ');
    return names[int(outcome)];
}

QString outcomeLabel(Outcome outcome)
{
    //: What became of a message in a bulk action; also follows a count, as in "2 held back"
    const QStringList labels{Tr::tr("not tried"),
                             Tr::tr("done"),
                             Tr::tr("held back"),
                             Tr::tr("gone already"),
                             Tr::tr("with another consumer"),
                             Tr::tr("failed"),
                             Tr::tr("in doubt")};
    return labels[int(outcome)];
}

QString MessageResult::line() const
{
    QStringList parts{id.text(), outcomeName(outcome)};
    if (target && newId)
        parts << target->uid() << newId->text();
    if (!detail.isEmpty())
        parts << detail;
    return oneLine(parts.join(u"  "), 1000);
}

qint64 JobReport::count(Outcome outcome) const
{
    return std::ranges::count(results, outcome, &MessageResult::outcome);
}

QString JobReport::summary() const
{
    using enum Outcome;
    QStringList parts;
    for (const Outcome outcome : {Done, Held, Gone, Busy, Failed, InDoubt, NotTried}) {
        if (const qint64 number = count(outcome); number > 0 || outcome == Done)
            parts += Tr::tr("%L1 %2", "a count of messages, and their outcome").arg(number).arg(outcomeLabel(outcome));
    }
    return Tr::tr("%1.").arg(parts.join(Tr::tr(", "))) + (interruption ? u' ' + interruption->message : QString());
}

} // namespace mqdesk
