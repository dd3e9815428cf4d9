#pragma once

#include "ui/pages/messages/messagebrowser.h"
#include "ui/pages/messages/senddialog.h"

namespace mqdesk {

/// The Message menu. Each command first fixes the list of messages that the visible browser shows or has selected.
class MessageCommands : public QObject
{
    Q_OBJECT

public:
    /// A discard can be undone for `undoGrace`, and touches the broker only afterwards.
    MessageCommands(Shell& shell, std::chrono::milliseconds undoGrace);

    /// A browser that these commands act on while it is visible. It must outlive their use.
    MessageBrowser* newBrowser(MessageBrowser::Scope scope);

    void dropOn(const Place& target, bool copies);
    bool hasPendingDiscards() const { return !m_pending.empty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Shares = std::vector<MessageShare>;
    struct PendingDiscard
    {
        MessageBrowser* browser = nullptr;
        Place place;
        Shares shares;
        QString filter;
        /// For each share, since a cluster's members are disconnected once their page is left.
        std::vector<std::optional<BrokerAccess>> accesses;
        ChosenRows rows;
        Banner* banner = nullptr;
    };

    MessageBrowser& browser() const;
    SendDialog* askToSend(const MessageShare& share, SendRequest request, SendDialog::Target target);
    /// `prepare` gets each dialog before it opens.
    void askToSendEach(const Shares& shares, size_t index, const SendRequest& terms, SendDialog::Target target,
                       const std::function<void(SendDialog&)>& prepare = {});
    void askToRepair(const RepairEditor::Start& start);
    void replayOnBuiltIn();
    void withMessages(const std::function<void(const std::vector<Packet>&)>& use);
    void edit(const MessageShare& original, const Packet& content);
    void askToDiscard();
    void startDiscard(PendingDiscard pending);
    void offerMoreRoom(const PendingDiscard& pending, BrokerSession& session);
    void endDiscard(Banner* banner, bool proceeds);
    void deleteFromArchive();
    void exportToFile();
    void askForRetention();
    void updateActions();

    Shell& m_shell;
    std::vector<MessageBrowser*> m_browsers;
    std::chrono::milliseconds m_undoGrace;
    std::vector<PendingDiscard> m_pending;
};

} // namespace mqdesk
