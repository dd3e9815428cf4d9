#include "ui/window/welcomepage.h"

#include "ui/window/desk.h"

#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>

namespace mqdesk {

namespace {

QLabel* welcomeHeading(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

WelcomePage::WelcomePage(Desk& desk) : m_desk(desk)
{
    setObjectName(u"welcomePage"_s);
    auto* grid = new QGridLayout(this);
    const int gap = fontMetrics().height();
    grid->setContentsMargins(2 * gap, gap, 2 * gap, gap);
    grid->setHorizontalSpacing(gap);
    grid->setColumnStretch(1, 1);
    grid->addWidget(welcomeHeading(tr("Welcome to mqdesk"), 1.8), 0, 0, 1, 2);
    grid->addWidget(plainLabel(tr("See why messages of Open MQ died, and send them again."), Tone::Quiet), 1, 0, 1, 2);

    const auto addWay = [&](const QString& icon, const QString& title, const QString& text, QWidget* control,
                            Qt::Alignment alignment) {
        const int row = grid->rowCount() + 1;
        grid->setRowMinimumHeight(row - 1, gap);
        auto* picture = new QLabel;
        picture->setPixmap(deskIcon(icon).pixmap(QSize(2 * gap, 2 * gap), devicePixelRatio()));
        grid->addWidget(picture, row, 0, 3, 1, Qt::AlignTop);
        grid->addWidget(welcomeHeading(title, 1.2), row, 1);
        grid->addWidget(plainLabel(text), row + 1, 1);
        grid->addWidget(control, row + 2, 1, alignment);
    };
    auto* demo = new QPushButton(tr("&Run the Demo"));
    demo->setObjectName(u"demoButton"_s);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::runDemo);
    addWay(u"dead"_s, tr("Try it"),
           tr("A second window opens on a small shop whose messages die in each way. Nothing of it is kept."), demo,
           Qt::AlignLeft);
    auto* connecting = new QPushButton(tr("&Connect to a Broker…"));
    connecting->setObjectName(u"connectButton"_s);
    connect(connecting, &QPushButton::clicked, desk.actions().connectBroker, &QAction::trigger);
    addWay(u"broker"_s, tr("Look at your broker"),
           tr("Open MQ, alone or inside GlassFish or Payara. The connection is read-only until you allow changes."),
           connecting, Qt::AlignLeft);
    addWay(u"queue"_s, tr("Point an application here"),
           tr("The built-in broker speaks Open MQ's protocol, so an application needs no other library. It logs in as "
              "guest with the password guest."),
           buildApplicationSettings(), {});
    grid->setRowStretch(grid->rowCount(), 1);
    setFocusProxy(demo);
}

QWidget* WelcomePage::buildApplicationSettings()
{
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Kind of application"));
    kind->addItem(tr("Java code"), uR"(var factory = new com.sun.messaging.ConnectionFactory();
factory.setProperty("imqAddressList", "mq://%1:%2");)"_s);
    kind->addItem(tr("Java system property"), u"-DimqAddressList=mq://%1:%2"_s);
    kind->addItem(tr("Payara or GlassFish: domain.xml"),
                  uR"(<jms-service type="REMOTE" default-jms-host="default_JMS_host">
  <jms-host name="default_JMS_host" host="%1" port="%2" lazy-init="false"
            admin-user-name="admin" admin-password="admin"/>
</jms-service>)"_s);
    auto* text = new QPlainTextEdit;
    text->setObjectName(u"applicationSettings"_s);
    text->setAccessibleName(tr("Settings for the application"));
    text->setReadOnly(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setFixedHeight(6 * text->fontMetrics().lineSpacing());
    text->setPlaceholderText(tr("The built-in broker is not running."));
    const auto fill = [this, kind, text] {
        const std::optional<BrokerAccess>& access = m_desk.builtIn().access();
        const QString settings =
            access ? kind->currentData().toString().arg(access->endpoint.host).arg(access->endpoint.port) : QString();
        if (settings != text->toPlainText())
            text->setPlainText(settings);
    };
    connect(kind, &QComboBox::currentIndexChanged, this, fill);
    connect(&m_desk.builtIn(), &BrokerSession::changed, this, fill);
    auto* copy = new QPushButton(tr("Cop&y"));
    copy->setObjectName(u"copySettingsButton"_s);
    connect(copy, &QPushButton::clicked, this, [text] { QGuiApplication::clipboard()->setText(text->toPlainText()); });

    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->addWidget(kind, 0, 0);
    grid->addWidget(copy, 0, 1);
    grid->setColumnStretch(2, 1);
    grid->addWidget(text, 1, 0, 1, 3);
    return box;
}

void WelcomePage::runDemo()
{
    const QString language = QLocale().language() == QLocale::Japanese ? u"ja"_s : u"en"_s;
    const QString program = QCoreApplication::applicationFilePath();
    if (!QProcess::startDetached(program, {u"--demo"_s, u"--port"_s, u"0"_s, u"--lang"_s, language}))
        m_desk.notices().tell(Tone::Error, tr("Cannot start %1.").arg(program));
}

} // namespace mqdesk
