#pragma once

namespace mqdesk {

class Desk;

/// Adds the choices of theme and language to the View menu, and applies the stored theme.
void addAppearanceMenus(Desk& desk);

} // namespace mqdesk
