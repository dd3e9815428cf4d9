#pragma once

#include <QWidget>

namespace mqdesk {

class Desk;

/// The first page of a new user: three ways in.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(Desk& desk);

private:
    void runDemo();

    Desk& m_desk;
};

} // namespace mqdesk
