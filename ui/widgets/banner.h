#pragma once

#include "ui/widgets/widgets.h"

#include <QFrame>

class QProgressBar;
class QPushButton;

namespace mqdesk {

/// A message bar inside a page, with an optional button. Hidden while its text is empty.
class Banner : public QFrame
{
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the text and the button. Empty text hides the banner.
    void say(Tone tone, const QString& text, const QString& buttonLabel = {}, std::function<void()> onButton = {});
    /// Adds a second button, which stays.
    void addButton(const QString& label, const std::function<void()>& onButton);
    void showProgress(qint64 finished, qint64 total);
    /// Adds a button that deletes the banner.
    void makeClosable();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    QLabel* m_icon;
    QLabel* m_label;
    QProgressBar* m_progress;
    QPushButton* m_button;
    std::function<void()> m_onButton;
};

} // namespace mqdesk
