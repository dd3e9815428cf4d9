#pragma once

#include "base/propertiesfile.h"
#include "message/destination.h"

#include <vector>

namespace mqdesk {

/// All that mqdesk knows of one destination or broker property. The broker's checks, the editors and the table in the
/// docs follow from it. Values travel as canonical text: `true`, `1000`, `10m`, `REMOVE_OLDEST`, and `-1` for
/// unlimited.
struct PropertySpec
{
    enum class Kind { Flag, Number, Bytes, Seconds, Choice, Text };
    enum class Unlimited { Never, MinusOne, MinusOneOrZero };
    enum class Applies { Everywhere, Queues, Topics };
    enum class Timing {
        Live,
        Creation,      ///< Fixed once the destination exists.
        OpenMqRestart, ///< Live in the built-in broker; Open MQ reads it at start.
        Start,         ///< Read at start; not offered in the editor.
    };

    /// How the dead message queue differs.
    struct DmqRule
    {
        QString defaultValue;
        bool locked = false;
        QString refusedValue;
        QString code; ///< Open MQ's code for the refusal.
        QString why;
    };

    /// A value that makes the broker lose something.
    struct Warning
    {
        QString value;
        QString text;
    };

    QString name;
    QString group;
    QString label;
    QString help;
    Kind kind = Kind::Text;
    QString defaultValue;
    Unlimited unlimited = Unlimited::Never;
    qint64 minimum = 0;
    qint64 maximum = std::numeric_limits<qint32>::max(); ///< Not applied to Bytes.
    QStringList choices;
    Applies applies = Applies::Everywhere;
    Timing timing = Timing::Live;
    DmqRule dmq;
    Warning warning;

    bool appliesTo(DestinationType type) const;
    /// Turns what a user typed into canonical text, or says what is wrong with it.
    Result<QString> canonical(const QString& typed) const;
    /// Canonical text as the editors show it: `10 MiB`, `unlimited`.
    QString shown(const QString& value) const;
};

/// The number in canonical text of any numeric kind.
qint64 settingNumber(const Settings& settings, const QString& name);
bool settingFlag(const Settings& settings, const QString& name);

/// What these changes, in canonical text, would make the broker lose.
QStringList lossWarnings(const std::vector<PropertySpec>& specs, const Settings& changes);

const PropertySpec* findSpec(const std::vector<PropertySpec>& specs, QStringView name);

/// What a broker works with: the value that it reports, or else the default.
QString effectiveValue(const Settings& brokerProperties, const PropertySpec& spec);

} // namespace mqdesk
