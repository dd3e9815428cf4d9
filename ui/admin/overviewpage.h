#pragma once

#include "ui/window/desk.h"

class QFormLayout;
class QPlainTextEdit;

namespace mqdesk {

/// A broker at a glance, with what an application needs to connect to it.
class OverviewPage : public QWidget
{
    Q_OBJECT

public:
    explicit OverviewPage(Desk& desk);

private:
    void refresh();

    Desk& m_desk;
    std::vector<QLabel*> m_values;
    QPlainTextEdit* m_howTo;
};

} // namespace mqdesk
