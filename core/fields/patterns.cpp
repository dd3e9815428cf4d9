#include "fields/patterns.h"

#include "base/bytesize.h"
#include "base/limits.h"
#include "base/text.h"
#include "fields/fieldquery.h"

#include <QRegularExpression>

#include <cmath>

namespace mqdesk {

namespace {

/// What the broker, the client or mqdesk adds says nothing of the application's fault.
bool isBookkeeping(const QString& path)
{
    return path.startsWith(u"JMS_") || path.startsWith(u"JMSX") || path.startsWith(u"mqdesk")
           || path == u"JMSCorrelationID";
}

/// Dead and waiting messages always differ in these.
bool isTimeOrId(const QString& text)
{
    static const QRegularExpression shape(
        uR"(\A(?:\d{4}[-/]\d\d[-/]\d\d.*|\d\d?[./]\d\d?[./]\d{4}.*|\d\d:\d\d.*|(?:19|20)\d\d[01]\d[0-3]\d\d{0,9}|1\d{9}(?:\d{3}|\.\d+)?|ID:.*|[[:xdigit:]-]{32,})\z)"_s);
    return text.contains(shape);
}

/// Fisher's exact test: the negative logarithm of the chance that at least `count` of the messages with a feature fall
/// among the first `of`.
double surprise(qint64 count, qint64 of, qint64 baselineCount, qint64 baselineOf)
{
    // std::lgamma sets a global, and so is not for threads.
    static const std::vector<double> logFactorials = [] {
        std::vector<double> table{0};
        for (qint64 number = 1; number <= 2 * limits::PatternMessages; ++number)
            table.push_back(table.back() + std::log(double(number)));
        return table;
    }();
    const auto logChoose = [](qint64 all, qint64 some) {
        return logFactorials.at(all) - logFactorials.at(some) - logFactorials.at(all - some);
    };
    const qint64 having = count + baselineCount;
    const auto logChance = [&](qint64 here) {
        return logChoose(of, here) + logChoose(baselineOf, having - here) - logChoose(of + baselineOf, having);
    };
    double tail = 0;
    for (qint64 here = count; here <= std::min(of, having); ++here)
        tail += std::exp(logChance(here) - logChance(count));
    return -logChance(count) - std::log(tail);
}

QString typeText(FieldType type)
{
    const QStringList texts{QString(),        Tr::tr("true or false"), Tr::tr("a number"),
                            Tr::tr("a text"), Tr::tr("an object"),     Tr::tr("a list")};
    return texts[int(type)];
}

} // namespace

void FieldProfile::add(MessageFields& message)
{
    if (m_size == limits::PatternMessages)
        return;
    message.forEach([this](const QString& path, const FieldValue& value) { note(path, value); });
    if (message.hasUnparsedBody())
        m_problems += message.body().problem();
    m_bodySizes.push_back(message.message().rawBody().size());
    ++m_size;
}

void FieldProfile::note(const QString& path, const FieldValue& value)
{
    constexpr qsizetype LongestValue = 100;
    if (value.type == FieldType::Null || isBookkeeping(path)
        || (m_fields.size() == limits::FieldNames && !m_fields.contains(path)))
        return;
    const auto mark = [this](Count& count) { count.messages += std::exchange(count.last, m_size) == m_size ? 0 : 1; };
    Occurrences& field = m_fields[path];
    mark(field.present);
    mark(field.types[value.apparentType()]);
    if (value.apparentType() == FieldType::Number && value.text.startsWith(u'-'))
        mark(field.negative);
    if (!value.isScalar() || value.text.size() > LongestValue)
        return;
    const QString literal = queryLiteral(value);
    if (field.values.contains(literal) || m_valueCount++ < limits::DistinctValues)
        mark(field.values[literal]);
}

class PatternSearch
{
public:
    PatternSearch(const FieldProfile& cause, const FieldProfile& waiting, const FieldProfile& otherDead)
        : m_cause(cause), m_waiting(waiting), m_otherDead(otherDead)
    {
    }

    std::vector<Pattern> run()
    {
        QStringList paths = m_cause.m_fields.keys() + m_waiting.m_fields.keys() + m_otherDead.m_fields.keys();
        paths.removeDuplicates();
        paths.sort();
        for (const QString& path : std::as_const(paths))
            examineField(path);
        examineBodies();

        // The more that was tried, the more chance turns up.
        const double needed = std::log(100.0 * double(m_trials + 1));
        std::erase_if(m_found, [&](const Pattern& pattern) {
            return pattern.kind != Kind::Unparsed && pattern.strength < needed;
        });
        std::vector<Pattern> patterns;
        std::ranges::copy_if(m_found, std::back_inserter(patterns), [this](const Pattern& pattern) {
            return std::ranges::none_of(m_found, [&](const Pattern& other) { return explains(other, pattern); });
        });
        std::ranges::stable_sort(patterns, std::greater(), &Pattern::strength);
        return patterns;
    }

private:
    using Kind = Pattern::Kind;
    using Occurrences = FieldProfile::Occurrences;
    /// How many messages of a profile have a feature.
    using Counter = std::function<qint64(const FieldProfile&)>;

    /// Whether `pattern` only says again what `other` says better.
    static bool explains(const Pattern& other, const Pattern& pattern)
    {
        if (&other == &pattern || other.count < pattern.count)
            return false;
        if (pattern.kind == Kind::Size)
            return other.kind != Kind::Size;
        if (other.field == pattern.field)
            return other.count == pattern.count && other.kind < pattern.kind && other.kind != Kind::Missing
                   && pattern.kind != Kind::Missing;
        const bool isInside =
            pattern.field.startsWith(other.field + u'.') || pattern.field.startsWith(other.field + u'[');
        return isInside
               && (other.kind == Kind::Present || (pattern.kind == Kind::Missing && other.kind != Kind::Value));
    }

    void examineField(const QString& path)
    {
        const auto counter = [&](auto count) -> Counter {
            return [&path, count](const FieldProfile& profile) { return count(profile.m_fields.value(path)); };
        };
        const Counter present = counter([](const Occurrences& field) { return field.present.messages; });
        const bool isInBody = path.startsWith(u"body.") || path.startsWith(u"body[");
        const QString name = isInBody ? path.sliced(path[4] == u'.' ? 5 : 4) : path;
        const bool hasUnparsed = isInBody && !m_cause.m_problems.isEmpty();
        consider({Kind::Missing, path}, Tr::tr("%L1 of %L2 have no %3"), name,
                 path + u" IS NULL"_s + (hasUnparsed ? u" AND message.error IS NULL"_s : QString()),
                 [&](const FieldProfile& profile) {
                     return profile.m_size - (isInBody ? profile.m_problems.size() : 0) - present(profile);
                 });
        consider({Kind::Present, path}, Tr::tr("%L1 of %L2 have %3"), name, path + u" IS NOT NULL"_s, present);
        consider({Kind::Negative, path}, Tr::tr("%L1 of %L2 have a negative %3"), name, path + u" < 0"_s,
                 counter([](const Occurrences& field) { return field.negative.messages; }));

        const Occurrences own = m_cause.m_fields.value(path);
        for (const auto& typed : own.types) {
            consider({Kind::Type, path}, Tr::tr("%L1 of %L2 have %3"),
                     Tr::tr("%1 as %2", "a field, and its type").arg(name, typeText(typed.first)),
                     path + u" IS "_s + fieldTypeName(typed.first),
                     counter([type = typed.first](const Occurrences& field) {
                         return field.types.contains(type) ? field.types.at(type).messages : 0;
                     }));
        }
        QStringList literals = own.values.keys();
        literals.sort();
        for (const QString& literal : std::as_const(literals)) {
            const bool isText = literal.startsWith(u'\'');
            const FieldValue value{isText                       ? FieldType::Text
                                   : literal.front().isLetter() ? FieldType::Boolean
                                                                : FieldType::Number,
                                   isText ? literal.sliced(1).chopped(1).replace(u"''"_s, u"'"_s) : literal};
            if (own.values[literal].messages >= FewestMessages && !isTimeOrId(value.text))
                consider({Kind::Value, path, value}, Tr::tr("%L1 of %L2 have %3"),
                         name + u" = "_s + (isText ? u'"' + value.text + u'"' : literal), valueCondition(path, value),
                         counter([&](const Occurrences& field) { return field.values.value(literal).messages; }));
        }
    }

    void examineBodies()
    {
        if (const QStringList& problems = m_cause.m_problems; !problems.isEmpty()) {
            consider({Kind::Unparsed, u"message.error"_s}, Tr::tr("%L1 of %L2 have a body that does not parse (%3)"),
                     problems.front(), u"message.error IS NOT NULL"_s,
                     [](const FieldProfile& profile) { return profile.m_problems.size(); });
        }
        std::vector<qint64> usual = (m_waiting.m_size > 0 ? m_waiting : m_otherDead).m_bodySizes;
        if (usual.empty())
            return;
        std::ranges::sort(usual);
        const qint64 large = 2 * usual[usual.size() * 9 / 10];
        const qint64 small = usual[usual.size() / 10] / 2;
        consider({Kind::Size, u"message.size"_s}, Tr::tr("%L1 of %L2 have a body of more than %3"),
                 readableByteSize(large), u"message.size > %1"_s.arg(large), [&](const FieldProfile& profile) {
                     return std::ranges::count_if(profile.m_bodySizes, [&](qint64 size) { return size > large; });
                 });
        consider({Kind::Size, u"message.size"_s}, Tr::tr("%L1 of %L2 have a body of less than %3"),
                 readableByteSize(small), u"message.size < %1"_s.arg(small), [&](const FieldProfile& profile) {
                     return std::ranges::count_if(profile.m_bodySizes, [&](qint64 size) { return size < small; });
                 });
    }

    void consider(Pattern pattern, const QString& finding, const QString& subject, const QString& query,
                  const Counter& count)
    {
        pattern.count = count(m_cause);
        pattern.of = m_cause.m_size;
        const bool isFault = pattern.kind == Kind::Unparsed;
        if (!isFault && (pattern.count < FewestMessages || pattern.count * 50 < pattern.of))
            return;
        ++m_trials;
        // The other dead have faults of their own, so against them it takes a starker difference.
        const auto standsOut = [&](const FieldProfile& baseline, qint64 times) {
            return baseline.m_size > 0 && pattern.count * baseline.m_size >= times * count(baseline) * pattern.of;
        };
        const auto strengthAgainst = [&](const FieldProfile& baseline) {
            return surprise(pattern.count, pattern.of, count(baseline), baseline.m_size);
        };
        if (m_waiting.m_size > 0 ? !standsOut(m_waiting, 3) : !isFault && !standsOut(m_otherDead, 10))
            return;
        // A handful that wait can rule a pattern out, but not prove one.
        constexpr qint64 Handful = 20;
        const bool isAgainstWaiting =
            m_waiting.m_size >= Handful
            || (m_waiting.m_size > 0
                && (!standsOut(m_otherDead, 10) || strengthAgainst(m_waiting) >= strengthAgainst(m_otherDead)));
        const FieldProfile& baseline = isAgainstWaiting ? m_waiting : m_otherDead;
        pattern.baselineCount = count(baseline);
        pattern.baselineOf = baseline.m_size;
        pattern.strength = surprise(pattern.count, pattern.of, pattern.baselineCount, pattern.baselineOf);
        pattern.query = query;
        const QString contrast = isAgainstWaiting
                                     ? (pattern.baselineCount == 0 ? Tr::tr("%1; none of %L2 waiting.")
                                                                   : Tr::tr("%1; only %L3 of %L2 waiting."))
                                     : (pattern.baselineCount == 0 ? Tr::tr("%1; none of %L2 other dead.")
                                                                   : Tr::tr("%1; %L3 of %L2 other dead."));
        const QString found = fillIn(finding, pattern.count, pattern.of, oneLine(subject, 200));
        pattern.text = baseline.m_size == 0 ? Tr::tr("%1.").arg(found)
                       : pattern.baselineCount == 0
                           ? fillIn(contrast, found, pattern.baselineOf)
                           : fillIn(contrast, found, pattern.baselineOf, pattern.baselineCount);
        m_found.push_back(std::move(pattern));
    }

    static constexpr qint64 FewestMessages = 3;

    const FieldProfile& m_cause;
    const FieldProfile& m_waiting;
    const FieldProfile& m_otherDead;
    std::vector<Pattern> m_found;
    qint64 m_trials = 0;
};

std::vector<Pattern> findPatterns(const FieldProfile& cause, const FieldProfile& waiting, const FieldProfile& otherDead)
{
    return PatternSearch(cause, waiting, otherDead).run();
}

} // namespace mqdesk
