#include "ui/widgets/emptystate.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace mqdesk {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), m_title(plainLabel()), m_text(plainLabel({}, Tone::Quiet)), m_button(new QPushButton)
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    m_title->setFont(large);
    m_title->setObjectName(u"emptyTitle"_s);
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_button->setObjectName(u"emptyButton"_s);
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_onButton)); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(80, 10, 80, 10);
    layout->setSpacing(10);
    layout->addStretch(2);
    layout->addWidget(m_title);
    layout->addWidget(m_text);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    say({}, {});
}

void EmptyState::say(const QString& title, const QString& text, const QString& buttonLabel,
                     std::function<void()> onButton)
{
    m_title->setText(title);
    m_text->setText(text);
    m_button->setText(buttonLabel);
    m_button->setVisible(!buttonLabel.isEmpty());
    m_onButton = std::move(onButton);
}

} // namespace mqdesk
