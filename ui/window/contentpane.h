#pragma once

#include "ui/shell/page.h"
#include <QBoxLayout>

class QTabWidget;

namespace mqdesk {

class ConnectionChip;
class MessageBrowser;
class MessageCommands;
class Monitoring;

/// Right of the tree: the current place's name, what needs attention there, and its pages.
class ContentPane : public QWidget
{
    Q_OBJECT

public:
    ContentPane(Shell& shell, Monitoring& monitoring, MessageCommands& messageCommands);
    MessageBrowser& browser() const { return *m_browser; }
    Shell::Tab currentTab() const;
    /// It stands in for the pages until the user goes somewhere.
    void showWelcome(bool isShown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTitle();
    std::vector<Page> makePages(MessageCommands& messageCommands);
    /// Null unless the current place has that tab.
    const Page* offeredPage(Shell::Tab tab) const;
    void updateForShell();
    void stepTab(int step);
    void showTitle();
    void showAttention();
    void showTab(Shell::Tab tab, const QString& subject);

    Shell& m_shell;
    Monitoring& m_monitoring;
    std::optional<Place::Kind> m_kind;
    Place m_welcomedAt;
    QString m_fullTitle;
    QBoxLayout* m_titles = new QHBoxLayout;
    QWidget* m_colourStrip = new QWidget;
    QWidget* m_welcome;
    QWidget* m_place; ///< All that shows the current place.
    QLabel* m_title;
    QLabel* m_subtitle;
    ConnectionChip* m_chip;
    Banner* m_attention;
    QTabWidget* m_tabs;
    MessageBrowser* m_browser;
    std::vector<Page> m_pages; ///< In the order of the tabs.
};

} // namespace mqdesk
