#include "ui/widgets/commandline.h"

#include "base/text.h"
#include "ui/widgets/style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mqdesk {

CommandLine::CommandLine(QWidget* parent) : QWidget(parent), m_line(new QLineEdit)
{
    m_line->setObjectName(u"commandLine"_s);
    m_line->setAccessibleName(tr("The same as a command"));
    m_line->setReadOnly(true);
    m_line->setFont(style::fixedFont());
    auto* copy = new QPushButton(tr("Copy"));
    copy->setAccessibleName(tr("Copy the command"));
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_line->text()); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_line, 1);
    layout->addWidget(copy);
}

void CommandLine::setCommand(const QString& command)
{
    if (command != m_line->text()) {
        m_line->setText(command);
        m_line->setCursorPosition(0);
    }
}

} // namespace mqdesk
