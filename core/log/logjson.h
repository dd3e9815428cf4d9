#pragma once

#include <QString>

#include <string_view>

namespace mqdesk {

/// The string or number under `key` or `_key`, at any depth, as it is written. Empty if there is none. Unlike a JSON
/// parser, this copies nothing and reads a record that is cut off.
std::string_view logJsonField(std::string_view line, std::string_view key);

/// The text that a field in UTF-8 stands for.
QString unescapedLogJson(std::string_view field);

} // namespace mqdesk
