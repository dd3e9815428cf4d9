#pragma once

#include "base/propertiesfile.h"

#include <vector>

namespace mqdesk {

/// A failure that the built-in broker stages for applications.
struct Fault
{
    enum class Point { Connect, Send, Acknowledge, Commit };
    enum class Effect { Refuse, Disconnect, LoseReply, Delay };
    /// Stable words, in the order of each enum.
    static QStringList pointNames();
    static QStringList effectNames();

    qint64 number = 0;
    Point point = Point::Send;
    Effect effect = Effect::Refuse;
    QString destination;         ///< A queue or a topic of this name; empty for all.
    std::optional<qint64> times; ///< How often it will still strike; absent until it is destroyed.
    qint64 delayMs = 0;

    /// From `on`, `do`, `destination`, `times` and `delay`, as people type them. An empty one counts as not given.
    static Result<Fault> fromSettings(const Settings& typed);
    Settings toSettings() const;
    /// The same as one line of `name=value`.
    QString line() const;
    static Result<Fault> fromLine(const QString& line);

    /// The built-in broker reports each of its faults as a property, whose value is the line.
    QString propertyName() const;
    static std::vector<Fault> listedIn(const Settings& brokerProperties);

    /// Such as "Refuse each send to orders, 2 more times".
    QString description() const;
};

} // namespace mqdesk
