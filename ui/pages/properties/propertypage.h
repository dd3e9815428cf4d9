#pragma once

#include "ui/shell/shell.h"

#include <QPointer>

class QPushButton;
class QScrollArea;
class QTabBar;

namespace mqdesk {

class CommandLine;
class PropertyForm;

/// Edits the properties of the current destination or broker. Other people's changes appear while the user edits.
class PropertyPage : public QWidget
{
    Q_OBJECT

public:
    /// The subject that leads to the table of all properties.
    static inline const QString EveryPropertySubject = u"*"_s;

    /// `allProperties` is that table, which a broker has beside the form.
    PropertyPage(Shell& shell, QWidget* allProperties);

    void focusProperty(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<DestinationKey> destination() const;
    void updateForShell();
    void enableForm(bool isEnabled);
    void updateButtons();
    void showAutoCreated();
    void apply();
    void send(const Settings& changes);

    Shell& m_shell;
    Place m_place;
    Settings m_sent;
    Settings m_applied;                  ///< Its `imqcmd` line stays on show, to be copied into a runbook.
    QPointer<QWidget> m_editorToRefocus; ///< The editor that had the focus when the connection was lost.
    QTabBar* m_views;
    Banner* m_readOnlyBanner;
    Banner* m_autoCreated = new Banner;
    Banner* m_effects = new Banner;
    QScrollArea* m_scroller;
    PropertyForm* m_form = nullptr;
    Banner* m_outcome;
    CommandLine* m_command;
    QPushButton* m_revert;
    QPushButton* m_apply;
};

} // namespace mqdesk
