#include "tests/ui/markup.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QGroupBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTextEdit>

namespace mqdesk {

namespace {

QString withoutAccessKey(QString text)
{
    static const QRegularExpression accessKey("&(.)");
    return text.replace(accessKey, "\\1");
}

QString renderedRich(const QString& text)
{
    return QTextDocumentFragment::fromHtml(text).toPlainText();
}

class MarkupInspector
{
public:
    MarkupInspector(const QWidget& widget, MarkupFindings& findings) : m_widget(widget), m_findings(findings) {}

    void inspect()
    {
        checkToolTip("tooltip", m_widget.toolTip());
        if (const auto* label = qobject_cast<const QLabel*>(&m_widget)) {
            // One that guesses is at fault even if it guesses right this time.
            const QString text = label->buddy() ? withoutAccessKey(label->text()) : label->text();
            check(label->window()->inherits("QMessageBox") ? "message box" : "label",
                  label->textFormat() == Qt::PlainText ? text : renderedRich(text));
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&m_widget)) {
            check("button", withoutAccessKey(button->text()));
        } else if (const auto* group = qobject_cast<const QGroupBox*>(&m_widget)) {
            check("group", withoutAccessKey(group->title()));
        } else if (const auto* editor = qobject_cast<const QTextEdit*>(&m_widget)) {
            check("editor", editor->toPlainText());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&m_widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                check("tab", withoutAccessKey(tabs->tabText(tab)));
                checkToolTip("tooltip", tabs->tabToolTip(tab));
            }
        } else if (const auto* chart = qobject_cast<const QGraphicsView*>(&m_widget)) {
            for (QGraphicsItem* item : chart->items()) {
                if (const auto* text = qobject_cast<const QGraphicsTextItem*>(item->toGraphicsObject()))
                    check("chart", text->toPlainText());
                checkToolTip("tooltip", item->toolTip());
            }
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&m_widget); view && view->model()) {
            if (!view->inherits("QHeaderView"))
                inspectCells(*view->model(), {});
        }
        const auto* menu = qobject_cast<const QMenu*>(&m_widget);
        for (const QAction* action : m_widget.actions()) {
            check("menu", withoutAccessKey(action->text()));
            if (menu && menu->toolTipsVisible())
                checkToolTip("tooltip", action->toolTip());
        }
    }

private:
    void inspectCells(const QAbstractItemModel& model, const QModelIndex& parent)
    {
        constexpr int MostRows = 100;
        for (int row = 0; row < std::min(MostRows, model.rowCount(parent)); ++row) {
            for (int column = 0; model.hasIndex(row, column, parent); ++column) {
                checkToolTip("tooltip of a cell", model.index(row, column, parent).data(Qt::ToolTipRole).toString());
                checkToolTip("tooltip", model.headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString());
            }
            if (!model.inherits("QAbstractListModel") && !model.inherits("QAbstractTableModel"))
                inspectCells(model, model.index(row, 0, parent));
        }
    }

    /// A tooltip always guesses, so only escaped text is safe in it.
    void checkToolTip(const QString& place, const QString& text)
    {
        if (text.contains("zq"))
            check(place, renderedRich(text));
    }

    void check(const QString& place, const QString& shown)
    {
        if (!shown.contains("zq"))
            return;
        if (!m_findings.places.contains(place))
            m_findings.places += place;
        const QString fault =
            QString("%1 in %2 '%3': %4").arg(place, m_widget.metaObject()->className(), m_widget.objectName(), shown);
        if (shown.count("zq") != shown.count(MarkupProbe) && !m_findings.faults.contains(fault))
            m_findings.faults += fault;
    }

    const QWidget& m_widget;
    MarkupFindings& m_findings;
};

} // namespace

void inspectMarkup(const QWidget& window, MarkupFindings& findings)
{
    for (const QWidget* widget : window.findChildren<QWidget*>())
        MarkupInspector(*widget, findings).inspect();
}

} // namespace mqdesk
