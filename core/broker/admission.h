#pragma once

#include "broker/entry.h"
#include "broker/events.h"

namespace mqdesk {

class Broker;

/// Takes messages in, under the limits of their destination and of the broker.
class Admission
{
public:
    explicit Admission(Broker& broker) : m_broker(broker) {}

    /// A client's message. A persistent one is confirmed only once stored, and taken out again if that fails.
    /// Returns false for a refusal, which `done` may report later, after earlier replies.
    bool send(ConnectionId sender, const Packet& message, Completion done);
    /// The broker's own message, such as an admin reply. It is dropped if its destination is gone.
    void post(PacketDraft draft);

    /// Evicts from a full destination, or refuses, as its limit behaviour says.
    Result<void> makeRoom(Destination& destination, const Packet& newcomer);
    static Result<void> checkOpenToClients(const Destination& destination);

    /// In place of `send`, for a message that is not to be taken.
    void refuse(ConnectionId sender, const Packet& message, const Error& error);

private:
    Result<void> admitAll(ConnectionId sender, const Packet& message, std::vector<EntryKey>& admitted);
    Result<EntryKey> admit(ConnectionId sender, Destination& destination, const Packet& message);
    Result<void> checkBrokerLimits(const Destination& destination, const Packet& message) const;
    Entry* evictionCandidate(const Destination& destination) const;
    void logRefusal(ConnectionId sender, const Packet& message, const Error& error);

    Broker& m_broker;
};

} // namespace mqdesk
