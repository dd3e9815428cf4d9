#include "fields/groups.h"

#include "base/limits.h"
#include "base/text.h"
#include "fields/decimal.h"

#include <QHash>
#include <QLocale>

namespace mqdesk {

struct GroupCounter::State
{
    struct Tally
    {
        FieldValue value;
        qint64 count = 0;
        Decimal sum;
        qint64 lastMessage = -1; ///< A message that has a value twice counts once.
    };

    Field by;
    std::optional<Field> summed;
    QHash<QString, Tally> tallies;
    Tally missing;
    Decimal sum;
    FieldGroups totals;
};

Result<GroupCounter> GroupCounter::create(const QString& by, const QString& summed)
{
    GroupCounter counter;
    MQ_LET(field, Field::parse(by.trimmed()));
    counter.m_state = std::make_shared<State>(State{field});
    if (!summed.isEmpty()) {
        MQ_LET(amount, Field::parse(summed.trimmed()));
        counter.m_state->summed = amount;
    }
    return counter;
}

Result<void> GroupCounter::add(MessageFields& message)
{
    State& state = *m_state;
    Decimal amount;
    bool hasNumber = false;
    for (const FieldValue& value : state.summed ? message.scalars(*state.summed) : FieldValues()) {
        const auto number = parseDecimal(value.text);
        hasNumber = hasNumber || number;
        amount += number.value_or(0);
    }
    const auto count = [&](State::Tally& tally) {
        ++tally.count;
        if (hasNumber)
            tally.sum += amount;
    };

    const FieldValues values = message.scalars(state.by);
    for (const FieldValue& value : values) {
        // A whole number is mostly in its plainest spelling already.
        const bool isPlain = value.type == FieldType::Number && QString::number(value.text.toLongLong()) == value.text;
        const auto number = value.type == FieldType::Number && !isPlain ? parseDecimal(value.text) : std::nullopt;
        const QString key = number ? decimalText(*number) : value.text;
        if (key.size() > limits::TypedValueLength
            || (state.tallies.size() == limits::DistinctValues && !state.tallies.contains(key)))
            return Error{ErrorCode::TooLarge, fillIn(Tr::tr("%1 has more than %L2 different values, or one of more "
                                                            "than %L3 characters. Group by another field."),
                                                     state.by.text, limits::DistinctValues, limits::TypedValueLength)};
        State::Tally& tally = state.tallies[key];
        if (std::exchange(tally.lastMessage, state.totals.messages) == state.totals.messages)
            continue;
        // As a filter, a number also finds the texts that spell it.
        if (tally.count == 0 || number || isPlain)
            tally.value = {value.type, key};
        count(tally);
    }
    if (values.empty())
        count(state.missing);
    state.sum += amount;
    ++state.totals.messages;
    state.totals.unparsed += message.hasUnparsedBody() ? 1 : 0;
    state.totals.notNumbers += state.summed && !hasNumber && !message.hasUnparsedBody() ? 1 : 0;
    return {};
}

std::vector<Field> GroupCounter::fields() const
{
    return m_state->summed ? std::vector{m_state->by, *m_state->summed} : std::vector{m_state->by};
}

FieldGroups GroupCounter::groups() const
{
    const auto text = [this](const Decimal& sum) { return m_state->summed ? decimalText(sum) : QString(); };
    FieldGroups all = m_state->totals;
    all.sum = text(m_state->sum);
    for (const State::Tally& tally : std::as_const(m_state->tallies))
        all.groups.push_back({tally.value, tally.count, text(tally.sum)});
    if (m_state->missing.count > 0)
        all.groups.push_back({{}, m_state->missing.count, text(m_state->missing.sum)});
    std::ranges::sort(all.groups, [](const FieldGroup& one, const FieldGroup& other) {
        return std::tuple(-one.count, !one.value.isScalar(), one.value.text)
               < std::tuple(-other.count, !other.value.isScalar(), other.value.text);
    });
    return all;
}

QString FieldGroups::summary(const QString& by, const QString& summed) const
{
    const auto values =
        int(std::ranges::count_if(groups, [](const FieldGroup& group) { return group.value.isScalar(); }));
    QStringList sentences{fillIn(Tr::tr("%Ln value(s) of %1 in %2.", nullptr, values), by,
                                 Tr::tr("%Ln message(s)", nullptr, int(messages)))};
    if (!summed.isEmpty())
        sentences += Tr::tr("%1 adds up to %2.").arg(summed, localDecimal(sum));
    if (unparsed > 0)
        sentences += Tr::tr("The body of %Ln message(s) does not parse or is too large, and so has no fields.", nullptr,
                            int(unparsed));
    if (notNumbers > 0)
        sentences += Tr::tr("There is no number to add in %Ln message(s).", nullptr, int(notNumbers));
    return sentences.join(u' ');
}

QString localDecimal(const QString& exact)
{
    bool fits = false;
    const qint64 whole = exact.section(u'.', 0, 0).toLongLong(&fits);
    const QString decimals = exact.section(u'.', 1);
    const QString front = fits && whole != 0 ? QLocale().toString(whole) : exact.section(u'.', 0, 0);
    return decimals.isEmpty() ? front : front + QLocale().decimalPoint() + decimals;
}

} // namespace mqdesk
