#pragma once

#include <QStringView>

/// What the first and the last line of a JSON Lines export hold.
namespace mqdesk::exportmark {

constexpr QStringView FormatKey = u"format";
constexpr QStringView VersionKey = u"version";
constexpr QStringView EndKey = u"end";
constexpr QStringView FormatName = u"mqdesk-messages";
constexpr int Version = 1;

} // namespace mqdesk::exportmark
