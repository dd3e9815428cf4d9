#include "tests/support/brokerprocess.h"

#include <QTest>

namespace mqdesk {

namespace {
const QString StockSupport = MQDESK_SOURCE_DIR "/tests/stock/support/";
}

BrokerProcess::BrokerProcess()
    : m_broker(qEnvironmentVariableIsSet("TEST_BROKER") ? qEnvironmentVariable("TEST_BROKER").split(' ')
                                                        : QStringList{MQDESK_BROKER})
{
    QProcess chooser;
    chooser.start(StockSupport + "free-port", QStringList());
    chooser.waitForFinished();
    m_access.endpoint = {"127.0.0.1", chooser.readAll().trimmed().toUShort()};
    start();
}

BrokerProcess::~BrokerProcess()
{
    stop();
}

void BrokerProcess::start()
{
    QFile output(m_folder.filePath("output"));
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(output.fileName());
    m_process.start(StockSupport + "exec-broker",
                    QStringList{m_broker.first(), QString::number(m_access.endpoint.port), m_folder.path()}
                        + m_broker.mid(1));
    QByteArray printed;
    const auto isReady = [&] { return (printed += output.readAll()).contains("\" ready."); };
    if (!output.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !QTest::qWaitFor(isReady, 90'000))
        throw std::runtime_error("the broker did not start: " + printed.right(2000).toStdString());
}

bool BrokerProcess::stop()
{
    m_process.terminate();
    return m_process.waitForFinished(60'000);
}

void BrokerProcess::restart()
{
    if (!stop())
        throw std::runtime_error("the broker did not stop");
    start();
}

} // namespace mqdesk
