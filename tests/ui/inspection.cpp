#include "tests/ui/inspection.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace mqdesk {

namespace {

QString describe(const QWidget* widget)
{
    return QString("%1 %2 '%3'")
        .arg(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString().left(60));
}

bool lacksName(QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    const bool isPart = qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent)
                        || qobject_cast<const QTabBar*>(parent) || widget->focusProxy();
    const bool onlyHoldsOthers = qobject_cast<QScrollArea*>(widget) || qobject_cast<QTabWidget*>(widget);
    if (!(widget->focusPolicy() & Qt::TabFocus) || isPart || onlyHoldsOthers)
        return false;
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    // Qt names a combo box after its current item, and relates it to its label.
    if (qobject_cast<QComboBox*>(widget))
        return widget->accessibleName().isEmpty() && accessible->relations(QAccessible::Label).isEmpty();
    return accessible->text(QAccessible::Name).isEmpty();
}

bool isClipped(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        return label->wordWrap() ? !label->text().isEmpty() && label->heightForWidth(label->width()) > label->height()
                                 : label->sizeHint().width() > label->width();
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        return field->fontMetrics().horizontalAdvance(field->placeholderText()) > field->width() - 8;
    if (const auto* header = qobject_cast<const QHeaderView*>(widget)) {
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            const QString title = header->model()->headerData(section, Qt::Horizontal).toString();
            if (!header->isSectionHidden(section)
                && header->fontMetrics().horizontalAdvance(title) > header->sectionSize(section) - 6)
                return true;
        }
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
        return tabs->tabRect(0).left() < 0 || tabs->tabRect(tabs->count() - 1).right() > tabs->width();
    if (const auto* scroller = qobject_cast<const QScrollArea*>(widget))
        return scroller->widget() && scroller->widget()->width() > scroller->viewport()->width();
    return !widget->property("text").toString().isEmpty() && !widget->inherits("QAbstractSpinBox")
           && widget->sizeHint().width() > widget->width();
}

class KeyRegister
{
public:
    explicit KeyRegister(QStringList& faults) : m_faults(faults) {}

    void take(const QKeySequence& key, const QString& owner)
    {
        if (!key.isEmpty() && m_owners.contains(key))
            m_faults += QString("%1 is taken by '%2' and '%3'").arg(key.toString(), m_owners[key], owner);
        m_owners.insert(key, owner);
    }
    void takeAccessKey(const QString& text) { take(QKeySequence::mnemonic(text), text); }

private:
    QStringList& m_faults;
    QHash<QKeySequence, QString> m_owners;
};

void inspectMenu(const QMenu& menu, KeyRegister& windowKeys, QStringList& faults)
{
    KeyRegister menuKeys(faults);
    for (const QAction* action : menu.actions()) {
        menuKeys.takeAccessKey(action->text());
        windowKeys.take(action->shortcut(), action->text());
        if (action->menu())
            inspectMenu(*action->menu(), windowKeys, faults);
    }
}

} // namespace

QStringList inspect(const QWidget& window, QSize screen)
{
    // A poll may have changed a text just now. Its need for room goes up by one widget in each round.
    constexpr int DeepestWidget = 20;
    for (int round = 0; round < DeepestWidget; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList faults;
    KeyRegister keys(faults);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (lacksName(widget))
            faults += "no accessible name: " + describe(widget);
        if (isClipped(widget))
            faults += "clipped: " + describe(widget);

        if (const auto* button = qobject_cast<QAbstractButton*>(widget)) {
            keys.takeAccessKey(button->text());
        } else if (const auto* label = qobject_cast<QLabel*>(widget); label && label->buddy()) {
            keys.takeAccessKey(label->text());
        } else if (const auto* tabs = qobject_cast<QTabBar*>(widget)) {
            for (int index = 0; index < tabs->count(); ++index)
                keys.takeAccessKey(tabs->isTabVisible(index) ? tabs->tabText(index) : QString());
        } else if (const auto* menus = qobject_cast<QMenuBar*>(widget)) {
            for (const QAction* entry : menus->actions()) {
                keys.takeAccessKey(entry->text());
                inspectMenu(*entry->menu(), keys, faults);
            }
        }
    }
    if (const QSize size = window.size(); size.width() > screen.width() || size.height() > screen.height())
        faults += QString("too large for the screen: %1×%2").arg(size.width()).arg(size.height());
    return faults;
}

} // namespace mqdesk
