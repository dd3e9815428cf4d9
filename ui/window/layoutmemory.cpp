#include "ui/window/layoutmemory.h"

#include "base/settingsfile.h"
#include "base/text.h"

#include <QHeaderView>
#include <QSettings>
#include <QSplitter>
#include <QTimer>

namespace mqdesk {

namespace {

/// Of the nearest named widget, and for an unnamed splitter its direction.
QString layoutKey(const QWidget* widget)
{
    QString key;
    for (; widget && widget->objectName().isEmpty(); widget = widget->parentWidget()) {
        if (const auto* splitter = qobject_cast<const QSplitter*>(widget))
            key += splitter->orientation() == Qt::Horizontal ? u"-across"_s : u"-down"_s;
        else if (const QString type = QLatin1String(widget->metaObject()->className()); type.contains(u"::"))
            return u"layout/"_s + type.section(u':', -1) + key;
    }
    return u"layout/"_s + (widget ? widget->objectName() : QString()) + key;
}

class ColumnMemory : public QObject
{
public:
    ColumnMemory(QHeaderView* header, QSettings& settings)
        : QObject(header), m_header(header), m_settings(settings), m_key(layoutKey(header)),
          m_widths(settings.value(m_key).toMap())
    {
        header->viewport()->installEventFilter(this);
        m_restoring.setSingleShot(true);
        connect(&m_restoring, &QTimer::timeout, this, &ColumnMemory::restore);
        connect(header, &QHeaderView::sectionCountChanged, this, [this] { m_restoring.start(); });
        connect(header, &QHeaderView::sectionResized, this, &ColumnMemory::noteResize);
        restore();
    }

    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
            m_isHeld = true;
        else if (event->type() == QEvent::MouseButtonRelease)
            m_isHeld = false;
        return false;
    }

private:
    /// By title, since columns come and go.
    QString titleOf(int section) const { return m_header->model()->headerData(section, Qt::Horizontal).toString(); }
    bool isFree(int section) const
    {
        return m_header->sectionResizeMode(section) == QHeaderView::Interactive && !m_header->isSectionHidden(section)
               && !(m_header->stretchLastSection() && section == m_header->count() - 1);
    }

    void noteResize(int section, int /*before*/, int width)
    {
        if (!isFree(section))
            return;
        if (m_isHeld && m_header->cursor().shape() == Qt::SplitHCursor) {
            m_widths.insert(titleOf(section), width);
            storeSetting(m_settings, m_key, m_widths);
        } else if (m_widths.value(titleOf(section), width) != width) {
            m_restoring.start();
        }
    }

    void restore()
    {
        for (int section = 0; section < m_header->count(); ++section) {
            if (const int width = m_widths.value(titleOf(section)).toInt(); width > 0 && isFree(section))
                m_header->resizeSection(section, width);
        }
    }

    QHeaderView* m_header;
    QSettings& m_settings;
    QString m_key;
    QVariantMap m_widths;
    QTimer m_restoring;
    bool m_isHeld = false;
};

} // namespace

void rememberLayout(QWidget& root, QSettings& settings)
{
    for (QSplitter* splitter : root.findChildren<QSplitter*>()) {
        const QString key = layoutKey(splitter);
        splitter->restoreState(settings.value(key).toByteArray());
        QObject::connect(splitter, &QSplitter::splitterMoved, &settings,
                         [&settings, splitter, key] { storeSetting(settings, key, splitter->saveState()); });
    }
    for (QHeaderView* header : root.findChildren<QHeaderView*>()) {
        if (header->orientation() == Qt::Horizontal)
            new ColumnMemory(header, settings);
    }
}

} // namespace mqdesk
