#include "admin/replay.h"

#include "schema/brokerschema.h"
#include "schema/destinationschema.h"
#include "triage/resend.h"

#include <set>

namespace mqdesk {

namespace {

Result<void> copySettings(AdminContext& test, const DestinationKey& key, const Settings& settings)
{
    MQ_LET(admin, test.admin());
    const bool exists = admin->destination(key).ok();
    Settings settable;
    for (const PropertySpec& spec : destinationSpecs()) {
        if (settings.contains(spec.name)
            && checkDestinationSettings(key, {{spec.name, settings[spec.name]}},
                                        exists ? DestinationChange::Update : DestinationChange::Create))
            settable.insert(spec.name, settings[spec.name]);
    }
    if (exists && settable.isEmpty())
        return {};
    return test.administer(
        exists ? u"update dst"_s : u"create dst"_s, key.uid() + u' ' + settingsText(settable),
        [&](AdminClient& client) { return exists ? client.update(key, settable) : client.create(key, settable); });
}

} // namespace

Result<JobReport> replay(AdminContext& test, const std::optional<BrokerAccess>& from, const SourceRef& source,
                         const Summaries& messages, const JobControl& control)
{
    if (source.isView())
        return Error{ErrorCode::NotSupported, Tr::tr("To replay these messages, export them first.")};
    MQ_LET(admin, test.admin());
    MQ_LET(properties, admin->brokerProperties());
    // Its port may by now be another broker's, and a replay must never reach production.
    if (!properties.value(BrokerProperty::Version).contains(u"(mqdesk ")
        || (from && from->endpoint.text() == test.brokerName()))
        return Error{ErrorCode::Invalid,
                     Tr::tr("A replay goes from another broker to the built-in one, and %1 is not that.")
                         .arg(test.brokerName())};

    const auto listed = from ? test.brokerAt(*from).destinations() : Error();
    const std::vector<DestinationStatus> known = listed ? *listed : std::vector<DestinationStatus>();
    std::set<DestinationKey> origins;
    for (const SummaryPtr& message : messages)
        origins.insert(message->origin);
    QStringList warnings;
    for (const DestinationKey& key : origins) {
        if (key.isTemporary() || key.isWildcard())
            continue;
        const auto status = std::ranges::find(known, key, &DestinationStatus::key);
        if (status == known.end())
            warnings += Tr::tr("The settings of %1 are not known, and were not copied.").arg(key.name);
        MQ_TRY(copySettings(test, key, status == known.end() ? Settings() : status->settings));
    }

    SendRequest request{.source = source,
                        .messages = messages,
                        .keepsOriginal = true,
                        .renewsLifetime = false,
                        .overrides = {Hazard::OtherBroker, Hazard::Rebroadcast, Hazard::Unvalidated},
                        .stopsIfCopiesDie = false};
    if (source.isQueue())
        request.source = {SourceRef::Kind::Cluster, source.name, 0, {{from.value().endpoint.text(), *from}}};
    MQ_LET(report, sendAgain(test, request, control));
    report.warnings += warnings;
    return report;
}

} // namespace mqdesk
