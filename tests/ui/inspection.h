#pragma once

#include <QStringList>

class QWidget;

namespace mqdesk {

/// A line for each visible control without an accessible name, each clipped text and each key that is taken twice.
QStringList inspect(const QWidget& window, QSize screen);

} // namespace mqdesk
