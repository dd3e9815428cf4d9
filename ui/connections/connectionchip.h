#pragma once

#include <QToolButton>

namespace mqdesk {

class Desk;

/// Beside a page's title: which broker this is, in its colour, and whether it is read-only. A click switches that.
class ConnectionChip : public QToolButton
{
    Q_OBJECT

public:
    explicit ConnectionChip(Desk& desk);

private:
    void follow();

    Desk& m_desk;
    QString m_colour;
};

} // namespace mqdesk
