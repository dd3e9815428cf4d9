#pragma once

#include "index/causes.h"
#include "ui/shell/shell.h"

class QPlainTextEdit;
class QPushButton;
class QSplitter;
class QTabWidget;

namespace mqdesk {

class BodyPane;
class RowsModel;

/// Below the table: why a message or a whole cause died, and the message's headers, properties and body.
class MessageDetail : public QWidget
{
    Q_OBJECT

public:
    explicit MessageDetail(Shell& shell);

    /// `isHere` says that it is on the current place's broker, whose log it can be looked up in.
    void showMessage(const Packet& message, bool isHere);
    void showCause(const Cause& cause);
    void showHint(const QString& text, Tone tone = Tone::Quiet);
    /// Null unless a message is on show.
    const Packet& message() const { return m_message; }
    void saveBody();

signals:
    /// It needs room for a message again.
    void grew();

private:
    void showTextAlone(const QString& text, Tone tone);
    void offerLinks(const std::optional<DestinationKey>& origin, DeathReason reason);

    Shell& m_shell;
    Packet m_message;
    DestinationKey m_origin;
    QString m_setting;
    QLabel* m_explanation;
    QPushButton* m_editOrigin;
    QPushButton* m_showLog;
    QSplitter* m_parts;
    QTabWidget* m_tabs;
    RowsModel* m_headers;
    RowsModel* m_properties;
    QPlainTextEdit* m_exception;
    BodyPane* m_body;
};

} // namespace mqdesk
