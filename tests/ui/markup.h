#pragma once

#include <QStringList>

class QWidget;

namespace mqdesk {

/// A text that Qt changes where it takes it as rich text or as having an access key.
inline const QString MarkupProbe = QStringLiteral("<i>zq&w");

struct MarkupFindings
{
    QStringList places; ///< The kinds of place that showed the probe.
    QStringList faults; ///< A line for each that changed it, or would change a text like it.
};

/// Looks at the labels, buttons, tabs, menus, tooltips and chart texts in a window, hidden ones too.
void inspectMarkup(const QWidget& window, MarkupFindings& findings);

} // namespace mqdesk
