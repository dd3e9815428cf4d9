#pragma once

#include "ui/window/desk.h"

#include <QDialog>

namespace mqdesk {

class ConnectionTestView;

/// Tests the way to one member. Trusting its certificate saves a connection for it, which is where the pin is kept.
class MemberDialog : public QDialog
{
    Q_OBJECT

public:
    MemberDialog(Desk& desk, SavedConnection member);
    ~MemberDialog() override;

signals:
    void reached();

private:
    void test();
    void trust(const QString& fingerprint);

    Desk& m_desk;
    SavedConnection m_member;
    ConnectionTestView* m_view;
    CancelFlag m_abort;
    Worker m_tester;
};

} // namespace mqdesk
