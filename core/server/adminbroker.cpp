// Admin requests about the broker as a whole and its services.

#include "javaobject/javacollections.h"
#include "server/adminrequest.h"
#include "server/brokerinstance.h"
#include "wire/adminclasses.h"

namespace mqdesk {

namespace {

Result<Service*> requestedServiceIfAny(AdminRequest& request)
{
    return request.given.contains(u"JMQServiceName") ? request.service(request.given.text(u"JMQServiceName")) : nullptr;
}

Result<AdminReply> reportProperties(AdminRequest& request)
{
    Broker& broker = request.broker;
    const ServerOptions& options = request.instance.options();
    const Destination& dmq = broker.destinations().deadMessageQueue();
    Settings all = broker.config().all();
    all.insert({{BrokerProperty::Version, BrokerInstance::ProtocolVersion + u" (mqdesk " MQDESK_VERSION ")"_s},
                {BrokerProperty::InstanceName, options.instanceName},
                {BrokerProperty::Port, QString::number(request.instance.address().port)},
                {BrokerProperty::LogFile, options.logFile()},
                {u"imq.varhome"_s, options.varHome},
                {u"imq.embedded"_s, u"false"_s},
                {u"imq.cluster.ha"_s, u"false"_s},
                {u"imq.cluster.brokerlist.active"_s, broker.address()},
                {u"imq.system.current_count"_s, QString::number(broker.messages().count())},
                {u"imq.system.current_size"_s, QString::number(broker.messages().bytes())},
                {u"imq.dmq.current_count"_s, QString::number(dmq.count())},
                {u"imq.dmq.current_size"_s, QString::number(dmq.bytes)},
                {u"imq.log.level"_s, all.value(BrokerProperty::LogLevel)},
                {u"imq.log.file.rolloverbytes"_s, all.value(BrokerProperty::LogRolloverBytes)}});
    for (const Fault& fault : broker.faults().all())
        all.insert(fault.propertyName(), fault.line());
    return AdminReply{javaProperties(all)};
}

Result<AdminReply> updateProperties(AdminRequest& request)
{
    if (!mapEntries(request.body))
        return Error{ErrorCode::Invalid, u"The request holds no properties."_s};
    const Settings changes = mapSettings(request.body);
    MQ_TRY(request.broker.updateConfig(changes));
    request.instance.warnOfIgnored(changes);
    for (const auto& [name, value] : changes.asKeyValueRange()) {
        if (findSpec(brokerSpecs(), name))
            request.instance.log(Severity::Info, u"An administrator set %1=%2."_s.arg(name, value));
    }
    return AdminReply::stored();
}

JavaValue trafficRecord(AdminRequest& request, const Service* service)
{
    const auto [in, out] = service ? std::pair(service->in, service->out) : request.instance.services().totalTraffic();
    const auto [totalMemory, freeMemory] = request.instance.metrics().memory();
    return javaInstance(adminclass::metricCounters(request.dialect),
                        {{u"messagesIn"_s, in.messages},
                         {u"messagesOut"_s, out.messages},
                         {u"messageBytesIn"_s, in.messageBytes},
                         {u"messageBytesOut"_s, out.messageBytes},
                         {u"packetsIn"_s, in.packets},
                         {u"packetsOut"_s, out.packets},
                         {u"packetBytesIn"_s, in.packetBytes},
                         {u"packetBytesOut"_s, out.packetBytes},
                         {u"nConnections"_s, request.instance.connectionCount(service)},
                         {u"timeStamp"_s, request.broker.now()},
                         {u"totalMemory"_s, totalMemory},
                         {u"freeMemory"_s, freeMemory},
                         {u"threadsActive"_s, 1},
                         {u"threadsLowWater"_s, 1},
                         {u"threadsHighWater"_s, 1}});
}

Result<AdminReply> reportMetrics(AdminRequest& request)
{
    if (request.namesDestination()) {
        MQ_LET(destination, request.destination());
        const JavaEntries figures = request.instance.metrics().figuresOf(*destination, request.dialect);
        return AdminReply{javaMapOfClass(adminclass::destinationMetrics(request.dialect), figures,
                                         {{u"timeStamp"_s, request.broker.now()}}),
                          {{u"JMQBodyType"_s, u"DESTINATION"_s}}};
    }
    MQ_LET(service, requestedServiceIfAny(request));
    return AdminReply{trafficRecord(request, service),
                      service ? Properties{{u"JMQBodyType"_s, u"SERVICE"_s}} : Properties()};
}

Result<AdminReply> resetMetrics(AdminRequest& request)
{
    for (const auto& service : request.instance.services().all())
        service->in = service->out = {};
    for (auto& [key, destination] : request.broker.destinations().all())
        destination.counters = {};
    return AdminReply();
}

/// Thread limits are kept and reported for the sake of scripts, but one thread serves all connections.
QString threadLimitProperty(const Service& service, QStringView end)
{
    return u"imq.%1.%2_threads"_s.arg(service.name, end);
}

Result<AdminReply> listServices(AdminRequest& request)
{
    MQ_LET(only, requestedServiceIfAny(request));
    std::vector<JavaValue> records;
    for (const auto& service : request.instance.services().all()) {
        if (only && only != service.get())
            continue;
        const auto threadLimit = [&](QStringView end) {
            return std::max<qint64>(1, request.broker.config().number(threadLimitProperty(*service, end)));
        };
        records.push_back(javaInstance(adminclass::serviceInfo(request.dialect),
                                       {{u"name"_s, service->name},
                                        {u"protocol"_s, service->protocol()},
                                        {u"type"_s, service->kind == Service::Kind::Admin},
                                        {u"state"_s, qint32(service->state)},
                                        {u"port"_s, qint32(service->listener ? service->port() : service->fixedPort)},
                                        {u"dynamicPort"_s, service->fixedPort == 0},
                                        {u"nConnections"_s, request.instance.connectionCount(service.get())},
                                        {u"currentThreads"_s, 1},
                                        {u"minThreads"_s, threadLimit(u"min")},
                                        {u"maxThreads"_s, threadLimit(u"max")},
                                        {u"metrics"_s, trafficRecord(request, service.get())}}));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> updateService(AdminRequest& request)
{
    enum : qint64 { PortBit = 1, MinThreadsBit = 2, MaxThreadsBit = 4 };
    const JavaObject* record = asObject(request.body);
    if (!record)
        return Error{ErrorCode::Invalid, u"The request holds no service."_s};
    MQ_LET(service, request.service(asString(record->field(u"name"))));
    Settings given;
    const auto take = [&](qint64 bit, QStringView field, const QString& property) {
        if (asNumber(record->field(u"updateMask")) & bit)
            given.insert(property, QString::number(asNumber(record->field(field))));
    };
    take(PortBit, u"port", service->portProperty);
    take(MinThreadsBit, u"minThreads", threadLimitProperty(*service, u"min"));
    take(MaxThreadsBit, u"maxThreads", threadLimitProperty(*service, u"max"));
    MQ_LET(changes, checkBrokerSettings(given));
    if (changes.contains(service->portProperty))
        MQ_TRY(request.instance.services().setPort(*service, changes.value(service->portProperty).toUShort()));
    MQ_TRY(request.broker.updateConfig(changes));
    request.instance.warnOfIgnored(changes);
    return AdminReply::stored();
}

/// Changes one service, or all but the admin service, where they are in a state that `applies` accepts.
Result<AdminReply> setServiceState(AdminRequest& request, Service::State state,
                                   const std::function<bool(Service::State)>& applies)
{
    MQ_LET(only, requestedServiceIfAny(request));
    if (only && only->kind == Service::Kind::Admin)
        return Error{ErrorCode::Forbidden, u"The admin service cannot be paused or resumed."_s};
    for (const auto& service : request.instance.services().all()) {
        if ((only ? only == service.get() : service->kind != Service::Kind::Admin) && applies(service->state))
            MQ_TRY(request.instance.setServiceState(*service, state));
    }
    return AdminReply();
}

Result<AdminReply> pauseOrResume(AdminRequest& request, bool pauses)
{
    if (request.given.text(u"JMQPauseTarget") != u"JMQDestination") {
        return setServiceState(request, pauses ? Service::State::Paused : Service::State::Running,
                               [&](Service::State now) { return pauses || now == Service::State::Paused; });
    }
    const qint64 state =
        pauses ? request.given.number(u"JMQDestState", qint64(PauseState::All)) : qint64(PauseState::Running);
    if (state < qint64(PauseState::Running) || state > qint64(PauseState::All))
        return Error{ErrorCode::Invalid, u"%1 is not a state of a destination."_s.arg(state)};
    Destinations& destinations = request.broker.destinations();
    MQ_LET(only, request.namesDestination() ? request.destination() : nullptr);
    for (auto& [key, destination] : destinations.all()) {
        if (!destination.internal && (!only || only == &destination))
            destinations.setPause(destination, PauseState(state));
    }
    return AdminReply();
}

Result<AdminReply> reportCluster(AdminRequest& request)
{
    constexpr qint32 Operating = 0;
    constexpr qint32 Quiesced = 5;
    const ServerAddress address = request.instance.address();
    const bool isQuiesced = request.instance.services().find(u"jms"_s)->state == Service::State::Quiesced;
    return AdminReply{javaVector({javaHashtable({{u"ID"_s, QString()},
                                                 {u"Address"_s, address.host + u':' + QString::number(address.port)},
                                                 {u"Version"_s, BrokerInstance::ProtocolVersion},
                                                 {u"State"_s, isQuiesced ? Quiesced : Operating}})})};
}

Result<AdminReply> shutDown(AdminRequest& request)
{
    constexpr qint64 LongestDelay = 24 * 3600;
    request.instance.requestStop(
        request.given.flag(u"JMQRestart"),
        std::chrono::seconds(std::clamp<qint64>(request.given.number(u"JMQTime"), 0, LongestDelay)));
    return AdminReply();
}

} // namespace

AdminHandlers brokerAdminHandlers()
{
    using enum Service::State;
    return {
        {AdminType::Hello,
         [](AdminRequest& request) {
             return AdminReply{.properties = {{u"JMQInstanceName"_s, request.instance.options().instanceName}}};
         }},
        {AdminType::GetBrokerProperties, reportProperties},
        {AdminType::UpdateBrokerProperties, updateProperties},
        {AdminType::GetMetrics, reportMetrics},
        {AdminType::ResetBroker, resetMetrics},
        {AdminType::GetServices, listServices},
        {AdminType::UpdateService, updateService},
        {AdminType::Pause, [](AdminRequest& request) { return pauseOrResume(request, true); }},
        {AdminType::Resume, [](AdminRequest& request) { return pauseOrResume(request, false); }},
        {AdminType::Quiesce,
         [](AdminRequest& request) {
             return setServiceState(request, Quiesced, [](Service::State now) { return now == Running; });
         }},
        {AdminType::Unquiesce,
         [](AdminRequest& request) {
             return setServiceState(request, Running, [](Service::State now) { return now == Quiesced; });
         }},
        {AdminType::GetCluster, reportCluster},
        {AdminType::GetJmx, [](AdminRequest&) { return AdminReply{JavaValue()}; }},
        {AdminType::Checkpoint, [](AdminRequest&) { return AdminReply::stored(); }},
        {AdminType::Shutdown, shutDown},
    };
}

} // namespace mqdesk
