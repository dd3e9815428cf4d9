#pragma once

#include "content/comparison.h"

#include <QPlainTextEdit>

namespace mqdesk {

/// The lines in which two messages differ, as removed and added ones.
class DifferenceView : public QPlainTextEdit
{
public:
    DifferenceView();
    void setComparison(const Comparison& comparison);
};

} // namespace mqdesk
