#include "ui/admin/overviewpage.h"

#include "base/bytesize.h"
#include "schema/brokerschema.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace mqdesk {

OverviewPage::OverviewPage(Desk& desk) : m_desk(desk), m_howTo(new QPlainTextEdit)
{
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(24);
    for (const QString& caption :
         {tr("Address"), tr("Instance"), tr("Version"), tr("Destinations"), tr("Waiting"), tr("Dead"), tr("Log")}) {
        m_values.push_back(plainLabel());
        QLabel* label = plainLabel(caption, Tone::Quiet);
        label->setWordWrap(false);
        form->addRow(label, m_values.back());
    }
    m_howTo->setReadOnly(true);
    m_howTo->setAccessibleName(tr("Settings for an application"));
    m_howTo->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_howTo->setFixedHeight(10 * m_howTo->fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addLayout(form);
    layout->addSpacing(16);
    layout->addWidget(plainLabel(tr("To point an application or Open MQ's own tools at this broker:")));
    layout->addWidget(m_howTo);
    layout->addStretch();
    connect(&desk, &Desk::changed, this, &OverviewPage::refresh);
}

void OverviewPage::refresh()
{
    const BrokerSession* session = m_desk.place().session;
    if (!session)
        return;
    qint64 queues = 0;
    qint64 topics = 0;
    DestinationStatus waiting;
    DestinationStatus dead;
    for (const DestinationStatus& destination : session->destinations()) {
        DestinationStatus& sum = destination.key.isDeadMessageQueue() ? dead : waiting;
        sum.messages += destination.messages;
        sum.bytes += destination.bytes;
        if (!destination.key.isDeadMessageQueue())
            ++(destination.key.isQueue() ? queues : topics);
    }
    const auto amount = [](const DestinationStatus& sum) {
        return tr("%Ln message(s), %1", nullptr, int(sum.messages)).arg(readableByteSize(sum.bytes));
    };
    const Settings& properties = session->properties();
    const QStringList texts{session->address(),
                            properties.value(BrokerProperty::InstanceName),
                            properties.value(BrokerProperty::Version),
                            tr("%Ln queue(s)", nullptr, int(queues)) + u", "_s
                                + tr("%Ln topic(s)", nullptr, int(topics)),
                            amount(waiting),
                            amount(dead),
                            properties.value(BrokerProperty::LogFile)};
    for (qsizetype row = 0; row < texts.size(); ++row)
        m_values[row]->setText(properties.isEmpty() || texts[row].isEmpty() ? u"–"_s : texts[row]);

    const QString howTo = session->address().isEmpty() ? QString()
                                                       : u"var factory = new com.sun.messaging.ConnectionFactory();\n"
                                                         "factory.setProperty(\"imqAddressList\", \"mq://%1/jms\");\n\n"
                                                         "java -DimqAddressList=mq://%1/jms …\n\n"
                                                         "imqcmd list dst -b %1 -u admin\n"
                                                         "mqdesk-cmd list cause -b %1"_s.arg(session->address());
    if (howTo != m_howTo->toPlainText())
        m_howTo->setPlainText(howTo);
}

} // namespace mqdesk
