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

QString maskedRootCause(const QString& stackTrace)
{
    constexpr qsizetype Length = 200;
    static const QString causedBy = u"\nCaused by: "_s;
    // A UUID, or any word with a digit in it, together with what joins such words in an id, a time or an amount.
    static const QRegularExpression variable(
        uR"([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}|[A-Za-z_]*+[0-9]\w*+(?:[-.:,/][A-Za-z_]*+[0-9]\w*+)*+)"_s);
    const qsizetype inner = stackTrace.lastIndexOf(causedBy);
    const QString line =
        oneLine(stackTrace.mid(inner < 0 ? 0 : inner + causedBy.size()).section(u'\n', 0, 0).trimmed(), 5 * Length);
    // A class name may hold digits, as in HTTP2Exception.
    const qsizetype colon = line.indexOf(u": ");
    const QString head = colon < 0 ? line : line.first(colon);
    const qsizetype classLength = head.contains(u' ') ? 0 : head.size();
    return oneLine(line.first(classLength) + wellFormedText(line.sliced(classLength)).replace(variable, u"#"_s),
                   Length);
}

QStringList propertyCells(const Properties& properties, const QStringList& names)
{
    constexpr qsizetype Length = 200;
    QStringList cells;
    for (const QString& name : names) {
        const PropertyValue* value = properties.find(name);
        cells += value ? oneLine(propertyText(*value), Length) : QString();
    }
    return cells;
}

MessageSummary MessageSummary::of(const MessageId& id, const Packet& message, const Properties& properties,
                                  const QStringList& columns)
{
    MessageSummary summary{.id = id,
                           .origin = message.destination(),
                           .sent = message.id().timestamp(),
                           .size = message.size(),
                           .priority = message.priority(),
                           .bodyType = message.bodyType(),
                           .isDamaged = properties.contains(DamagedProperty),
                           .resendCount = properties.number(ResendProperty::Count),
                           .preview = bodyPreview(message),
                           .columns = propertyCells(properties, columns)};
    if (const auto death = Death::of(properties)) {
        summary.died = death->time;
        summary.reason = death->reason;
        summary.bodyTruncated = death->bodyTruncated;
        if (!death->exception.isEmpty())
            summary.exception = maskedRootCause(death->exception);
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
