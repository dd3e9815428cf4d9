#include "rules/rule.h"

#include "base/bytesize.h"
#include "base/duration.h"
#include "base/encoding.h"
#include "base/textforms.h"
#include "schema/destinationschema.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

Error badRule(const QString& cause)
{
    return {ErrorCode::Invalid, cause};
}

Error badRuleValue(const QString& key, const QString& expected, const QString& value)
{
    return badRule(Tr::tr("%1 takes %2, not “%3”.").arg(key, expected, oneLine(value, 60)));
}

/// The place of `value` among `words`.
Result<qsizetype> chosenWord(const QString& key, const QStringList& words, const QString& value)
{
    const qsizetype index = words.indexOf(plainTypedValue(value).toLower());
    return index < 0 ? Result<qsizetype>(badRuleValue(key, words.join(u" | "), value)) : index;
}

Result<std::vector<qint64>> parseSchedule(const QString& text)
{
    std::vector<qint64> delays;
    for (const QString& part : plainTypedValue(text).replace(u'、', u',').split(u',')) {
        const auto delay = parseDuration(part);
        if (!delay || std::ssize(delays) == Rule::MostAttempts)
            return badRuleValue(u"after"_s, Tr::tr("up to %1 times such as 30s,5m,1h,2d").arg(Rule::MostAttempts),
                                text);
        delays.push_back(*delay);
    }
    return delays;
}

Result<Rule::Rate> parseRate(const QString& text)
{
    const QString plain = plainTypedValue(text);
    const auto count = parseWholeNumber(plain.section(u'/', 0, 0));
    const QString unit = plain.section(u'/', 1).trimmed();
    const auto period =
        plain.contains(u'/') ? parseDuration(unit.isEmpty() || unit.front().isDigit() ? unit : u'1' + unit) : 1000;
    if (!count || !period || *count < 1 || *count > Rule::MostPerSecond * (*period / 1000))
        return badRuleValue(u"rate"_s,
                            Tr::tr("a count such as 10/s, 300/m or 50/h, up to %1/s").arg(Rule::MostPerSecond), text);
    return Rule::Rate{*count, *period};
}

Result<DestinationKey> parseRuleTarget(const QString& text)
{
    const DestinationKey key = DestinationKey::parse(text);
    if (key.name.isEmpty() || key.isDeadMessageQueue()
        || std::ranges::any_of(key.name, [](QChar c) { return c.isSpace(); }))
        return badRuleValue(u"to"_s, Tr::tr("the name of a queue, or T: and that of a topic"), text);
    return key;
}

QString conditionOfCause(const CauseKey& cause)
{
    // A cause has # for each id or number, and an ellipsis where it was cut.
    static const QRegularExpression varying(u"[#…]"_s);
    const QString condition = valueCondition(u"dead.origin"_s, {FieldType::Text, cause.origin.name}) + u" AND "_s
                              + valueCondition(u"dead.reason"_s, {FieldType::Text, deathReasonName(cause.reason)});
    if (cause.exception.isEmpty())
        return condition;
    return condition + u" AND dead.exception LIKE "_s
           + queryLiteral({FieldType::Text, QString(cause.exception).replace(varying, u"%"_s)});
}

} // namespace

const QStringList& Rule::actionNames()
{
    static const QStringList names{u"resend"_s, u"move"_s, u"discard"_s, u"keep"_s};
    return names;
}

QString Rule::Rate::text() const
{
    const QString period = exactDuration(periodMs);
    return QString::number(count) + u'/' + (period.size() == 2 && period.startsWith(u'1') ? period.sliced(1) : period);
}

Result<void> Rule::set(const QString& key, const QString& value)
{
    if (const qsizetype kind = Edit::kindNames().indexOf(key); kind >= 0) {
        MQ_LET(edit, Edit::parse(Edit::Kind(kind), value));
        repair.edits.push_back(std::move(edit));
    } else if (key == u"where") {
        MQ_LET(query, FieldQuery::parse(value));
        where = query;
    } else if (key == u"action") {
        MQ_LET(index, chosenWord(key, actionNames(), value));
        action = Action(index);
    } else if (key == u"then") {
        MQ_LET(index, chosenWord(key, actionNames().sliced(1), value));
        then = Action(index + 1);
    } else if (key == u"to") {
        MQ_LET(target, parseRuleTarget(value));
        to = target;
    } else if (key == u"after") {
        MQ_LET(delays, parseSchedule(value));
        afterMs = delays;
    } else if (key == u"rate") {
        MQ_LET(parsed, parseRate(value));
        rate = parsed;
    } else if (key == u"encoding") {
        repair.encoding = value.toUtf8();
        return checkEncoding(repair.encoding);
    } else if (key == u"lifetime") {
        MQ_LET(index, chosenWord(key, {u"renew"_s, u"none"_s}, value));
        renewsLifetime = index == 0;
    } else if (key == u"enabled") {
        MQ_LET(index, chosenWord(key, {u"true"_s, u"false"_s}, value));
        isEnabled = index == 0;
    } else {
        return badRule(
            Tr::tr("A rule has no key “%1”. It has: %2.")
                .arg(
                    oneLine(key, 40),
                    u"where, action, after, to, then, set, unset, rename, replace, encoding, lifetime, rate, enabled"_s));
    }
    return {};
}

Result<void> Rule::check() const
{
    static const QRegularExpression validName(uR"(\A\w[\w.-]{0,63}\z)"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    if (!validName.match(name).hasMatch())
        return badRule(Tr::tr("A rule's name is one word of up to 64 letters, digits, dots and hyphens."));
    if (where.matchesAll())
        return badRule(Tr::tr("Rule %1 has no query. To match every dead message, write where=TRUE.").arg(name));
    if (!action)
        return badRule(Tr::tr("Rule %1 has no action.").arg(name));
    if (to.has_value() != (action == Action::Move || then == Action::Move))
        return badRule((to ? Tr::tr("Rule %1 has a destination, but moves nothing. A resend goes to the origin.")
                           : Tr::tr("Rule %1 moves messages, but does not say where to."))
                           .arg(name));
    if (action != Action::Resend && (then || afterMs.size() > 1))
        return badRule(Tr::tr("Rule %1 does not resend, so it takes one time in “after”, and no “then”.").arg(name));
    if (!repair.isEmpty() && action != Action::Resend && action != Action::Move)
        return badRule(Tr::tr("Rule %1 sends nothing, so it cannot repair.").arg(name));
    return {};
}

QString Rule::afterText() const
{
    QStringList delays;
    for (const qint64 delay : afterMs)
        delays += exactDuration(delay);
    return delays.join(u',');
}

QStringList Rule::lines() const
{
    QStringList all;
    const auto add = [&](bool applies, const QString& key, const QString& value) {
        if (applies)
            all += key + u'=' + value;
    };
    add(true, u"where"_s, where.text());
    add(true, u"action"_s, actionNames()[int(action.value())]);
    add(afterMs != Rule().afterMs, u"after"_s, afterText());
    for (const Edit& edit : repair.edits) {
        // In quotes, nothing is taken for a comment.
        const QString argument = edit.argument();
        const bool needsQuotes = (argument.contains(u" #") || argument.contains(u" ;")) && !argument.contains(u'"');
        add(true, Edit::kindNames()[int(edit.kind())], needsQuotes ? u'"' + argument + u'"' : argument);
    }
    add(!repair.encoding.isEmpty(), u"encoding"_s, QString::fromUtf8(repair.encoding));
    add(then.has_value(), u"then"_s, actionNames()[int(then.value_or(Action::Keep))]);
    add(to.has_value(), u"to"_s, to.value_or(DestinationKey()).uid());
    add(!renewsLifetime, u"lifetime"_s, u"none"_s);
    add(true, u"rate"_s, rate.text());
    return all;
}

QString Rule::summary() const
{
    const auto words = [this](Action one, bool repairs) {
        const QString target = to.value_or(DestinationKey()).name;
        return QStringList{repairs ? Tr::tr("Repair and resend") : Tr::tr("Resend"),
                           (repairs ? Tr::tr("Repair and move to %1") : Tr::tr("Move to %1")).arg(target),
                           Tr::tr("Discard to the archive"), Tr::tr("Keep without alerting")}[int(one)];
    };
    QString text = words(action.value(), !repair.isEmpty());
    if (afterMs != Rule().afterMs && action != Action::Keep)
        text = Tr::tr("%1 after %2").arg(text, afterText().replace(u","_s, u", "_s));
    return then ? Tr::tr("%1. Then: %2").arg(text, words(*then, false)) : text;
}

Rule suggestedRule(const std::vector<Cause>& causes, const QString& filter)
{
    QStringList conditions;
    for (const Cause& cause : causes)
        conditions += causes.size() > 1 ? u'(' + conditionOfCause(cause.key) + u')' : conditionOfCause(cause.key);
    const QString ofCauses = conditions.join(u" OR ");
    const auto query = FieldQuery::parse(narrowedQuery(filter, causes.size() > 1 ? u'(' + ofCauses + u')' : ofCauses));
    Rule rule{.name = u"rule"_s,
              .where = query ? *query : FieldQuery(),
              .action = Rule::Action::Resend,
              .afterMs = {30'000, 300'000, 3'600'000}};
    if (causes.empty())
        return rule;
    static const QRegularExpression odd(uR"(^\W+|[^\w.-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const CauseKey& first = causes.front().key;
    rule.name = QString(first.origin.name.left(40) + u'-' + deathReasonName(first.reason).toLower()).remove(odd);
    if (first.reason == DeathReason::Expired) {
        rule.action = Rule::Action::Discard;
        rule.afterMs = {0};
    }
    return rule;
}

} // namespace mqdesk
