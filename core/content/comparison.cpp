#include "content/comparison.h"

#include "base/limits.h"
#include "content/bodytext.h"
#include "content/decodedbody.h"
#include "content/javascalar.h"
#include "content/linediff.h"
#include "message/body.h"

namespace mqdesk {

namespace {

using NamedTexts = std::vector<std::pair<QString, QString>>;

NamedTexts comparedHeaders(const Packet& message)
{
    const auto yesOrNo = [&](quint16 flag) { return message.has(flag) ? Tr::tr("yes") : Tr::tr("no"); };
    const auto time = [](EpochMs when) { return when == 0 ? QString() : instantText(when); };
    const auto place = [](const DestinationKey& key) {
        return key.isQueue() ? Tr::tr("queue %1").arg(key.name) : Tr::tr("topic %1").arg(key.name);
    };
    NamedTexts headers{{Tr::tr("Message id"), message.id().text()},
                       {Tr::tr("Sent"), time(message.id().timestamp())},
                       {Tr::tr("Destination"), place(message.destination())},
                       {Tr::tr("Correlation id"), message.text(Item::CorrelationId)},
                       {Tr::tr("Type"), message.text(Item::Type)},
                       {Tr::tr("Reply to"), message.replyTo() ? place(*message.replyTo()) : QString()},
                       {Tr::tr("Priority"), QString::number(message.priority())},
                       {Tr::tr("Persistent"), yesOrNo(PacketFlag::Persistent)},
                       {Tr::tr("Expires"), time(message.expiration())},
                       {Tr::tr("Delivery time"), time(message.number(Item::DeliveryTime))},
                       {Tr::tr("Redelivered"), yesOrNo(PacketFlag::Redelivered)},
                       {Tr::tr("Body type"), bodyTypeName(message.bodyType())},
                       {Tr::tr("Compressed"), yesOrNo(PacketFlag::Compressed)}};
    std::erase_if(headers, [](const auto& header) { return header.second.isEmpty(); });
    return headers;
}

NamedTexts comparedProperties(const Packet& message)
{
    NamedTexts properties;
    for (const auto& [name, value] : message.properties())
        properties.emplace_back(name, u"(%1) %2"_s.arg(propertyTypeName(value), propertyText(value)));
    return properties;
}

QString comparedBody(const Packet& message)
{
    if (isBodyTruncated(message))
        return truncatedBodyNotice();
    const auto text = bodyText(message);
    if (!text)
        return text.error().message;
    const PrettyText pretty = prettyText(*text);
    return pretty.syntax == Syntax::Plain ? *text : pretty.text;
}

QString firstComparedLines(const QString& text)
{
    qsizetype end = 0;
    for (qint64 lines = 0; lines < limits::ComparedLines; ++lines) {
        end = text.indexOf(u'\n', end) + 1;
        if (end == 0 || end == text.size())
            return text;
    }
    return text.first(end) + Tr::tr("[Only the first %L1 lines are shown.]").arg(limits::ComparedLines);
}

QString bodyVerdict(const Packet& left, const Packet& right, bool readAlike)
{
    if (isBodyTruncated(left) || isBodyTruncated(right))
        return Tr::tr("The bodies cannot be compared, since the broker dropped one or both.");
    const auto leftBody = plainBody(left);
    const auto rightBody = plainBody(right);
    if (leftBody && rightBody ? *leftBody == *rightBody : left.rawBody() == right.rawBody())
        return Tr::tr("The bodies are the same.");
    return readAlike ? Tr::tr("The bodies read the same, but their bytes differ.") : Tr::tr("The bodies differ.");
}

/// Removes from `text` as much as fits a row.
QStringView takeRowText(QStringView& text)
{
    constexpr char16_t FirstWide = 0x2e80;
    qsizetype length = 0;
    for (qsizetype used = 0; length < text.size(); ++length) {
        used += text[length].isLowSurrogate() ? 0 : text[length].unicode() >= FirstWide ? 2 : 1;
        if (used > Comparison::Columns)
            break;
    }
    return std::exchange(text, text.sliced(length)).first(length);
}

class ComparisonBuilder
{
public:
    using Kind = ComparisonRow::Kind;

    void addHeading(const QString& title) { m_result.rows.push_back({Kind::Heading, keep(title)}); }

    /// Returns how many differ.
    int addNamed(const NamedTexts& left, const NamedTexts& right)
    {
        QHash<QString, QString> unmatched(right.begin(), right.end());
        int differing = 0;
        for (const auto& [name, text] : left) {
            const bool onBothSides = unmatched.contains(name);
            differing += addTexts(name, text, onBothSides ? std::optional(unmatched.take(name)) : std::nullopt);
        }
        for (const auto& [name, text] : right) {
            if (unmatched.contains(name))
                differing += addTexts(name, {}, text);
        }
        return differing;
    }

    /// Without a label, the lines are numbered. Returns whether the texts differ.
    bool addTexts(const std::optional<QString>& label, const std::optional<QString>& left,
                  const std::optional<QString>& right)
    {
        const QList<QStringView> leftLines = left ? keep(*left).split(u'\n') : QList<QStringView>();
        const QList<QStringView> rightLines = right ? keep(*right).split(u'\n') : QList<QStringView>();
        const QStringView name = label ? keep(*label) : QStringView();
        for (const LinePair& pair : alignLines(leftLines, rightLines)) {
            QStringView leftRest = leftLines.value(pair.left);
            QStringView rightRest = rightLines.value(pair.right);
            do {
                ComparisonRow row{Kind::Same, name, label ? 0 : pair.left + 1, takeRowText(leftRest),
                                  takeRowText(rightRest)};
                if (pair.left < 0 || pair.right < 0)
                    row.kind = pair.left < 0 ? Kind::OnlyRight : Kind::OnlyLeft;
                else if (row.left != row.right)
                    row.kind = Kind::Changed;
                m_result.rows.push_back(row);
            } while (!leftRest.isEmpty() || !rightRest.isEmpty());
        }
        return left != right;
    }

    Comparison finish(const QString& summary)
    {
        m_result.summary = summary;
        return std::move(m_result);
    }

private:
    QStringView keep(const QString& text) { return m_result.texts.emplace_back(text); }

    Comparison m_result;
};

} // namespace

Comparison compareMessages(const Packet& left, const Packet& right)
{
    ComparisonBuilder builder;
    builder.addHeading(Tr::tr("Headers"));
    const int headers = builder.addNamed(comparedHeaders(left), comparedHeaders(right));
    builder.addHeading(Tr::tr("Properties"));
    const int properties = builder.addNamed(comparedProperties(left), comparedProperties(right));
    builder.addHeading(Tr::tr("Body"));
    const QString leftBody = comparedBody(left);
    const QString rightBody = comparedBody(right);
    builder.addTexts({}, firstComparedLines(leftBody), firstComparedLines(rightBody));
    //: %3 is a sentence about the bodies
    return builder.finish(fillIn(Tr::tr("Differing headers: %L1. Differing properties: %L2. %3"), headers, properties,
                                 bodyVerdict(left, right, leftBody == rightBody)));
}

} // namespace mqdesk
