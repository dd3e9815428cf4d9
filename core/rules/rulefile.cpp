#include "rules/rulefile.h"

#include "base/propertiesfile.h"
#include "base/sectionfile.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

SectionFormat ruleFormat()
{
    return {u"mqdesk.rules"_s, 1, Tr::tr("This is not a rule file of mqdesk, which starts with the line %1=%2.")};
}

Result<Rule> ruleOfHeading(const QString& line, const Rules& before)
{
    static const QRegularExpression heading(uR"(\A\[\s*+rule\s++([^\]]++)\]\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::UseUnicodePropertiesOption);
    const QString name = heading.match(line).captured(1).trimmed();
    if (name.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("Expected [rule NAME], not “%1”.").arg(oneLine(line, 60))};
    if (std::ranges::count(before, name, &Rule::name) > 0)
        return Error{ErrorCode::Invalid, Tr::tr("%1 appears twice.").arg(oneLine(line, 60))};
    if (before.size() == MostRules)
        return Error{ErrorCode::TooLarge, Tr::tr("A file holds at most %1 rules.").arg(MostRules)};
    return Rule{.name = name};
}

Result<void> takeRuleSetting(const QString& line, Rule& rule, QSet<QString>& given)
{
    // Queries and patterns have backslashes of their own, so here none is an escape.
    MQ_LET(setting, splitSetting(QString(line).replace(u'\\', uR"(\\)"_s)));
    const QString key = setting.first.toLower();
    const bool isEdit = Edit::kindNames().contains(key);
    if (!isEdit && given.contains(key))
        return Error{ErrorCode::Invalid, Tr::tr("%1 appears twice.").arg(key)};
    given += key;
    // Any other value with a comment in it is refused by itself. This one would go into messages.
    if (isEdit && !line.contains(u'"') && (setting.second.contains(u" #") || setting.second.contains(u" ;")))
        return Error{ErrorCode::Invalid, Tr::tr("A comment needs a line of its own. If this is part of the value, put "
                                                "double quotes around all that follows %1=.")
                                             .arg(key)};
    return rule.set(key, setting.second);
}

} // namespace

Result<Rules> parseRules(const QString& text)
{
    MQ_LET(lines, sectionLines(text, ruleFormat()));
    Rules rules;
    for (auto line = lines.begin(); line != lines.end();) {
        const qint64 headingNumber = line->number;
        auto rule = ruleOfHeading(line->text, rules);
        if (!rule)
            return errorAtLine(headingNumber, rule.error());
        rule->comments = line->comments;
        QSet<QString> given;
        for (++line; line != lines.end() && !line->text.startsWith(u'['); ++line) {
            rule->comments += line->comments;
            if (const Result<void> taken = takeRuleSetting(line->text, *rule, given); !taken)
                return errorAtLine(line->number, taken.error());
        }
        if (const Result<void> checked = rule->check(); !checked)
            return errorAtLine(headingNumber, checked.error());
        rules.push_back(*rule);
    }
    return rules;
}

Result<Rules> readRuleFile(const QString& path)
{
    MQ_LET(text, readTextFile(path));
    auto rules = parseRules(text);
    if (!rules)
        return Error{rules.error().code, u"%1: %2"_s.arg(path, rules.error().message)};
    return rules;
}

Result<QString> rulesText(const Rules& rules)
{
    QStringList lines{ruleFormat().firstLine()};
    for (const Rule& rule : rules) {
        MQ_TRY(rule.check());
        if (std::ranges::count(rules, rule.name, &Rule::name) > 1)
            return Error{ErrorCode::Invalid, Tr::tr("Another rule is named %1.").arg(rule.name)};
        const QStringList own = QStringList{u"[rule %1]"_s.arg(rule.name)} + rule.lines();
        const auto again = parseRules(lines.first() + u'\n' + own.join(u'\n'));
        if (!again || again->size() != 1 || again->front().lines() != rule.lines())
            return Error{ErrorCode::Invalid,
                         Tr::tr("A rule file cannot hold a value with a line break, or with a blank at its end.")};
        lines << QString() << rule.comments << own;
        if (!rule.isEnabled)
            lines << u"enabled=false"_s;
    }
    const QString text = lines.join(u'\n') + u'\n';
    MQ_TRY(parseRules(text));
    return text;
}

} // namespace mqdesk
