#pragma once

#include "server/embeddedbroker.h"
#include "ui/shell/builtinbroker.h"

namespace mqdesk {

/// The window's handle, on a broker in a worker thread.
class ThreadedBroker final : public BuiltInBroker
{
public:
    /// `properties` apply to every start, as `-D` flags do.
    explicit ThreadedBroker(Settings properties);

    void start(const BuiltInConfig& config) override;
    void stop() override { m_broker.stop(); }

private:
    Settings m_properties;
    ServerOptions m_options;
    EmbeddedBroker m_broker;
};

} // namespace mqdesk
