#include "ui/shell/connectiontestview.h"

#include "ui/widgets/widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace mqdesk {

ConnectionTestView::ConnectionTestView()
    : m_steps(plainLabel()), m_problem(plainLabel({}, Tone::Error)), m_certificate(plainLabel()),
      m_trust(new QPushButton(tr("Trust This Cert&ificate")))
{
    m_steps->setObjectName(u"testSteps"_s);
    m_problem->setObjectName(u"testProblem"_s);
    m_certificate->setObjectName(u"certificate"_s);
    m_trust->setObjectName(u"trustButton"_s);
    m_trust->setAutoDefault(false);
    connect(m_trust, &QPushButton::clicked, this, [this] { emit trusted(m_fingerprint); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_steps);
    layout->addWidget(m_problem);
    layout->addWidget(m_certificate);
    layout->addWidget(m_trust, 0, Qt::AlignLeft);
    showTexts({}, {});
}

void ConnectionTestView::showTexts(const QString& steps, const QString& problem, const QString& certificate)
{
    for (const auto& [label, text] :
         {std::pair(m_steps, steps), std::pair(m_problem, problem), std::pair(m_certificate, certificate)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    m_trust->setVisible(!certificate.isEmpty());
}

void ConnectionTestView::showWaiting()
{
    showTexts(tr("Trying the connection…"), {});
}

void ConnectionTestView::showProblem(const QString& text)
{
    showTexts({}, text);
}

void ConnectionTestView::showTests(const std::vector<ServiceTest>& tests, bool hasPin)
{
    QStringList lines;
    QStringList problems;
    QString offered;
    for (const ServiceTest& test : tests) {
        QStringList steps;
        for (const ConnectStep step : test.trace.steps) {
            const bool hasFailed = test.failure && step == test.trace.steps.back();
            // With spaces that do not break, so that a mark stays beside its step.
            steps += QString((hasFailed ? u"✗ "_s : u"✓ "_s) + connectStepName(step)).replace(u' ', QChar::Nbsp);
        }
        lines += tr("%1 as %2:").arg(test.service, test.user) + u'\n' + steps.join(u"   ");
        if (!test.failure)
            continue;
        problems += test.failure->message;
        if (test.failure->code != ErrorCode::Untrusted || !test.trace.certificate)
            continue;
        const PeerCertificate& shown = *test.trace.certificate;
        if (hasPin) {
            problems += tr(
                "If the broker's administrator confirms the change, enter the new fingerprint under Tunnels and More.");
            continue;
        }
        m_fingerprint = shown.fingerprint;
        offered = tr("It is issued to %1 by %2, and valid until %3. Trust it only if the fingerprint is the one that "
                     "keytool -list -v shows for the broker's keystore. From then on mqdesk refuses any other.")
                      .arg(oneLine(shown.subject, 100), oneLine(shown.issuer, 100),
                           QLocale().toString(shown.expiry.date(), QLocale::ShortFormat));
    }
    if (problems.isEmpty())
        lines += tr("The connection works. The broker's version is %1.").arg(oneLine(tests.front().brokerVersion, 40));
    // A fingerprint is one long word, which a label would clip.
    static const QRegularExpression half(u"((?:[0-9A-F]{2}:){16})(?=[0-9A-F]{2}:)"_s);
    showTexts(lines.join(u'\n'), problems.join(u'\n').replace(half, u"\n\\1\n"_s), offered);
}

} // namespace mqdesk
