#include "ui/pages/connections/connectionform.h"

#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabWidget>

namespace mqdesk {

namespace {

QLineEdit* addConnectionField(QFormLayout* form, const QString& label, const QString& objectName, const QString& text,
                              const QString& placeholder = {})
{
    auto* field = new QLineEdit(text);
    field->setObjectName(objectName);
    field->setPlaceholderText(placeholder);
    if (objectName.endsWith(u"password", Qt::CaseInsensitive))
        field->setEchoMode(QLineEdit::Password);
    form->addRow(label, field);
    return field;
}

QCheckBox* addConnectionSwitch(QFormLayout* form, const QString& label, const QString& objectName, bool isOn)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(objectName);
    box->setChecked(isOn);
    form->addRow(box);
    return box;
}

QSpinBox* addDirectPort(QFormLayout* form, const QString& label, const QString& objectName, quint16 port)
{
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(0, 65535);
    box->setSpecialValueText(Tr::tr("ask the port mapper"));
    box->setValue(port);
    form->addRow(label, box);
    return box;
}

} // namespace

ConnectionForm::ConnectionForm(const SavedConnection& connection) : m_initial(connection)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName(u"connectionTabs"_s);
    tabs->addTab(buildBasics(), tr("&Broker"));
    tabs->addTab(buildMore(), tr("Advan&ced"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs);
    setFocusProxy(m_address->text().isEmpty()           ? m_address
                  : connection.access.hasAdminAccount() ? m_password
                                                        : m_messagingPassword);
}

QWidget* ConnectionForm::buildBasics()
{
    const BrokerAccess& access = m_initial.access;
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    m_address = addConnectionField(form, tr("&Address:"), u"address"_s,
                                   m_initial.name.isEmpty() ? QString() : access.endpoint.text(), u"localhost:7676"_s);
    m_name =
        addConnectionField(form, tr("&Name:"), u"connectionName"_s,
                           m_initial.name == access.endpoint.text() ? QString() : m_initial.name, tr("the address"));

    m_colour = new QComboBox;
    m_colour->setObjectName(u"colour"_s);
    m_colour->addItem(tr("None"), QString());
    const std::pair<QString, QRgb> colours[]{{tr("Red"), 0xd93f35},
                                             {tr("Orange"), 0xe58a1f},
                                             {tr("Green"), 0x2e9e57},
                                             {tr("Blue"), 0x2f7fd6},
                                             {tr("Purple"), 0x8e5bd0}};
    for (const auto& [name, rgb] : colours) {
        QPixmap swatch(14, 14);
        swatch.fill(rgb);
        m_colour->addItem(swatch, name, QColor(rgb).name());
    }
    if (m_colour->findData(m_initial.colour) < 0 && !m_initial.colour.isEmpty())
        m_colour->addItem(m_initial.colour, m_initial.colour);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(m_initial.colour)));
    form->addRow(tr("Co&lour:"), m_colour);

    m_user = addConnectionField(form, tr("A&dministrator:"), u"user"_s, access.user, tr("none: messages only"));
    m_password = addConnectionField(form, tr("&Password:"), u"password"_s, access.password);
    m_messagingUser = addConnectionField(form, tr("Messaging &user:"), u"messagingUser"_s, access.messagingUser,
                                         tr("the administrator"));
    m_messagingPassword =
        addConnectionField(form, tr("Messaging pass&word:"), u"messagingPassword"_s, access.messagingPassword);
    for (const auto& [user, password] :
         {std::pair(m_user, m_password), std::pair(m_messagingUser, m_messagingPassword)}) {
        const auto enablePassword = [field = password](const QString& name) {
            field->setEnabled(!name.trimmed().isEmpty());
        };
        connect(user, &QLineEdit::textChanged, password, enablePassword);
        enablePassword(user->text());
    }
    m_usesKeychain = addConnectionSwitch(form, tr("&Keep passwords in the system's keychain"), u"keychain"_s,
                                         m_initial.usesKeychain);
    m_isReadOnly =
        addConnectionSwitch(form, tr("&Read-only: look, and change nothing"), u"readOnly"_s, access.isReadOnly);
    m_usesTls = addConnectionSwitch(form, tr("Use TL&S (the services ssladmin and ssljms)"), u"tls"_s, access.usesTls);
    return page;
}

QWidget* ConnectionForm::buildMore()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(plainLabel(tr("A broker's port mapper names the ports of its services. Where a tunnel or a container "
                               "gives them other numbers, enter those."),
                            Tone::Quiet));
    m_adminPort = addDirectPort(form, tr("&Admin service port:"), u"adminPort"_s, m_initial.access.adminPort);
    m_jmsPort = addDirectPort(form, tr("&JMS service port:"), u"jmsPort"_s, m_initial.access.jmsPort);
    m_fingerprint =
        addConnectionField(form, tr("Trusted &fingerprint:"), u"fingerprint"_s, m_initial.access.pinnedFingerprint,
                           tr("SHA-256; without it, the system's authorities"));
    m_logPath = addConnectionField(form, tr("&Log file:"), u"logPath"_s, m_initial.logPath,
                                   tr("the broker's log.txt, as this machine sees it"));
    return page;
}

Result<SavedConnection> ConnectionForm::connection() const
{
    MQ_LET(endpoint, Endpoint::parse(m_address->text().isEmpty() ? m_address->placeholderText() : m_address->text()));
    SavedConnection entered = m_initial;
    entered.name = m_name->text().trimmed().isEmpty() ? endpoint.text() : m_name->text().simplified();
    entered.colour = m_colour->currentData().toString();
    entered.usesKeychain = m_usesKeychain->isChecked();
    entered.logPath = typedPath(m_logPath->text());
    entered.access = {.endpoint = endpoint,
                      .user = m_user->text().trimmed(),
                      .password = m_password->text(),
                      .jmsPort = quint16(m_jmsPort->value()),
                      .adminPort = quint16(m_adminPort->value()),
                      .messagingUser = m_messagingUser->text().trimmed(),
                      .messagingPassword = m_messagingPassword->text(),
                      .isReadOnly = m_isReadOnly->isChecked(),
                      .usesTls = m_usesTls->isChecked(),
                      .pinnedFingerprint = m_fingerprint->text().trimmed()};
    if (entered.access.accounts().empty())
        return Error{ErrorCode::Invalid, tr("Give an administrator, a messaging user, or both.")};
    static const QRegularExpression sha256(u"^([0-9A-Fa-f]{2}[: ]?){32}$"_s);
    if (const QString& pin = entered.access.pinnedFingerprint; !pin.isEmpty() && !sha256.match(pin).hasMatch())
        return Error{ErrorCode::Invalid,
                     tr("The trusted fingerprint must be SHA-256, which has 64 hexadecimal digits.")};
    return entered;
}

void ConnectionForm::pin(const QString& fingerprint)
{
    m_fingerprint->setText(fingerprint);
}

} // namespace mqdesk
