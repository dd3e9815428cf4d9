#include "ui/pages/messages/messagemodel.h"

#include "base/bytesize.h"
#include "index/explanation.h"
#include "message/body.h"
#include "ui/widgets/widgets.h"

#include <QMimeData>
#include <QPalette>

namespace mqdesk {

void MessageModel::setRows(const MessageRows& rows, const QStringList& propertyColumns)
{
    if (rows.size() > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows.size() - 1);
        m_rowCount = rows.size();
        endInsertRows();
    }

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    QHash<int, int> moves;
    for (const QModelIndex& old : before) {
        if (!moves.contains(old.row()))
            moves.insert(old.row(), old.row() < m_rows.size() ? rows.rowOf(m_rows, old.row()) : -1);
        after += index(moves.value(old.row()), old.column());
    }
    m_rows = rows;
    m_shown.clear();
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);

    if (rows.size() < m_rowCount) {
        beginRemoveRows({}, rows.size(), m_rowCount - 1);
        m_rowCount = rows.size();
        endRemoveRows();
    }
    if (propertyColumns != m_propertyColumns) {
        beginResetModel();
        m_propertyColumns = propertyColumns;
        endResetModel();
    }
}

const MessageSummary& MessageModel::summaryAt(int row) const
{
    constexpr qsizetype MostKept = 500;
    if (m_shown.size() > MostKept)
        m_shown.clear();
    SummaryPtr& summary = m_shown[row];
    if (!summary)
        summary = m_rows.at(row);
    return *summary;
}

void MessageModel::setTitle(int column, const QString& title)
{
    if (std::exchange(m_titles[column], title) != title)
        emit headerDataChanged(Qt::Horizontal, column, column);
}

int MessageModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : MessageQuery::FirstProperty + int(m_propertyColumns.size());
}

QString MessageModel::text(const MessageSummary& message, int column)
{
    switch (column) {
    case MessageQuery::Time:
        return shortTime(message.time());
    case MessageQuery::Broker:
        return oneLine(message.broker, 200);
    case MessageQuery::Place:
        return oneLine(message.place, 200);
    case MessageQuery::Origin:
        return oneLine(message.origin.name, 200);
    case MessageQuery::Reason:
        if (!message.exception.isEmpty())
            return shortException(message.exception).section(u':', 0, 0);
        return message.reason ? reasonLabel(*message.reason) : QString();
    case MessageQuery::Priority:
        return QString::number(message.priority);
    case MessageQuery::Type:
        return message.bodyType == BodyType::None ? tr("None") : bodyTypeName(message.bodyType).remove(u"Message"_s);
    case MessageQuery::Size:
        // The blanks keep a right-aligned number clear of the next column.
        return readableByteSize(message.size) + u"  "_s;
    case MessageQuery::Preview:
        if (message.isRevived)
            return tr("(doubled by a restart) %1").arg(message.preview);
        if (message.isDamaged)
            return tr("(damaged in the archive) %1").arg(message.preview);
        return message.bodyTruncated ? tr("(body dropped by the broker)") : message.preview;
    default:
        return message.columns.value(column - MessageQuery::FirstProperty);
    }
}

QVariant MessageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= m_rows.size())
        return {};
    const MessageSummary& message = summaryAt(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text(message, column);
    case Qt::ToolTipRole:
        return plainToolTip(column == MessageQuery::Time ? fullTime(message.time()) : text(message, column));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter
                   | (column == MessageQuery::Size       ? Qt::AlignRight
                      : column == MessageQuery::Priority ? Qt::AlignHCenter
                                                         : Qt::AlignLeft));
    case Qt::ForegroundRole:
        return column == MessageQuery::Preview && message.bodyTruncated ? toneColor(Tone::Quiet, {}) : QVariant();
    default:
        return {};
    }
}

QVariant MessageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && section == MessageQuery::Size)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (const QString title = m_titles.value(section); !title.isEmpty())
        return title;
    const QStringList names{tr("Time"),     tr("Broker"), tr("Place"), tr("From"),   tr("Reason"),
                            tr("Priority"), tr("Type"),   tr("Size"),  tr("Preview")};
    return (names + m_propertyColumns).value(section);
}

Qt::ItemFlags MessageModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QMimeData* MessageModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    // The drop acts on the table's selection, so the data is only a mark.
    auto* data = new QMimeData;
    data->setData(MimeType, "selection");
    return data;
}

} // namespace mqdesk
