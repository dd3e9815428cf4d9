#include "monitor/webhook.h"

#include "base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

#include <condition_variable>
#include <mutex>

namespace mqdesk {

class Webhook::Sender
{
public:
    explicit Sender(Options options) : m_options(std::move(options)), m_network(new QNetworkAccessManager)
    {
        m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        m_network->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_network, &QObject::deleteLater);
        m_thread.start();
    }

    ~Sender()
    {
        std::unique_lock lock(m_mutex);
        m_progress.wait_for(lock, std::chrono::seconds(2), [this] { return m_waiting.empty(); });
        lock.unlock();
        m_thread.quit();
        m_thread.wait();
    }

    void post(const QByteArray& body)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_waiting.size() == MostWaiting) {
            m_failures += Tr::tr("%1 alerts are waiting already.").arg(MostWaiting);
            return;
        }
        m_waiting.push_back(body);
        if (m_waiting.size() == 1)
            QMetaObject::invokeMethod(m_network, [this, body] { send(body, 1, m_options.firstPause); });
    }

    QStringList takeFailures()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_failures, {});
    }

private:
    void send(const QByteArray& body, int attempt, std::chrono::milliseconds pause)
    {
        QNetworkRequest request(m_options.url);
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json"_ba);
        QNetworkReply* reply = m_network->post(request, body);
        QTimer::singleShot(m_options.timeout, reply, &QNetworkReply::abort);
        QObject::connect(reply, &QNetworkReply::readyRead, reply, &QIODevice::readAll);
        QObject::connect(reply, &QNetworkReply::finished, m_network, [=, this] {
            reply->deleteLater();
            const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            const bool mayPass = status == 0 || status == 408 || status == 429 || status >= 500;
            if (mayPass && attempt < Attempts)
                return QTimer::singleShot(pause, m_network, [=, this] { send(body, attempt + 1, 3 * pause); });
            // Qt's own sentence would show the URL.
            const QString error =
                QLatin1String(QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(reply->error()));
            finish(status / 100 == 2 ? QString() : status == 0 ? error : u"HTTP %1"_s.arg(status));
        });
    }

    void finish(const QString& failure)
    {
        const std::scoped_lock lock(m_mutex);
        if (!failure.isEmpty())
            m_failures += failure;
        m_waiting.pop_front();
        m_progress.notify_all();
        if (!m_waiting.empty())
            QTimer::singleShot(0, m_network, [this, body = m_waiting.front()] { send(body, 1, m_options.firstPause); });
    }

    Options m_options;
    QThread m_thread;
    QNetworkAccessManager* m_network;
    std::mutex m_mutex;
    std::condition_variable m_progress;
    std::deque<QByteArray> m_waiting; ///< The first is under way.
    QStringList m_failures;
};

Result<QUrl> Webhook::parseUrl(const QString& text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return Error{ErrorCode::Invalid, Tr::tr("The webhook is not an address that starts with https:// or http://.")};
    return url;
}

Webhook::Webhook(Options options) : m_sender(std::make_unique<Sender>(std::move(options))) {}

Webhook::~Webhook() = default;

void Webhook::post(const QJsonObject& payload)
{
    m_sender->post(QJsonDocument(payload).toJson(QJsonDocument::Compact));
}

QStringList Webhook::takeFailures()
{
    return m_sender->takeFailures();
}

QJsonObject webhookPayload(QJsonObject event, const Alert& alert, WebhookStyle style)
{
    QString text = alert.text;
    if (!style.hasExceptions && !alert.exception.isEmpty()) {
        const QString type = alert.exception.section(u':', 0, 0);
        text.replace(alert.exception, type.contains(u' ') ? u"…"_s : type);
    }
    const QString state = !alert.isActive() ? Tr::tr("Ended") : alert.isCritical ? Tr::tr("Critical") : Tr::tr("Alert");
    text = u"%1 · %2 · %3"_s.arg(state, event[u"broker"].toString(), oneLine(text, 1000));
    // Slack would make <!channel> a call to everyone, and Teams [a](b) a link.
    event.insert(u"text", QString(text)
                              .replace(u'&', u"&amp;"_s)
                              .replace(u'<', u"&lt;"_s)
                              .replace(u'>', u"&gt;"_s)
                              .replace(u"]("_s, u"] ("_s));
    event.insert(u"mrkdwn", false);
    if (!style.hasCard)
        return event;
    // Unlike a TextBlock, a TextRun is not read as Markdown.
    const QJsonObject block{{u"type"_s, u"RichTextBlock"_s},
                            {u"inlines"_s, QJsonArray{QJsonObject{{u"type"_s, u"TextRun"_s}, {u"text"_s, text}}}}};
    const QJsonObject card{{u"type"_s, u"AdaptiveCard"_s}, {u"version"_s, u"1.2"_s}, {u"body"_s, QJsonArray{block}}};
    return {{u"type"_s, u"message"_s},
            {u"attachments"_s, QJsonArray{QJsonObject{{u"contentType"_s, u"application/vnd.microsoft.card.adaptive"_s},
                                                      {u"content"_s, card}}}}};
}

} // namespace mqdesk
