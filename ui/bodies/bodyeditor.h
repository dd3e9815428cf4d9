#pragma once

#include "base/result.h"
#include "message/packet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace mqdesk {

class BodyHighlighter;
class ValueTable;

/// Edits a text, bytes or map body. For any other it says that the body is kept.
class BodyEditor : public QWidget
{
    Q_OBJECT

public:
    BodyEditor(const Packet& message, QWidget* parent);

    /// The new plain body; absent while it is as it was.
    Result<std::optional<QByteArray>> editedBody() const;

signals:
    void changed();

private:
    /// These fail with the reason why the body has to stay as it is.
    Result<void> addEditor(const Packet& message);
    Result<void> addMapEditor();
    void addFlatEditor(BodyType type);

    /// False, changing nothing, if the bytes would not come back from that encoding. No encoding means hex.
    bool load(const QByteArray& bytes, const QByteArray& encoding);
    void switchForm(int index);
    Result<QByteArray> flatBody() const;
    void checkSyntax();

    QLabel* m_notice;
    QString m_standingNotice;
    QByteArray m_original;
    ValueTable* m_map = nullptr;
    QComboBox* m_form = nullptr;
    QPlainTextEdit* m_text = nullptr;
    QByteArray m_encoding; ///< Empty for hex.
    QString m_loadedText;  ///< As it was put into the editor.
    QString m_unformatted; ///< What that was formatted from; empty if it was not.
    BodyHighlighter* m_highlighter = nullptr;
    QCheckBox* m_formats = nullptr;
    QCheckBox* m_allowsBroken = nullptr;
    bool m_didParse = false;
    QString m_syntaxProblem;
};

} // namespace mqdesk
