#pragma once

#include "source/arrivalfinder.h"
#include "triage/jobcontext.h"
#include "triage/jobreport.h"

#include <QDeadlineTimer>

namespace mqdesk {

/// A stable word for scripts.
QString fateName(Fate fate);
QString fateLabel(Fate fate);

/// Looks once for the copies of a job that are not yet known to be taken or dead, and changes nothing on the broker.
/// `serverLogs` may tell what they died of. Returns whether a consumer could yet change a fate.
Result<bool> updateFates(JobContext& context, JobReport& report, const QStringList& serverLogs = {});

/// Such as "118 taken (inferred), 2 died again of: …". Empty if no fate is known.
QString fatesText(const JobReport& report);

/// Tells a running job that its copies keep dying.
class DyingCopies
{
public:
    void add(const MessageId& copy) { m_order.insert(copy, m_order.size()); }
    /// Fails once ten have died, and half of those that the consumers have reached. Asks at most once a second.
    Result<void> check(JobContext& context);

private:
    QHash<MessageId, qint64> m_order;
    ArrivalFinder m_finder;
    qint64 m_died = 0;
    qint64 m_reached = 0;
    QDeadlineTimer m_next{1000};
};

} // namespace mqdesk
