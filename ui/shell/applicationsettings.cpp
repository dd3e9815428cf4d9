#include "ui/shell/applicationsettings.h"

#include "base/text.h"

#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mqdesk {

namespace {

/// Each kind's title and settings.
std::vector<std::pair<QString, QString>> settingsByKind(const Endpoint& broker)
{
    const QString address = broker.text();
    return {
        {Tr::tr("Java code"), uR"(var factory = new com.sun.messaging.ConnectionFactory();
factory.setProperty("imqAddressList", "mq://%1");)"_s.arg(address)},
        {Tr::tr("Java system property"), u"-DimqAddressList=mq://"_s + address},
        {Tr::tr("Payara or GlassFish: domain.xml"), uR"(<jms-service type="REMOTE" default-jms-host="default_JMS_host">
  <jms-host name="default_JMS_host" host="%1" port="%2" lazy-init="false"
            admin-user-name="admin" admin-password="admin"/>
</jms-service>)"_s.arg(broker.host, QString::number(broker.port))},
        {Tr::tr("Command line"), u"imqcmd list dst -b %1 -u admin\nmqdesk-cmd list cause -b %1"_s.arg(address)}};
}

} // namespace

ApplicationSettings::ApplicationSettings(const QString& placeholder) : m_kind(new QComboBox), m_text(new QPlainTextEdit)
{
    m_kind->setObjectName(u"applicationKind"_s);
    m_kind->setAccessibleName(Tr::tr("Kind of application"));
    for (const auto& [title, settings] : settingsByKind({}))
        m_kind->addItem(title);
    m_text->setObjectName(u"applicationSettings"_s);
    m_text->setAccessibleName(Tr::tr("Settings for the application"));
    m_text->setReadOnly(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setFixedHeight(6 * m_text->fontMetrics().lineSpacing());
    m_text->setPlaceholderText(placeholder);
    auto* copy = new QPushButton(Tr::tr("Cop&y"));
    copy->setObjectName(u"copySettingsButton"_s);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ApplicationSettings::fill);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_kind, 0, 0);
    grid->addWidget(copy, 0, 1);
    grid->setColumnStretch(2, 1);
    grid->addWidget(m_text, 1, 0, 1, 3);
}

void ApplicationSettings::pointAt(const std::optional<BrokerAccess>& access)
{
    const auto endpoint = access ? std::optional(access->endpoint) : std::nullopt;
    if (std::exchange(m_endpoint, endpoint) != endpoint)
        fill();
}

void ApplicationSettings::fill()
{
    m_text->setPlainText(m_endpoint ? settingsByKind(*m_endpoint)[m_kind->currentIndex()].second : QString());
}

} // namespace mqdesk
