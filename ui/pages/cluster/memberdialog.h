#pragma once

#include "ui/shell/shell.h"

#include <QDialog>

namespace mqdesk {

class ConnectionTestView;

/// Tests the way to one member. Trusting its certificate saves a connection for it, which is where the pin is kept.
class MemberDialog : public QDialog
{
    Q_OBJECT

public:
    MemberDialog(Shell& shell, SavedConnection member);
    ~MemberDialog() override;

signals:
    void reached();

private:
    void test();
    void trust(const QString& fingerprint);

    Shell& m_shell;
    SavedConnection m_member;
    ConnectionTestView* m_view;
    CancelFlag m_abort;
    Worker m_tester;
};

} // namespace mqdesk
