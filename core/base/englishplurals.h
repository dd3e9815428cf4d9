#pragma once

namespace mqdesk {

/// Makes `tr("%Ln message(s)", nullptr, n)` read "1 message" or "2 messages". Translators installed later go first.
void installEnglishPlurals();

} // namespace mqdesk
