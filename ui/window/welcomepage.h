#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace mqdesk {

class Desk;

/// The first page of a new user: three ways in.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(Desk& desk);

private:
    QWidget* buildApplicationSettings();
    void runDemo();

    Desk& m_desk;
};

} // namespace mqdesk
