#pragma once

#include "base/result.h"
#include "monitor/alertbook.h"

#include <QJsonObject>
#include <QUrl>

#include <chrono>
#include <memory>

namespace mqdesk {

/// Posts JSON to a URL, in order and in a thread of its own, so that a slow receiver holds nothing up.
class Webhook
{
public:
    static constexpr int Attempts = 5;
    static constexpr size_t MostWaiting = 100;

    struct Options
    {
        QUrl url;
        std::chrono::milliseconds firstPause{2000}; ///< Between two attempts. Each is three times the last.
        std::chrono::milliseconds timeout{10'000};
    };
    /// The error does not repeat the URL, which is often a secret.
    static Result<QUrl> parseUrl(const QString& text);

    explicit Webhook(Options options);
    /// Gives what is waiting two more seconds.
    ~Webhook();

    void post(const QJsonObject& payload);
    /// Why posts were given up since the last call.
    QStringList takeFailures();

private:
    class Sender;
    std::unique_ptr<Sender> m_sender;
};

struct WebhookStyle
{
    bool hasCard = false;       ///< Teams' workflows take nothing but an Adaptive Card.
    bool hasExceptions = false; ///< They may quote a message.
};
/// `event` is the alert as `watch bkr` prints it.
QJsonObject webhookPayload(QJsonObject event, const Alert& alert, WebhookStyle style);

} // namespace mqdesk
