#include "ui/pages/connections/connectdialog.h"

#include "ui/pages/connections/connectionform.h"
#include "ui/shell/connectiontestview.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace mqdesk {

SavedConnection ConnectDialog::proposal(const QString& address)
{
    SavedConnection connection;
    connection.access.user = u"admin"_s;
    if (const auto endpoint = Endpoint::parse(address)) {
        connection.name = endpoint->text();
        connection.access.endpoint = *endpoint;
    }
    return connection;
}

ConnectDialog::ConnectDialog(const SavedConnection& connection, Save save, QWidget* parent)
    : QDialog(parent), m_save(std::move(save)), m_form(new ConnectionForm(connection)), m_view(new ConnectionTestView),
      m_tester(QString())
{
    setWindowTitle(tr("Connect to a Broker"));
    setObjectName(u"connectDialog"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(80 * fontMetrics().averageCharWidth());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Connect"));
    const auto addButton = [&](const QString& text, const QString& name, auto command) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, command);
    };
    addButton(tr("&Test"), u"testButton"_s, [this] { test(Then::Stay); });
    addButton(tr("Sa&ve Only"), u"saveButton"_s, [this] {
        if (this->save(m_form->connection()))
            QDialog::accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConnectDialog::reject);
    connect(m_view, &ConnectionTestView::trusted, this, [this](const QString& fingerprint) {
        m_form->pin(fingerprint);
        test(m_then);
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_view);
    layout->addStretch();
    layout->addWidget(buttons);
    m_form->setFocus();
}

ConnectDialog::~ConnectDialog()
{
    m_abort.cancel();
}

void ConnectDialog::accept()
{
    test(Then::Connect);
}

void ConnectDialog::test(Then then)
{
    m_then = then;
    std::exchange(m_abort, {}).cancel();
    const Result<SavedConnection> connection = m_form->connection();
    if (!connection)
        return m_view->showProblem(connection.error().message);
    m_view->showWaiting();
    const auto showResult = [this, then, connection, abort = m_abort](const std::vector<ServiceTest>& tests) {
        if (abort.isCancelled() || !isVisible())
            return;
        m_view->showTests(tests, !connection->access.pinnedFingerprint.isEmpty());
        fitHeight();
        // A paused jms service must not keep out the administrator who comes to resume it.
        const std::optional<Error>& last = tests.back().failure;
        const bool isUsable =
            !tests.front().failure && (!last || !last->needsOtherCredentials() || last->code == ErrorCode::Forbidden);
        if (then == Then::Stay || !isUsable || !save(connection))
            return;
        emit entered();
        if (last)
            emit messagingFailed(last->message);
        QDialog::accept();
    };
    m_tester.run(
        this, [access = connection->access, abort = m_abort](AdminContext&) { return testConnection(access, abort); },
        showResult);
}

bool ConnectDialog::save(const Result<SavedConnection>& connection)
{
    const Result<void> saved = connection ? m_save(*connection) : connection.error();
    if (!saved)
        m_view->showProblem(saved.error().message);
    return saved.ok();
}

void ConnectDialog::fitHeight()
{
    // A window does not grow by itself for labels that wrap.
    layout()->activate();
    resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

} // namespace mqdesk
