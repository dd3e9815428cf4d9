#pragma once

class QSettings;
class QWidget;

namespace mqdesk {

/// Gives the splitters and table columns below `root` the sizes that the user last dragged them to, and keeps new ones.
/// Columns that the user never touched stay as their page sizes them.
void rememberLayout(QWidget& root, QSettings& settings);

} // namespace mqdesk
