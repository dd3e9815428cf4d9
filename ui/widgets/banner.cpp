#include "ui/widgets/banner.h"

#include "base/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace mqdesk {

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel), m_label(plainLabel()), m_progress(new QProgressBar), m_button(new QPushButton)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 6, 5);
    layout->addWidget(m_icon);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_button);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(200);
    m_button->setObjectName(u"bannerButton"_s);
    m_button->setAutoDefault(false);
    // A copy, because the function may replace itself.
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_onButton)); });
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& buttonLabel, std::function<void()> onButton)
{
    m_tone = tone;
    m_onButton = std::move(onButton);
    const QString icon = tone == Tone::Error || tone == Tone::Warning ? u"warning"_s
                         : tone == Tone::Success                      ? u"done"_s
                                                                      : u"info"_s;
    m_icon->setPixmap(appIcon(icon).pixmap(16));
    m_label->setText(text);
    m_button->setText(buttonLabel);
    m_button->setVisible(!buttonLabel.isEmpty());
    m_progress->hide();
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
}

void Banner::addButton(const QString& label, const std::function<void()>& onButton)
{
    auto* button = new QPushButton(label);
    button->setObjectName(u"secondBannerButton"_s);
    connect(button, &QPushButton::clicked, this, onButton);
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_button) + 1, button);
}

void Banner::showProgress(qint64 finished, qint64 total)
{
    m_progress->setRange(0, int(total));
    m_progress->setValue(int(finished));
    m_progress->setFormat(fillIn(tr("%L1 of %L2"), finished, total));
    m_progress->show();
}

void Banner::makeClosable()
{
    auto* close = new QToolButton;
    close->setText(u"×"_s);
    close->setAccessibleName(tr("Dismiss"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QObject::deleteLater);
    layout()->addWidget(close);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor color = toneColor(m_tone, palette());
    color.setAlpha(110);
    painter.setPen(color);
    color.setAlpha(26);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

/// It is never higher than this, and a text that begins with a long name makes Qt expect too little.
QSize Banner::sizeHint() const
{
    constexpr int NarrowPage = 600;
    return QFrame::sizeHint().expandedTo({0, heightForWidth(NarrowPage)});
}

} // namespace mqdesk
