#pragma once

#include <QString>

namespace mqdesk {

/// `light` or `dark`; anything else is the desktop's own look. It applies at once, to all windows.
void applyTheme(const QString& name);

} // namespace mqdesk
