#pragma once

#include "ui/shell/shell.h"

#include <QDialog>

class QLineEdit;
class QMenu;
class QTreeWidget;

namespace mqdesk {

/// Finds a place or a command by a few letters of its name.
class GoToBox : public QDialog
{
    Q_OBJECT

public:
    explicit GoToBox(Shell& shell);

    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Target
    {
        QString name;
        QString context; ///< Its broker or its menu.
        QString icon;
        std::function<void()> reach;
    };

    void collectPlaces(Shell& shell);
    void collectCommands(const QMenu& menu, const QString& path);
    void narrow(const QString& typed);

    std::vector<Target> m_targets;
    QLineEdit* m_typed;
    QTreeWidget* m_matches;
};

} // namespace mqdesk
