#pragma once

namespace mqdesk {

class Shell;

/// Adds the choices of theme and language to the View menu, and applies the stored theme.
void addAppearanceMenus(Shell& shell);

} // namespace mqdesk
