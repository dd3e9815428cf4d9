#include "index/summary.h"

#include "base/textforms.h"
#include "message/body.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace mqdesk {

QString CauseKey::id() const
{
    const QByteArray text = QStringList{origin.uid(), deathReasonName(reason), exception}.join(u'\n').toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(4).toHex());
}

MessageSummary MessageSummary::of(const MessageId& id, const Packet& message)
{
    static const std::array Needed{DmqProperty::Reason,        DmqProperty::Timestamp, DmqProperty::Exception,
                                   DmqProperty::BodyTruncated, DamagedProperty,        ResendProperty::Count};
    const Properties properties = message.properties(Needed);
    MessageSummary summary{.id = id,
                           .origin = message.destination(),
                           .sent = message.id().timestamp(),
                           .size = message.size(),
                           .priority = message.priority(),
                           .bodyType = message.bodyType(),
                           .bodyTruncated = properties.flag(DmqProperty::BodyTruncated),
                           .isDamaged = properties.contains(DamagedProperty),
                           .resendCount = properties.number(ResendProperty::Count),
                           .preview = bodyPreview(message)};
    if (const auto death = Death::of(properties)) {
        summary.died = death->time;
        summary.reason = death->reason;
        if (!death->exception.isEmpty()) {
            summary.exception = maskedRootCause(death->exception);
            summary.match = Match::Certain;
        }
    }
    return summary;
}

std::optional<CauseKey> MessageSummary::cause() const
{
    return reason ? std::optional(CauseKey{origin, *reason, exception}) : std::nullopt;
}

std::vector<MessageId> idsOf(const Summaries& messages)
{
    std::vector<MessageId> ids;
    ids.reserve(messages.size());
    for (const SummaryPtr& message : messages)
        ids.push_back(message->id);
    return ids;
}

} // namespace mqdesk
