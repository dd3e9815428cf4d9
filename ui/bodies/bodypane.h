#pragma once

#include "content/decodedbody.h"
#include "fields/field.h"

#include <QFutureWatcher>
#include <QWidget>

class QComboBox;
class QMenu;
class QLabel;
class QPlainTextEdit;
class QSpinBox;
class QTabBar;
class QToolButton;
class QTreeView;

namespace mqdesk {

class BodyHighlighter;
class ValueTreeModel;

/// Shows the body of one message, in each of the forms that suit it. Decoding happens in another thread.
class BodyPane : public QWidget
{
    Q_OBJECT

public:
    explicit BodyPane(QWidget* parent = nullptr);

    /// Setting the message that is already shown keeps the view as it is.
    void setMessage(const Packet& message);
    void clear();
    /// The choice of view and encoding. It stands above the body, unless it is given another parent.
    QWidget* controls() const { return m_controls; }
    /// Asks where to, then writes the body as its sender wrote it.
    void saveBody();
    /// Marks these words, and the values of these fields.
    void setHits(const QStringList& words, const std::vector<Field>& fields);

signals:
    /// A context menu is about to open on a value, and takes further entries.
    void menuOnValue(QMenu* menu, const QString& path, const mqdesk::FieldValue& value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class View { Values, Pretty, Text, Hex };
    using Body = std::shared_ptr<const DecodedBody>;

    void layOut();
    void decode();
    void startDecoder();
    void takeDecoded();
    void showBody(Body body);
    void showView();
    void showPart();
    void showText(QStringView text);
    void showValues();
    void markHits();
    void openTextMenu(const QPoint& at);
    void openValueMenu(const QPoint& at);
    void writeBody(const Packet& message, const QString& path);
    std::optional<View> currentView() const;
    const QString& viewedText() const;

    QWidget* m_controls = nullptr;
    QTabBar* m_views;
    QComboBox* m_encoding;
    QSpinBox* m_part;
    QToolButton* m_save;
    QLabel* m_notice;
    QPlainTextEdit* m_text;
    QTreeView* m_tree;
    ValueTreeModel* m_values;
    BodyHighlighter* m_highlighter;

    Packet m_message;
    QByteArray m_chosenEncoding;
    QStringList m_hitWords;
    std::vector<Field> m_hitFields;
    std::optional<View> m_chosenView; ///< Kept while the user steps through messages of one body type.
    Body m_body;

    /// One job runs at a time, so that stepping through large messages does not pile them up.
    QFutureWatcher<Body> m_decoder;
    bool m_decoderBusy = false;
    bool m_decoderStale = false;
    bool m_awaitsDecoder = false;
};

} // namespace mqdesk
