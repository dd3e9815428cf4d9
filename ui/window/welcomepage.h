#pragma once

#include <QWidget>

namespace mqdesk {

class Shell;

/// The first page of a new user: three ways in.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(Shell& shell);

private:
    void runDemo();

    Shell& m_shell;
};

} // namespace mqdesk
