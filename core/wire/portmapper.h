#pragma once

#include "base/result.h"

#include <QByteArray>

#include <vector>

namespace mqdesk {

/// What a broker's well-known port answers: where its services listen.
struct PortMap
{
    struct Service
    {
        QString name;
        QString protocol; ///< `tcp`, `tls`
        QString type;     ///< `NORMAL`, `ADMIN`, `PORTMAPPER`
        quint16 port = 0; ///< 0 while it does not listen.
        QString details;  ///< What stands between the brackets.
    };

    QString instanceName;
    std::vector<Service> services;

    /// Absent until the end mark has arrived.
    static Result<std::optional<PortMap>> parse(const QByteArray& received);
    QByteArray encode() const;
    const Service* find(QStringView name) const;
};

} // namespace mqdesk
