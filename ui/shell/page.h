#pragma once

#include "ui/shell/shell.h"

namespace mqdesk {

/// One tab right of the tree. It follows `Shell::changed` by itself, and asks its broker nothing while it is hidden.
struct Page
{
    Shell::Tab tab;
    QString title;
    QWidget* widget;
    std::function<bool(const Place&)> appliesTo;
    /// Takes the subject of `Shell::goTo`, if the page has a use for one.
    std::function<void(const QString& subject)> reveal;
};

} // namespace mqdesk
