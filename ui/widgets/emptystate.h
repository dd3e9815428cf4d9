#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace mqdesk {

/// Stands in for an empty view: says what would fill it, and offers the next step.
class EmptyState : public QWidget
{
public:
    explicit EmptyState(QWidget* parent = nullptr);
    void say(const QString& title, const QString& text, const QString& buttonLabel = {},
             std::function<void()> onButton = {});

private:
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_onButton;
};

} // namespace mqdesk
