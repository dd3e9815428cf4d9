#pragma once

#include "monitor/fix.h"
#include "ui/shell/shell.h"

namespace mqdesk {

/// Shows `text` with a button that applies the fix after a question. Where the connection may not change the broker,
/// the button copies the imqcmd line instead. `applied` is called once it has taken effect, if the banner is still
/// there.
void offerFix(Banner& banner, Shell& shell, BrokerSession& session, Tone tone, const QString& text, const Fix& fix,
              const std::function<void()>& applied = {});

} // namespace mqdesk
