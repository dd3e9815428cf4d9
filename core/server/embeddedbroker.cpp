#include "server/embeddedbroker.h"

#include "server/server.h"

namespace mqdesk {

EmbeddedBroker::EmbeddedBroker(QObject* parent) : QObject(parent), m_server(new Server)
{
    m_server->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    connect(m_server, &Server::started, this, &EmbeddedBroker::started);
    connect(m_server, &Server::failed, this, &EmbeddedBroker::failed);
    connect(m_server, &Server::stopped, this, &EmbeddedBroker::stopped);
    m_thread.setObjectName(u"broker"_s);
    m_thread.start();
}

EmbeddedBroker::~EmbeddedBroker()
{
    QMetaObject::invokeMethod(m_server, &Server::stop, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void EmbeddedBroker::start(const ServerOptions& options)
{
    QMetaObject::invokeMethod(m_server, [server = m_server, options] { server->start(options); });
}

void EmbeddedBroker::stop()
{
    QMetaObject::invokeMethod(m_server, &Server::stop);
}

} // namespace mqdesk
