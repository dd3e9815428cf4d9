#pragma once

#include "ui/window/desk.h"

namespace mqdesk {

/// One tab right of the tree. It follows `Desk::changed` by itself, and asks its broker nothing while it is hidden.
struct Page
{
    Desk::Tab tab;
    QString title;
    QWidget* widget;
    std::function<bool(const Place&)> appliesTo;
    /// Takes the subject of `Desk::goTo`, if the page has a use for one.
    std::function<void(const QString& subject)> reveal;
};

} // namespace mqdesk
