#pragma once

#include "index/causes.h"
#include "serverlog/pairing.h"
#include "ui/shell/shell.h"

class QPlainTextEdit;
class QMenu;
class QPushButton;
class QTabWidget;

namespace mqdesk {

class BodyPane;
class RowsModel;

/// Below the table: why one message died, and its body, headers, properties, exception and story.
class MessageDetail : public QWidget
{
    Q_OBJECT

public:
    explicit MessageDetail(Shell& shell);

    /// `session` is the broker that has it, or null. `id` is the one in its source.
    void showMessage(const Packet& message, const MessageId& id, BrokerSession* session);
    /// What the server logs say, which may come later than the message.
    void setExceptions(const QHash<MessageId, ExceptionMatch>& exceptions);
    BodyPane& body() const { return *m_body; }
    /// Or else the body.
    void showStory(bool isShown);
    /// Empty text hides the pane.
    void showHint(const QString& text, Tone tone = Tone::Quiet);
    /// Null unless a message is on show.
    const Packet& message() const { return m_message; }
    void saveBody();

signals:
    /// It needs room for a message again.
    void grew();
    /// A context menu is about to open on a value, and takes further entries.
    void menuOnValue(QMenu* menu, const QString& path, const mqdesk::FieldValue& value);

private:
    void explain();
    void readStory();

    Shell& m_shell;
    Packet m_message;
    MessageId m_id;
    QPointer<BrokerSession> m_session;
    QHash<MessageId, ExceptionMatch> m_exceptions;
    QLabel* m_explanation;

    QPushButton* m_showLog;

    QTabWidget* m_tabs;
    RowsModel* m_headers;
    RowsModel* m_properties;
    QPlainTextEdit* m_exception;
    BodyPane* m_body;
    QPlainTextEdit* m_story;
};

} // namespace mqdesk
