#pragma once

#include "ui/pages/admin/brokerpage.h"

namespace mqdesk {

class ApplicationSettings;

/// A broker at a glance, with the commands that act on all of it and what an application needs to connect.
class OverviewPage : public BrokerPage
{
public:
    OverviewPage(Shell& shell, QWidget* healthPanel);

private:
    struct Details
    {
        std::vector<ServiceStatus> services;
        /// Newer than the session's, so that the broker's totals agree with those of its destinations.
        Settings properties;
    };

    void forget() override;
    void reload() override;
    void present() override;
    void presentState();
    void presentFacts();
    void addCommands();
    void addStoppingCommands();
    /// The names of the applications' services in that state.
    QStringList servicesThatAre(ServiceStatus::State state) const;
    /// A hidden page does not know the state, so it enables the command and lets the broker decide.
    std::function<bool()> whileAnyServiceIs(ServiceStatus::State state) const;

    std::optional<Details> m_details;
    QLabel* m_state;
    std::vector<QLabel*> m_values;
    QLabel* m_clientHeading;
    ApplicationSettings* m_clientSettings;
};

} // namespace mqdesk
