#include "ui/bodies/valuetreemodel.h"

#include "base/text.h"
#include "content/javanode.h"

#include <map>

namespace mqdesk {

struct ValueTreeModel::Row
{
    Row* parent = nullptr;
    int position = 0;
    QString name;
    bool isRange = false;
    bool isElement = false;
    /// Whose children are below this row; null for the body's own values. A range shares its parent's.
    std::shared_ptr<const JavaNode> node;
    qsizetype first = 0;
    qsizetype count = 0;
    std::map<int, std::unique_ptr<Row>> children;

    /// How many values each child row stands for.
    qsizetype step() const
    {
        qsizetype size = 1;
        while (count > size * MaxRows)
            size *= MaxRows;
        return size;
    }
};

ValueTreeModel::ValueTreeModel(QObject* parent) : QAbstractItemModel(parent), m_root(std::make_unique<Row>()) {}

ValueTreeModel::~ValueTreeModel() = default;

void ValueTreeModel::setValues(std::shared_ptr<const JavaEntries> values)
{
    beginResetModel();
    m_values = std::move(values);
    m_root = std::make_unique<Row>();
    m_root->count = m_values ? std::ssize(*m_values) : 0;
    endResetModel();
}

ValueTreeModel::Row* ValueTreeModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? static_cast<Row*>(index.internalPointer()) : m_root.get();
}

std::unique_ptr<ValueTreeModel::Row> ValueTreeModel::makeChild(Row& parent, int position) const
{
    auto row = std::make_unique<Row>();
    row->parent = &parent;
    row->position = position;
    const qsizetype step = parent.step();
    const qsizetype first = parent.first + position * step;
    if (step > 1) {
        row->isRange = true;
        row->node = parent.node;
        row->first = first;
        row->count = std::min(step, parent.first + parent.count - first);
        const qsizetype shown = parent.node ? first : first + 1; // A stream's values are numbered from 1.
        row->name = fillIn(u"[%1 … %2]"_s, shown, shown + row->count - 1);
        return row;
    }
    const auto [name, value] = parent.node ? parent.node->child(first) : (*m_values)[first];
    row->name = name;
    row->isElement = parent.node && !parent.node->isNamedByMessage(first);
    row->node = std::make_shared<const JavaNode>(value);
    row->count = row->node->childCount();
    return row;
}

std::optional<std::pair<QString, FieldValue>> ValueTreeModel::fieldAt(const QModelIndex& index) const
{
    QString path;
    for (const Row* row = rowAt(index); row->parent; row = row->parent) {
        if (!row->isRange && !row->name.isEmpty())
            path.prepend(row->isElement ? u"[*]"_s : Field::stepText(row->name));
    }
    const Row& row = *rowAt(index);
    if (path.isEmpty() || row.isRange)
        return {};
    const bool isNull = std::holds_alternative<std::monostate>(row.node->value());
    const bool isNumber = row.node->isScalar() && !std::holds_alternative<QString>(row.node->value())
                          && isJsonNumber(row.node->text().toLatin1());
    return std::pair(u"body"_s + path, FieldValue{isNull                 ? FieldType::Null
                                                  : isNumber             ? FieldType::Number
                                                  : row.node->isScalar() ? FieldType::Text
                                                                         : FieldType::Object,
                                                  row.node->text()});
}

QModelIndex ValueTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    std::unique_ptr<Row>& child = rowAt(parent)->children[row];
    if (!child)
        child = makeChild(*rowAt(parent), row);
    return createIndex(row, column, child.get());
}

QModelIndex ValueTreeModel::parent(const QModelIndex& child) const
{
    Row* above = rowAt(child)->parent;
    return above && above->parent ? createIndex(above->position, 0, above) : QModelIndex();
}

int ValueTreeModel::rowCount(const QModelIndex& parent) const
{
    const Row* row = rowAt(parent);
    return parent.column() > 0 ? 0 : int((row->count + row->step() - 1) / row->step());
}

int ValueTreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QVariant ValueTreeModel::data(const QModelIndex& index, int role) const
{
    constexpr qsizetype ShownLength = 500;
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Row& row = *rowAt(index);
    if (row.isRange && index.column() != NameColumn)
        return {};
    QString text = index.column() == NameColumn   ? row.name
                   : index.column() == TypeColumn ? row.node->type()
                                                  : row.node->text();
    if (index.column() == NameColumn && text.isEmpty() && row.parent == m_root.get() && m_root->count == 1)
        text = tr("Object");
    text = oneLine(text, ShownLength);
    if (role == Qt::ToolTipRole)
        return text.isEmpty() ? text : u"<p>%1</p>"_s.arg(text.toHtmlEscaped());
    // The package takes too much room; the tooltip and the text view have it.
    return index.column() == TypeColumn && !text.contains(u'(') ? text.section(u'.', -1) : text;
}

QVariant ValueTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Type"), tr("Value")}.value(section);
}

} // namespace mqdesk
