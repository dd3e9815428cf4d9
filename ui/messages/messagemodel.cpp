#include "ui/messages/messagemodel.h"

#include "base/bytesize.h"
#include "message/body.h"
#include "triage/explanation.h"
#include "ui/common/widgets.h"

#include <QMimeData>
#include <QPalette>

namespace mqdesk {

namespace {

struct RowRun
{
    int first = 0;
    int count = 0;
};

/// The runs of `rows` that `others` lacks. What both have is added to `shared`.
std::vector<RowRun> runsMissingFrom(const Summaries& rows, const Summaries& others,
                                    std::vector<const MessageSummary*>& shared)
{
    QSet<const MessageSummary*> present;
    present.reserve(std::ssize(others));
    for (const SummaryPtr& other : others)
        present.insert(other.get());
    std::vector<RowRun> runs;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (present.contains(rows[row].get()))
            shared.push_back(rows[row].get());
        else if (!runs.empty() && runs.back().first + runs.back().count == row)
            ++runs.back().count;
        else
            runs.push_back({row, 1});
    }
    return runs;
}

} // namespace

void MessageModel::setRows(const Summaries& rows, const QStringList& propertyColumns)
{
    if (propertyColumns == m_propertyColumns && (rows == m_rows || update(rows)))
        return;
    beginResetModel();
    m_rows = rows;
    m_propertyColumns = propertyColumns;
    endResetModel();
}

bool MessageModel::update(const Summaries& rows)
{
    constexpr size_t MostRuns = 50;
    std::vector<const MessageSummary*> keptBefore;
    std::vector<const MessageSummary*> keptAfter;
    const std::vector<RowRun> removed = runsMissingFrom(m_rows, rows, keptBefore);
    const std::vector<RowRun> added = runsMissingFrom(rows, m_rows, keptAfter);
    if (keptBefore != keptAfter || removed.size() + added.size() > MostRuns)
        return false;
    for (auto run = removed.rbegin(); run != removed.rend(); ++run) {
        beginRemoveRows({}, run->first, run->first + run->count - 1);
        m_rows.erase(m_rows.begin() + run->first, m_rows.begin() + run->first + run->count);
        endRemoveRows();
    }
    for (const RowRun& run : added) {
        beginInsertRows({}, run.first, run.first + run.count - 1);
        m_rows.insert(m_rows.begin() + run.first, rows.begin() + run.first, rows.begin() + run.first + run.count);
        endInsertRows();
    }
    return true;
}

void MessageModel::setShowsDeaths(bool showsDeaths)
{
    if (std::exchange(m_showsDeaths, showsDeaths) != showsDeaths)
        emit headerDataChanged(Qt::Horizontal, MessageQuery::Time, MessageQuery::Time);
}

int MessageModel::rowOf(const MessageId& id) const
{
    const auto found = std::ranges::find(m_rows, id, &MessageSummary::id);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

int MessageModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : MessageQuery::FirstProperty + int(m_propertyColumns.size());
}

QString MessageModel::text(const MessageSummary& message, int column) const
{
    switch (column) {
    case MessageQuery::Time:
        return shortTime(message.time());
    case MessageQuery::Origin:
        return oneLine(message.origin.name, 200);
    case MessageQuery::Reason:
        return message.reason ? reasonLabel(*message.reason) : QString();
    case MessageQuery::Priority:
        return QString::number(message.priority);
    case MessageQuery::Type:
        return message.bodyType == BodyType::None ? tr("None") : bodyTypeName(message.bodyType).remove(u"Message"_s);
    case MessageQuery::Size:
        // The blanks keep a right-aligned number clear of the next column.
        return readableByteSize(message.size) + u"  "_s;
    case MessageQuery::Preview:
        return message.bodyTruncated ? tr("(body dropped by the broker)") : message.preview;
    default:
        return message.columns.value(column - MessageQuery::FirstProperty);
    }
}

QVariant MessageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const MessageSummary& message = *m_rows[index.row()];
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
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QStringList names{m_showsDeaths ? tr("Died") : tr("Sent"),
                            tr("From"),
                            tr("Reason"),
                            tr("Priority"),
                            tr("Type"),
                            tr("Size"),
                            tr("Preview")};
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
