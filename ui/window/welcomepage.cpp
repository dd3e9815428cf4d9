#include "ui/window/welcomepage.h"

#include "ui/shell/applicationsettings.h"
#include "ui/shell/shell.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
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

WelcomePage::WelcomePage(Shell& shell) : m_shell(shell)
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
        picture->setPixmap(appIcon(icon).pixmap(QSize(2 * gap, 2 * gap), devicePixelRatio()));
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
    connect(connecting, &QPushButton::clicked, shell.actions().connectBroker, &QAction::trigger);
    addWay(u"broker"_s, tr("Look at your broker"),
           tr("Open MQ, alone or inside GlassFish or Payara. The connection is read-only until you allow changes."),
           connecting, Qt::AlignLeft);
    auto* settings = new ApplicationSettings(tr("The built-in broker is not running."));
    connect(&shell.builtIn(), &BrokerSession::changed, settings,
            [&shell, settings] { settings->pointAt(shell.builtIn().access()); });
    addWay(u"queue"_s, tr("Point an application here"),
           tr("The built-in broker speaks Open MQ's protocol, so an application needs no other library. It logs in as "
              "guest with the password guest."),
           settings, {});
    grid->setRowStretch(grid->rowCount(), 1);
    setFocusProxy(demo);
}

void WelcomePage::runDemo()
{
    const QString language = QLocale().language() == QLocale::Japanese ? u"ja"_s : u"en"_s;
    const QString program = QCoreApplication::applicationFilePath();
    if (!QProcess::startDetached(program, {u"--demo"_s, u"--port"_s, u"0"_s, u"--lang"_s, language}))
        m_shell.notices().tell(Tone::Error, tr("Cannot start %1.").arg(program));
}

} // namespace mqdesk
