#pragma once

#include <QtGlobal>

namespace mqdesk {

/// The CPU time of each operation on queues of a hundredth, a tenth and all of `most` messages, without sockets.
void measureGrowth(qint64 most);
/// The broker at MQ_ADDRESS beside a relay that only copies the same bytes.
void measureRelay(int runs);
/// What the plain relay takes for so many messages: the median of three runs.
double relayMilliseconds(qint64 messages);

} // namespace mqdesk
