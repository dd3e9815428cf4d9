#pragma once

#include "schema/propertyspec.h"

namespace mqdesk {

namespace DestinationProperty {
inline const QString MaxMessages = u"maxNumMsgs"_s;
inline const QString MaxTotalBytes = u"maxTotalMsgBytes"_s;
inline const QString MaxMessageBytes = u"maxBytesPerMsg"_s;
inline const QString LimitBehavior = u"limitBehavior"_s;
inline const QString UseDmq = u"useDMQ"_s;
inline const QString MaxProducers = u"maxNumProducers"_s;
inline const QString MaxActiveConsumers = u"maxNumActiveConsumers"_s;
inline const QString MaxBackupConsumers = u"maxNumBackupConsumers"_s;
inline const QString ConsumerFlowLimit = u"consumerFlowLimit"_s;
inline const QString LocalOnly = u"isLocalOnly"_s;
inline const QString LocalDeliveryPreferred = u"localDeliveryPreferred"_s;
inline const QString ValidateXml = u"validateXMLSchemaEnabled"_s;
inline const QString XmlSchemas = u"XMLSchemaURIList"_s;
inline const QString ReloadXmlSchemas = u"reloadXMLSchemaOnFailure"_s;
} // namespace DestinationProperty

/// In the order of Open MQ's numbers and of `limitBehaviorNames()`.
enum class LimitBehavior { FlowControl, RemoveOldest, RejectNewest, RemoveLowPriority };
QStringList limitBehaviorNames();
/// A limit behaviour in plain words, with its constant. Any other choice stays as it is.
QString choiceLabel(const QString& constant);
LimitBehavior limitBehaviorOf(const Settings& settings);

const std::vector<PropertySpec>& destinationSpecs();

/// Every property of a destination that an administrator creates without giving any.
Settings destinationDefaults(const DestinationKey& key);

/// Turns one typed value into canonical text, if this destination may have it.
Result<QString> checkDestinationValue(const DestinationKey& key, const PropertySpec& spec, const QString& typed);

enum class DestinationChange { Create, Update };
/// The same for several. The error names the property.
Result<Settings> checkDestinationSettings(const DestinationKey& key, const Settings& typed, DestinationChange change);

/// Whether an administrator may create a destination of this name.
Result<void> checkDestinationName(const QString& name);

/// A destination as a broker reports it.
struct DestinationStatus
{
    DestinationKey key;
    Settings settings;
    PauseState pause = PauseState::Running;
    bool autoCreated = false;
    bool temporary = false;
    bool internal = false; ///< Used by the broker itself, which tools hide.
    qint64 messages = 0;   ///< All that is held, the next three included.
    qint64 unacknowledged = 0;
    qint64 uncommitted = 0;
    qint64 delayed = 0;
    qint64 bytes = 0;
    qint64 uncommittedBytes = 0;
    qint64 delayedBytes = 0;
    qint64 producers = 0;
    qint64 consumers = 0;
    qint64 activeConsumers = 0;
    qint64 backupConsumers = 0;
    QMap<QString, int> producerWildcards;
    QMap<QString, int> consumerWildcards;

    /// The larger share of the two limits that is used, where 1 is full. Absent without limits.
    std::optional<double> fullness() const;
    /// Whether a new message evicts others when it is full.
    bool evicts() const;
    bool operator==(const DestinationStatus&) const = default;
};

/// Warns if `changes` lower a limit below what the destination holds, so that the next message evicts the whole excess.
/// Empty otherwise.
QString evictionWarning(const DestinationStatus& before, const Settings& changes);

/// In sentences, what `changes` do to the messages that a destination holds now.
QStringList changeEffects(const DestinationStatus& before, const Settings& changes);

} // namespace mqdesk
