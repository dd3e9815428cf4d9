#include "ui/pages/messages/causelist.h"

#include "index/explanation.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace mqdesk {

namespace {

enum CauseRole { CauseIdRole = Qt::UserRole, CauseCountRole, CauseDetailRole };

class CauseDelegate : public QStyledItemDelegate
{
public:
    explicit CauseDelegate(CauseList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {100, option.fontMetrics.height() * (index.row() == 0 ? 1 : 2) + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        const QFontMetrics& metrics = option.fontMetrics;
        const QString count = index.data(CauseCountRole).toString();
        QRect line = option.rect.adjusted(8, 5, -8, 0);
        line.setHeight(metrics.height());
        painter->save();
        painter->setPen(ink);
        painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, count);
        painter->drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                          metrics.elidedText(index.data().toString(), Qt::ElideMiddle,
                                             line.width() - metrics.horizontalAdvance(count) - 8));
        if (index.row() > 0 && index.row() <= std::ssize(m_list->causes())) {
            line.translate(0, metrics.height() + 2);
            const int timelineWidth = Cause::Buckets * BucketWidth;
            painter->setPen(isSelected ? ink : toneColor(Tone::Quiet, option.palette));
            painter->drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                              metrics.elidedText(index.data(CauseDetailRole).toString(), Qt::ElideRight,
                                                 line.width() - timelineWidth - 8));
            line.setLeft(line.right() - timelineWidth + 1);
            paintTimeline(painter, line.adjusted(0, 1, 0, -1), m_list->causes()[index.row() - 1],
                          isSelected ? ink : toneColor(Tone::Info, option.palette));
        }
        painter->restore();
    }

private:
    static constexpr int BucketWidth = 2;

    static void paintTimeline(QPainter* painter, const QRect& area, const Cause& cause, QColor color)
    {
        const qint64 peak = std::max<qint64>(1, std::ranges::max(cause.timeline));
        for (int bucket = 0; bucket < Cause::Buckets; ++bucket) {
            const qint64 deaths = cause.timeline[bucket];
            const int height = deaths == 0 ? 1 : std::max(3, int(deaths * area.height() / peak));
            color.setAlpha(deaths == 0 ? 70 : 255);
            painter->fillRect(area.left() + bucket * BucketWidth, area.bottom() - height + 1, BucketWidth, height,
                              color);
        }
    }

    CauseList* m_list;
};

/// The exception without its package, or else when it happened.
QString causeDetail(const Cause& cause)
{
    const QString& exception = cause.key.exception;
    if (!exception.isEmpty())
        return shortException(exception);
    const QString first = shortTime(cause.first);
    const QString last = shortTime(cause.last);
    return first == last ? first : first + u" – "_s + last;
}

} // namespace

CauseList::CauseList(QWidget* parent) : QListWidget(parent)
{
    setObjectName(u"causeList"_s);
    setAccessibleName(tr("Causes"));
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CauseDelegate(this));
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_isRefreshing)
            readSelection();
    });
}

void CauseList::readSelection()
{
    QStringList ids;
    for (const QListWidgetItem* selected : selectedItems())
        ids += selected->data(CauseIdRole).toString();
    // Adding a cause to "All" with Ctrl means that cause.
    ids.removeAll(QString());
    if (std::exchange(m_chosen, ids) != ids)
        emit chosen();
}

std::vector<Cause> CauseList::withChosen(std::vector<Cause> causes) const
{
    for (const Cause& known : m_causes) {
        if (m_chosen.contains(known.id) && std::ranges::find(causes, known.id, &Cause::id) == causes.end())
            causes.push_back({known.key, known.id, 0, known.first, known.last});
    }
    return causes;
}

void CauseList::chooseAll()
{
    setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
}

void CauseList::choose(const std::vector<Cause>& causes)
{
    display({}, 0);
    for (const Cause& cause : causes)
        m_chosen += cause.id;
    display(causes, 0);
    if (!causes.empty())
        setCurrentRow(1, QItemSelectionModel::NoUpdate);
}

void CauseList::setNotes(const QHash<QString, CauseNote>& notes)
{
    if (std::exchange(m_notes, notes) != notes)
        display(std::vector(m_causes), std::exchange(m_total, -1));
}

void CauseList::chooseOnly(const QString& id)
{
    if (const auto cause = std::ranges::find(m_causes, id, &Cause::id); cause != m_causes.end())
        setCurrentRow(int(cause - m_causes.begin()) + 1, QItemSelectionModel::ClearAndSelect);
}

const Cause* CauseList::chosenCause() const
{
    if (m_chosen.isEmpty() && m_causes.size() == 1)
        return &m_causes.front();
    const auto found =
        m_chosen.size() == 1 ? std::ranges::find(m_causes, m_chosen.front(), &Cause::id) : m_causes.end();
    return found == m_causes.end() ? nullptr : &*found;
}

void CauseList::display(const std::vector<Cause>& causes, qint64 total)
{
    if (causes == m_causes && total == m_total)
        return;
    m_causes = causes;
    m_total = total;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const QString cursor = currentItem() ? currentItem()->data(CauseIdRole).toString() : QString();
    while (count() > std::ssize(causes) + 1)
        delete item(count() - 1);
    while (count() < std::ssize(causes) + 1)
        addItem(QString());

    const auto fill = [&](int row, const QString& id, const QString& title, qint64 number, const QString& detail,
                          const QString& toolTip) {
        QListWidgetItem* shown = item(row);
        shown->setText(title);
        shown->setToolTip(plainToolTip(toolTip));
        shown->setData(CauseIdRole, id);
        shown->setData(CauseCountRole, QLocale().toString(number));
        shown->setData(CauseDetailRole, detail);
        shown->setData(Qt::AccessibleTextRole, QStringList{title, QString::number(number), detail}.join(u", "));
        shown->setSelected(m_chosen.contains(id));
        if (id == cursor && currentRow() != row)
            setCurrentRow(row, QItemSelectionModel::NoUpdate);
    };
    fill(0, {}, tr("All causes"), total, {}, {});
    int row = 0;
    for (const Cause& cause : causes) {
        const CauseNote::Status status = m_notes.value(cause.id).status;
        const QString mark =
            status == CauseNote::Status::New ? QString() : CauseNote::statusLabels()[int(status)] + u" · "_s;
        fill(++row, cause.id, oneLine(cause.key.origin.name, 100) + u" · "_s + reasonLabel(cause.key.reason),
             cause.count, mark + causeDetail(cause), explainCause(cause, nullptr));
    }
    if (selectedItems().isEmpty())
        item(0)->setSelected(true);
    readSelection();
}

} // namespace mqdesk
