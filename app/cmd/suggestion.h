#pragma once

#include <QStringList>

namespace mqdesk {

/// A sentence, behind a blank, that offers the candidate which `typed` is a slip of. Empty if none is close.
QString didYouMean(const QString& typed, const QStringList& candidates);

} // namespace mqdesk
