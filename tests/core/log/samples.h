#pragma once

#include <QByteArray>
#include <QString>

/// Records in the shapes that brokers write.
namespace mqdesk::samples {

/// 2026-12-25T08:05:24Z
constexpr qint64 Moment = 1'798'185'924'000;

inline QString id(int number)
{
    return QString("%1-127.0.0.1(80:a6:88:45:f0:7a)-35298-1798185953305").arg(number);
}

inline QString moved(int number, const QString& queue = "orders")
{
    return QString("[B1147]: Message %1 from destination Q:%2 has been placed on the DMQ because [B0054]: Limit")
        .arg(id(number), queue);
}

/// In the format of Open MQ 4, some minutes after `Moment`.
inline QByteArray classic(const QString& text, int minutes = 0)
{
    return QString("[25/Dec/2026:17:%1:24 JST] %2\n").arg(5 + minutes, 2, 10, QChar('0')).arg(text).toUtf8();
}

/// In the format of Open MQ 5.
inline QByteArray wrapped(const QString& text, const QString& level = "INFO")
{
    return QString(
               "[#|2026-12-25T17:05:24.000+0900|%1|5.1.2|imq.log.Logger|_ThreadID=1;_ThreadName=jms[0];|%2\n|#]\n\n\n")
        .arg(level, text)
        .toUtf8();
}

} // namespace mqdesk::samples
