#pragma once

#include "ui/pages/messages/senddialog.h"

namespace mqdesk {

class MessageBrowser;

/// The Message menu. Each command first fixes the list of messages that the browser shows or has selected.
class MessageCommands : public QObject
{
    Q_OBJECT

public:
    /// A discard can be undone for `undoGrace`, and touches the broker only afterwards.
    MessageCommands(Shell& shell, MessageBrowser& browser, std::chrono::milliseconds undoGrace);

    void dropOn(const Place& target, bool copies);
    bool hasPendingDiscards() const { return !m_pending.empty(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct PendingDiscard
    {
        Place place;
        Summaries messages;
        Banner* banner = nullptr;
    };

    SendRequest request(bool keepsOriginal = false) const;
    SendDialog* askToSend(const SendRequest& request, SendDialog::Target target);
    void withMessages(const std::function<void(const std::vector<Packet>&)>& use);
    void editAndResend();
    void edit(const SendRequest& original, const Packet& content);
    void askToDiscard();
    void startDiscard(const Place& place, const Summaries& messages);
    void offerMoreRoom(const Place& place);
    void endDiscard(Banner* banner, bool proceeds);
    void deleteFromArchive();
    void exportToFile();
    void askForRetention();
    void updateActions();

    Shell& m_shell;
    MessageBrowser& m_browser;
    std::chrono::milliseconds m_undoGrace;
    std::vector<PendingDiscard> m_pending;
};

} // namespace mqdesk
