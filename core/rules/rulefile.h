#pragma once

#include "rules/rule.h"

namespace mqdesk {

using Rules = std::vector<Rule>;
constexpr size_t MostRules = 100;

/// All of it or nothing. The error names the line.
Result<Rules> parseRules(const QString& text);
/// Errors name the file.
Result<Rules> readRuleFile(const QString& path);

/// Refuses rules that would not read back as they are.
Result<QString> rulesText(const Rules& rules);

} // namespace mqdesk
