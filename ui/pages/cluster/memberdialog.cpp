#include "ui/pages/cluster/memberdialog.h"

#include "ui/shell/connectiontestview.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace mqdesk {

MemberDialog::MemberDialog(Shell& shell, SavedConnection member)
    : QDialog(shell.window()), m_shell(shell), m_member(std::move(member)), m_view(new ConnectionTestView),
      m_tester(shell.archivePath())
{
    setWindowTitle(tr("Connection to the Member %1").arg(m_member.access.endpoint.text()));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(680, 380);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setObjectName(u"closeButton"_s);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_view);
    layout->addStretch();
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_view, &ConnectionTestView::trusted, this, &MemberDialog::trust);
    test();
}

MemberDialog::~MemberDialog()
{
    m_abort.cancel();
}

void MemberDialog::test()
{
    m_view->showWaiting();
    m_tester.run(
        this, [access = m_member.access, abort = m_abort](AdminContext&) { return testConnection(access, abort); },
        [this](const std::vector<ServiceTest>& tests) {
            m_view->showTests(tests, !m_member.access.pinnedFingerprint.isEmpty());
            if (std::ranges::none_of(tests, [](const ServiceTest& test) { return test.failure.has_value(); }))
                emit reached();
        });
}

void MemberDialog::trust(const QString& fingerprint)
{
    // A connection of the user's own gains the pin and nothing else.
    const BrokerSession* listed = m_shell.findSession(m_member.name);
    const bool isListed = listed && listed->connection().access.endpoint.text() == m_member.access.endpoint.text()
                          && listed->connection().access.usesTls;
    SavedConnection pinned = isListed ? listed->connection() : m_member;
    pinned.access.pinnedFingerprint = fingerprint;
    if (listed && !isListed)
        pinned.name = tr("%1 with TLS").arg(pinned.name);
    const SavedConnections saved(m_shell.settings().fileName());
    if (const auto outcome = saved.save(pinned, isListed ? pinned.name : QString()); !outcome)
        return m_view->showProblem(outcome.error().message);
    m_shell.listSession(pinned);
    m_member.access.pinnedFingerprint = fingerprint;
    test();
}

} // namespace mqdesk
