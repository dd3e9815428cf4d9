#pragma once

#include "app/cmd/command.h"

namespace mqdesk {

// Looking.
/// One line for each message.
void printListing(const Invocation& call, const Listing& listing, bool hasPlaces = false);
Result<void> listMessagesCommand(const Invocation& call);
Result<void> queryMessagesCommand(const Invocation& call);
Result<void> listCausesCommand(const Invocation& call);
Result<void> listGroupsCommand(const Invocation& call);
Result<void> listPatternsCommand(const Invocation& call);

// Following up.
Result<void> findMessagesCommand(const Invocation& call);
Result<void> listStoryCommand(const Invocation& call);
Result<void> historyCommand(const Invocation& call);
Result<void> updateCauseCommand(const Invocation& call);
Result<void> exportReportCommand(const Invocation& call);

std::vector<Command> debugCommands();
std::vector<Command> testingCommands();

// Changing.
Result<void> resendCommand(const Invocation& call);
Result<void> moveCommand(const Invocation& call);
Result<void> restoreCommand(const Invocation& call);
Result<void> replayCommand(const Invocation& call);
Result<void> importCommand(const Invocation& call);
Result<void> discardCommand(const Invocation& call);
Result<void> exportCommand(const Invocation& call);
Result<void> sendCommand(const Invocation& call);
Result<void> retentionCommand(const Invocation& call);
Result<void> followCommand(const Invocation& call);

// imqcmd's, in imq/.
Result<void> listStoredMessages(const Invocation& call);
Result<void> queryStoredMessage(const Invocation& call);
std::vector<Command> storedMessageCommands();
std::vector<Command> destinationReadCommands();
std::vector<Command> destinationChangeCommands();
std::vector<Command> subscriptionCommands();
std::vector<Command> transactionCommands();
std::vector<Command> clientCommands();
std::vector<Command> brokerReadCommands();
std::vector<Command> brokerChangeCommands();
std::vector<Command> serviceCommands();
std::vector<Command> clusterCommands();
std::vector<Command> metricsCommands();

std::vector<Command> savedConnectionCommands();

} // namespace mqdesk
