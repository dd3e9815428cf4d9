#pragma once

#include <QWidget>

class QLineEdit;

namespace mqdesk {

/// A command that does the same as an editor, with a button that copies it.
class CommandLine : public QWidget
{
    Q_OBJECT

public:
    explicit CommandLine(QWidget* parent = nullptr);
    void setCommand(const QString& command);

private:
    QLineEdit* m_line;
};

} // namespace mqdesk
